"""Players and their chat: what is personal is kept apart from the logs, so that it can be erased."""

from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, or_, select, union, update

from barbu.nicknames import name_key, shape_and_sound
from barbu.store import clock
from barbu.store import community_schema as community
from barbu.store.bulk import Bulk
from barbu.store.community_schema import accounts
from barbu.store.contest_schema import matches
from barbu.store.schema import bans, chat, delete_with_dependents, members, metadata, players

OWNER = "owner"
"""The id of the player to whom a data folder belongs."""
CHAT_KEPT = 50

_HAS_ACCOUNT = exists().where(accounts.c.player == players.c.id)
_IS_BANNED = exists().where(
    bans.c.subject == players.c.id, or_(bans.c.expires_at.is_(None), bans.c.expires_at > bindparam("now"))
)
_ASKED = players.c.id.in_(bindparam("ids", expanding=True))
_PEOPLE = Bulk(
    select(players.c.id, players.c.name, _IS_BANNED, players.c.address, players.c.avatar, _HAS_ACCOUNT).where(_ASKED)
)
_KEPT_NAMES = Bulk(
    select(accounts.c.shape, accounts.c.sound).where(
        accounts.c.shape.in_(bindparam("shapes", expanding=True))
        | accounts.c.sound.in_(bindparam("sounds", expanding=True))
    )
)
# A merge leaves these alone: a table's log decides who its members are, and the rest is of one connection or account.
_NOT_MERGED = (members, accounts, community.presence, community.signals)
_SUCCESSOR = players.alias()
_PROFILES = Bulk(
    select(players.c.id, func.coalesce(_SUCCESSOR.c.name, players.c.name), players.c.avatar, _HAS_ACCOUNT)
    .outerjoin(_SUCCESSOR, _SUCCESSOR.c.id == players.c.merged_into)
    .where(_ASKED)
)
_CHAT = Bulk(
    select(chat.c.id, chat.c.code, chat.c.player, chat.c.text).where(
        chat.c.code.in_(bindparam("codes", expanding=True))
    )
)


class Person(NamedTuple):
    id: str
    name: str
    banned: bool = False
    address: str | None = None
    avatar: str | None = None
    has_account: bool = False


class Profile(NamedTuple):
    """What other people see of a person."""

    name: str
    avatar: str | None = None
    has_account: bool = False
    is_namesake: bool = False
    """A guest whose name is like an account's."""


class Said(NamedTuple):
    player: str
    text: str


def create(connection: Connection, name: str, player: str | None = None, *, address: str | None = None) -> Person:
    person, now = Person(player or token_hex(8), name, address=address), clock.now(connection)
    row = {"id": person.id, "name": name, "created_at": now, "address": address, "address_since": now}
    connection.execute(insert(players), {**row, "name_key": name_key(name)})
    return person


def find(connection: Connection, player: str) -> Person | None:
    return find_all(connection, [player]).get(player)


def find_all(connection: Connection, ids: Collection[str]) -> dict[str, Person]:
    rows = _PEOPLE.rows(connection, ids=list(ids), now=clock.now(connection))
    return {
        player: Person(player, name, bool(banned), address, avatar, bool(has_account))
        for player, name, banned, address, avatar, has_account in rows
    }


def profiles(connection: Connection, ids: Collection[str]) -> dict[str, Profile]:
    rows = _PROFILES.rows(connection, ids=list(ids))
    return {player: Profile(name, avatar, bool(has_account)) for player, name, avatar, has_account in rows}


def with_namesakes(connection: Connection, given: Mapping[str, Profile]) -> dict[str, Profile]:
    """The same profiles, with ``is_namesake`` filled in."""
    keys = {player: shape_and_sound(each.name) for player, each in given.items() if not each.has_account}
    asked = {"shapes": [shape for shape, _ in keys.values()], "sounds": [sound for _, sound in keys.values()]}
    kept = _KEPT_NAMES.rows(connection, **asked) if keys else []
    shapes, sounds = {shape for shape, _ in kept}, {sound for _, sound in kept}
    alike = {player for player, (shape, sound) in keys.items() if shape in shapes or sound in sounds}
    return {player: each._replace(is_namesake=player in alike) for player, each in given.items()}


def names(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    return {player: profile.name for player, profile in profiles(connection, ids).items()}


def ids_of(connection: Connection, player: str) -> list[str]:
    """The ids by which logs may name a player: their own, then those merged into it."""
    return [player, *connection.scalars(select(players.c.id).where(players.c.merged_into == player))]


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player), {"name": name, "name_key": name_key(name)})


def set_avatar(connection: Connection, player: str, avatar: str | None) -> None:
    connection.execute(update(players).where(players.c.id == player), {"avatar": avatar})


def tables_that_know(connection: Connection, player: str) -> list[str]:
    """The codes of those at which the player has a place, or has chatted."""
    return sorted(
        connection.scalars(union(*(select(rows.c.code).where(rows.c.player == player) for rows in (members, chat))))
    )


def erase(connection: Connection, player: str) -> None:
    """Every row about them goes. Logs keep an id that no longer names anybody."""
    log = community.sanctions
    connection.execute(update(log).where(log.c.actor == player), {"reason": ""})
    connection.execute(update(matches).where(matches.c.organiser == player), {"title": ""})
    for each in ids_of(connection, player):
        delete_with_dependents(connection, players.c.id, each)


def merge(connection: Connection, former: str, player: str) -> None:
    """``player`` gets every row that refers to the other. Where both have one of a kind, theirs stays."""
    for rows, first, second in (
        (community.friends, "player", "other"),
        (community.blocks, "player", "other"),
        (community.messages, "sender", "recipient"),
        (community.invitations, "player", "sender"),
    ):
        connection.execute(
            delete(rows).where(rows.c[first].in_([former, player]), rows.c[second].in_([former, player]))
        )
    for rows in (each for each in metadata.sorted_tables if each not in _NOT_MERGED):
        for column in (reference.parent for reference in rows.foreign_keys if reference.column is players.c.id):
            if column.primary_key:
                twin = rows.alias()
                same = (twin.c[each.name] == (player if each is column else each) for each in rows.primary_key)
                connection.execute(delete(rows).where(column == former, exists().where(*same)))
            connection.execute(update(rows).where(column == former).values({column: player}))
    theirs = or_(players.c.id == former, players.c.merged_into == former)
    emptied = dict.fromkeys(("name_key", "avatar", "address", "address_since"))
    connection.execute(update(players).where(theirs), {**emptied, "merged_into": player, "name": ""})


def note_address(connection: Connection, player: str, address: str) -> None:
    row = {"address": address, "address_since": clock.now(connection)}
    connection.execute(update(players).where(players.c.id == player), row)


def add_chat(connection: Connection, code: str, said: Said) -> None:
    connection.execute(
        insert(chat), {"code": code, "player": said.player, "text": said.text, "said_at": clock.now(connection)}
    )
    latest = select(chat.c.id).where(chat.c.code == code).order_by(chat.c.id.desc()).limit(CHAT_KEPT)
    connection.execute(delete(chat).where(chat.c.code == code, chat.c.id.not_in(latest.correlate(None))))


def forget_chat(connection: Connection, code: str) -> None:
    connection.execute(delete(chat).where(chat.c.code == code))


def recent_chat(connection: Connection, codes: Sequence[str]) -> list[list[Said]]:
    """For each table, in the order in which it was said."""
    said: dict[str, list[Said]] = {code: [] for code in codes}
    for _, code, player, text in sorted(_CHAT.rows(connection, codes=codes), key=itemgetter(0)):
        said[code].append(Said(player, text))
    return [said[code] for code in codes]
