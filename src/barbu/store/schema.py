"""The tables of the database as they are today.

Every change here needs a migration, and one that only adds: during an upgrade, nodes of the release before go on
using the same database. Rows about a player belong in a column called ``player``, and rows about a table in one
called ``code``: that is how erasing finds them.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # Where they last connected from, kept for a while so that an operator can ban it.
    Column("address", Text),
    Column("address_since", Double, index=True),
    Column("avatar", Text),
    # Logs go on naming a merged player by the old id, so its row stays, and points to the player that it became.
    Column("merged_into", Text, index=True),
)

bans = Table(
    "bans",
    metadata,
    # A player's id, or a network.
    Column("subject", Text, primary_key=True),
    Column("banned_at", Double, nullable=False),
    Column("expires_at", Double),
)

secrets = Table(
    "secrets",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    # Set on personal codes, which also work only once; a token has none.
    Column("expires_at", Double),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("ix_tables_status", "status", "updated_at"),
)

events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Who is master or has a seat now.
members = Table(
    "members",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

# One row for each person at the end of each game.
results = Table(
    "results",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, primary_key=True, index=True),
    Column("finished_at", Double, nullable=False),
    Column("outcome", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("code", Text, ForeignKey("tables.code"), nullable=False, index=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("said_at", Double, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("address", Text),
    Column("secret", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

leases = Table(
    "leases",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("node", Text, index=True),
    Column("epoch", Integer, nullable=False),
    # When somebody last came back to the table.
    Column("taken_at", Double),
    # Whether somebody who has a seat is connected. Kept for public tables only.
    Column("attended", Boolean),
)
