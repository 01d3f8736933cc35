"""The lobby says what is so."""

from tests.host.test_identity import finished_game
from tests.support.clients import play_together, sit_down


async def public(house, player):
    await house.settle()
    return [(table["text"], table["has_free_seat"]) for table in (await player.do("get-lobby"))["public"]]


async def test_a_public_table_is_listed_for_others_with_its_people_and_bots(house):
    ana, bia = await house.players("Ana", "Bia")
    await sit_down(ana, start=False, public=True)
    assert await public(house, bia) == [("Ana: Classic, 1 player, waiting to start", True)]
    assert await public(house, ana) == []
    for _ in range(6):
        await ana.do("add-bot")
    assert await public(house, bia) == [("Ana: Classic, 1 player and 6 bots, full, waiting to start", False)]


async def test_a_table_with_no_player_there_is_not_listed(house):
    ana, bia, eva = await house.players("Ana", "Bia", "Eva")
    await sit_down(ana, bots=2, start=False, public=True)
    await eva.do("join", code=ana.code, watch=True)
    for leaving, returning in (("step-away", "join"), ("watch", "sit")):
        await ana.do(leaving)
        assert await public(house, bia) == []
        await ana.do(returning, code=ana.code)
        assert len(await public(house, bia)) == 1


async def test_a_finished_table_stays_until_it_is_removed_and_its_game_stays_after(house):
    ana, bia = await house.players("Ana", "Bia")
    code = await finished_game(ana)
    await ana.do("step-away")
    await bia.do("leave-table", code=code)
    assert [(table["code"], table["progress"]) for table in (await ana.do("get-lobby"))["finished"]] == [
        (code, "finished")
    ]
    await ana.do("leave-table", code=code)
    assert (await ana.do("get-lobby"))["finished"] == []
    assert (await ana.do("get-my-games"))["played"] == 1


async def test_leaving_from_afar_gives_the_seat_to_a_bot(house, trio):
    ana, bia, _ = trio
    await bia.do("step-away")
    await bia.do("leave-table", code=ana.code)
    await ana.hears("Bia has left the table.")
    assert ana.view["table"]["seats"][1]["player"] is None


async def test_rematches_keep_a_tally(house):
    ana = await house.player()
    await finished_game(ana)
    assert ana.view["table"]["series"] is None
    won = [int(place == 1) for place in ana.view["tally"]["places"]]
    await ana.do("rematch")
    await play_together([ana])
    won = [earlier + (place == 1) for earlier, place in zip(won, ana.view["tally"]["places"], strict=True)]
    assert [seat["wins"] for seat in ana.view["table"]["seats"]] == won
    assert f"Ana {won[0]}" in ana.view["table"]["series"] == ana.heard()[-1]
    await house.restart()
    await ana.come_back()
    assert [seat["wins"] for seat in ana.view["table"]["seats"]] == won


async def test_a_pasted_link_leads_to_its_table(house, trio):
    eva = await house.player("Eva")
    await eva.do("join", code=f"Vem jogar (https://barbu.example/T/{trio[0].code.lower()}?fbclid=x#play).")
    assert eva.code == trio[0].code


async def test_a_long_lobby_is_shared_for_two_seconds_and_still_leaves_out_the_readers_own_table(house):
    masters = await house.players(*(f"Ana {number}" for number in range(11)))
    for master in masters[:10]:
        await sit_down(master, start=False, public=True)
    bia = await house.player("Bia")
    assert len(await public(house, bia)) == 10
    await sit_down(masters[10], start=False, public=True)
    assert [len(await public(house, reader)) for reader in (bia, masters[0])] == [10, 9]
    await house.advance(2)
    assert len(await public(house, bia)) == 11
