"""The group of commands, and what they all use."""

import functools
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from sqlalchemy import Connection, Engine

from barbu.cli import hosting, options
from barbu.narration.voice import Voice
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.rules.plain_text import clean
from barbu.store import people
from barbu.store.community import accounts
from barbu.store.engine import begin_writing, database_url, failing_as
from barbu.store.upgrade import open_engine

limit_flag = click.option("--limit", type=click.IntRange(1, 1_000_000), default=50, metavar="N")


@click.group(no_args_is_help=True)
@options.lang
def admin(lang: str) -> None:
    pass


def command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """A command that is given the voice and the open database before its own arguments."""

    def register(action: Callable[..., None]) -> click.Command:
        @functools.wraps(action)
        def run(*, database: str | None, data: Path, lang: str, **given: Any) -> None:
            url = database_url(data, database)
            # Without either flag, this would otherwise work on the operator's own games, and seem to succeed.
            assumed = click.get_current_context().get_parameter_source("data") is ParameterSource.DEFAULT
            if assumed and database is None and not hosting.was_served(data):
                raise InputError("admin-which-database", place=str(data))
            engine = open_engine(url, upgrade=False)
            try:
                with failing_as("admin-failed", url):
                    action(click.get_current_context().find_root().obj, engine, **given)
            finally:
                engine.dispose()

        flagged = options.lang(options.data(hosting.database(run)))
        return admin.command(name, context_settings=hosting.FROM_ENVIRONMENT)(flagged)

    return register


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        begin_writing(connection)
        yield connection


def person_of(connection: Connection, typed: str) -> people.Person:
    """By id, or by the name of an account."""
    account = accounts.named(connection, clean(typed))
    person = people.find(connection, clean(typed).lower()) or (account and people.find(connection, account.player))
    if not person:
        raise InputError("admin-no-player", text=excerpt(typed))
    return person


def when(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))


def show(voice: Voice, columns: Sequence[str], rows: Iterable[Sequence[str | None]]) -> None:
    """One line each, with players' own text last, where its width disturbs nothing."""
    lines = [[cell or "-" for cell in row] for row in rows]
    if not lines:
        click.echo(voice("admin-nothing"))
        return
    lines.insert(0, [voice(f"admin-column-{column}") for column in columns])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
