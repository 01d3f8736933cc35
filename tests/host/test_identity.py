"""A player is never lost, and never taken for another."""

import pytest

from barbu.host.community import removal
from barbu.host.owner_key import OwnerKey
from tests.support.clients import RefusedError, play_together, sit_down
from tests.support.logs import every_row
from tests.support.tables import House

QUICK_LIST = "no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0"


async def finished_game(*players):
    await sit_down(*players, bots=3 - len(players), start=False)
    await players[0].do("load-list", list=QUICK_LIST)
    await players[0].do("start")
    await play_together(players)
    return players[0].code


async def merged(house, player, into):
    code = (await into.do("get-personal-code"))["code"]
    one = await house.player(personal_code=code, other_tokens=[player.token], merge=True)
    one.token = player.token
    return one


async def test_a_device_with_several_tokens_is_the_player_whom_the_server_knows(house):
    ana = await house.player("Ana")
    assert (await house.player("Ana", other_tokens=["of another database", ana.token])).id == ana.id
    with pytest.raises(RefusedError, match="unknown-token"):
        await house.player(other_tokens=["of another database"])


async def test_a_personal_code_brings_along_what_was_played_on_the_device(house):
    ana, guest, bia = await house.players("Ana", "Guest", "Bia")
    done = await finished_game(guest, bia)
    await sit_down(guest, bia, bots=1)
    playing, hand = guest.code, guest.view["hand"]
    one = await merged(house, guest, into=ana)
    assert one.id == (await guest.connect()).id == ana.id
    lobby = await one.do("get-lobby")
    assert [[table["code"] for table in lobby[name]] for name in ("mine", "finished")] == [[playing], [done]]
    assert [game["code"] for game in (await one.do("get-my-games"))["games"]] == [done]
    for player in (one, bia):
        await player.connect()
        assert (await player.do("get-record", code=done))["record"]["players"][:2] == ["Ana", "Bia"]
    assert (await one.do("open-review", code=done))["seat"] == 0
    await one.do("join", code=playing)
    assert (one.view["hand"], one.view["you"]["master"]) == (hand, True)

    await house.host.store.write(removal.erase_player, ana.id)
    rows = await house.host.store.read(every_row)
    assert [row[0] for row in rows["players"]] == [bia.id]


async def test_two_who_played_each_other_merge_into_one_result(house):
    ana, guest = await house.players("Ana", "Guest")
    code = await finished_game(ana, guest)
    one = await merged(house, guest, into=ana)
    assert (await one.do("get-my-games"))["played"] == 1
    assert (await one.do("open-review", code=code))["seat"] == 0


async def test_a_seat_is_asked_for_by_name_from_another_device(house, trio):
    ana, bia, _ = trio
    await bia.drop()
    phone = await house.player("bia")
    await phone.do("join", code=ana.code)
    await phone.do("ask-seat")
    await ana.until(lambda: ana.view["you"]["to_answer"] == [phone.id])
    await ana.do("answer-seat", player=phone.id, accept=True)
    await phone.hears("Your hand.")
    assert (phone.seat, phone.view["hand"]) == (1, bia.view["hand"])


async def test_somebody_removed_while_offline_is_told_so_once(house):
    ana, bia = await house.players("Ana", "Bia")
    await sit_down(ana, bia, start=False)
    await bia.drop()
    await ana.do("remove-player", player=bia.id)
    await house.restart()
    await bia.connect()
    assert await bia.refusal("join", code=ana.code, seen=bia.seq) == "removed-from-table"
    assert (await bia.do("get-lobby"))["mine"] == []


async def test_only_the_key_makes_the_owner_and_a_ticket_works_once(tmp_path):
    key = OwnerKey(tmp_path)
    async with House(tmp_path, owner_key=key) as house:
        bob = await house.player("Bob", address="127.0.0.1")
        assert bob.id != "owner"
        ticket = OwnerKey(tmp_path).ticket()
        owner = await house.player("Ana", address="127.0.0.1", owner_key=ticket)
        assert (owner.id, owner.frames[0]["owner"]) == ("owner", True)
        for wrong in (ticket, "", "1-2", key.key[:-1], "é"):
            with pytest.raises(RefusedError, match="unknown-owner-key"):
                await house.player(owner_key=wrong)
        assert (await house.player("Ana", owner_key=key.key)).id == (await owner.connect()).id == "owner"
        assert (await merged(house, owner, into=bob)).id == "owner"


def test_an_old_ticket_is_refused(tmp_path, monkeypatch):
    key = OwnerKey(tmp_path)
    monkeypatch.setattr("time.time_ns", lambda: 10**18)
    assert not key.admits(key.ticket())


async def test_a_public_server_has_no_owner(house):
    with pytest.raises(RefusedError, match="unknown-owner-key"):
        await house.player(owner_key="")
