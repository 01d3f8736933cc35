"""What is sent piece by piece adds up to what would be sent whole."""

import gc
from collections import Counter
from functools import partial
from itertools import pairwise, product

import msgspec

from barbu.host.card_news import CardNews
from barbu.narration.voice import Voice
from barbu.store import log
from barbu.table import events as ev
from barbu.table.apply import apply, load
from barbu.table.seating import awaited
from barbu.views.updates import EVERYTHING, UpdateBuilder, changed_sections
from tests.support.clients import sit_down


def whole_view(table, player):
    bulletin = UpdateBuilder(table.lease.code, table.state, table.audience.company(table.state), None)
    view = bulletin.view(bulletin.scene(player.id, Voice.of(player.lang)), EVERYTHING)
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


async def test_the_quick_updates_equal_the_general_one(house):
    players = await house.players("Ana", "Bia", "Caio", "Duda", "Eli")
    await sit_down(*players, mode="random")
    await house.play_until(players, lambda: len(players[0].view["sheet"]) == 3)
    table, voices = house.host.tables[players[0].code], [Voice.of("en"), Voice.of("pt", short=True)]
    events = (await house.host.store.read(log.read, table.lease.code)).events
    start = next(index for index, event in enumerate(events) if isinstance(event, ev.Dealt))
    steps, compared = table.audience.steps(load(events[:start]), events[start:]), Counter()
    for previous, step in pairwise(steps):
        # The same again with a bot standing in at one seat, whose person is then not prompted.
        for each in (step, step._replace(after=apply(step.after, ev.StoodIn(1, "voted")))):
            bulletin = UpdateBuilder("CODE", each.after, table.audience.company(each.after), 12.5)
            if type(each.event) is ev.Readied:
                quick = partial(bulletin.readiness, awaited(each.after))
            elif each.after.stage == "playing" and CardNews.can_tell(previous.after, [each]):
                quick = CardNews(each, 12.5)
            else:
                continue
            compared[type(each.event)] += 1
            changed = changed_sections(previous.after, [each])
            for player, voice in product([*(player.id for player in players), "a spectator"], voices):
                assert quick(player, voice) == bulletin.news([each], changed, player, voice)
    assert compared[ev.CardPlayed] > 40
    assert compared[ev.Readied] == 20


async def test_play_leaves_no_cycles_of_bulletins_behind(house, trio):
    """The server scans for cycles only now and then."""
    gc.collect()
    gc.disable()
    try:
        await trio[0].do("rename", name="Ana Lúcia")
        await house.play_until(trio, lambda: len(trio[0].view["sheet"]) == 2)
        assert not [each for each in gc.get_objects() if type(each) in (UpdateBuilder, CardNews)]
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
