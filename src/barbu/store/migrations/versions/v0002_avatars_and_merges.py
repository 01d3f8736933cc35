"""Avatars, players who were merged into another, and whether a player is at a public table."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("avatar", sa.Text))
    op.add_column("players", sa.Column("merged_into", sa.Text))
    op.create_index("ix_players_merged_into", "players", ["merged_into"])
    op.add_column("leases", sa.Column("attended", sa.Boolean))
