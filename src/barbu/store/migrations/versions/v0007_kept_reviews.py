"""The coach's verdicts are kept."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("verdicts", sa.Text, nullable=False),
        sa.Column("judged_at", sa.Double, nullable=False, index=True),
    )
