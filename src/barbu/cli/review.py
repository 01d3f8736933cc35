"""``barbu review``."""

import sys
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from barbu.cli import options, own_bot, seat
from barbu.narration.voice import Voice
from barbu.records import LARGEST_RECORD, PlayedGame, read_record
from barbu.rules.errors import excerpt
from barbu.terminal.io.console import input_is_terminal
from barbu.terminal.io.screen import Screen
from barbu.terminal.widgets.menus import Entry, find


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--seat", "who", type=options.TEXT, metavar="NAME")
@options.bots
@options.bot_time
@options.pace
@options.typed
@options.plain
@options.lang
@options.data
def review(
    *,
    file: BinaryIO,
    who: str | None,
    bots: str | None,
    bot_time: float,
    pace: float | None,
    typed: bool,
    plain: bool,
    lang: str,
    data: Path,
) -> None:
    voice, content = Voice.of(lang), file.read(LARGEST_RECORD + 1)
    record = read_record(content)
    place = None if who is None else _seat_named(voice, record, who)
    if file is sys.stdin.buffer or not (typed or (input_is_terminal() and sys.stdout.isatty())):
        from barbu.terminal.screens.coach.report import print_report

        with click.progressbar(length=len(record.rounds), file=sys.stderr, hidden=not _watching_a_file()) as bar:
            print_report(Screen.standard(plain=plain), voice, record, place or 0, partial(bar.update, 1))
        return
    from barbu.terminal.screens.coach.review import browse
    from barbu.terminal.screens.coach.reviewer import Source
    from barbu.terminal.screens.controls import stay
    from barbu.terminal.screens.local import with_local_host

    job = partial(browse, stay=stay, source=Source(file=content), seat=place)
    with own_bot.if_named(bots, bot_time, voice) as bot:
        main = partial(with_local_host, job=job, data=data, pace=pace, level=bots, own_bot=bot)
        seat.run(main, lang=lang, typed=typed, plain=plain, data=data)


def _seat_named(voice: Voice, record: PlayedGame, who: str) -> int:
    if entry := find([Entry(index, name) for index, name in enumerate(record.names)], who):
        return entry.value
    raise options.refusal(voice("usage-no-such-seat", text=excerpt(who), names=voice.listing(record.names)))


def _watching_a_file() -> bool:
    """On the screen, the report shows its own progress."""
    return sys.stderr.isatty() and not sys.stdout.isatty()
