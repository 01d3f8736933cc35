"""``barbu admin``: commands that work on a server's database, whether or not its nodes are running."""

import functools
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from sqlalchemy import Connection, Engine

from barbu.cli import hosting, options
from barbu.host.services import moderation
from barbu.host.tables import amendments
from barbu.links import table_code
from barbu.narration.voice import Voice
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.rules.plain_text import clean
from barbu.store import admin_queries, bans, copying, people
from barbu.store.engine import begin_writing, database_url, failing_as, place_of, scrub
from barbu.store.upgrade import open_engine

_LOOPBACK = (ip_network("127.0.0.1"), ip_network("::1"))

_limit = click.option("--limit", type=click.IntRange(1, 1_000_000), default=50, metavar="N")


@click.group(no_args_is_help=True)
@options.lang
def admin(lang: str) -> None:
    pass


def _command(name: str) -> Callable[[Callable[..., None]], click.Command]:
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


@_command("tables")
@click.option("--player", metavar="PLAYER")
@_limit
def _tables(voice: Voice, engine: Engine, player: str | None, limit: int) -> None:
    with engine.connect() as connection:
        found = admin_queries.find_tables(connection, limit, None if player is None else _person(connection, player).id)
    rows = [
        (
            table.code,
            voice(f"admin-status-{table.listing.status}"),
            f"{table.listing.round}/{table.listing.rounds}",
            _when(table.updated_at),
            table.node,
            ", ".join(table.names),
        )
        for table in found
    ]
    _show(voice, ("code", "status", "round", "updated", "node", "people"), rows)


@_command("players")
@click.argument("text", default="", metavar="[TEXT]")
@click.option("--table", metavar="CODE")
@_limit
def _players(voice: Voice, engine: Engine, text: str, table: str | None, limit: int) -> None:
    with engine.connect() as connection:
        found = admin_queries.find_players(
            connection, limit, clean(text), None if table is None else _code(connection, table)
        )
    rows = [
        (
            player.id,
            player.address,
            _when(player.created_at),
            voice("admin-yes") if player.banned else None,
            player.name,
        )
        for player in found
    ]
    _show(voice, ("player", "address", "since", "banned", "name"), rows)


@_command("close")
@click.argument("code")
def _close(voice: Voice, engine: Engine, code: str) -> None:
    with _writing(engine) as connection:
        code = _code(connection, code)
        amendments.close_table(connection, code)
    click.echo(voice("admin-closed", code=code))


@_command("ban")
@click.argument("client")
def _ban(voice: Voice, engine: Engine, client: str) -> None:
    with _writing(engine) as connection:
        subject, name = _client(connection, client)
        if not isinstance(subject, str) and any(map(subject.overlaps, _LOOPBACK)):
            raise InputError("admin-ban-loopback", name=name)
        bans.add(connection, subject)
    click.echo(voice("admin-banned", name=name))


@_command("unban")
@click.argument("client")
def _unban(voice: Voice, engine: Engine, client: str) -> None:
    with _writing(engine) as connection:
        subject, name = _client(connection, client)
        if not bans.lift(connection, subject):
            raise InputError("admin-not-banned", name=name)
    click.echo(voice("admin-unbanned", name=name))


@_command("bans")
def _bans(voice: Voice, engine: Engine) -> None:
    with engine.connect() as connection:
        rows = [(ban.subject, _when(ban.banned_at), ban.name) for ban in admin_queries.standing_bans(connection)]
    _show(voice, ("client", "since", "name"), rows)


@_command("erase")
@click.argument("player")
@click.option("--yes", is_flag=True, allow_from_autoenv=False)
def _erase(voice: Voice, engine: Engine, player: str, yes: bool) -> None:
    with _writing(engine) as connection:
        person = _person(connection, player)
        if not yes:
            raise InputError("admin-erase-unconfirmed", name=person.name)
        moderation.erase_player(connection, person.id)
    scrub(engine)
    click.echo(voice("admin-erased", name=person.name))


@_command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def _backup(voice: Voice, engine: Engine, file: Path) -> None:
    copied = copying.back_up(engine, file)
    click.echo(voice("admin-copied", source=place_of(engine.url), place=str(file), **copied._asdict()))


@_command("move")
@click.argument("url")
def _move(voice: Voice, engine: Engine, url: str) -> None:
    destination = database_url(Path(), url)
    copied = copying.move(engine, destination)
    click.echo(voice("admin-copied", source=place_of(engine.url), place=place_of(destination), **copied._asdict()))
    click.echo(voice("admin-moved"))


@contextmanager
def _writing(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        begin_writing(connection)
        yield connection


def _person(connection: Connection, typed: str) -> people.Person:
    person = people.find(connection, clean(typed).lower())
    if person is None:
        raise InputError("admin-no-player", text=excerpt(typed))
    return person


def _client(connection: Connection, typed: str) -> tuple[str | bans.Network, str]:
    """What a ban applies to, and its name."""
    if network := bans.network_of(typed.strip()):
        return network, str(network)
    if "." in typed or ":" in typed:
        raise InputError("admin-no-address", text=excerpt(typed))
    person = _person(connection, typed)
    return person.id, person.name


def _code(connection: Connection, typed: str) -> str:
    """From a code, or from a table's link."""
    code = table_code(typed)
    if not admin_queries.table_exists(connection, code):
        raise InputError("no-such-table")
    return code


def _when(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))


def _show(voice: Voice, columns: Sequence[str], rows: Iterable[Sequence[str | None]]) -> None:
    """One line each, with players' own text last, where its width disturbs nothing."""
    lines = [[cell or "-" for cell in row] for row in rows]
    if not lines:
        click.echo(voice("admin-nothing"))
        return
    lines.insert(0, [voice(f"admin-column-{column}") for column in columns])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
