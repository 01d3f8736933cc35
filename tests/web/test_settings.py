"""Avatars, preferences, and what keeps a waiting player in the game."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from barbu.protocol.requests import Avatar
from tests.support.browser import QUICK_LIST

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTIFICATIONS = """window.notified = []; window.asked = 0;
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => { asked++; return (Notification.permission = "%s") };
  constructor(title) { notified.push(title) }
  close() {}
}"""
WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  const at = locks.push("held") - 1;
  return { release: () => { locks[at] = "free" } };
}"""


def stored(tab, name):
    return tab.page.evaluate("name => JSON.parse(localStorage[`barbu.${name}`] ?? 'null')", name)


def test_an_avatar_is_picked_by_keyboard_at_the_door_and_changed_in_settings(visit, tab):
    guest = visit(f"/t/{tab.open_table(bots=1, start=False)}")
    guest.page.get_by_label("Your name").fill("Bruno")
    guest.press("Tab", "ArrowRight", "ArrowRight")
    assert guest.focused == "Owl"
    guest.press("Tab", "Enter")
    tab.until("table.seats[2]?.avatar === 'owl'")
    pictures = "discs => discs.map(({ dataset }) => [dataset.picture, dataset.initial])"
    bot = tab.view["table"]["seats"][1]["name"][0]
    assert tab.page.locator(".seat-list .avatar").evaluate_all(pictures) == [[None, "P"], ["bot", bot], ["owl", None]]

    guest.button("Settings").click()
    expect(guest.role("option", "Owl")).to_have_attribute("aria-selected", "true")
    drawn = guest.page.locator(".avatar-list use").evaluate_all(
        "uses => uses.filter((use) => use.getBBox().width).map((use) => use.href.baseVal)"
    )
    assert drawn == [f"#avatar-{name}" for name in get_args(Avatar)]
    guest.role("option", "Your initial").click()
    tab.until("table.seats[2].avatar === null")


def test_preferences_are_kept_and_the_pace_applies_to_the_next_table(tab):
    tab.button("Settings").click()
    boxes = {
        "highFirst": "High cards first",
        "playForced": "Play a forced card for me",
        "showQuestions": "Keep the questions in view",
    }
    for name, label in boxes.items():
        tab.role("checkbox", label).check()
        assert stored(tab, name) is True
    tab.page.get_by_label("Order of the suits").select_option(label="Clubs, diamonds, hearts, spades")
    assert stored(tab, "suitOrder") == "fixed"
    tab.page.get_by_label("Bots’ time per move").select_option(label="3 s")
    tab.press("Escape")
    tab.button("Play now").click()
    assert tab.until("true")["table"]["options"]["pace"] == 3


def test_a_turn_is_notified_only_on_request_and_while_the_page_is_hidden(visit):
    tab = visit(None)
    tab.page.add_init_script(NOTIFICATIONS % "granted")
    tab.go().button("Settings").click()
    assert tab.page.evaluate("asked") == 0
    tab.role("checkbox", "Notify me of my turn, invitations and messages").check()
    tab.wait(lambda: stored(tab, "notifyTurn"))
    tab.open_table(list=QUICK_LIST)
    tab.my_turn()
    assert tab.page.evaluate("notified") == ["Barbu"]
    tab.page.evaluate(HIDE, True)
    tab.hurry_until("sheet.length === 2")
    assert set(tab.page.evaluate("notified.slice(1)")) == {"Your turn"}


@pytest.mark.parametrize(
    ("script", "reason"),
    [(NOTIFICATIONS % "denied", "did not allow notifications"), ("delete window.Notification", "cannot show")],
    ids=["refused", "unavailable"],
)
def test_the_player_is_told_when_there_can_be_no_notifications(visit, script, reason):
    tab = visit(None)
    tab.page.add_init_script(script)
    tab.go().button("Settings").click()
    tab.role("checkbox", "Notify me of my turn, invitations and messages").click()
    tab.hears(reason)
    expect(tab.page.locator(".check", has_text=reason).get_by_role("checkbox")).not_to_be_checked()


def test_the_screen_stays_on_while_the_player_is_seated(visit):
    tab = visit(None)
    tab.page.add_init_script(WAKE_LOCKS)
    tab.go().request("ping")
    assert tab.page.evaluate("locks") == []
    tab.open_table(bots=2, list=QUICK_LIST)
    for hidden in (True, False):
        tab.page.evaluate(HIDE, hidden)
    assert tab.page.evaluate("locks") == ["free", "held"]
    tab.hurry_until("turn.phase === 'finished'")
    assert tab.page.evaluate("locks") == ["free", "free"]


def test_the_first_tap_unlocks_the_speech_and_the_sounds_of_an_iphone(visit):
    tab = visit(None, prefs={"voice": True})
    tab.page.add_init_script(
        """navigator.audioSession = { type: "auto" }; window.gestures = [];
        speechSynthesis.speak = ({ text }) => text || gestures.push(window.event?.type)"""
    )
    tab.go().page.locator("h1").click(click_count=2)
    assert tab.page.evaluate("[gestures, navigator.audioSession.type]") == [["click"], "playback"]
    assert tab.page.locator("[aria-relevant]").count() == 0
