"""Whatever is typed, the client goes on or quits cleanly."""

from random import Random

import pytest

from barbu.narration.parsing import words_for
from barbu.narration.voice import Voice
from barbu.rules import CARDS, Mode
from barbu.rules.lists import parse_list
from barbu.terminal.screens.coach.review import IN_REVIEW
from barbu.terminal.screens.controls import AT_TABLE
from tests.support.terminal import at_terminal

SHORT_ROUNDS = parse_list("no-tricks:60:0:0:0,trump,no-tricks:0:60:0:0")
ARGUMENTS = ["", "", "", "1", "3", "0", "-1", "²", "9" * 30, "nan", "sim", "vega", "copas", "trunfo", "\x00", "~x"]


@pytest.mark.parametrize("seed", range(2))
async def test_random_lines(local, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng, voice = Random(seed), Voice.of("pt")
    ending = ("quit", "stop", "go-on", "finish", "resign", "close", "pace", "language")
    names = [one.name for one in (*AT_TABLE.actions, *IN_REVIEW.actions) if one.name not in ending]
    commands = [f"{words_for(voice, rng.choice(names))[0]} {rng.choice(ARGUMENTS)}" for _ in range(500)]
    lines = [line for command in commands for line in (command, *map(str, rng.sample(CARDS, 4)))]
    game = local(players=7, mode=Mode.CUSTOM, custom=SHORT_ROUNDS if seed else (), seed=seed)
    async with at_terminal(game, script=lines, lang="pt") as player:
        said = await player.ended()
    assert voice("error-internal") not in said
    assert "Você joga" in said
