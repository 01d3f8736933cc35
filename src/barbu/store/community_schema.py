"""The community's tables. The database itself deletes their rows with the player, table, club or node they refer to."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from barbu.store.schema import metadata


def reference(target: str, name: str, *, key: bool = False, index: bool = True, optional: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), primary_key=key, nullable=optional, index=index)


def _player(name: str = "player", **options: bool) -> Column[str]:
    return reference("players.id", name, **options)


def _club(**options: bool) -> Column[str]:
    return reference("clubs.id", "club", **options)


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _text(name: str) -> Column[str]:
    return Column(name, Text, nullable=False)


def _time(name: str, *, index: bool = False) -> Column[float]:
    return Column(name, Double, nullable=False, index=index)


accounts = Table(
    "accounts",
    metadata,
    _player(key=True, index=False),
    # How the name looks and sounds, so that no two accounts can be taken for each other.
    Column("shape", Text, nullable=False, unique=True),
    Column("sound", Text, nullable=False, unique=True),
    # An Argon2 hash.
    _text("password"),
    # "moderator" or "host".
    Column("role", Text, index=True),
)

# One row for each setting, with its value in JSON.
preferences = Table(
    "preferences", metadata, _player(key=True, index=False), Column("name", Text, primary_key=True), _text("value")
)

# Allowances of wrong passwords, each with the time at which it will be whole again.
attempts = Table("attempts", metadata, Column("digest", Text, primary_key=True), _time("whole_at"))

presence = Table(
    "presence",
    metadata,
    _player(key=True, index=False),
    reference("nodes.id", "node", key=True),
    _time("since", index=True),
)

# News on its way to another node.
signals = Table("signals", metadata, _serial(), reference("nodes.id", "node"), _player(optional=True), _text("body"))

# One row is a request. Two people are friends when each has a row for the other.
friends = Table("friends", metadata, _player(key=True, index=False), _player("other", key=True))

blocks = Table("blocks", metadata, _player(key=True, index=False), _player("other", key=True))

messages = Table(
    "messages",
    metadata,
    _serial(),
    _player("sender", index=False),
    _player("recipient", index=False),
    _text("text"),
    _time("sent_at"),
    Column("unread", Boolean, nullable=False),
    Index("ix_messages_sent", "sender", "recipient"),
    Index("ix_messages_received", "recipient", "unread"),
)

invitations = Table(
    "invitations",
    metadata,
    _player(key=True, index=False),
    reference("tables.code", "code", key=True),
    _player("sender"),
    _time("sent_at"),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    _text("name"),
    _text("about"),
    # The code in its link. Like a table's, it is kept in clear, since members must be able to read it again.
    Column("code", Text, nullable=False, unique=True),
    # The request that opens its tables, in JSON.
    _text("opening"),
)

club_members = Table(
    "club_members",
    metadata,
    _club(key=True, index=False),
    _player(key=True),
    # "owner", "member", or "removed", for whom the link no longer works.
    _text("role"),
    _time("joined_at"),
    # They hear its chat only when they open it.
    Column("quiet", Boolean, nullable=False),
)

club_tables = Table("club_tables", metadata, reference("tables.code", "code", key=True, index=False), _club())

club_chat = Table("club_chat", metadata, _serial(), _club(), _player(), _text("text"), _time("said_at"))

seasons = Table(
    "seasons",
    metadata,
    _club(key=True, index=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Empty where it goes by its number.
    _text("name"),
)

# One row for each member at the end of each game that counts for a club.
club_results = Table(
    "club_results",
    metadata,
    _club(key=True, index=False),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, primary_key=True),
    _player(key=True),
    _time("finished_at"),
    Column("place", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("points", Double, nullable=False),
)

# What the host has set, by name, in JSON.
site = Table("site", metadata, Column("name", Text, primary_key=True), _text("value"))

# Invitations to a server that is for members only.
passes = Table(
    "passes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("uses_left", Integer, nullable=False),
    _time("expires_at"),
)

# The author is empty for one made from the command line.
announcements = Table(
    "announcements", metadata, _serial(), _player("author", optional=True), _text("text"), _time("made_at")
)

reports = Table(
    "reports",
    metadata,
    _serial(),
    _player("reporter"),
    _player("subject"),
    _text("reason"),
    # What the subject had lately said to the reporter, in JSON.
    _text("lines"),
    _time("made_at"),
)

# The log outlives a moderator, and then no longer names them.
sanctions = Table(
    "sanctions",
    metadata,
    _serial(),
    Column("actor", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    _player("subject", optional=True),
    _text("kind"),
    _text("reason"),
    _time("made_at"),
    Column("until", Double),
    # The network that was banned, for as long as the ban lasts.
    Column("network", Text),
)

mutes = Table("mutes", metadata, _player(key=True, index=False), Column("expires_at", Double))

# Score sheets for real cards. A deleted one keeps its row with an empty body, so that other devices let it go too.
sheets = Table(
    "sheets",
    metadata,
    Column("id", Text, primary_key=True),
    _player(),
    Column("version", Integer, nullable=False),
    # The versions before it, with spaces between them.
    _text("earlier"),
    # Both in JSON.
    _text("body"),
    _text("summary"),
    _time("updated_at"),
)

# The season and the time are set when the sheet is first finished, and a correction keeps them.
club_sheets = Table(
    "club_sheets",
    metadata,
    reference("sheets.id", "sheet", key=True, index=False),
    _club(),
    Column("season", Integer),
    Column("finished_at", Double),
)

sheet_columns = Table(
    "sheet_columns",
    metadata,
    reference("club_sheets.sheet", "sheet", key=True, index=False),
    _player(key=True),
    Column("seat", Integer, nullable=False),
    # "waiting" for the sheet to be finished, "asked", "accepted" or "declined".
    _text("answer"),
)
