"""``barbu join`` against a real server, on loopback."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from barbu.links import Address
from barbu.terminal.online import Visit
from barbu.terminal.reconnecting import Reconnecting
from barbu.terminal.session import RefusalError
from barbu.terminal.setup import Plan
from barbu.terminal.websocket import DialError, Socket
from tests.support.server import Server
from tests.support.terminal import CARD, ENTER, ESCAPE, F2, F3, at_terminal, finish_round, spawn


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
            opening = Plan(players or 1, contracts=3, level="casual").opening(pace=0, gap=0, start=False)
            address, data = Address.parse(link or server.url), tmp_path / (device or name)
            visit = Visit(address, data, "", opening, bool(players), name, personal_code, watch, None)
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
    await bia.does(f"Come and play ({link.lower()}?fbclid=1).", "At the table: Ana, .*Bia")
    await ana.does("public yes", "The table is public")
    caio = await come("Caio", keys=True)
    await caio.hears(f"Public table {code}")
    await caio.does(ENTER, "At the table: .*Caio")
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
    await ana.does("/mute bia" + ENTER, "no longer hear")
    await bia.does("dizer segredo", "Bia diz")
    await ana.does("/silence bia" + ENTER, "has muted Bia")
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
    await caio.hears("F3 asks for a bot's seat")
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


async def test_a_personal_code_moves_the_seat_and_loses_no_other_player(come, tmp_path):
    ana, link = await opened(come)
    hand = (await ana.does("start", "Your hand: (.*)"))[1]
    code = (await ana.does("personal code", r"code is (\S+)\."))[1]
    await (await come("Bia", script=[])).ended()
    moved = await come(None, link, personal_code=code.lower(), device="Bia")
    folder = (await moved.hears("add --data with this folder: (.*)"))[1]
    await moved.hears("as Ana")
    await moved.does("hand", re.escape(hand))
    await (await come(None, device=folder)).hears("as Bia")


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
    await bia.hears("At the table")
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
