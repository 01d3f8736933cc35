"""The score sheet's form, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from barbu.links import new_code
from barbu.protocol.sheets import CountedRound
from barbu.scorepad.scoring import scoresheet_of
from tests.support.browser import PHONE
from tests.support.rulesets import only
from tests.support.scorepad import begin, enter, opened, saved_on_server, totals
from tests.support.sheets import NAMES, barbu_to, barbus, by_bots, sheet_of

MINIMUM = CountedRound("minimum", {"tricks": (4, 3, 3, 3)})


@pytest.fixture
def keep(visit):
    """Opens a sheet of a new player, under an id of its own."""
    return lambda kept, **options: opened(visit(**options), kept, new_code(16))


def counts(tab):
    return tab.page.locator(".counts input").evaluate_all("inputs => inputs.map(({ value }) => value)")


def test_a_sheet_is_begun_and_kept_by_keyboard_alone(tab):
    tab.role("link", "Keep score", exact=False).press("Enter")
    expect(tab.role("textbox", "Player 1")).to_be_focused()
    tab.page.keyboard.type("Ana\nana\n<b>Caio</b>\n\n")
    tab.page.keyboard.type("King")
    tab.button("Start").press("Enter")
    tab.hears("This game is for 4 players, and you have named 3.")
    tab.role("combobox", "Game").select_option(label="Playroom Barbu")
    tab.role("checkbox", "Slam").check()
    tab.button("Start").press("Enter")
    tab.hears("Two players are called Ana.")
    tab.role("textbox", "Player 2").fill("Bia")
    tab.role("combobox", "Who chooses first?").select_option(label="Bia")
    tab.button("Start").press("Enter")
    tab.hears("Round 1 of 24: Bia chooses.")
    tab.press("ArrowDown")
    assert tab.asks("d").startswith("Penalty")
    tab.press("Enter")
    tab.page.keyboard.type("0\n0\n")
    tab.hears("Ana 0, Bia 0, <b>Caio</b> −65. Slam: <b>Caio</b> took all the points, and they change sign.")
    assert tab.asks("s") == "Standings: 1. <b>Caio</b> −65; 2. Ana 0; 2. Bia 0."
    assert tab.asks("t") == "Round 2 of 24: <b>Caio</b> chooses."
    assert "Bia: Minimum, No queens" in tab.asks("k")
    assert tab.asks("u") == "Round 1 is off the sheet."
    assert (tab.focused, counts(tab)) == ("Ana, hearts", ["0", "0", "13"])
    assert tab.asks("s").startswith("Standings: 1. Ana 0")


@pytest.mark.parametrize(
    ("contract", "typed", "cause"),
    [
        ("No hearts", ["3", "3", "3", "3"], "Hearts: the counts come to 12, not 13. 1 is missing."),
        ("No queens", ["2", "3", "", ""], "Queens: the counts come to 5, not 4. That is 1 too many."),
        ("No queens", ["-1", "1", "1", "1,5"], "Queens: each count is a whole number from 0 to 4."),
        ("Barbu", [], "Say who took the king of hearts."),
        ("Domino", [], "Say who went out in place 1."),
    ],
)
def test_what_cannot_be_is_refused_and_stays_even_over_a_reload(keep, contract, typed, cause):
    tab = keep(sheet_of("family"), **PHONE)
    tab.role("option", contract).tap()
    for seat, text in enumerate(typed):
        tab.page.locator(".counts input").nth(seat).fill(text)
    tab.button("Save the round").tap()
    tab.hears(cause)
    expect(tab.page.get_by_text(cause).first).to_be_in_viewport()
    tab.page.reload()
    tab.role("heading", contract).wait_for()
    assert (counts(tab), totals(tab)) == (typed, ())


def test_real_taps_enter_seven_players_in_eight_and_equal_counts_are_no_double_tap(keep):
    tab = keep(sheet_of("quick", players=7), **PHONE)
    tab.role("option", "Minimum").tap()
    expect(tab.button("Save the round")).to_be_in_viewport()
    for _ in range(6):
        tab.button("1").tap()
    tab.hears("Fábio 1. Gil 1.")
    tab.button("Save the round").tap()
    assert totals(tab) == (5,) * 7


def test_kings_rounds_and_auctions_take_at_most_eight_taps_each(keep):
    first = by_bots("king", 4)[1].rounds[:6]
    tricks = {"tricks": (1, 2, 4, 6)}
    festas = [
        CountedRound("festa", tricks, buyer=0, bid=2, nulos=True),
        CountedRound("festa", shared=True),
        CountedRound("festa", tricks, buyer=1, bid=8),
        CountedRound("festa", tricks, nulos=True),
    ]
    kept, tab = sheet_of("king", *first, *festas), keep(sheet_of("king"), **PHONE)
    assert max(enter(tab, kept, each) for each in kept.rounds) <= 8
    assert totals(tab) == scoresheet_of(kept).totals
    tab.hears("Ana pays Caio 150 for the bid of 2 for nulos.")
    assert tab.focused.startswith("The game is over.")


def test_doubles_are_settled_and_explained_and_those_owed_come_ticked(keep):
    tab = keep(sheet_of(only("club", "minimum", "barbu", "no-queens")))
    tab.role("option", "No tricks").click()
    expect(tab.page.locator(".counts")).to_be_hidden()
    tab.button("Save the round").click()
    tab.hears("Ana 1, Bia −9, Caio −9, Dani −9. Nobody doubled, so the points were shared out without play.")
    tab.role("option", "Barbu").click()
    expect(tab.role("checkbox", "Bia doubles Ana")).to_be_checked()
    tab.role("checkbox", "Ana redoubles Caio").check()
    tab.role("checkbox", "Ana redoubles Dani").check()
    tab.role("checkbox", "Dani doubles Ana").uncheck()
    expect(tab.role("checkbox", "Ana redoubles Dani")).to_be_hidden()
    tab.role("radio", "Caio").check()
    tab.button("Save the round").click()
    tab.hears("Ana and Caio, redoubled and 20 apart: Ana +40, Caio −40.")
    assert totals(tab) == (41, -9, -69, -9)


def test_enter_walks_through_a_correction_and_an_auction_and_picks_nobody(keep):
    tab = keep(sheet_of("king", *by_bots("king", 4)[1].rounds[:6]))
    tab.press("Enter")
    assert tab.focused == "Nobody"
    tab.page.locator("[data-key=round-0]").click()
    tab.page.keyboard.type("1\n2\nx\n6\n")
    assert tab.focused == "Caio, tricks"
    tab.page.keyboard.type("4\n\n")
    tab.hears("Corrected. Round 1, No tricks: Ana −20, Bia −40, Caio −80, Dani −120.")
    opened(tab, barbus(), new_code(16)).role("radio", "Ana").press("Enter")
    tab.hears("Say who took the king of hearts.")


def test_two_rounds_whose_contracts_were_mixed_up_can_be_put_right_and_that_undone(keep):
    kept = sheet_of("quick", barbu_to(0), MINIMUM)
    tab = keep(kept)
    tab.button("1. Barbu , Ana").click()
    tab.button("Other contract").click()
    tab.role("option", "Minimum (in another round)").click()
    tab.page.keyboard.type("13\n")
    tab.hears("Minimum is chosen twice, in rounds 1 and 2. Correct one of them.")
    tab.button("2. Minimum , Bia").click()
    tab.button("Other contract").click()
    enter(tab, kept, barbu_to(3))
    expect(tab.page.locator(".notices-of-sheet")).to_be_empty()
    assert totals(tab) == (65, 0, 0, 60)
    tab.press("u", "u")
    assert totals(tab) == scoresheet_of(kept).totals


def test_the_sheet_goes_out_as_csv_text_and_print_and_can_be_renamed_and_deleted(keep):
    tab = keep(barbus(0, 1), permissions=["clipboard-read", "clipboard-write"])
    tab.button("Change names").click()
    tab.role("textbox", "Player 1").fill("=Zé")
    tab.press("Enter")
    with tab.page.expect_download() as download:
        tab.button("Save as CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[::3] == [
        "Round,Chooser,Contract,'=Zé,Bia,Caio,Dani",
        "Total,,,10,10,0,0",
    ]
    tab.button("Text for a chat").click()
    tab.press("Enter")
    tab.hears("Text copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()").startswith("House rules · 2 of 3 rounds\n1. Caio 0\n")
    tab.press("Escape")
    tab.page.emulate_media(media="print")
    shown = [tab.page.locator(part).is_visible() for part in (".sheet", ".chart", ".round-form", ".sharing", ".top")]
    assert shown == [True, True, False, False, False]
    tab.page.emulate_media(media="screen")
    saved_on_server(tab)
    tab.button("Delete the sheet").click()
    tab.page.locator("dialog .danger").click()
    tab.hears("The sheet is deleted.")
    assert tab.request("get-sheets")["sheets"] == []


def test_house_rules_lead_to_a_sheet(visit):
    tab = visit("/house#family")
    tab.role("textbox", "Name", exact=False).first.fill("Chez Mamie")
    tab.button("Keep score").click()
    begin(tab, "Chez Mamie", NAMES[:5])
    tab.hears("Round 1 of 35: Ana chooses.")
