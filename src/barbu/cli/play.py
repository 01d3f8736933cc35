"""``barbu play``."""

from pathlib import Path

import click

from barbu.cli import options, seat
from barbu.terminal.local import LocalGame
from barbu.terminal.setup import Plan


@click.command()
@click.option("--resume", is_flag=True)
@seat.planned(default_players=Plan.players)
@options.name
@options.pace
@options.typed
@options.plain
@options.lang
@options.seed
@options.record
@options.data
def play(
    *,
    resume: bool,
    plan: Plan | None,
    name: str | None,
    pace: float | None,
    typed: bool,
    plain: bool,
    lang: str,
    seed: int | None,
    record: Path | None,
    data: Path,
) -> None:
    game = LocalGame(data, plan, resume, f"barbu play --resume{seat.data_flag(data)}", name, seed, pace, record)
    seat.run(game.play, lang=lang, typed=typed, plain=plain)
