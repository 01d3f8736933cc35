"""The tables of matches, ratings and matchmaking."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from barbu.store.community_schema import clubs, reference
from barbu.store.schema import metadata, players


def _match() -> Column[str]:
    return reference("matches.id", "match", key=True, index=False)


def _number(name: str, *, key: bool = False) -> Column[int]:
    return Column(name, Integer, primary_key=key, autoincrement=False, nullable=False)


# A daily deal is a match too. A match outlives its organiser and its club, since other people have played it.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("organiser", Text, ForeignKey(players.c.id, ondelete="SET NULL"), index=True),
    Column("club", Text, ForeignKey(clubs.c.id, ondelete="SET NULL"), index=True),
    Column("title", Text, nullable=False),
    Column("closes_at", Double, nullable=False, index=True),
    # These three are JSON. The second is how the daily deal's rival played, and the third sums up the standings.
    Column("setup", Text, nullable=False),
    Column("rival", Text),
    Column("ranking", Text),
)

# Apart from the match, so that nothing which shows a match reads its cards.
match_deals = Table(
    "match_deals",
    metadata,
    _match(),
    _number("number", key=True),
    Column("hands", Text, nullable=False),
)

# The move that the bots make in each position that any entrant has reached.
match_replies = Table(
    "match_replies",
    metadata,
    _match(),
    Column("position", Text, primary_key=True),
    Column("action", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    _match(),
    reference("players.id", "player", key=True),
    reference("tables.code", "code"),
    Column("ranked", Boolean, nullable=False),
    # It is a daily deal that was begun on its own day.
    Column("on_the_day", Boolean, nullable=False),
    # "playing", "finished" or "left".
    Column("state", Text, nullable=False),
    # Each finished deal's, in JSON, and how many of them came before the close.
    Column("scores", Text, nullable=False),
    _number("in_time"),
    # When it last changed in a way that the standings must take in.
    Column("changed_at", Double),
    Index("ix_entries_changed", "match", "changed_at"),
)

# The standings as they were last worked out, a page to a row, so that showing one costs the same in any field.
match_pages = Table(
    "match_pages",
    metadata,
    _match(),
    _number("page", key=True),
    Column("least_merit", Double, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_match_pages_merit", "match", "least_merit"),
)

# A game's row is made anew when it ends, so ended games are numbered in the order in which they were rated.
rated_games = Table(
    "rated_games",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    reference("tables.code", "code"),
    _number("game"),
    Column("preset", Text, nullable=False),
    Column("sides", Text, nullable=False),
    Column("ending", Text, index=True),
    Column("ended_at", Double),
)

# A player's rating after each of their games. It can all be made again from ``rated_games`` and the logs.
ratings = Table(
    "ratings",
    metadata,
    reference("players.id", "player", key=True, index=False),
    Column("preset", Text, primary_key=True),
    _number("games", key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    _number("place"),
    Column("rated_at", Double, nullable=False),
)

# Those who wait for a game. The code is set once they have been given a table.
queue = Table(
    "queue",
    metadata,
    reference("players.id", "player", key=True, index=False),
    Column("preset", Text, nullable=False, index=True),
    Column("since", Double, nullable=False),
    Column("code", Text),
)

# How long people have lately waited for each preset. Its row is also the lock on that queue.
waits = Table("waits", metadata, Column("preset", Text, primary_key=True), Column("seconds", Double))
