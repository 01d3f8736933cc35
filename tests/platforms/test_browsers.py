"""A round in Firefox and in WebKit, played by what the page says and by its accessible names.

With ``SCREENSHOTS=FOLDER``, pictures of it are saved there.
"""

import os
import re
from pathlib import Path

import pytest

from tests.support.orca import wait_until
from tests.support.other_browsers import DOWN, ENTER, HOME, firefox, webkit
from tests.support.server import Server
from tests.support.terminal import CARD

TWO_TRICKS = "no-tricks:15:45:0:0,with-tricks:15:45:0:0,no-tricks:30:30:0:0"
_LISTEN = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.matches?.("[aria-live]")) for (const node of addedNodes) spoken.push(node.textContent);
}).observe(document, { childList: true, subtree: true });
"""
_SETTLE = "for (const each of document.getAnimations()) if (each.effect.getTiming().iterations < 1e9) each.finish()"


@pytest.fixture(params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


def speech(browser):
    return browser.run("return window.spoken.join(' ')")


def hear(browser, text, times=1):
    wait_until(lambda: speech(browser).count(text) >= times, lambda: f"{text!r} ×{times} is not in {speech(browser)!r}")


def button(browser, name):
    def find():
        buttons = browser.run("return [...document.querySelectorAll('button')]")
        return next((each for each in buttons if browser.describe(each) == ("button", name)), None)

    return wait_until(find, lambda: f"There is no button {name!r}. {browser.errors()}")


def press(browser, key):
    browser.run("return document.activeElement").send_keys(key)


def focused_option(browser):
    """The names of its list, and of itself."""
    elements = browser.run("return [document.activeElement.closest('[role=listbox]'), document.activeElement]")
    (list_role, list_name), (role, name) = map(browser.describe, elements)
    assert (list_role, role) == ("listbox", "option")
    return list_name, name


def photograph(browser, name):
    if folder := os.environ.get("SCREENSHOTS"):
        browser.run(_SETTLE)
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, f"{type(browser).__name__.lower()}-{name}.png").write_bytes(browser.screenshot())


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_a_player_chooses_a_contract_and_plays_its_round(browser, tmp_path):
    with Server(tmp_path, "--pace", 0, "--bots", "beginner") as server:
        browser.go(f"{server.url}/?lang=en&players=3&list={TWO_TRICKS}")
        play_now = button(browser, "Play now")
        photograph(browser, "home")
        browser.run(_LISTEN)
        play_now.click()

        # The first chooser is drawn, so up to two rounds come before the player's own.
        turns, played, own_round = 0, [], None
        while True:
            turns += 1
            hear(browser, "Your turn", turns)
            finished = speech(browser).count("End of the round")
            if own_round is not None and finished > own_round:
                break
            if focused_option(browser)[0] == "Contracts":
                own_round = finished
                photograph(browser, "choosing")
            else:
                press(browser, HOME)
                while "cannot be played" in (option := focused_option(browser))[1]:
                    press(browser, DOWN)
                assert option[0] == "Your hand"
                played.append(re.match(CARD, option[1])[0].lower())
                if len(played) == 2:
                    photograph(browser, "playing")
            press(browser, ENTER)

        assert re.findall(rf"You play the ({CARD})", speech(browser)) == played
        assert browser.errors() == []

        # Shows that an error would have been seen: the page's policy forbids this picture.
        browser.run("document.body.append(Object.assign(new Image(), { src: 'data:,' }))")
        wait_until(browser.errors, lambda: "The browser's errors are not being read")
