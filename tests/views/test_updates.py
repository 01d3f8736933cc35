"""What is sent piece by piece adds up to what would be sent whole."""

import gc
from itertools import pairwise, product

import msgspec

from barbu.narration.voice import Voice
from barbu.table import events as ev
from barbu.table.apply import Transition, apply, transitions
from barbu.views.updates import EVERYTHING, Change, UpdateBuilder
from tests.support.clients import sit_down
from tests.support.logs import read_log


def builder(table, state, seconds=None):
    return UpdateBuilder(table.lease.code, state, table.audience.roster(state.room.seats), seconds, None)


def whole_view(table, player):
    built = builder(table, table.state)
    view = built.view(built.scene(player.id, Voice.of(player.lang)), EVERYTHING)
    sections = msgspec.json.decode(msgspec.json.encode(view))
    return sections | {"sheet": sections["sheet"]["rows"]}


async def test_updates_keep_every_view_whole(house):
    players = [await house.player(f"P{n}", lang=lang) for n, lang in enumerate(["pt", "pt", "fr"])]
    await sit_down(*players, mode="individual", slam=True)
    spectator = await house.player("Eva", lang="pt")
    await spectator.do("join", code=players[0].code)
    table = house.host.tables[spectator.code]

    def all_agree():
        for player in (*players, spectator):
            assert player.view == whole_view(table, player)
        return players[0].finished

    await house.play_until(players, all_agree)


async def test_an_onlooker_who_is_given_the_spectators_update_misses_nothing_of_their_own(house, monkeypatch):
    players = await house.players("Ana", "Bia", "Caio", "Duda", "Eli")
    await sit_down(*players, mode="random")
    await house.play_until(players, lambda: len(players[0].view["sheet"]) == 3)
    table, voices = house.host.tables[players[0].code], [Voice.of("en"), Voice.of("pt", short=True)]
    events = (await house.host.store.read(read_log, table.lease.code)).events
    everybody, shared = list(product([*(player.id for player in players), "a spectator"], voices)), []
    for (_, before), (event, after) in pairwise(transitions(None, events)):
        # The same again with a bot standing in at one seat, whose person is then not prompted.
        for state in (after, apply(after, ev.StoodIn(1, "voted"))) if isinstance(event, ev.Acted) else ():
            change = Change(before, [Transition(event, state)])
            compose = builder(table, state, 12.5).news(change)
            shared.append((change, [compose(*each) for each in everybody]))
    assert sum(len(set(map(id, contents))) < len(everybody) for _, contents in shared) > 40
    monkeypatch.setattr(UpdateBuilder, "_concerned", lambda *_: None)
    for change, contents in shared:
        compose = builder(table, change.transitions[0].after, 12.5).news(change)
        assert [compose(*each) for each in everybody] == contents


async def test_play_leaves_no_cycles_of_builders_behind(house, trio):
    """The server scans for cycles only now and then."""
    gc.collect()
    gc.disable()
    try:
        await trio[0].do("rename", name="Ana Lúcia")
        await house.play_until(trio, lambda: len(trio[0].view["sheet"]) == 2)
        assert not [each for each in gc.get_objects() if type(each) is UpdateBuilder]
    finally:
        gc.enable()


async def test_a_change_of_language_resends_the_view_in_it(trio):
    ana = trio[0]
    update = await ana.do("prefer", lang="pt")
    assert update["whole"]
    assert "Rodada 1 de 9" in ana.view["round"]["rules"]


async def test_a_new_name_reaches_the_table(trio):
    ana, bia, _ = trio
    await ana.do("rename", name="Ana Lúcia")
    await bia.hears("Ana is now called Ana Lúcia.")
    assert bia.view["table"]["seats"][0]["name"] == "Ana Lúcia"
