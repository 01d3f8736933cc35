"""What is sent piece by piece adds up to what would be sent whole."""

from itertools import product

import msgspec

from barbu.host.bulletin import EVERYTHING, Bulletin
from barbu.host.card_news import CardNews
from barbu.narration.voice import Voice
from barbu.store import log
from barbu.table import events as ev
from barbu.table.apply import load
from tests.support.clients import sit_down


def whole_view(table, player):
    audience = table.audience
    names = audience.names(table.state)
    bulletin = Bulletin(table.lease.code, table.state, names, audience.people, audience.present, None)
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


async def test_the_quick_update_for_a_card_equals_the_general_one(house):
    players = await house.players("Ana", "Bia", "Caio", "Duda", "Eli")
    await sit_down(*players, mode="random")
    await house.play_until(players, lambda: len(players[0].view["sheet"]) == 3)
    table, voices = house.host.tables[players[0].code], [Voice.of("en"), Voice.of("pt", short=True)]
    events = (await house.host.store.read(log.read, table.lease.code)).events
    start = next(index for index, event in enumerate(events) if isinstance(event, ev.Dealt))
    steps = table.audience.steps(load(events[:start]), events[start:])
    played = [step for step in steps if type(step.event) is ev.CardPlayed and step.after.stage == "playing"]
    assert len(played) > 20
    for step in played:
        bulletin = Bulletin("CODE", step.after, step.names, table.audience.people, (), None)
        quick = CardNews(bulletin, step.after.room, step.after.game.round, step.event, {"turn", "tally"})
        for player, voice in product([*(player.id for player in players), "a spectator"], voices):
            assert quick(player, voice) == bulletin.news([step], {"turn", "tally"}, player, voice)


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
