"""Reloads, restarts and dead lines: nothing is lost, and nothing is said twice."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import QUICK_LIST
from tests.support.server import Server

PLAIN_LIST = "minimum,maximum,no-queens"
LOST = "Connection lost. Reconnecting…"


def position(view):
    return view["hand"], view["turn"], view["tally"]


def cloth(tab):
    return tab.page.locator(".trick .played")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--pace", 0, "--bots", "beginner", "--grace", 2) as server:
        yield server


def test_a_reload_in_mid_trick_brings_back_the_trick_the_history_and_the_keys(tab):
    before = tab.deal_with_chooser(2, list=PLAIN_LIST)
    said = tab.history
    tab.page.reload()
    tab.page.locator(".hand").wait_for()
    assert position(tab.my_turn()) == position(before)
    expect(cloth(tab)).to_have_count(2)
    tab.hears(before["turn"]["on_table"])
    assert tab.history[: len(said)] == said
    assert len(tab.move()["hand"]) == 12


def test_a_killed_server_is_shown_said_and_mended_without_a_reload(tab, server):
    tab.tolerated += ["WebSocket connection", "ERR_CONNECTION_REFUSED"]
    before = tab.deal_with_chooser(2, list=PLAIN_LIST)
    tab.press("Space")
    card = tab.focused
    server.kill()
    try:
        expect(tab.page.locator(".connection")).to_have_text(LOST)
        tab.hears(LOST)
        assert tab.asks("c") == before["turn"]["on_table"]
        tab.press("Enter", "Enter")
    finally:
        server.start()
    tab.hears("Connected again.")
    expect(tab.page.locator(".connection")).to_be_hidden()
    tab.hears(f"You play the {card}.")
    assert len(tab.my_turn()["hand"]) == 12
    assert tab.speech.count(f"the {card}.") == tab.speech.count(LOST) == 1, tab.speech


def test_a_socket_that_only_looks_open_is_noticed_and_play_resumes_with_no_repeats(visit):
    tab, sockets, dead = visit(None), [], []

    def relay(page):
        server = page.connect_to_server()
        page.on_message(lambda frame: page in dead or server.send(frame))
        server.on_message(lambda frame: page in dead or page.send(frame))
        sockets.append(page)

    tab.page.route_web_socket("**/ws", relay)
    view = tab.go().deal_with_chooser(2, list=PLAIN_LIST)
    played = [line for line in tab.history if " plays " in line]
    dead += sockets
    tab.hears(LOST)
    tab.hears("Connected again.")
    assert position(tab.view) == position(view)
    tab.move()
    tab.hears("You play")
    assert [tab.speech.count(line) >= 1 for line in played] == [True, True]
    assert [tab.history.count(line) for line in played] == [1, 1]
    assert not any(line.startswith("On the table") for line in tab.history)


def cut_off(tab, answer):
    """Closes the page's socket, and answers for the server's /readyz. Gives the sockets and the probes so far."""
    sockets, probes = [], []
    tab.tolerated += ["503", "404", "ERR_FAILED"]
    tab.page.route_web_socket("**/ws", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    tab.go().request("ping")
    tab.page.route("**/readyz", lambda route: (probes.append(len(sockets)), answer(route, len(probes))))
    sockets[0].close()
    tab.hears("Connected again.")
    return sockets, probes


def test_no_socket_is_opened_until_the_server_is_ready(visit):
    sockets, probes = cut_off(visit(None), lambda route, count: route.fulfill(status=503 if count < 3 else 200))
    assert (probes, len(sockets)) == ([1, 1, 1], 2)


@pytest.mark.parametrize(
    "hide", [lambda route, _: route.fulfill(status=404), lambda route, _: route.abort()], ids=["404", "dropped"]
)
def test_a_proxy_that_hides_readyz_does_not_keep_the_player_out(visit, hide):
    assert len(cut_off(visit(None), hide)[0]) == 2


def test_two_tabs_of_one_player_agree(visit):
    first = visit()
    code = first.deal_with_chooser(2, list=PLAIN_LIST)["table"]["code"]
    second = visit(f"/t/{code}", prefs={"token": first.page.evaluate("JSON.parse(localStorage['barbu.token'])")})
    second.move()
    assert position(first.until("hand.length === 12 && turn.seat === 0")) == position(second.my_turn())


def test_when_the_master_drops_the_other_borrows_the_role_and_plays_on(visit):
    ana, bruno = visit(), visit(None)
    code = ana.open_table(bots=1, start=False, list=QUICK_LIST)
    bruno.join(code, "Bruno")
    ana.request("start")
    ana.page.goto("about:blank")
    bruno.hears("You are table master until Player is back.")
    bruno.play_until("between", rounds=2)
    bruno.button("Table").click()
    expect(bruno.button("Adjourn")).to_be_visible()

    offered = bruno.page.get_by_role("button", name=": Player").all_text_contents()
    assert offered == ["Make master", "Write privately", "More", "Ignore"]

    ana.go("/").page.get_by_role("link", name="Resume").click()
    assert ana.until("!you.stand_in")["you"]["master"]
    ana.hears("Totals")


def test_an_idle_player_is_voted_a_stand_in_and_takes_the_seat_back(visit):
    ana, bruno = visit(), visit(None)
    bruno.join(ana.open_table(bots=1, start=False, list=PLAIN_LIST), "Bruno")
    ana.request("start")
    while ana.until("turn.seat === 0 || turn.seat === 2")["turn"]["seat"] == 0:
        ana.move()
    ana.button("Vote for a stand-in: Bruno").click(timeout=90_000)
    ana.hears("Bruno is keeping the table waiting.")
    bruno.hears("A bot stands in for you.")
    ana.my_turn()
    bruno.button("Take my seat back").click()
    bruno.hears("You take your seat back.")
    assert bruno.focused


def test_a_wrong_code_is_explained_at_the_door(tab):
    tab.page.get_by_label("Table code").fill("zzzzzz")
    tab.press("Enter")
    tab.page.get_by_label("Your name").press("Enter")
    expect(tab.page.locator(".door")).to_contain_text("No table has that code.")
    tab.role("link", "Home").click()
    assert tab.focused == "Play now"
