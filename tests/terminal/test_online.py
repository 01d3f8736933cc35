"""``barbu join`` against a real server, on loopback."""

import asyncio
import json
import re
import sys
from contextlib import AsyncExitStack
from subprocess import PIPE
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from barbu.links import Address
from barbu.protocol.codec import decode_reply
from barbu.protocol.view import You
from barbu.terminal.connection import websocket
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.connection.websocket import DialError, Socket
from barbu.terminal.screens.online import Visit
from barbu.terminal.screens.setup import Plan
from barbu.terminal.screens.table.seat_advice import invitations
from tests.support.server import Server
from tests.support.terminal import (
    BARBU,
    CARD,
    ENTER,
    ESCAPE,
    F2,
    F3,
    at_terminal,
    environment,
    finish_round,
    pasted,
    spawn,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--grace", 1, "--bots", "casual") as running:
        yield running


@pytest.fixture
async def come(server, tmp_path, monkeypatch):
    """Brings somebody to the server, or to a table. Each name is a device with a data folder of its own."""
    monkeypatch.setattr(Reconnecting, "last_retry_seconds", 0.25)
    async with AsyncExitStack() as stack:

        async def arrive(name, link=None, *, players=None, watch=False, personal_code=None, device=None, **how):
            plan = Plan(players or 1, contracts=3, level="casual")
            address, data = Address.parse(link or server.url), tmp_path / (device or name)
            visit = Visit(address, data, [], plan, 0, bool(players), name, personal_code, watch, None)
            return await stack.enter_async_context(at_terminal(visit.play, **how))

        yield arrive


async def opened(come, players=3, **how):
    ana = await come("Ana", players=players, **how)
    return ana, (await ana.hears(r"Its link is (\S+)"))[1]


async def with_guest(come, *, keys=False, guest_keys=False, **how):
    ana, link = await opened(come, keys=keys)
    bia = await come("Bia", link, keys=guest_keys, **how)
    await ana.hears("Bia takes a seat")
    await bia.hears("Ana")
    return ana, bia, link


async def test_the_lobby_lists_public_tables_and_takes_a_code_in_any_case(come):
    ana, link = await opened(come)
    code = link.rpartition("/")[2]
    bia = await come("Bia")
    assert code not in (await bia.hears("(?s)Lobby.*Enter alone"))[0]
    await bia.does("code", "The table's code")
    await bia.does("nothing", "No table has that code")
    await bia.does("code", "The table's code")
    await bia.does(f"Come and play ({link.lower()}?fbclid=1).", "Players: Ana, .*Bia")
    await ana.does("public yes", "The table is public")
    caio = await come("Caio", keys=True)
    await caio.hears(f"Public table {code}")
    await caio.does(ENTER, "Players: .*Caio")
    await ana.does("public no", "private")


async def test_a_redirect_does_not_lead_the_token_to_another_host_in_clear(server):
    async def redirect(_):
        raise web.HTTPFound(server.url.replace("127.0.0.1", "localhost") + "/ws")

    async with RawTestServer(redirect) as moved:
        with pytest.raises(DialError, match="tls"):
            await Socket.dial(f"ws://127.0.0.1:{moved.port}/ws")


async def test_each_hears_the_table_in_their_own_language_and_chat_stays_text(come):
    ana, bia, _ = await with_guest(come, keys=True, lang="pt")
    await bia.does("dizer \x1b[2Jolá\u202e, pessoal", "Bia diz")
    await ana.hears(r"Bia says: \[2Jolá, pessoal")
    await ana.does(F2 + "never mind" + ESCAPE, "Cancelled")
    await ana.does(F2 + "hi!x\x7f" + ENTER, "Ana says: hi!$")
    await bia.hears("Ana diz: hi!")
    await ana.does("/mute bia" + ENTER, "are ignoring")
    await bia.does("dizer segredo", "Bia diz")
    await ana.does("/silence bia" + ENTER, "has silenced Bia")
    await bia.does("dizer oi", "silenciou")
    assert "segredo" not in ana.getvalue()


async def test_only_the_master_sets_the_table_and_all_see_it_change(come):
    ana, bia, _ = await with_guest(come)
    for command in ("start", "slam yes", "bot", "ban ana", "adjourn"):
        await bia.does(command, "Only the table master")
    changes = {
        "slam on": "Slam is on",
        "contracts 5": "5 contracts each",
        "pace 0,5": "0.5 seconds",
        "clock 45": "Turn clock: 45",
        "gap no": "until all are ready",
        "hints yes": "Hints are on",
        "bot beginner": r"\(beginner\) takes a seat",
        "remove bot vega": "The bot Vega leaves",
        "mode custom": "1. Minimum: on",
        "master bia": "You are now table master",
    }
    for command, news in changes.items():
        ana.send(command)
        await bia.hears(news)
    await bia.does("kick ana", "has removed Ana")
    assert "has removed you" in await ana.ended()


async def test_a_vote_is_about_whoever_the_table_waits_for(come):
    _, bia, _ = await with_guest(come)
    await bia.does("vote", r"Give them \d+ more seconds")


async def test_a_banned_player_stays_out(come):
    ana, bia, link = await with_guest(come)
    await ana.does("ban bia", "has banned Bia")
    assert "Your seat is kept" not in await bia.ended()
    with pytest.raises(RefusalError, match="banned you"):
        await (await come("Bia", link)).ended()


async def test_a_spectator_sees_no_hand_and_may_ask_for_a_bots_seat(come):
    ana, link = await opened(come, keys=True)
    await ana.does(ENTER, "Your turn")
    caio = await come("Caio", link, keys=True)
    await caio.hears("F3 asks for a seat")
    await caio.does("m", "does nothing now|You hold no cards")
    assert "Your hand" not in caio.getvalue()
    await caio.does(F3 + ENTER, "You have asked")
    await ana.hears("Y grants the seat")
    await ana.does("y" + ENTER, "Caio takes over")
    await caio.hears("Your hand")


async def test_pausing_and_adjourning_keep_the_game(come):
    ana, bia, link = await with_guest(come)
    await ana.does("start", "Round 1")
    await ana.does("pause", "Type “resume”")
    await bia.hears("The game is paused")
    await ana.does("resume", "The game goes on")
    ana.send("adjourn")
    assert f"To come back, use: barbu join {link}" in await bia.ended()
    await ana.ended()
    again = await come("Ana")
    await again.hears("Your table .*round 1 of 12")
    await again.does("", "Your hand")


async def test_a_personal_code_moves_the_seat_and_merges_the_devices_own_player(come):
    ana, link = await opened(come)
    hand = (await ana.does("start", "Your hand: (.*)"))[1]
    code = (await ana.does("personal code", r"code is (\S+)\."))[1]
    bia = await come("Bia", players=3)
    own = (await bia.hears(r"code is (\w+)"))[1]
    await bia.does("quit", "Your seat is kept")
    moved = await come(None, link, personal_code=code.lower(), device="Bia")
    await moved.hears("as Ana")
    await moved.does("hand", re.escape(hand))
    lobby = (await (await come(None, device="Bia")).hears("(?s)as Ana.*Enter alone"))[0]
    assert set(re.findall(r"Your table (\w+)", lobby)) == {own, link.rpartition("/")[2]}


async def test_a_server_on_the_wrong_database_costs_nothing(come, tmp_path):
    with Server(tmp_path / "right") as server:
        ana = await come("Ana", server.url, players=3)
        link = (await ana.hears(r"Its link is (\S+)"))[1]
        hand = re.escape((await ana.does("start", "Your hand: .*"))[0])
        server.data = tmp_path / "wrong"
        await asyncio.to_thread(server.restart)
        await ana.hears("does not know your game")
        await (await come("Stranger", server.url, device="Ana")).hears("you start afresh(.*\n)+Lobby: no tables")
        server.data = tmp_path / "right"
        await asyncio.to_thread(server.restart)
        await ana.hears("The connection is back")
        await ana.does("hand", hand)
        await (await come(None, link, device="Ana")).hears(f"as Ana(.*\n)+{hand}")


async def test_the_owners_key_opens_their_games_and_is_never_printed(local, tmp_path):
    async with at_terminal(local(), script=[]) as ana:
        await ana.ended()
    launched = await asyncio.create_subprocess_exec(
        *BARBU, "--no-browser", "--port", "0", "--data", tmp_path / "data", stdout=PIPE, env=environment()
    )
    try:
        address = Address.parse(re.search(r"http\S+key=\w+", (await launched.stdout.readline()).decode())[0])
        visit = Visit(address, tmp_path / "other", [], Plan(3), 0, True, None, None, False, None)
        async with at_terminal(visit.play) as ana:
            await ana.hears("as Ana(.*\n)+.*Its link is")
            await ana.does("quit", "To come back")
            assert address.owner_key not in await ana.ended()
    finally:
        launched.terminate()
        await launched.communicate()


@pytest.fixture
async def bia_cut_off(come, monkeypatch):
    """Ana, Bia, and the event that lets Bia's client dial again."""
    dial, sockets, line_up = Socket.dial, [], asyncio.Event()

    async def dial_when_up(url):
        await line_up.wait()
        sockets.append(await dial(url))
        return sockets[-1]

    monkeypatch.setattr(Socket, "dial", dial_when_up)
    line_up.set()
    ana, bia, _ = await with_guest(come, guest_keys=True)
    line_up.clear()
    await sockets[1].close()
    await ana.hears("Bia is away")
    return ana, bia, line_up


async def test_a_hand_dealt_while_the_line_was_down_is_read_once(bia_cut_off):
    ana, bia, line_up = bia_cut_off
    await ana.does("start", "Round 1")
    line_up.set()
    await bia.hears("Your hand")
    await bia.does("p", "table master")
    assert bia.getvalue().count("Your hand") == 1


async def test_somebody_removed_while_the_line_was_down_is_told_and_stays_out(bia_cut_off):
    ana, bia, line_up = bia_cut_off
    await ana.does("remove bia", "has removed Bia")
    line_up.set()
    assert (await bia.ended()).endswith("removed you from this table while you were away.\n")


async def test_a_line_that_begins_with_an_at_sign_reaches_one_person(come):
    ana, link = await opened(come, keys=True, symbols=True)
    help_, caio = await come("Help", link), await come("Caio", link)
    await ana.hears("(?s)(?=.*Help takes a seat)(?=.*Caio takes a seat)")
    await caio.does("@Help secret", r"To Help \(guest\) alone: secret")
    await ana.does("@caio secret too" + ENTER, r"^@ To Caio \(guest\) alone: secret too")
    await ana.does(F2 + pasted("@Help two\nlines\n") + "!" + ENTER, r"To Help \(guest\) alone: two lines !")
    await help_.hears(r"Caio \(guest\) says to you alone: secret\nAna \(guest\) says to you alone: two lines !")
    assert "Help (guest) alone: secret" not in ana.getvalue()


async def test_a_reaction_waits_for_the_end_of_the_round(come):
    ana, link = await opened(come, keys=True)
    caio = await come("Caio", link, watch=True, keys=True)
    await caio.hears("Players")
    await caio.does("eg" + ENTER, "Caio: Good luck!")
    await ana.hears("Caio: Good luck!")
    await ana.does(ENTER, "Your turn")
    await caio.does("/react wow" + ENTER, "Caio: Wow!")
    await ana.does("/react thanks" + ENTER, "Ana: Thanks!")
    assert "Wow" not in ana.getvalue()
    await ana.does(",,", "Caio: Wow!")
    ana.send("\x1bm")
    await finish_round(ana)
    await ana.hears("Caio: Wow!\nRound 2")


async def test_an_avatar_is_picked_and_kept(come):
    ana, link = await opened(come)
    await ana.does("avatar owl", "avatar on the page: Owl")
    again = await come(None, link, device="Ana", keys=True)
    await again.hears("Players")
    await again.does("/avatar" + ENTER, "on the page\nOwl")
    await again.does("n" + ENTER, "avatar on the page: None")


async def test_a_player_is_told_how_to_ask_for_their_own_seat_and_their_other_device_answers(come):
    ana, bia, link = await with_guest(come)
    await ana.does("start", "Round 1")
    hand = (await bia.hears("Your hand: .*"))[0]
    phone = await come("bia", link, device="phone", keys=True)
    await phone.hears("If that is you, on another device, F3 asks for it")
    await phone.does(F3, r"^Bia \(guest\)$")
    await phone.does(ENTER, "You have asked for the seat of Bia")
    await bia.hears("Type “accept” or “refuse”")
    await ana.hears("asks for the seat of Bia")
    await ana.does("accept", "nobody and nothing to choose")
    await bia.does("accept", "takes over your seat")
    await phone.hears(re.escape(hand))
    assert "Type “accept”" not in ana.getvalue()


@pytest.mark.parametrize(("stand_in", "advice"), [(True, "back"), (False, "back-as-master")])
def test_the_owner_of_a_lent_role_is_told_how_to_take_it_back(stand_in, advice):
    mirror = SimpleNamespace(you=You("p1", 0, False, stand_in, [], ["back"], []))
    assert invitations(mirror, "Ana") == {(advice, "p1")}


async def test_a_visitor_who_has_gone_can_be_ignored_and_banned(come):
    ana, link = await opened(come)
    caio = await come("Caio", link, watch=True)
    await caio.does("say boo", "Caio says")
    caio.send("quit")
    await caio.ended()
    await ana.does("ignore caio", "are ignoring what Caio")
    await ana.does("ban caio", "has banned Caio")


async def test_a_guest_can_read_the_custom_list_as_it_stands(come):
    ana, bia, _ = await with_guest(come, guest_keys=True)
    ana.send("mode custom")
    await bia.hears("M reads it")
    await ana.does("off 2", "No hearts: off")
    await ana.does("say done", "Ana says")
    await bia.hears("Ana says")
    await bia.does("m", "2. No hearts: off")


async def test_the_turn_comes_with_the_time_left_on_the_clock(come):
    ana, _ = await opened(come)
    await ana.does("start", "Your turn")
    await ana.does("turn", r"^Your turn[^.]*\.$")
    await ana.does("clock 600", "Turn clock")
    assert 500 < int((await ana.does("turn", r"Your turn.* (\d+) seconds left"))[1]) <= 600


async def test_the_lobby_dates_the_players_tables_and_removes_one(come):
    ana, _ = await opened(come)
    await ana.does("quit", "Your seat is kept")
    ana = await come("Ana")
    await ana.hears(r"Your table .*waiting to start\. \w+ \d+, \d{4}, \d\d:\d\d")
    await ana.does("remove", "Enter alone takes: None")
    await ana.does("1", "no longer on your list.\nLobby: no tables")


async def test_after_the_server_is_killed_play_goes_on_from_the_same_card(come, server):
    ana, _ = await opened(come, keys=True)
    ana.send(ENTER)
    while (await ana.hears(rf"Your turn.*\n({CARD})?"))[1] is None:
        ana.send(ENTER)
    card = (await ana.does(" ", rf"^({CARD})$"))[1]
    server.kill()
    await ana.hears("The connection is lost")
    await ana.does("t", "Your turn")
    await ana.does(F2 + "hello" + ENTER, "That needs the connection")
    await ana.does(ENTER, "will be sent when the connection is back")
    await asyncio.to_thread(server.start)
    await ana.hears(f"The connection is back(.*\n)+You play the {card}")
    await ana.hears("Your turn")
    assert ana.getvalue().count("You play") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
async def test_a_silent_line_is_noticed_and_holds_nobody_who_wants_to_quit(come, server, monkeypatch):
    ana, _ = await opened(come)
    monkeypatch.setattr(Reconnecting, "quiet_seconds", 0.1)
    monkeypatch.setattr(Reconnecting, "answer_seconds", 1)
    await ana.does("start", "Your turn")
    server.freeze()
    try:
        await ana.hears("The connection is lost")
        await ana.does("quit", "Your seat is kept")
    finally:
        server.thaw()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pseudo-terminals")
async def test_a_killed_master_is_stood_in_for_and_comes_back_to_a_recap(come, server, tmp_path):
    flags = ("--plain", "--data", tmp_path / "Ana")
    ana = spawn("join", server.url, "--players", 3, "--bots", "casual", "--pace", 0, *flags)
    ana.expect("Your name:")
    ana.send("Ana" + ENTER)
    ana.expect(r"Its link is (\S+)\r")
    link = ana.match[1]
    bia = await come("Bia", link, keys=True)
    await bia.hears("Players")
    ana.send(ENTER)
    await bia.hears("Round 1")
    ana.close(force=True)
    await bia.hears("Ana is away")
    await bia.hears("(?s)(?=.*A bot stands in for Ana)(?=.*You are table master until Ana is back)")
    back = await come(None, link, device="Ana")
    await back.hears("(?s)Round 1 of 32.*Your hand")
    await bia.hears("Ana takes the seat back")


async def test_two_people_finish_a_game_and_have_a_rematch(come):
    ana, bia, _ = await with_guest(come, keys=True)
    await ana.does("/remove bot" + ENTER, "leaves")
    await bia.does("quit", "Your seat is kept")
    bia = await come("Bia", (await bia.hears(r"barbu join (\S+)"))[1], keys=True)
    await ana.hears("Bia is back")
    ana.send(ENTER)

    async def play(player):
        for _ in range(9):
            await finish_round(player)
        await player.hears("The game is over")

    await asyncio.gather(play(ana), play(bia))
    await bia.hears("The table master may offer a rematch")
    await ana.does("n", "You offer a rematch")
    await bia.hears("Ana offers a rematch")
    ana.send(ENTER)
    await bia.hears("Round 1 of 9")


async def test_a_server_that_does_not_answer_is_named(come, unused_tcp_port):
    with pytest.raises(RefusalError, match=f"127.0.0.1:{unused_tcp_port} does not answer"):
        await (await come("Ana", f"127.0.0.1:{unused_tcp_port}")).ended()


async def test_hints_wait_for_the_master_and_a_practice_deal_leads_back_to_the_table(come):
    ana, bia, _ = await with_guest(come, keys=True, guest_keys=True)
    await ana.does("/gap no" + ENTER, "until all are ready")
    await ana.does(ENTER, "Round 1")
    await bia.hears("Round 1")
    await bia.does("h", "Hints are off")
    for player in (ana, bia):
        player.send(" ")
    await asyncio.gather(finish_round(ana), finish_round(bia))
    await bia.does("v", "Escape closes")
    await bia.does("a", "a bot may stand in")
    await bia.does("y" + ENTER, "Practice deal(.*\n)+?Your turn")
    await bia.does("h", "Hint: ")
    await bia.does("q" + ENTER, "Back at your table")
    await ana.hears("Bia is back|Bia takes the seat back")


@pytest.mark.parametrize("is_readable", [True, False])
async def test_what_a_later_server_adds_is_passed_over_or_else_owned_up_to(come, monkeypatch, is_readable):
    def as_from_a_later_server(frame):
        message = json.loads(frame)
        for line in message.get("lines", ()):
            line["kind"] = "fanfare"
        if table := message.get("view", {}).get("table"):
            table["options"] |= {"mode": "tournament", "doubling": True}
        if "Bia takes a seat" in frame and not is_readable:
            message["view"]["table"]["seats"] = "in some new form"
        return decode_reply(json.dumps(message))

    monkeypatch.setattr(websocket, "decode_reply", as_from_a_later_server)
    ana, link = await opened(come)
    await come("Bia", link)
    await ana.hears("Bia takes a seat" if is_readable else "does not understand. Upgrade Barbu")
    await ana.does("options", "Slam is off")
