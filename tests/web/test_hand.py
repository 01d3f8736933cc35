"""The hand: its order, where the focus starts, what is read out, touch, and the card that plays itself."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, QUICK_LIST

PLAIN_LIST = "minimum,maximum,no-queens"
ORDER = """async (hands) => {
  const { shownHand } = await import("/_/static/table/hand-order.js");
  const view = (number, cards) =>
    ({ table: { code: "x" }, you: {}, round: { number }, hand: cards.split(" ").map((card) => ({ card })) });
  return hands.map(([number, cards]) => shownHand(view(number, cards)).map(({ card }) => card).join(" "));
}"""
# Runs the script with timers and a clock that only move by hand.
FORCED = """async () => {
  const { forcedPlay } = await import("/_/static/table/forced.js");
  const real = { setTimeout, clearTimeout }, timers = new Map(), played = [];
  let [now, id] = [0, 0];
  performance.now = () => now;
  window.setTimeout = (run, delay) => timers.set(++id, { run, delay }) && id;
  window.clearTimeout = (timer) => timers.delete(timer);
  const forced = forcedPlay((...move) => played.push(move));
  const turn = (step, legal, table = {}, you = {}) => forced.update({ turn: { step, legal }, table, you });
  try { %s } finally { Object.assign(window, real); delete performance.now; }
}"""


def set_prefs(tab, **changes):
    tab.page.evaluate("async (changes) => (await import('/_/static/core/prefs.js')).remember(changes)", changes)


def test_suits_alternate_in_colour_and_keep_their_places_through_a_deal(tab):
    hands = [[1, "2C 3D 4H 5S"], [1, "2C 4H 5S"], [2, "2C 4H 5S"], [3, "2C 3D 4H"], [4, "3D 4H 5S"], [5, "2C 3D 5S"]]
    assert tab.page.evaluate(ORDER, hands) == [
        "2C 3D 5S 4H",
        "2C 5S 4H",
        "2C 4H 5S",
        "3D 2C 4H",
        "3D 5S 4H",
        "2C 3D 5S",
    ]


def test_the_order_follows_the_settings_at_once_and_so_do_the_keys(tab):
    view = tab.deal_with_chooser(1, list=PLAIN_LIST)
    focused = tab.focused
    set_prefs(tab, suitOrder="fixed", highFirst=True)
    wanted = [card for suit in "CDHS" for card in reversed(view["hand"]) if card["card"][1] == suit]
    assert (tab.hand, tab.focused) == (wanted, focused)
    tab.press("Home")
    assert tab.asks("d") == wanted[0]["value"]
    rank, suit = wanted[0]["name"].split(" of ")
    assert tab.asks("m").startswith(f"{suit}: {rank}")


def test_the_new_hand_is_read_once_before_the_prompt_to_choose(tab):
    tab.deal_with_chooser(1, bots=2, list=QUICK_LIST)
    tab.hurry_until("round.number === 3 && turn.choices")
    tab.hears("Your turn: choose a contract.")
    assert tab.history[-2:] == [f"Your hand. {tab.asks('m')}", "Your turn: choose a contract."]
    for on in (True, False):
        tab.request("pause", on=on)
    tab.hears("Your turn: choose a contract.", times=2)
    assert tab.speech.count("Your hand.") == 1
    tab.page.reload()
    tab.hears("Your turn: choose a contract.")
    assert tab.speech.count("Your hand.") == 1


def test_every_turn_begins_on_a_legal_card(tab):
    tab.open_table(bots=2, list="minimum,maximum,minimum/reversed")
    for _ in range(17):
        view = tab.play_until("playing")
        assert tab.focused in [card["name"] for card in view["hand"] if card["card"] in view["turn"]["legal"]]
        tab.press("Enter")
        tab.moved(view["turn"])


TOUCH = """(card, width) => {
  card.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch", width, height: width }));
  card.click();
}"""


def test_a_finger_arms_a_card_aloud_and_voiceovers_double_tap_plays_it(visit):
    tab = visit(**PHONE)
    tab.move(tab.deal_with_chooser(0, list=PLAIN_LIST))
    first, second, *_ = (card["name"] for card in tab.my_turn()["hand"])
    tab.role("option", first).evaluate(TOUCH, 24)
    tab.hears(f"Tap again to play: {first}.")
    assert len(tab.view["hand"]) == 13
    tab.role("option", second).evaluate(TOUCH, 0.33)
    assert second not in [card["name"] for card in tab.until("hand.length === 12")["hand"]]


def test_the_only_legal_card_plays_itself_once_from_two_tabs(tab):
    view = tab.deal_with_chooser(1, bots=2, list="minimum,maximum,minimum/reversed")
    view = tab.hurry_until("turn.legal?.length === 1")
    (card,) = (card for card in view["hand"] if card["card"] == view["turn"]["legal"][0])
    twin = tab.context.new_page()
    twin.goto(tab.page.url)
    twin.locator(".hand .card").first.wait_for()
    set_prefs(tab, playForced=True)
    tab.hears(f"Your only card plays itself: {card['name']}.")
    tab.hears(f"You play the {card['name']}.")
    for page in (tab.page, twin):
        expect(page.locator(".history .line-card", has_text=card["name"])).to_have_count(1)
        expect(page.locator(".line-refusal")).to_have_count(0)


@pytest.fixture
def forced(visit):
    tab = visit(prefs={"playForced": True})
    return lambda script: tab.page.evaluate(FORCED % script)


def test_the_pause_before_a_forced_card_is_like_the_players_own_thinking(forced):
    pauses = forced(
        """for (let step = 0; step < 20; step++) {
          turn(step, ["2C", "3C"]);
          now += step % 2 ? 12000 : 6000;
          forced.notePlay();
        }
        return Array.from({ length: 200 }, (_, step) => (turn(100 + step, ["2C"]), timers.get(id).delay));"""
    )
    assert 4500 <= min(pauses) < 7500 < 9000 < max(pauses) <= 15000
    assert len(set(pauses)) == 200


def test_a_forced_card_waits_for_nothing_stale_paused_or_already_played(forced):
    waiting, played = forced(
        """const waiting = [];
        for (const interrupt of [
          (step) => turn(step, ["2C"]),
          (step) => turn(step + 1, []),
          (step) => turn(step, ["2C"], { paused: true }),
          (step) => turn(step, ["2C"], {}, { stand_in: true }),
          () => forced.notePlay(),
        ]) {
          turn(10 * waiting.length, ["2C"]);
          interrupt(10 * waiting.length);
          waiting.push(timers.size);
        }
        turn(99, ["QS"]);
        for (const { run } of timers.values()) run();
        return [waiting, played];"""
    )
    assert (waiting, played) == ([1, 0, 0, 0, 0], [["QS", 99]])
