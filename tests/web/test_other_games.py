"""Picking a game, house rules, and the phases that the default game lacks."""

import pytest
from playwright.sync_api import expect

from barbu import Ruleset
from barbu.records.rule_files import read_rules, rules_link
from tests.support.rulesets import only
from tests.support.server import Server

SERVER_GONE = ["WebSocket", "ERR_CONNECTION_REFUSED"]
HOSTILE = "<img src=x onerror=alert(1)>"


def seats_of(view):
    return view["table"]["options"]["rules"], [seat["level"] for seat in view["table"]["seats"][1:]]


def test_play_now_deals_the_quick_game_and_then_what_was_chosen_last(visit, tmp_path):
    with Server(tmp_path, "--pace", 0) as server:
        tab = visit(url=server.url)
        expect(tab.page.locator("#play-note")).to_contain_text(
            "Quick Barbu against 3 bots at the casual level, about 15 minutes"
        )
        tab.button("Play now").click()
        assert (seats_of(view := tab.until("round")), view["round"]["of"]) == (("quick", ["casual"] * 3), 8)
        tab.go("/#choose").role("radio", "Family Barbu").check()
        tab.page.get_by_label("Players", exact=True).select_option("3")
        tab.page.locator(".choose select").last.select_option("beginner")
        expect(tab.page.locator(".tile", has_text="King")).to_contain_text("About 20 minutes · with 4 players")
        tab.button("Play now").click()
        assert seats_of(tab.until("round")) == ("family", ["beginner"] * 2)
        tab.go("/").button("Play now").click()
        assert seats_of(tab.until("round")) == ("family", ["beginner"] * 2)
        tab.go("/?contracts=3").button("Play now").click()
        assert seats_of(tab.until("round")) == ("playroom", ["strong"] * 3)
        tab.go("/?rules=club&bots=casual").button("Play now").click()
        assert seats_of(tab.until("round")) == ("club", ["casual"] * 3)
        tab.tolerated += SERVER_GONE


def test_a_host_chooses_the_game_that_is_offered_first(visit, tmp_path):
    (file := tmp_path / "ours.toml").write_text('base = "king"\nname = "King do bairro"', "utf-8")
    with Server(tmp_path, "--rules", file) as server:
        tab = visit(url=server.url)
        tab.tolerated += SERVER_GONE
        tab.button("Play now").click()
        assert tab.until("round")["table"]["rules"]["name"] == "King do bairro"
        tab.open_table()
        assert tab.until("round.of === 32")["table"]["options"]["rules"] == "playroom"


def test_a_win_offers_the_next_level_and_a_loss_does_not(tab):
    seen = set()
    while len(seen) < 2:
        tab.open_table(bots=2, house='schedule = "fixed"\n[[contracts]]\nid = "first"\ntricks = { 1 = 5 }')
        has_won = tab.hurry_until("turn.phase === 'finished'")["tally"]["places"][0] == 1
        expect(tab.button("Play the casual bots")).to_have_count(int(has_won))
        if has_won and has_won not in seen:
            tab.button("Play the casual bots").click()
            assert tab.until("table.seats[1].level === 'casual'")["round"]["of"] == 1
        seen.add(has_won)
    expect(tab.go("/").page.locator("#play-note")).to_contain_text("casual level")


def test_house_rules_are_made_in_a_form_saved_shared_and_played(visit):
    tab = visit("/house#family")
    hearts = tab.page.locator(".house-contract", has_text="No hearts")
    expect(hearts.locator(".total")).to_have_text("Total with 4 players: 130")
    hearts.locator("summary").click()
    hearts.get_by_label("Points: Hearts").fill("7,5")
    tab.hears("No hearts, Points for cards: A whole number is needed.")
    tab.button("Play now").click()
    assert tab.view is None
    hearts.get_by_label("Points: Hearts").fill("15")
    tab.hears("Total with 4 players: 195")
    tab.button("Save").click()
    tab.hears("Give these rules a name first.")
    tab.page.keyboard.type(HOSTILE)
    tab.page.get_by_label("Add a contract").select_option(label="Trump")
    tab.button("Add").click()
    expect(tab.page.locator(".differences")).to_contain_text("Added: Trump. Bonus: each trick takes off 10 points.")
    tab.button("Save").click()
    tab.hears(f"Saved as {HOSTILE}.")
    with tab.page.expect_download() as download:
        tab.button("Download the file").click()
    rules = read_rules(download.value.path().read_bytes())
    assert (rules.settings.name, rules.total(rules.contract("no-hearts"), 4), len(rules.lists[0])) == (HOSTILE, 195, 8)
    link = tab.page.get_by_label("Link to these rules").input_value()
    assert link == tab.page.url == tab.url + rules_link(rules)

    friend = visit(link.removeprefix(tab.url), locale="pt-BR")
    expect(friend.page.locator(".differences")).to_contain_text("cada carta de copas vale 15 pontos")
    tab.go("/#choose").role("radio", HOSTILE).check()
    tab.button("Play now").click()
    friend.join(tab.until("round")["table"]["code"], "Rui").page.locator(".game").click()
    assert friend.asks("o").startswith(
        f"Jogo: {HOSTILE}. Vence o menor total. 4 jogadores, 32 rodadas. Alterado: Sem copas."
    )
    friend.page.locator("[data-key=rules]").click()
    expect(friend.page.locator("dialog .rulebook")).to_contain_text("O que muda em relação a Barbu de família")
    assert tab.page.locator("main img").count() == friend.page.locator("main img, dialog img").count() == 0


def test_a_rule_file_is_opened_at_a_table_as_notepad_saves_it(tab, tmp_path):
    tab.open_table(start=False)
    tab.button("House rules…").click()
    for content, shown in [
        ('name = "Mémé"\nbase = "club"'.encode("cp1252"), "The file is not text in UTF-8."),
        (b"#" * 100_000, "the limit is 64 KiB"),
        (
            '\ufeffname = "Mémé"\r\nbase = "club"\r\n[[contracts]]\r\nid = "barbu"\r\ncards = { 10h = -9 }'.encode(),
            "the 10 of hearts takes off 9",
        ),
    ]:
        (tmp_path / "rules.toml").write_bytes(content)
        tab.page.get_by_label("Open a rule file").set_input_files(tmp_path / "rules.toml")
        expect(tab.page.locator(".outcome")).to_contain_text(shown)
    tab.button("Use at this table").click()
    assert tab.until("table.options.rules === 'house'")["table"]["rules"]["name"] == "Mémé"
    expect(tab.page.locator(".setup .differences")).to_contain_text("the 10 of hearts takes off 9")


def test_a_domino_has_a_board_keys_for_its_rows_and_a_pass_after_an_ace(tab):
    house = only("family-32", "domino", keys='schedule = "fixed"') + '[[contracts]]\nid = "domino"\nstart = "A"'
    while True:
        tab.open_table(house=house)
        if tab.hurry_until("turn.phase === 'finished' || (turn.legal && turn.prompt)")["turn"].get("prompt"):
            break
        tab.request("leave")
    board = tab.view["turn"]["board"]
    shown = tab.page.locator(".domino .card").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    assert shown == [card for row in board["rows"] for card in row["cards"]]
    tab.page.locator(".hand [aria-selected=true]").focus()
    assert [tab.asks(key) for key in "1234"] == [row["text"] for row in board["rows"]]
    assert tab.asks("w").count(",") == 3 - len(board["out"])
    expect(tab.button("Pass")).to_be_visible()
    tab.press("n")
    tab.hears("You stop after the ace.")


def test_any_of_six_opponents_are_doubled_by_a_yes_or_no_for_each(tab):
    tab.deal_with_chooser(
        6, bots=6, house=only("club", "minimum", keys='players = [7]\nschedule = "fixed"\ndoubles_owed = 0')
    )
    tab.press("End", "Enter")
    for answer in ("End", "Home", "End", "End", "Home", "Home"):
        tab.press(answer, "Enter")
    tab.hears("Do you double Altair?")
    tab.hears("You double Vega, Altair and Rigel.")
    tab.hurry_until("turn.phase === 'playing'")
    assert "You double Vega, Altair and Rigel." in tab.asks("b")


@pytest.mark.parametrize(
    ("name", "phase", "rounds"), [("club", "doubling", 28), ("king", "auction", 10), ("family", "domino", 28)]
)
def test_a_whole_game_survives_kill_9_in_a_call_a_bid_or_a_domino(visit, tmp_path, name, phase, rounds):
    with Server(tmp_path, "--pace", 0, "--bots", "beginner") as server:
        tab = visit(f"/?rules={name}", url=server.url)
        tab.tolerated += SERVER_GONE
        tab.button("Play now").click()
        tab.until("round")
        before = tab.hurry_until(f"turn.phase === '{phase}' && turn.seat === 0")
        server.restart()
        tab.hears("Connected again")
        assert [tab.view[part] for part in ("turn", "hand", "round")] == [
            before[part] for part in ("turn", "hand", "round")
        ]
        while (view := tab.my_turn())["turn"]["phase"] != "finished" and len(view["sheet"]) == len(before["sheet"]):
            tab.move(view)
        ended = tab.hurry_until("turn.phase === 'finished'")
        assert (len(ended["sheet"]), sum(ended["tally"]["totals"])) == (rounds, 2200 * (name == "family"))
        best = (max if Ruleset.preset(name).settings.winner == "highest" else min)(ended["tally"]["totals"])
        expect(tab.page.locator(".result .total").first).to_have_text(str(best).replace("-", "−"))
