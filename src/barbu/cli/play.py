"""``barbu play``."""

from pathlib import Path

import click

from barbu.cli import options, own_bot, seat
from barbu.narration.voice import Voice
from barbu.terminal.screens.local import LocalGame, Purpose
from barbu.terminal.screens.setup import Plan


@click.command()
@click.option("--resume", is_flag=True)
@click.option("--guide", is_flag=True)
@click.option("--lesson", is_flag=True)
@click.option("--my-games", is_flag=True)
@click.option("--daily", is_flag=True)
@click.option("--ratings", is_flag=True)
@seat.planned()
@options.bot_time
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
    guide: bool,
    lesson: bool,
    my_games: bool,
    daily: bool,
    ratings: bool,
    plan: Plan | None,
    bot_time: float,
    name: str | None,
    pace: float | None,
    typed: bool,
    plain: bool,
    lang: str,
    seed: int | None,
    record: Path | None,
    data: Path,
) -> None:
    flags: dict[Purpose, bool] = {
        "resume": resume,
        "guide": guide,
        "lesson": lesson,
        "my-games": my_games,
        "daily": daily,
        "ratings": ratings,
    }
    purpose, *others = [name for name, given in flags.items() if given] or ["new"]
    if others:
        raise options.refusal(Voice.of(lang)("usage-conflict", first=f"--{purpose}", second=f"--{others[0]}"))
    if purpose not in ("new", "resume") and (plan or record):
        raise options.refusal(Voice.of(lang)("usage-not-a-game", name=f"--{purpose}"))
    if record and not resume:
        from barbu.terminal.io.record_files import check_free

        check_free(record)
    with own_bot.if_named(plan.level if plan else None, bot_time, Voice.of(lang)) as bot:
        game = LocalGame(data, plan, purpose, seat.data_flags(data), name, seed, pace, record, bot)
        seat.run(game.play, lang=lang, typed=typed, plain=plain, data=data)
