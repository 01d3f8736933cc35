"""Finding, closing, banning, erasing and copying."""

from ipaddress import ip_network
from pathlib import Path

import click
from sqlalchemy import Connection, Engine

from barbu.cli.admin.group import command, limit_flag, person_of, show, when, writing
from barbu.host.community import removal
from barbu.host.tables import amendments
from barbu.links import table_code
from barbu.narration.voice import Voice
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.rules.plain_text import clean
from barbu.store import admin_queries, bans, copying, moving
from barbu.store.community import sanctions
from barbu.store.contests import ratings
from barbu.store.engine import database_url, place_of, scrub

_LOOPBACK = (ip_network("127.0.0.1"), ip_network("::1"))


@command("tables")
@click.option("--player", metavar="PLAYER")
@limit_flag
def _tables(voice: Voice, engine: Engine, player: str | None, limit: int) -> None:
    with engine.connect() as connection:
        found = admin_queries.find_tables(
            connection, limit, None if player is None else person_of(connection, player).id
        )
    rows = [
        (
            table.code,
            voice(f"admin-status-{table.listing.status}"),
            f"{table.listing.round}/{table.listing.rounds}",
            when(table.updated_at),
            table.node,
            ", ".join(table.names),
        )
        for table in found
    ]
    show(voice, ("code", "status", "round", "updated", "node", "people"), rows)


@command("players")
@click.argument("text", default="", metavar="[TEXT]")
@click.option("--table", metavar="CODE")
@limit_flag
def _players(voice: Voice, engine: Engine, text: str, table: str | None, limit: int) -> None:
    with engine.connect() as connection:
        found = admin_queries.find_players(
            connection, limit, clean(text), None if table is None else _code(connection, table)
        )
    rows = [
        (
            player.id,
            player.address,
            when(player.created_at),
            voice("admin-yes") if player.banned else None,
            player.name,
        )
        for player in found
    ]
    show(voice, ("player", "address", "since", "banned", "name"), rows)


@command("close")
@click.argument("code")
def _close(voice: Voice, engine: Engine, code: str) -> None:
    with writing(engine) as connection:
        code = _code(connection, code)
        amendments.close_table(connection, code)
        sanctions.add(connection, "close-any")
    click.echo(voice("admin-closed", code=code))


@command("ban")
@click.argument("client")
def _ban(voice: Voice, engine: Engine, client: str) -> None:
    with writing(engine) as connection:
        subject, name = _client(connection, client)
        if not isinstance(subject, str) and any(map(subject.overlaps, _LOOPBACK)):
            raise InputError("admin-ban-loopback", name=name)
        bans.add(connection, subject)
        _log(connection, "ban", subject)
    click.echo(voice("admin-banned", name=name))


@command("unban")
@click.argument("client")
def _unban(voice: Voice, engine: Engine, client: str) -> None:
    with writing(engine) as connection:
        subject, name = _client(connection, client)
        if not bans.lift(connection, subject):
            raise InputError("admin-not-banned", name=name)
        _log(connection, "lift", subject)
    click.echo(voice("admin-unbanned", name=name))


@command("bans")
def _bans(voice: Voice, engine: Engine) -> None:
    with engine.connect() as connection:
        rows = [(ban.subject, when(ban.banned_at), ban.name) for ban in admin_queries.standing_bans(connection)]
    show(voice, ("client", "since", "name"), rows)


@command("erase")
@click.argument("player")
@click.option("--yes", is_flag=True, allow_from_autoenv=False)
def _erase(voice: Voice, engine: Engine, player: str, yes: bool) -> None:
    with writing(engine) as connection:
        person = person_of(connection, player)
        if not yes:
            raise InputError("admin-erase-unconfirmed", name=person.name)
        removal.erase_player(connection, person.id)
    with engine.connect() as connection:
        scrub(connection)
    click.echo(voice("admin-erased", name=person.name))


@command("rebuild-ratings")
def _rebuild_ratings(voice: Voice, engine: Engine) -> None:
    with writing(engine) as connection:
        count = ratings.rebuild(connection)
    click.echo(voice("admin-ratings-rebuilt", count=count))


@command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def _backup(voice: Voice, engine: Engine, file: Path) -> None:
    copied = copying.back_up(engine, file)
    click.echo(voice("admin-copied", source=place_of(engine.url), place=str(file), **copied._asdict()))


@command("move")
@click.argument("url")
def _move(voice: Voice, engine: Engine, url: str) -> None:
    destination = database_url(Path(), url)
    copied = moving.move(engine, destination)
    click.echo(voice("admin-copied", source=place_of(engine.url), place=place_of(destination), **copied._asdict()))
    click.echo(voice("admin-moved"))


def _client(connection: Connection, typed: str) -> tuple[str | bans.Network, str]:
    """What a ban applies to, and its name."""
    if network := bans.network_of(typed.strip()):
        return network, str(network)
    if "." in typed or ":" in typed:
        raise InputError("admin-no-address", text=excerpt(typed))
    person = person_of(connection, typed)
    return person.id, person.name


def _code(connection: Connection, typed: str) -> str:
    """From a code, or from a table's link."""
    code = table_code(typed)
    if not admin_queries.table_exists(connection, code):
        raise InputError("no-such-table")
    return code


def _log(connection: Connection, kind: str, subject: str | bans.Network) -> None:
    """The log shows no address, since moderators read it."""
    if isinstance(subject, str):
        sanctions.add(connection, kind, subject=subject)
    else:
        sanctions.add(connection, f"{kind}-network")
