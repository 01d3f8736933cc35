"""What the table shows is true, can be read by a screen reader, and has room for talk."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, QUICK_LIST

PLAIN_LIST = "minimum,maximum,no-queens"
CLOTH = "cards => cards.map((card) => card.dataset.played)"


def figures(locator):
    return [int(text.replace("−", "-")) for text in locator.all_text_contents()]


def test_after_a_slam_the_seats_and_the_scores_have_the_sheets_sign(tab):
    """A slam is too rare to wait for, so the page is given its row of the sheet: the points taken, negated."""
    tab.open_table(list=QUICK_LIST)
    taken = tab.hurry_until("turn.phase === 'between'")["tally"]["taken"]
    tab.page.evaluate(
        """async (scores) => {
          const { session } = await import("/_/static/core/session.js");
          Object.assign(session.view.sheet.at(-1), { scores, slam: scores.findIndex(Boolean) });
          session.updated.emit({ type: "update", seq: session.view.seq, lines: [], view: {} });
        }""",
        scores := [-points for points in taken],
    )
    assert sorted(figures(tab.page.locator(".standings .scores td:not(.total)"))) == sorted(scores)
    assert figures(tab.page.locator(".seat .taken")) == [-sum(taken)]


def test_on_taking_a_seat_in_mid_trick_the_cards_move_with_their_players(visit):
    ana, late = visit(), visit(None)
    late.join(ana.deal_with_chooser(1, list=PLAIN_LIST)["table"]["code"], "Chloé")
    late.request("ask-seat", seat=2)
    ana.request("answer-seat", player=late.view["you"]["player"], accept=True)
    late.until("you.seat === 2")
    left, own, right = (late.page.locator(f".played[data-seat='{seat}']").bounding_box() for seat in (3, 2, 1))
    assert left["x"] < own["x"] < right["x"]
    assert own["y"] > left["y"]


def test_with_no_pace_the_cloth_shows_the_trick_to_play_to_and_the_last_is_in_the_corner(tab):
    tab.deal_with_chooser(1, list="minimum,maximum,minimum/reversed")
    for _ in range(5):
        tab.move()
        view = tab.my_turn()
        assert tab.page.locator(".played").evaluate_all(CLOTH) == [
            play["card"] for play in view["turn"].get("trick", ())
        ]
        expect(tab.role("img", view["tally"]["last_trick_text"])).to_be_visible()


def test_all_that_is_drawn_can_be_read_outside_the_application_and_is_not_spoken(tab):
    view = tab.deal_with_chooser(1, bots=2, list=PLAIN_LIST, clock=120)
    page = tab.page.locator(".arena").aria_snapshot().split("- application")[0]
    first = view["table"]["seats"][1]["text"]
    assert f"{first}: chooses this round’s contract, total 0, this round 0, no tricks, 16 cards in hand." in page
    assert "has the turn, total 0, this round 0, no tricks, 17 cards in hand." in page
    assert view["turn"]["on_table"] in page
    assert re.search(r"\d+ seconds left\.", page)
    assert not re.search("in hand|seconds left", tab.speech)
    assert re.fullmatch(r"Your turn\. \d+ seconds left\.", tab.asks("t"))


def test_a_ready_mark_is_in_words_on_the_seat_and_in_the_result(visit):
    ana, bruno = visit(), visit(None)
    bruno.join(ana.open_table(bots=1, start=False, list=QUICK_LIST), "Bruno")
    ana.request("start")
    while (turn := ana.until("turn.seat === 0 || turn.seat === 2 || turn.phase === 'between'")["turn"])[
        "seat"
    ] is not None:
        (bruno if turn["seat"] else ana).move()
        ana.moved(turn)
    bruno.move()
    expect(ana.page.locator(".seat", has_text="Bruno")).to_contain_text("Bruno (guest): ready, ")
    expect(ana.role("rowheader", "Bruno ready")).to_be_visible()


def test_f_tells_and_draws_the_point_cards_that_have_fallen(tab):
    tab.deal_with_chooser(1, list="no-hearts,no-queens,salad")
    tally = tab.hurry_until("turn.seat === 0 && tally.fallen.flat().length > 0 || turn.phase === 'between'")["tally"]
    assert tab.asks("f") == tally["fallen_text"]
    for place in (".message", ".standings"):
        drawn = tab.page.locator(f"{place} .card").evaluate_all("cards => cards.map((card) => card.dataset.card)")
        assert drawn == [card for cards in tally["fallen"] for card in cards] != []


def test_k_says_your_own_contracts_then_the_others_and_says_once_that_it_can(tab):
    left = tab.deal_with_chooser(1, list=PLAIN_LIST)["round"]
    own, others = left["contracts_left"], left["others_left"]
    assert [tab.asks("k") for _ in range(4)] == [f"{own} Ask again for the other players’.", *others, own]
    tab.asks("t")
    assert tab.asks("k") == own


@pytest.fixture
def company(visit):
    """Ana plays on a phone, and Bruno watches at a desktop."""
    ana, bruno = visit(**PHONE), visit(None)
    ana.request("rename", name="Ana")
    bruno.join(ana.deal_with_chooser(1, list=PLAIN_LIST)["table"]["code"], "Bruno")
    return ana, bruno


def test_a_reaction_takes_one_tap_or_the_keyboard_and_shows_at_its_senders_seat(company):
    ana, bruno = company
    ana.button("Oops!").tap()
    expect(bruno.page.locator(".seat", has_text="Ana").locator(".bubble")).to_have_text("Oops!")
    bruno.press("e", "Tab", "Enter")
    expect(ana.page.locator(".message")).to_have_text("Bruno: Thanks!")
    assert ana.history[-2:] == ["Ana: Oops!", "Bruno: Thanks!"]
    assert bruno.focused == "The table that you are watching"


def test_chat_has_an_unread_mark_and_a_private_line_looks_private(company):
    ana, bruno = company
    for text in ("Hello", "@Ana psst"):
        bruno.request("chat", text=text)
    ana.button("Chat 2 unread messages").tap()
    expect(ana.page.locator("dialog .log p")).to_have_count(2)
    expect(ana.page.locator("dialog .log .private:has(svg)")).to_have_text("Bruno (guest) says to you alone: psst")
    ana.button("Close").tap()
    expect(ana.button("Chat")).to_be_visible()
    ana.press("Alt+c")
    assert ana.focused == "Message"
    ana.press("Alt+m")
    assert ana.asks("t") == "Your turn."


def test_the_end_shows_the_winner_the_totals_and_the_tally_of_rematches(tab):
    tab.open_table(bots=2, list=QUICK_LIST)
    tab.hurry_until("turn.phase === 'finished'")
    expect(tab.page.locator(".series-tally")).to_be_hidden()
    tab.request("rematch")
    view = tab.hurry_until("table.game === 2 && turn.phase === 'finished'")
    expect(tab.page.locator(".podium .avatar")).to_have_count(view["tally"]["places"].count(1))
    expect(tab.page.locator(".result polyline")).to_have_count(3)
    expect(tab.page.locator(".series-tally")).to_have_text(view["table"]["series"])
