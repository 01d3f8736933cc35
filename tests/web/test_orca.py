"""A real Orca, driven by real keys. What is asserted is what it sent to the speech synthesizer."""

import re

import pytest

from tests.support import orca as reader
from tests.support.browser import Tab, launch_options
from tests.support.community import PASSWORD
from tests.support.rulesets import only

pytestmark = [
    pytest.mark.skipif(reader.missing() is not None, reason=f"Orca {reader.missing()}"),
    pytest.mark.timeout(600),
]


@pytest.fixture(scope="module")
def desk(browser, server):
    options = launch_options("--force-renderer-accessibility")
    with (
        reader.desktop() as orca,
        browser.browser_type.launch(headless=False, env=orca.environment, **options) as headed,
    ):
        # Not the first screen, whose greeting a test would take for that of its own page.
        tab = Tab(headed, server.url, viewport=None, no_viewport=True).go("/#rules")
        orca.hears("Finished loading")
        x, y = tab.page.evaluate("[screenX + outerWidth / 2, screenY + outerHeight - innerHeight + 15]")
        orca.xdotool("mousemove", round(x), round(y), "click", 1)
        yield orca, tab
        tab.close()


@pytest.fixture
def at_home(desk):
    orca, tab = desk
    orca.forget()
    tab.go("/?players=3&list=no-tricks:0:60:0:0,with-tricks:0:60:0:0,no-tricks:30:30:0:0")
    orca.hears("Press Enter to play now.")
    return desk


def hears_all(orca, tab, since):
    """Waits, as a player would, until Orca has said what the server has told."""
    tab.my_turn()
    tab.request("ping")
    last = tab.lines[-1]["text"]
    orca.hears(last, sum(last in line["text"] for line in tab.lines[since:]))


def test_orca_plays_a_round_and_speaks_each_card_once_in_order(at_home):
    orca, tab = at_home
    since = len(tab.lines)
    orca.press("Return", "Focus mode")
    hears_all(orca, tab, since)
    tab.request("configure", options={"gap": None})
    hears_all(orca, tab, since)
    while (view := tab.my_turn())["turn"]["phase"] != "between":
        if view["turn"]["phase"] == "playing":
            names = [card["name"] for card in tab.hand]
            at = names.index(tab.focused.split(",")[0])
            legal = [card["name"] for card in view["hand"] if card["card"] in view["turn"]["legal"]]
            orca.press("space", next(name for name in names[at + 1 :] + names if name in legal))
        orca.xdotool("key", "Return")
        tab.moved(view["turn"])
        hears_all(orca, tab, since)
    orca.hears("Press Enter for the next round.")

    speech = orca.speech()
    news = [line["text"] for line in tab.lines[since:] if line["kind"] in ("card", "result", "totals")]
    assert len(news) == 2 * 3 + 2
    assert [speech.count(text) for text in news] == [1] * len(news), speech
    assert sorted(news, key=speech.index) == news, speech
    assert not re.search("[♠-♧]", speech)
    orca.press("l", "Last trick.")
    orca.press("Return", "Round 2 of 9.")


def test_orca_answers_again_and_again_and_keeps_the_keys_through_dialogs_and_reloads(at_home):
    orca, tab = at_home
    view = tab.deal_with_chooser(1, bots=2, list="minimum,maximum,no-queens")
    # Orca may still be speaking of the tables that were discarded on the way, and only a recap is sure to be new.
    orca.press("F5", "Your hand. ")
    orca.press("c", view["turn"]["on_table"])
    orca.forget()
    for _ in range(5):
        orca.press("t", "Your turn.")
    assert orca.speech().count("Your turn.") == 5
    orca.press("End", tab.hand[-1]["name"])
    orca.press("d", tab.hand[-1]["value"])

    orca.press("F1", "Keys")
    orca.forget()
    tab.request("play", step=view["turn"]["step"], card=view["turn"]["legal"][0])
    orca.hears("Your turn")
    orca.press("Escape", "Your hand")
    orca.press("s", "Totals")
    assert orca.speech().count("You play") == 1

    orca.press("alt+c", "Message entry")
    view = tab.my_turn()
    tab.request("play", step=view["turn"]["step"], card=view["turn"]["legal"][0])
    orca.hears("Your turn", 2)
    tab.request("ping")
    # Orca may enter browse mode in silence after a reload, so reading back is the proof of it.
    orca.press("alt+h", "History panel")
    orca.press("Up", tab.lines[-2]["text"])
    orca.press("alt+m", "Focus mode")
    orca.press("k", "Your contracts left")

    orca.forget()
    orca.press("F5", "Your hand. ")
    orca.press("k", "Your contracts left")


def test_orca_works_the_custom_menu(at_home):
    orca, tab = at_home
    tab.open_table(bots=1, start=False, mode="custom")
    orca.hears("Minimum: on")
    orca.hears("The game starts when you say so.")
    for key, said in [
        ("b", "takes a seat"),
        ("Down", "No hearts: on"),
        ("space", "No hearts: off"),
        ("Return", "No hearts: on"),
        ("Right", "No spades: on"),
        ("i", "No spades in reversed order: on"),
        ("n", "With spades in reversed order: on"),
        ("d", "each spade takes off 5 points"),
        ("r", "New random set"),
        ("u", "Back to the earlier list"),
        ("End", "Start"),
        ("Return", "The game begins"),
    ]:
        orca.press(key, said)
        if key == "n":
            assert orca.speech().count("No spades: on") == 1
    assert "With spades in reversed order" in str(tab.until("round")["round"]["lists"])


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        (
            only("club", "no-last-two", keys='deck = 32\nschedule = "fixed"\nplay_undoubled = true\ndoubles_owed = 0'),
            "double or pass",
        ),
        (only("family-32", "domino", keys='schedule = "fixed"'), "Your turn"),
        (only("king", "festa"), "bid or pass"),
    ],
    ids=["club", "family", "king"],
)
def test_orca_plays_a_round_of_another_game_and_speaks_each_move_in_order(at_home, rules, asked):
    orca, tab = at_home
    orca.press("Return", "Focus mode")
    tab.my_turn()
    tab.deal_with_chooser(3, house=rules)
    since = len(tab.lines)
    orca.hears(asked)
    orca.press("b", tab.view["round"]["calls_text"])
    orca.forget()
    while (view := tab.my_turn())["turn"]["phase"] not in ("between", "finished"):
        orca.xdotool("key", "Return")
        tab.moved(view["turn"])
        hears_all(orca, tab, since)
    speech, place = orca.speech(), 0
    moves = [line["text"] for line in tab.lines[since:] if line["kind"] in ("call", "card", "skip", "out", "result")]
    assert len(moves) > 20 or "shared out" in moves[-1]
    for text in moves:
        assert (place := speech.find(text, place)) >= 0, (text, speech)


def test_orca_enters_a_round_of_real_cards_and_hears_the_standings(desk):
    orca, tab = desk
    orca.forget()
    tab.go("/")
    orca.hears("Press Enter to play now.")
    tab.page.locator(".entries a").first.focus()
    orca.hears("Choose a game")
    orca.press("Tab", "Daily deal")
    orca.press("Tab", "Keep score")
    orca.press("Return", "Player 1 entry")
    for number, name in enumerate(("Ana", "Bia", "Caio"), 2):
        orca.xdotool("type", name)
        orca.press("Return", f"Player {number} entry")
    orca.press("Return", "Game combo box")
    orca.press("Tab", "Slam check box")
    orca.press("Tab", "Who chooses first?")
    orca.press("Tab", "Start push button")
    orca.press("Return", "Ana chooses.")
    orca.press("Down", "No hearts")
    orca.press("Return", "Ana, hearts entry")
    orca.hears("Hearts, 13 in all")
    orca.xdotool("type", "9")
    orca.press("Return", "Bia, hearts entry")
    orca.xdotool("type", "5")
    orca.press("Return", "Caio, hearts entry")
    orca.press("Return", "the counts come to 14, not 13. That is 1 too many.")
    orca.xdotool("type", "2")
    orca.press("Return", "Bia, hearts entry")
    orca.press("Return", "Round 1, No hearts, chosen by Ana: Ana 10, Bia 25, Caio 30.")
    standings = "Standings: 1. Ana 10; 2. Bia 25; 3. Caio 30."
    orca.hears(standings)
    orca.hears("Bia chooses.")
    orca.press("s", standings)


def test_orca_signs_in_and_accepts_an_invitation(desk, visit):
    orca, tab = desk
    friend, other_device = visit(), visit()
    token = other_device.request("create-account", name="Inês", password=PASSWORD)["token"]
    other_device.wait(lambda: token in other_device.page.evaluate("localStorage['barbu.token']"))
    friend.request("rename", name="Rui")
    friend.request("befriend", name="Inês")
    other_device.button("Accept: Rui (guest)").click()
    friend.hears("Inês has accepted")

    orca.forget()
    tab.go("/").button("Sign in").wait_for()
    orca.hears("Press Enter to play now.")
    tab.page.locator(".entries a").last.focus()
    orca.hears("Play for a rating")
    orca.press("Tab", "Sign in push button")
    orca.press("Return", "Name entry")
    orca.xdotool("type", "ines")
    orca.press("Tab", "Password password text")
    orca.xdotool("type", "no")
    orca.press("Return", "The name or the password is wrong.")
    orca.xdotool("key", "BackSpace", "BackSpace", "type", PASSWORD)
    orca.press("Return", "You are signed in as Inês.")
    assert "abacaxi" not in orca.speech()
    tab.button("My account").wait_for()

    friend.request("invite", name="Inês")
    orca.hears("Rui (guest) invites you to a table. F8 takes you there.")
    orca.press("F8", "Players List")
    assert [seat["name"] for seat in tab.until("table.seats.length === 2")["table"]["seats"]] == ["Rui", "Inês"]
    orca.press("ctrl+u", "Who is online")
    orca.hears("Rui (guest) push button")


def test_orca_starts_the_daily_deal_and_hears_how_it_went(desk):
    orca, tab = desk
    orca.forget()
    tab.go("/")
    orca.hears("Press Enter to play now.")
    tab.page.locator("a[href='#page/daily/']").focus()
    orca.hears("Daily deal")
    orca.press("Return", "Daily deal of")
    orca.hears("You have one attempt")
    orca.press("Tab", "Home")
    orca.press("Tab", "Play push button")
    orca.press("Return", "Daily deal: everybody plays these same cards")
    tab.hurry_until("turn.phase === 'finished'")
    orca.hears("Press Enter for what to do next.")
    orca.press("Return", "See how you did")
    orca.press("Return", "In your seat, the expert bot made")
