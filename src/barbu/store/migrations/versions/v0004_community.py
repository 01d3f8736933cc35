"""Accounts, presence, friends, messages, clubs and moderation. Every player so far stays as they are, as a guest."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from anyascii import anyascii

revision = "0004"
down_revision = "0003"

_TYPES: dict[str, Any] = {"text": sa.Text, "number": sa.Integer, "real": sa.Double, "flag": sa.Boolean}
_TARGETS = {"player": "players.id", "table": "tables.code", "club": "clubs.id", "node": "nodes.id"}

# Each column is its name, its type or what it refers to, and then any of: key, index, unique, optional.
_TABLES = {
    "accounts": "player player key, shape text unique, sound text unique, password text, role text optional index",
    "preferences": "player player key, name text key, value text",
    "attempts": "digest text key, whole_at real",
    "presence": "player player key, node node key index, since real index",
    "signals": "id serial, node node index, player player optional index, body text",
    "friends": "player player key, other player key index",
    "blocks": "player player key, other player key index",
    "messages": "id serial, sender player, recipient player, text text, sent_at real, unread flag",
    "invitations": "player player key, code table key index, sender player index, sent_at real",
    "clubs": "id text key, name text, about text, code text unique, opening text",
    "club_members": "club club key, player player key index, role text, joined_at real, quiet flag",
    "club_tables": "code table key, club club index",
    "club_chat": "id serial, club club index, player player index, text text, said_at real",
    "seasons": "club club key, number number key, name text",
    "club_results": "club club key, season number key, game text key, player player key index, finished_at real,"
    " place number, total number, points real",
    "site": "name text key, value text",
    "passes": "digest text key, uses_left number, expires_at real",
    "announcements": "id serial, author player optional index, text text, made_at real",
    "reports": "id serial, reporter player index, subject player index, reason text, lines text, made_at real",
    "sanctions": "id serial, actor player optional index, subject player optional index, kind text, reason text,"
    " made_at real, until real optional, network text optional",
    "mutes": "player player key, expires_at real optional",
}


def upgrade() -> None:
    op.add_column("players", sa.Column("name_key", sa.Text, index=True))
    op.add_column("players", sa.Column("invisible", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("players", sa.Column("reach", sa.Text, nullable=False, server_default="known"))
    op.add_column("players", sa.Column("left_at", sa.Double))
    op.add_column("secrets", sa.Column("label", sa.Text))
    op.add_column("secrets", sa.Column("used_at", sa.Double))
    op.create_index("ix_secrets_expires_at", "secrets", ["expires_at"])
    op.add_column("tables", sa.Column("awaited", sa.Text))
    for name, columns in _TABLES.items():
        op.create_table(name, *(_column(*column.split()) for column in columns.split(",")))
    op.create_index("ix_messages_sent", "messages", ["sender", "recipient"])
    op.create_index("ix_messages_received", "messages", ["recipient", "unread"])
    connection = op.get_bind()
    keys = [
        {"id": player, "key": "".join(filter(str.isalnum, anyascii(name).lower()))}
        for player, name in connection.execute(sa.text("SELECT id, name FROM players WHERE merged_into IS NULL"))
    ]
    if keys:
        connection.execute(sa.text("UPDATE players SET name_key = :key WHERE id = :id"), keys)


def _column(name: str, kind: str, *marks: str) -> sa.Column[Any]:
    if kind == "serial":
        return sa.Column(name, sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)
    on_delete = "SET NULL" if name == "actor" else "CASCADE"
    return sa.Column(
        name,
        _TYPES.get(kind, sa.Text),
        *([sa.ForeignKey(_TARGETS[kind], ondelete=on_delete)] if kind in _TARGETS else []),
        primary_key="key" in marks,
        autoincrement=False,
        nullable="optional" in marks,
        index="index" in marks,
        unique="unique" in marks,
    )
