"""The tables of the database as they are today, besides those of ``community_schema.py``.

Every change here needs a migration. A row about a player or a table needs a foreign key to it, since that is how
erasing finds the row.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    delete,
    false,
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
    Column("name_key", Text, index=True),
    Column("invisible", Boolean, nullable=False, server_default=false()),
    # Who may write to them and invite them.
    Column("reach", Text, nullable=False, server_default="known"),
    # When they last went offline.
    Column("left_at", Double),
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
    # A "token"; one that was "signed-out"; or a "personal-code" or a "recovery-code", which work only once.
    Column("kind", Text, nullable=False),
    Column("expires_at", Double, index=True),
    # What a signed-in device calls itself.
    Column("label", Text),
    Column("used_at", Double),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    # The last event that the snapshot includes, and the table's state before its latest deal.
    Column("snapshot_seq", Integer),
    Column("snapshot", Text),
    # The ids of the absent people whose turn it is, with spaces between them.
    Column("awaited", Text),
    Index("ix_tables_status", "status", "updated_at"),
)

events = Table(
    "events",
    metadata,
    # No foreign key: PostgreSQL would lock the table's row at every move.
    Column("code", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Where each game lies in its table's log. Everything here can be made again from the log.
games = Table(
    "games",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("first_seq", Integer, nullable=False),
    # Set in the transaction of its last move.
    Column("last_seq", Integer),
    # Who had the seats at its start and, once it is over, all through it.
    Column("tenures", Text, nullable=False),
)

# Who is master or has a seat now.
members = Table(
    "members",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("player", Text, ForeignKey("players.id"), primary_key=True, index=True),
)

# One row for each person at the end of each game.
results = Table(
    "results",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, ForeignKey("players.id"), primary_key=True, index=True),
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

# What the coach made of a round. The digest names neither a table nor a player.
reviews = Table(
    "reviews",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("verdicts", Text, nullable=False),
    Column("judged_at", Double, nullable=False, index=True),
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


def delete_with_dependents(connection: Connection, key: ColumnElement[str], value: str) -> None:
    """Deletes a player or a table, and first every row that refers to it."""
    for table in reversed(metadata.sorted_tables):
        for reference in table.foreign_keys:
            if reference.column is key and not reference.ondelete:
                connection.execute(delete(table).where(reference.parent == value))
    connection.execute(delete(key.table).where(key == value))
