"""Whole games."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, QUICK_LIST
from tests.support.terminal import ENTER, spawn


def choose_and_play_by_keys(tab, view):
    turn = view["turn"]
    if turn["phase"] == "playing":
        tab.press("Home")
        while "cannot be played" in tab.focused:
            tab.press("ArrowDown")
    tab.press("Enter")
    tab.moved(turn)


def test_play_now_deals_a_game_against_three_bots_in_one_click(tab):
    assert tab.focused == "Play now"
    tab.button("Play now").click()
    view = tab.my_turn()
    assert [seat["player"] is None for seat in view["table"]["seats"]] == [False, True, True, True]
    assert (view["table"]["options"]["rules"], view["round"]["of"]) == ("quick", 8)
    cards = tab.role("listbox", "Your hand").get_by_role("option")
    assert [card.get_attribute("aria-label").split(",")[0] for card in cards.all()] == [
        card["name"] for card in tab.hand
    ]


def test_a_whole_game_by_keyboard_says_everything_once_and_in_order(tab):
    tab.press("Tab", "Enter")
    tab.page.keyboard.type("Ana\n")
    tab.until("true")
    tab.press("b", "b")
    tab.until("table.seats.length === 3")
    tab.tab_to("Game")
    tab.press("ArrowDown")
    tab.until("table.options.rules === 'playroom'")
    tab.tab_to("ClassicThe traditional contracts")
    tab.press("ArrowUp")
    tab.until("menu")
    tab.tab_to("Keep or share")
    tab.press("Enter")
    tab.tab_to("A list’s link or notation")
    tab.page.keyboard.type("no-queens, with-tricks:60:0:0:0, no-tricks:0:60:0:0\n")
    tab.page.locator("dialog").wait_for(state="detached")
    tab.tab_to("Gap between rounds")
    tab.press("Home")
    tab.until("table.options.gap === null")
    tab.press("Alt+m", "End", "Enter")
    while (view := tab.my_turn())["turn"]["phase"] != "finished":
        assert tab.focused
        choose_and_play_by_keys(tab, view)

    assert len(view["sheet"]) == 9
    told = [line["text"] for line in tab.lines]
    tab.hears("Press Enter for what to do next.")
    tips = ("Press Enter for the next round.", "Press Enter for what to do next.")
    speech = re.sub(r"Your hand\. [^.]*\. ", "", tab.speech.removeprefix("Press Enter to play now. "))
    assert speech.replace(f" {tips[0]}", "").replace(f" {tips[1]}", "") == " ".join(told)
    assert len(tab.history) <= 200
    while (earlier := tab.page.locator(".history").get_by_role("button", name="Show earlier")).is_visible():
        earlier.press("Enter")
    assert [line for line in tab.history if not line.startswith((*tips, "Your hand."))] == told

    tab.press("Alt+m", "Enter")
    assert tab.focused == "Rematch"
    tab.press("Enter")
    tab.until("table.game === 2 && sheet.length === 0")
    assert tab.focused


def test_a_whole_game_by_touch_on_a_phone(visit):
    tab = visit(f"/?players=3&list={QUICK_LIST}", **PHONE)
    tab.button("Play now").tap()
    while (view := tab.my_turn())["turn"]["phase"] != "finished":
        turn = view["turn"]
        if turn["phase"] == "choosing":
            tab.role("listbox", "Contracts").get_by_role("option").last.tap()
            tab.button("Choose").tap()
        else:
            name = next(card["name"] for card in view["hand"] if card["card"] == turn["legal"][-1])
            tab.role("option", name).tap(position={"x": 14, "y": 30})
            assert tab.view["turn"]["step"] == turn["step"]
            if len(view["sheet"]) % 2:
                tab.button(f"Play {name}").tap()
            else:
                tab.role("option", name).tap(position={"x": 14, "y": 30})
        tab.moved(turn)
    tab.page.locator(".result").get_by_role("button", name="Score sheet").tap()
    expect(tab.page.locator(".sheet tbody tr")).to_have_count(9)
    totals = [int(cell.replace("−", "-")) for cell in tab.page.locator(".sheet tfoot td").all_text_contents()]
    assert totals == view["tally"]["totals"]
    expect(tab.page.locator("dialog polyline")).to_have_count(3)


def test_two_browsers_and_a_terminal_finish_a_game_and_start_a_rematch(visit, server, tmp_path):
    ana, bruno = visit(), visit(None, locale="pt-BR")
    ana.request("rename", name="Ana")
    code = ana.open_table(bots=0, start=False, list=QUICK_LIST, gap=0)
    bruno.join(code, "Bruno")
    chloe = spawn("join", f"{server.url}/t/{code}", "--name", "Chloé", "--lang", "fr", "--plain", "--data", tmp_path)
    try:
        ana.until("table.seats.length === 3")
        ana.press("End", "Enter")
        while (view := ana.until("turn.seat !== null || turn.phase === 'finished'"))["turn"]["phase"] != "finished":
            turn = view["turn"]
            if turn["seat"] == 2:
                chloe.expect("À vous")
                chloe.send(ENTER)
            else:
                (ana, bruno)[turn["seat"]].move()
            ana.moved(turn)
        chloe.expect("La partie est terminée")
        bruno.until("turn.phase === 'finished'")
        assert bruno.view["tally"]["totals"] == view["tally"]["totals"]
        bruno.hears("Rodada 9 de 9")

        ana.button("Rematch").click()
        chloe.expect("revanche")
        assert len(bruno.until("turn.phase === 'setup'")["table"]["seats"]) == 3
        assert bruno.focused
        ana.button("Start").click()
        chloe.expect("Manche 1 sur 9")
        bruno.until("table.game === 2 && hand.length === 17")
    finally:
        chloe.close(force=True)
