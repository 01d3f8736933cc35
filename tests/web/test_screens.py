"""How the page looks: axe and the layout on every screen, and the movement of the cards."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, QUICK_LIST
from tests.support.screens import (
    among_people,
    around_the_table,
    for_something,
    in_other_games,
    keeping_score,
    through_a_game,
)

SIZES = {"small phone": (320, 568), "200% zoom": (640, 400), "tablet": (820, 1100), "wide": (1920, 1080)}
WATCH_THE_CLOTH = """() => {
  window.shown = [];
  const note = () => {
    const cards = document.querySelectorAll(".trick .played:not(.leaving)").length;
    const covered = [...document.querySelectorAll(".panel:not([hidden])")].some(p => getComputedStyle(p).opacity > 0);
    shown.push([performance.now(), covered ? 0 : cards]);
  };
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(note).observe(document.querySelector(".game"), everything);
}"""


def faults_of(screens):
    faults = []
    for name, tab in screens:
        own = tab.page.viewport_size
        faults += [f"{name}: {violation}" for violation in tab.violations()]
        for size, (width, height) in SIZES.items():
            tab.page.set_viewport_size({"width": width, "height": height})
            if tab.scrolls_sideways():
                faults.append(f"{name} scrolls sideways: {size}")
            faults += [f"{name} breaks {word!r}: {size}" for word in tab.broken_words()]
        tab.page.set_viewport_size(own)
    return faults


def test_the_screens_around_the_table_pass_axe_and_fit(visit):
    assert faults_of(around_the_table(visit(None), visit(None, **PHONE))) == []


@pytest.mark.parametrize(("seats", "device", "locale"), [(3, PHONE, "pt-BR"), (7, DESKTOP, "fr")], ids=["3", "7"])
def test_the_screens_of_a_game_pass_axe_and_fit(visit, seats, device, locale):
    tab = visit(None, locale=locale, **device)
    assert faults_of(through_a_game(tab, seats)) == []


def test_the_screens_of_the_community_pass_axe_and_fit(visit):
    small = {**PHONE, "viewport": {"width": 320, "height": 568}}
    assert faults_of(among_people(visit(None, locale="fr", **small), visit(None, locale="pt-BR"))) == []


def test_the_screens_of_the_other_games_pass_axe_and_fit(visit):
    assert faults_of(in_other_games(visit(None, locale="fr", **PHONE), 7)) == []


def test_the_screens_of_the_score_sheet_pass_axe_and_fit(visit):
    assert faults_of(keeping_score(visit(None, locale="fr", **PHONE), 7)) == []


def test_the_screens_of_matches_and_ratings_pass_axe_and_fit(visit):
    assert faults_of(for_something(visit(None, locale="fr", **PHONE), 7)) == []


def test_each_of_seventeen_cards_can_be_touched_on_the_smallest_phone(visit):
    tab = visit(**{**PHONE, "viewport": {"width": 320, "height": 568}})
    tab.deal_with_chooser(1, bots=2)
    tab.page.locator(".hand").scroll_into_view_if_needed()
    strips = tab.page.locator(".hand > *").evaluate_all(
        """cards => cards.map(card => {
          const { x, y } = card.firstChild.getBoundingClientRect();
          const reached = (across, down) => card.contains(document.elementFromPoint(x + across, y + down));
          return [2, 25].every(across => [14, 38].every(down => reached(across, down)));
        })"""
    )
    assert strips == [True] * 17


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_last_trick_of_a_round_is_left_long_enough_to_see(visit, motion):
    tab = visit(reduced_motion=motion)
    tab.deal_with_chooser(1, list="no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:60:0:0:0/reversed")
    expect(tab.page.locator(".trick .played")).to_have_count(3)
    tab.page.evaluate(WATCH_THE_CLOTH)
    tab.move()
    tab.page.locator(".game[data-phase=between]:not(.busy)").wait_for()
    shown = tab.page.evaluate("shown")
    laid = next(index for index, (_, cards) in enumerate(shown) if cards == 4)
    taken = next(time for time, cards in shown[laid:] if cards < 4)
    assert taken - shown[laid][0] >= 1000
    expect(tab.page.locator(".result .last-trick .card")).to_have_count(4)


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(visit, motion, travels):
    tab = visit(reduced_motion=motion)
    tab.page.evaluate(
        """() => { const { animate } = Element.prototype; window.journeys = 0;
          Element.prototype.animate = function (frames, options) {
            journeys += options.duration > 0; return animate.call(this, frames, options) } }"""
    )
    tab.open_table(list=QUICK_LIST)
    tab.play_until("between")
    tab.page.locator(".game:not(.busy)").wait_for()
    assert (tab.page.evaluate("journeys") > 0) == travels


def test_the_table_shows_points_playable_cards_and_the_contracts_terms(tab):
    view = tab.deal_with_chooser(1, list="salad/reversed,bonus-salad/reversed,no-hearts/reversed")
    badges = tab.page.locator(".hand .worth").all_text_contents()
    assert [int(text.replace("−", "-")) for text in badges] == [card["points"] for card in tab.hand if card["points"]]
    lit = tab.page.locator(".hand > :not(.barred) .card").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert sorted(lit) == sorted(view["turn"]["legal"])
    expect(tab.page.locator(".banner h2")).to_have_text(view["round"]["contract"]["name"])
    expect(tab.page.locator(".chips")).to_contain_text("Low cards win")
    expect(tab.page.locator(".seat.acting .name")).to_have_text("Player")
    expect(tab.page.locator(".matrix .spent")).to_have_count(1)


def test_the_history_keeps_its_latest_line_in_view_once_it_is_full(tab):
    tab.deal_with_chooser(1)
    tab.page.evaluate(
        """async () => {
          const { record } = await import("/_/static/core/announcer.js");
          for (let line = 0; line < 300; line++) {
            record({ kind: "table", text: `Line ${line}` });
            if (line % 10 === 0) await new Promise(requestAnimationFrame);
          }
        }"""
    )
    expect(tab.page.locator(".history .log p").last).to_be_in_viewport()


def test_four_colours_and_forced_colours(visit):
    inks = "cards => new Set(cards.map(card => getComputedStyle(card).color)).size"
    tab = visit(forced_colors="active")
    cards = tab.page.locator(".fan .card:is([data-card=AC], [data-card=QS])")
    assert cards.evaluate_all(inks) == 1
    tab.button("Settings").click()
    tab.role("checkbox", "Four-colour deck").check()
    assert (cards.evaluate_all(inks), tab.page.locator(".fan .card").evaluate_all(inks)) == (2, 4)
    tab.press("Escape")
    tab.deal_with_chooser(1)
    expect(tab.page.locator(".seat.acting")).to_have_css("outline-style", "solid")
