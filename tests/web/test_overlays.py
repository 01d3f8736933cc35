"""Nothing that opens over a game hides its cards for good, or lets a tap through to them."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.browser import QUICK_LIST, device
from tests.support.screens import overlays

SIZES = ["320x568", "360x740", "1440x900"]
LONG_NAME = "Maximiliana Wolfeschlegelstein"
LAYOUT_FAULTS = """async () => {
  // The cloth is arranged in the frame after a change of size.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [], page = document.documentElement;
  const apart = (these, those) => {
    for (const one of shown(these)) for (const other of shown(those))
      if (!one.contains(other) && meet(box(one), box(other))) faults.push(`${one.className} lies on ${those}`);
  };
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  const cards = ".hand .card, .played:not(.leaving) > .card";
  for (const each of shown(`${cards}, .seat, .panel, .message, .tabs button`)) {
    const { left, top, right, bottom } = box(each);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) faults.push(`${each.className} is cut off`);
  }
  for (const card of shown(cards)) {
    const { x, y, width, height } = box(card);
    const found = document.elementFromPoint(x + width * 0.25, y + height * 0.2);
    if (!card.contains(found)) faults.push(`the index of ${card.dataset.card} is under ${found?.className}`);
  }
  apart(".played:not(.leaving) > .card", ".seat");
  apart(".seat", ".seat");
  apart(".caption > *, .panel, .extras, .bubble", cards);
  apart(".caption > *", ".top nav, main button");
  for (const cover of shown(".caption > *, .panel")) {
    const { x, y, width, height } = box(cover);
    if (!cover.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push("a tap passes through");
  }
  return faults;
}"""
CARD_POINTS = """cards => cards.map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width * 0.25, y + height * 0.2];
})"""
COUNT_CLICKS = """() => {
  window.clicks = 0;
  document.querySelector(".hand").addEventListener("click", () => clicks++, true);
}"""


def faults(tab):
    return tab.page.evaluate(LAYOUT_FAULTS)


def tap(tab, x, y):
    press = tab.page.touchscreen.tap if tab.page.viewport_size["width"] < 1000 else tab.page.mouse.click
    # First on a title, or the browser would take a test's quick taps in one place for a double tap.
    title = tab.page.locator(".headline, .dialog-head h2").last.bounding_box()
    press(title["x"] + 10, title["y"] + 10)
    press(x, y)


def tap_on(tab, locator):
    box = locator.bounding_box()
    tap(tab, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def following(tab, seats, **options):
    """The player is last to the first trick."""
    view = tab.deal_with_chooser(1, bots=seats - 1, **options)
    expect(tab.page.locator(".played")).to_have_count(seats - 1)
    tab.page.evaluate(COUNT_CLICKS)
    return view


@pytest.mark.parametrize(("size", "seats"), [*product(SIZES, [3, 7]), (SIZES[0], 6)])
def test_no_answer_or_dialog_hides_the_cards_for_good_or_lets_a_tap_through(visit, size, seats):
    tab = visit(locale="fr", **device(size))
    view = following(tab, seats, **({"mode": "individual", "contracts": 8} if seats == 6 else {}))
    assert faults(tab) == []
    message = tab.page.locator(".caption > *")
    for key in "kkrcwltsfodmp":
        tab.press(key)
        expect(message).to_have_count(1)
        assert faults(tab) == [], key
    tab.page.evaluate("async () => (await import('/_/static/core/session.js')).refuse('Non, pas cela. '.repeat(150))")
    assert faults(tab) == []
    assert tab.page.locator(".message .words").evaluate("words => (words.scrollTop = 99, words.scrollTop)") > 0
    tap_on(tab, message)
    tap_on(tab, message.locator("button"))
    expect(message).to_have_count(0)

    points = tab.page.locator(".hand .card, .played .card").evaluate_all(CARD_POINTS)
    opened = []
    for name, _ in overlays(tab):
        opened.append(name)
        covered = "points => points.every(([x, y]) => document.elementFromPoint(x, y).closest('dialog'))"
        assert tab.page.evaluate(covered, points), name
        closer = tab.page.locator(".dialog-head button")
        tab.page.locator("dialog").evaluate("dialog => { dialog.scrollTop = dialog.scrollHeight }")
        expect(closer).to_be_in_viewport(ratio=1)
        tap_on(tab, closer)
        expect(tab.page.locator("dialog")).to_have_count(0)
    assert len(opened) == (9 if size != "1440x900" else 4)
    assert (tab.page.evaluate("clicks"), tab.view["turn"]["step"]) == (0, view["turn"]["step"])


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_beside_a_dialog_closes_it_and_reaches_no_card(visit, size):
    tab = visit(**device(size))
    following(tab, 3)
    point = tab.page.locator(".hand .card").evaluate_all(CARD_POINTS)[-1]
    tab.press("Shift+S")
    tab.role("dialog", "Score sheet").wait_for()
    tap(tab, *point)
    expect(tab.page.locator("dialog")).to_have_count(0)
    assert tab.page.evaluate("clicks") == 0
    tap(tab, *point)
    assert tab.page.evaluate("clicks") == 1


def faults_at_each_size(tab):
    found = {}
    for size in [*SIZES, "360x560", "740x360", "820x1100"]:
        tab.page.set_viewport_size(device(size)["viewport"])
        found[size] = faults(tab)
    return {size: each for size, each in found.items() if each}


@pytest.mark.parametrize("seats", [3, 7])
def test_choosing_playing_and_the_results_fit_without_scrolling(visit, seats):
    tab = visit(locale="fr", prefs={"showQuestions": seats == 3}, **device("320x568"))
    tab.request("rename", name=LONG_NAME)
    tab.deal_with_chooser(0, bots=seats - 1)
    assert faults_at_each_size(tab) == {}
    tab.press("End", "ArrowUp", "Enter")
    assert faults_at_each_size(tab) == {}
    tab.request("leave")
    following(tab, seats, list=QUICK_LIST, clock=120)
    tab.request("pause", on=True)
    tab.page.locator(".notices p").wait_for()
    assert faults_at_each_size(tab) == {}
    tab.request("pause", on=False)
    tab.hurry_until("turn.phase === 'finished'")
    tab.page.locator(".game:not(.busy)").wait_for()
    assert faults_at_each_size(tab) == {}
    tab.page.set_viewport_size(device("320x568")["viewport"])
    lines = (
        "names => names.map((name) => Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)))"
    )
    assert tab.page.locator(".result bdi:visible").evaluate_all(lines) == [1] * seats


def test_a_lesson_and_a_spectator_fit_too(visit):
    tab, guest = (visit(path, locale="fr", **device("360x560")) for path in ("/", None))
    guest.join(following(tab, 7)["table"]["code"], "Chloé")
    assert faults_at_each_size(guest) == {}
    for lesson in (1, 3):
        tab.go("/").request("start-lesson", lesson=lesson, pace=0)
        tab.my_turn()
        expect(tab.page.locator(".coach-note")).to_be_visible()
        assert faults_at_each_size(tab) == {}


def test_no_card_meets_a_seat_on_a_cloth_of_any_size(tab):
    meetings = tab.page.evaluate(
        """async () => {
          const { arrange } = await import("/_/static/table/arrangement.js");
          const found = [];
          for (let count = 3; count <= 7; count++)
            for (let width = 320; width < 1300; width += 20)
              for (let height = width < 480 ? 120 : 88; height < 900; height += 11) {
                const { seats, plate, cards, card } = arrange(width, height, count);
                const meets = ([x, y]) => seats.some(([seatX, seatY]) =>
                  Math.abs(x - seatX) < (card + plate[0]) / 2 && Math.abs(y - seatY) < (card * 1.4 + plate[1]) / 2);
                const leaves = ([x, y]) => Math.min(x, width - x) < card / 2 || Math.min(y, height - y) < card * 0.7;
                if (cards.some(meets) || cards.some(leaves)) found.push([count, width, height]);
              }
          return found;
        }"""
    )
    assert meetings == []


def test_away_from_a_game_a_message_covers_neither_the_top_bar_nor_a_button(visit):
    tab = visit(**device("360x740"))
    tab.page.evaluate("async () => (await import('/_/static/core/session.js')).refuse('No such table.')")
    expect(tab.page.locator(".message")).to_be_in_viewport(ratio=1)
    assert [fault for fault in faults(tab) if fault != "the page scrolls"] == []


def test_the_questions_are_one_tap_away_and_can_be_kept_in_view(visit):
    tab = visit(**device("360x740"))
    view = following(tab, 4)
    focused = tab.focused
    expect(tab.button("Rules in force")).to_be_hidden()
    tab.button("Questions").tap()
    tap_on(tab, tab.button("Rules in force"))
    expect(tab.page.locator("main .message")).to_have_text(view["round"]["rules"])
    assert tab.focused == focused
    tap_on(tab, tab.button("Questions"))
    tap_on(tab, tab.role("checkbox", "Keep these buttons in view"))
    tab.button("Close").tap()
    tap_on(tab, tab.button("Cards played"))
    expect(tab.page.locator(".message")).to_have_text(view["turn"]["on_table"])
    tab.button("History").tap()
    expect(tab.role("group", "History").locator("p").last).to_be_in_viewport()
