"""Score sheets for real cards, and their place in clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "sheets",
        sa.Column("id", sa.Text, primary_key=True),
        _reference("player", "players.id", index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("earlier", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "club_sheets",
        _reference("sheet", "sheets.id", key=True),
        _reference("club", "clubs.id", index=True),
        sa.Column("season", sa.Integer),
        sa.Column("finished_at", sa.Double),
    )
    op.create_table(
        "sheet_columns",
        _reference("sheet", "club_sheets.sheet", key=True),
        _reference("player", "players.id", key=True, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
    )


def _reference(name: str, target: str, *, key: bool = False, index: bool = False) -> sa.Column[str]:
    to = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.Text, to, primary_key=key, nullable=False, index=index)
