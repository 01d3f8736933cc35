"""``kill -9`` at any moment loses nothing that anybody was told."""

import asyncio
from random import Random

from tests.support.clients import play_together, sit_down
from tests.support.disks import filled, mount, needs_mount, unmount
from tests.support.records import checked
from tests.support.server import Server

KILLS = 6


def told_cards(player):
    """(round, number of the play, card) for every card that this player was told of."""
    told = []
    for frame in player.frames:
        for line in frame.get("lines", ()):
            if line["kind"] == "card":
                finished, within = divmod(frame["view"]["turn"]["step"] % 10_000, 100)
                told.append((finished, within - 3, line["card"]) if within else (finished - 1, -1, line["card"]))
    return told


async def test_a_game_survives_being_killed_again_and_again(tmp_path, arrive):
    rng = Random(1)
    with Server(tmp_path) as server:
        players = [await arrive(server, name) for name in ("Ana", "Bia", "Caio")]
        await sit_down(*players, bots=1)
        ana = players[0]
        playing = asyncio.create_task(play_together(players))
        for _ in range(KILLS):
            due = ana.seq + rng.randrange(20, 60)
            while ana.seq < due:
                assert not playing.done(), playing.result()
                await asyncio.sleep(0.003)
            server.kill()
            assert not ana.finished
            await asyncio.to_thread(server.start)
        await playing
        record = (await ana.do("get-record", code=ana.code))["record"]
    check_what_was_told(players, record)
    assert all(sum(frame["type"] == "welcome" for frame in player.frames) > KILLS for player in players)


def check_what_was_told(players, record):
    assert checked(record).is_over
    for player in players:
        told = told_cards(player)
        assert len(set(told)) == len(told) > 400
        assert [card for *_, card in told] == [record["rounds"][number]["plays"][play] for number, play, _ in told]
        numbers = [frame["seq"] for frame in player.frames if frame["type"] == "update"]
        assert numbers == sorted(numbers)


@needs_mount
async def test_a_game_survives_a_full_disk_and_being_killed_on_it(tmp_path, arrive):
    mount(tmp_path, "20m")
    try:
        with Server(tmp_path) as server:
            players = [await arrive(server, name) for name in ("Ana", "Bia", "Caio")]
            await sit_down(*players, bots=1)
            ana, playing = players[0], asyncio.create_task(play_together(players))
            await ana.until(lambda: ana.seq > 40)
            with filled(tmp_path):
                await ana.hears("cannot be saved")
                server.kill()
                told = ana.seq
            await asyncio.to_thread(server.start)
            await playing
            assert ana.seq > told
            check_what_was_told(players, (await ana.do("get-record", code=ana.code))["record"])
    finally:
        unmount(tmp_path)
