"""One event for the moves of every phase, rules and policies as values, an index of games, and kinds of secret.

The index is left empty here, and is filled from the logs once the last migration has run.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_BONUS = ("maximum", "with-", "barber", "bonus-salad", "trump")
_events = sa.table("events", sa.column("code"), sa.column("seq"), sa.column("kind"), sa.column("body"))


def upgrade() -> None:
    _rewrite_events(op.get_bind())
    # Without this column, every query that an older node makes of a log fails, so none can go on playing.
    op.drop_column("events", "kind")
    op.create_table(
        "games",
        sa.Column("code", sa.Text, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("first_seq", sa.Integer, nullable=False),
        sa.Column("last_seq", sa.Integer),
        sa.Column("tenures", sa.Text, nullable=False),
    )
    op.add_column("tables", sa.Column("snapshot_seq", sa.Integer))
    op.add_column("tables", sa.Column("snapshot", sa.Text))
    op.add_column("secrets", sa.Column("kind", sa.Text))
    op.execute("UPDATE secrets SET kind = CASE WHEN expires_at IS NULL THEN 'token' ELSE 'personal-code' END")
    with op.batch_alter_table("secrets") as secrets:
        secrets.alter_column("kind", nullable=False)
    for name in ("members", "results"):
        op.execute(f"DELETE FROM {name} WHERE player NOT IN (SELECT id FROM players)")
        with op.batch_alter_table(name) as table:
            table.create_foreign_key(f"{name}_player_fkey", "players", ["player"], ["id"])


def _rewrite_events(connection: sa.Connection) -> None:
    # Cards are nearly all of the rows, so the database rewrites those by itself.
    acted = sa.func.replace(sa.func.replace(_events.c.body, '"card-played"', '"acted"'), '"card":', '"action":')
    connection.execute(sa.update(_events).where(_events.c.kind == "card-played").values(body=acted))
    changing = _events.c.kind.in_(["opened", "game-started", "contract-chosen", "round-scored", "held"])
    rewrite = sa.update(_events).where(_events.c.code == sa.bindparam("table"), _events.c.seq == sa.bindparam("number"))
    for code in connection.scalars(sa.text("SELECT code FROM tables")).all():
        query = sa.select(_events.c.seq, _events.c.body).where(_events.c.code == code, changing).order_by(_events.c.seq)
        rows = connection.execute(query).all()
        bodies = rewritten([json.loads(row.body) for row in rows])
        changes = [
            {"table": code, "number": row.seq, "body": json.dumps(body, separators=(",", ":"))}
            for row, body in zip(rows, bodies, strict=True)
        ]
        connection.execute(rewrite, changes)


def rewritten(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One table's events, in order."""
    choice = contract = ""
    for event in events:
        match event["kind"]:
            case "opened":
                seed, practice, lesson = (event.pop(key, None) for key in ("seed", "practice", "lesson"))
                solo = bool(practice) or seed is not None
                event["policy"] = {
                    "seed": seed,
                    "solo": solo,
                    "counts": not practice,
                    "lasting": not practice,
                    "lesson": lesson,
                }
            case "game-started":
                event["rules"] = {"lists": event.pop("lists"), "slam": event.pop("slam")}
            case "contract-chosen":
                contract = event.pop("contract")
                choice = f"choose {contract} {event.pop('trump') or ''}".rstrip()
                event |= {"kind": "acted", "action": choice}
            case "round-scored":
                # Under the rules of the time, only a slam gave a score the opposite sign to its contract.
                sign = -1 if contract.startswith(_BONUS) else 1
                slam = next((seat for seat, score in enumerate(event["scores"]) if score * sign < 0), None)
                event |= {"choice": choice, "slam": slam}
            case "held":
                event["kind"] = "hold-changed"
    return events
