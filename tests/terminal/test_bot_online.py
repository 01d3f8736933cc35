"""``barbu join --bot`` against a real server, on loopback."""

import asyncio
import re
from contextlib import AsyncExitStack
from subprocess import PIPE

import pytest

from barbu import Record, Ruleset
from barbu.host.limits import Limits, Rate
from barbu.links import Address
from barbu.protocol.options import OptionChanges
from barbu.rules import Phase
from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.connection.tokens import TokenFile
from barbu.terminal.screens.bot.player import Hosting
from barbu.terminal.screens.bot.visit import BotVisit
from barbu.terminal.screens.setup import Plan
from tests.support.clients import Player, sit_down
from tests.support.terminal import BARBU, at_terminal, environment

EVERY_PHASE = """
players = [4]
schedule = "once"
doubling = "all"
[[contracts]]
id = "sale"
kind = "auction"
trick = -5
[[contracts]]
id = "fan"
kind = "domino"
places = [-20, -10]
ace_again = true
[[contracts]]
id = "first"
tricks = { 1 = 10 }
"""
ONE_TRICK = 'schedule = "once"\n[[contracts]]\nid = "first"\ntricks = { 1 = 10 }'


class Site(AsyncExitStack):
    """A server in this process, and those who come to it."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.port, self._server = folder, 0, AsyncExitStack()
        self.push_async_callback(self._server.aclose)

    async def start(self, **settings):
        await self._server.aclose()
        options = {"table": OptionChanges(pace=0), "level": "beginner", **settings}
        server = await self._server.enter_async_context(serving(Settings(data=self.folder, port=self.port, **options)))
        self.url, self.port, self.host = server.url, server.port, server.host

    async def person(self, name="Ana"):
        return await self.enter_async_context(Player(self.url, name))

    async def bot(self, bot, code=None, *, rules=ONE_TRICK, guests=0, **more):
        address = Address.parse(f"{self.url}/t/{code}" if code else self.url)
        hosting = Hosting(Plan(1, level="beginner", rules=Ruleset.parse(rules)), guests)
        visit = BotVisit(address, bot, self.folder / "device", [], hosting, 0, **more)
        return await self.enter_async_context(at_terminal(visit.play, script=[]))


@pytest.fixture
async def site(tmp_path, monkeypatch):
    monkeypatch.setattr(Reconnecting, "first_retry_seconds", 0.02)
    async with Site(tmp_path) as site:
        await site.start()
        yield site


@pytest.fixture
def diarist(own_bots):
    with own_bots.start("mine:Diarist") as bot:
        yield bot


async def test_it_plays_every_phase_on_true_views_through_a_restart(site, diarist, own_bots, tmp_path):
    ana = await site.person()
    await sit_down(ana, bots=2, house=EVERY_PHASE, start=False)
    bot = await site.bot(diarist, ana.code, name="Zed", record=tmp_path / "game.json")
    await ana.hears("The program Zed takes a seat.")
    await ana.do("start")
    await ana.play(lambda: ana.phase == "domino" and ana.to_act and sum(ana.view["turn"]["board"]["held"]) < 44)
    await site.start()
    await bot.hears("The connection is back")
    await ana.come_back()
    await ana.play()
    await bot.ended()
    await ana.hears("Zed has left the table.")
    record, seen = Record.read(tmp_path / "game.json"), own_bots.diary()
    own = [step for step in record.steps if step.seat == 3]
    assert (record.names[3], record.game.is_over, own_bots.faults) == ("Zed", True, [])
    assert [(count, view) for _, count, view in seen] == [(n, step.game.view(3)) for n, step in enumerate(own)]
    assert all(action == game.legal_actions[-1] for game, _, action in own)
    assert {view.phase for *_, view in seen} >= {Phase.AUCTION, Phase.DOUBLING, Phase.PLAYING, Phase.DOMINO}
    assert list((tmp_path / "device" / "bot-tokens").iterdir()) == []


async def test_copies_sit_beside_their_author_and_one_that_is_run_again_gets_its_seat_back(site, diarist, tmp_path):
    ana = await site.person()
    TokenFile(tmp_path / "device", site.url).add(ana.token)
    await sit_down(ana, house=ONE_TRICK, start=False)
    for _ in range(2):
        copy = await site.bot(diarist, ana.code)
        await copy.hears("code is")
    await ana.until(lambda: len(ana.view["table"]["seats"]) == 3)
    seated = [seat["player"] for seat in ana.view["table"]["seats"]]
    copy.task.cancel()
    await copy.hears(rf"To bring it back, use: .* join {site.url}/t/{ana.code} --bot mine:Diarist")
    await ana.do("start")
    again = await site.bot(diarist, ana.code)
    await ana.play()
    await again.ended()
    assert [seat["player"] for seat in ana.view["table"]["seats"]] == seated
    assert (len(set(seated)), seated[0]) == (3, ana.id)


async def test_it_opens_a_table_waits_for_a_guest_and_hands_them_the_table(site, diarist):
    bot = await site.bot(diarist, guests=1)
    code, ana = (await bot.hears(r"code is (\w+)"))[1], await site.person()
    await ana.do("join", code=code)
    await ana.play()
    assert (len(ana.view["table"]["seats"]), ana.view["you"]["master"]) == (4, True)
    assert not re.search("of (clubs|diamonds|hearts|spades)|clubs:", await bot.ended())


async def test_it_slows_down_when_the_server_says_so(site, diarist):
    await site.start(limits=Limits(requests=Rate(4, 20)))
    assert "win" in await (await site.bot(diarist)).ended()


@pytest.mark.parametrize("accept", [True, False])
async def test_it_asks_for_a_bots_seat_in_a_game_under_way(site, diarist, accept):
    ana = await site.person()
    await sit_down(ana, bots=2, house=ONE_TRICK)
    bot = await site.bot(diarist, ana.code)
    await ana.hears("The program Diarist asks to take over from the bot Vega.")
    await ana.do("answer-seat", player=ana.view["you"]["to_answer"][0], accept=accept)
    if accept:
        await ana.play()
        assert "You take over from the bot Vega." in await bot.ended()
    else:
        with pytest.raises(RefusalError, match="got no seat"):
            await bot.ended()


async def test_it_is_refused_at_a_rated_table_and_stops_when_it_is_removed_or_left_alone(site, diarist):
    ana = await site.person()
    await ana.do("open", options={"rated": True})
    with pytest.raises(RefusalError, match="Only people and the built-in bots"):
        await (await site.bot(diarist, ana.code)).ended()
    await ana.do("configure", options={"rated": False})
    for request, said in [("remove-player", "removed"), ("leave", "Nobody is left")]:
        bot = await site.bot(diarist, ana.code)
        await ana.until(lambda: len(ana.view["table"]["seats"]) == 2)
        await ana.do(request, player=ana.view["table"]["seats"][1]["player"])
        with pytest.raises(RefusalError, match=said):
            await bot.ended()
        assert "is kept" not in bot.getvalue()


async def test_the_command_plays_a_level_at_a_table_of_its_own(site, tmp_path):
    (tmp_path / "rules.toml").write_text(ONE_TRICK)
    flags = ["--bot", "casual", "--rules", "rules.toml", "--bots", "beginner", "--pace", "0", "--record", "game.json"]
    process = await asyncio.create_subprocess_exec(
        *BARBU, "join", site.url, *flags, "--data", "device", cwd=tmp_path, env=environment(), stdout=PIPE, stderr=PIPE
    )
    _, errors = await process.communicate()
    assert (process.returncode, errors) == (0, b"")
    assert Record.read(tmp_path / "game.json").names == ("casual", "Vega", "Sirius", "Altair")
