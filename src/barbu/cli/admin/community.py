"""What a host can do for the community without the page. Only here is a host appointed."""

from typing import Literal

import click
from sqlalchemy import Connection, Engine

from barbu.cli import options
from barbu.cli.admin.group import command, limit_flag, person_of, show, when, writing
from barbu.host import codes
from barbu.host.community.staff import entry_text
from barbu.narration.voice import Voice
from barbu.rules import InputError
from barbu.store import people
from barbu.store.community import accounts, sanctions, signals, site
from barbu.text import checked_chat, checked_notice, checked_title


@command("role")
@click.argument("player", type=options.TEXT)
@click.argument("role", type=click.Choice(["host", "moderator", "none"]))
def _role(voice: Voice, engine: Engine, player: str, role: Literal["host", "moderator", "none"]) -> None:
    kind = "no-role" if role == "none" else role
    with writing(engine) as connection:
        person = _account(connection, player)
        accounts.set_role(connection, person.id, None if role == "none" else role)
        sanctions.add(connection, kind, subject=person.id)
    click.echo(voice(f"log-{kind}", name=person.name))


@command("recovery")
@click.argument("player", type=options.TEXT)
def _recovery(voice: Voice, engine: Engine, player: str) -> None:
    with writing(engine) as connection:
        person, days = _account(connection, player), codes.ISSUED_RECOVERY_DAYS
        code = codes.new_recovery_code(connection, person.id, days)
        sanctions.add(connection, "recovery", subject=person.id)
    click.echo(f"{voice('recovery-issued', name=person.name, days=days)}\n{code}")


@command("server")
@click.option("--name", type=options.TEXT, allow_from_autoenv=False)
@click.option("--welcome", type=options.TEXT, allow_from_autoenv=False)
@click.option("--rules", type=options.TEXT, allow_from_autoenv=False)
@click.option("--members-only/--open", default=None, allow_from_autoenv=False)
def _server(
    voice: Voice, engine: Engine, name: str | None, welcome: str | None, rules: str | None, members_only: bool | None
) -> None:
    given = {
        "name": name and checked_title(name),
        "welcome": welcome and checked_notice(welcome),
        "rules": rules and checked_notice(rules),
        "members_only": members_only,
    }
    with writing(engine) as connection:
        site.change(connection, **{key: value for key, value in given.items() if value is not None})
        now = site.current(connection)
    labels = "field-server-name", "field-welcome", "field-server-rules", "field-members-only"
    for label, value in zip(labels, (*now[:3], voice("term-yes" if now.members_only else "term-no")), strict=True):
        click.echo(voice("labelled", label=voice(label), value=value or "-"))


@command("announce")
@click.argument("text", type=options.TEXT)
def _announce(voice: Voice, engine: Engine, text: str) -> None:
    with writing(engine) as connection:
        site.announce(connection, None, text := checked_chat(text))
        signals.queue(connection, [signals.Signal("announcement", None, text=text)])
    click.echo(voice("news-announcement", text=text))


@command("invite")
@click.option("--uses", type=click.IntRange(1, 1000), default=1, metavar="N")
def _invite(voice: Voice, engine: Engine, uses: int) -> None:
    with writing(engine) as connection:
        code = codes.new_invitation(connection, uses)
    click.echo(f"{voice('invitation-issued', count=uses, days=site.PASS_DAYS)}\n{codes.grouped(code)}")


@command("log")
@limit_flag
def _log(voice: Voice, engine: Engine, limit: int) -> None:
    with engine.connect() as connection:
        entries = sanctions.latest(connection, limit)
        names = people.names(
            connection, {player for each in entries for player in (each.actor, each.subject) if player}
        )
    rows = [
        (
            when(each.made_at),
            names.get(each.actor or ""),
            voice.series(filter(None, [entry_text(voice, each, names.get(each.subject or "", "?")), each.reason])),
        )
        for each in entries
    ]
    show(voice, ("when", "by", "what"), rows)


def _account(connection: Connection, typed: str) -> people.Person:
    if not (person := person_of(connection, typed)).has_account:
        raise InputError("has-no-account", name=person.name)
    return person
