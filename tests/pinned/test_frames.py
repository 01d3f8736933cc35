"""The frames of seeded games, as clients got them when the file was made. Fields may be added; nothing may change.

After a change of wording that is meant, ``python -m tests.pinned.test_frames`` writes the file again.
"""

import asyncio
import json
import lzma
import tempfile
from pathlib import Path

import pytest

from tests.support.tables import House

FILE = Path(__file__).with_name("frames.json.xz")


async def in_company(data):
    """Two people, two bots and a spectator, from the set-up to the rematch."""
    async with House(data, seed=11, level="casual") as house:
        ana = await house.player("Ana", lang="pt")
        ben = await house.player("Ben", wording="short")
        zoe = await house.player("Zoé", lang="fr")
        await ana.do("open", options={"pace": 0, "slam": True}, list="trump,barbu,no-queens", bots=2, level="casual")
        await ben.do("join", code=ana.code)
        await zoe.do("join", code=ana.code, watch=True)
        await ana.do("edit-row", row=2, edit="reverse")
        await ana.do("configure", options={"clock": 60, "hints": True})
        await ana.do("start")
        await house.play_until([ana, ben], lambda: len(ana.view["sheet"]) == 2 and ben.view["turn"].get("legal"))
        await ben.ask("play", step=ben.step - 1, card="2C")
        await house.advance(61)
        await ben.do("chat", text="sorry")
        await ana.do("pause")
        await zoe.do("recap")
        await ana.do("pause", on=False)
        await house.play_until([ana, ben], lambda: len(ana.view["sheet"]) == 5 and ana.view["turn"].get("legal"))
        await ben.drop()
        await house.advance(31)
        await house.play_until([ana], lambda: len(ana.view["sheet"]) == 6)
        await ben.come_back()
        await house.play_until([ana, ben], lambda: ana.finished)
        await ana.do("get-record", code=ana.code)
        await ana.do("download", code=ana.code, format="csv")
        await ana.do("rematch")
        await house.settle()
        return _frames(ana, ben, zoe)


async def alone(data):
    """A table's seed decides its lists, its deals and its bots' moves, across a restart and a rematch."""
    async with House(data, table_seed=7) as house:
        ines = await house.player("Inés", lang="es")
        await ines.do("open", options={"pace": 0, "mode": "individual", "contracts": 3}, bots=2, start=True)
        await house.play_until([ines], lambda: len(ines.view["sheet"]) == 4 and ines.view["turn"].get("legal"))
        await house.restart()
        await ines.come_back()
        await house.play_until([ines], lambda: ines.finished)
        await ines.do("rematch")
        await house.play_until([ines], lambda: len(ines.view["sheet"]) == 1)
        return _frames(ines)


async def lessons(data):
    async with House(data, table_seed=3) as house:
        ana, frames = await house.player("Ana"), []
        for lesson in (1, 2, 3):
            await ana.do("start-lesson", lesson=lesson, pace=0)
            await house.play_until([ana], lambda: ana.finished)
            frames += _frames(ana)
            ana.frames.clear()
        return frames


GAMES = {game.__name__: game for game in (in_company, alone, lessons)}


def _frames(*players):
    """For each player, with fixed words for what the host draws from the system."""
    text = json.dumps([player.frames for player in players]).replace(players[0].code, "CODE")
    for number, player in enumerate(players):
        text = text.replace(player.id, f"player-{number}").replace(player.token, f"token-{number}")
    return json.loads(text)


def _without_additions(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: _without_additions(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(_without_additions, now, then))
    return now


@pytest.mark.parametrize("name", GAMES)
async def test_a_seeded_game_sends_the_pinned_frames(name, tmp_path):
    pinned = json.loads(lzma.decompress(FILE.read_bytes()))[name]
    for sent, expected in zip(await GAMES[name](tmp_path), pinned, strict=True):
        for now, then in zip(sent, expected, strict=True):
            assert _without_additions(now, then) == then


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        played = {name: asyncio.run(game(Path(folder, name))) for name, game in GAMES.items()}
    FILE.write_bytes(lzma.compress(json.dumps(played).encode()))
