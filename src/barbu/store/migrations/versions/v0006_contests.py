"""Duplicate matches, the daily deal, ratings and matchmaking. No stored table is rated, or part of a match."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "matches",
        _column("id", key=True),
        sa.Column("organiser", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id", ondelete="SET NULL"), index=True),
        _column("title"),
        _column("closes_at", sa.Double, index=True),
        _column("setup"),
        sa.Column("rival", sa.Text),
        sa.Column("ranking", sa.Text),
    )
    op.create_table("match_deals", _match(), _column("number", sa.Integer, key=True), _column("hands"))
    op.create_table("match_replies", _match(), _column("position", key=True), _column("action"))
    op.create_table(
        "entries",
        _match(),
        _column("player", to="players.id", key=True, index=True),
        _column("code", to="tables.code", index=True),
        _column("ranked", sa.Boolean),
        _column("on_the_day", sa.Boolean),
        _column("state"),
        _column("scores"),
        _column("in_time", sa.Integer),
        sa.Column("changed_at", sa.Double),
    )
    op.create_index("ix_entries_changed", "entries", ["match", "changed_at"])
    op.create_table(
        "match_pages",
        _match(),
        _column("page", sa.Integer, key=True),
        _column("least_merit", sa.Double),
        _column("body"),
    )
    op.create_index("ix_match_pages_merit", "match_pages", ["match", "least_merit"])
    op.create_table(
        "rated_games",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _column("code", to="tables.code", index=True),
        _column("game", sa.Integer),
        _column("preset"),
        _column("sides"),
        sa.Column("ending", sa.Text, index=True),
        sa.Column("ended_at", sa.Double),
    )
    op.create_table(
        "ratings",
        _column("player", to="players.id", key=True),
        _column("preset", key=True),
        _column("games", sa.Integer, key=True),
        _column("mean", sa.Double),
        _column("deviation", sa.Double),
        _column("place", sa.Integer),
        _column("rated_at", sa.Double),
    )
    op.create_table(
        "queue",
        _column("player", to="players.id", key=True),
        _column("preset", index=True),
        _column("since", sa.Double),
        sa.Column("code", sa.Text),
    )
    op.create_table("waits", _column("preset", key=True), sa.Column("seconds", sa.Double))


def _match() -> sa.Column[Any]:
    return _column("match", to="matches.id", key=True)


def _column(name: str, kind: Any = sa.Text, *, to: str = "", key: bool = False, index: bool = False) -> sa.Column[Any]:
    references = [sa.ForeignKey(to, ondelete="CASCADE")] if to else []
    return sa.Column(name, kind, *references, primary_key=key, autoincrement=False, nullable=False, index=index)
