"""What one client may use. Every limit lies well above what real play brings."""

from dataclasses import dataclass
from typing import Literal

from barbu.rules import BarbuError

_STRAINED_SECONDS = 0.2
_LONGEST_COUNTED = 0.5
_STRAIN_MOVES = 500
_STRAIN_MEMORY_SECONDS = 5

PlayerRate = Literal["chat", "pages", "changes", "calls", "heavy"]


class LimitError(BarbuError):
    """A stated limit was reached."""


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True, kw_only=True)
class Limits:
    requests: Rate = Rate(120, 40)
    """For each connection. Accepted moves are free, since the turn order already bounds them."""
    games_read: Rate = Rate(40, 1)
    """For each connection: requests that read or check a whole game."""
    chat: Rate = Rate(10, 0.5)
    """For each player, as are the next four."""
    pages: Rate = Rate(60, 4)
    changes: Rate = Rate(60, 0.5)
    calls: Rate = Rate(30, 1 / 20)
    """Invitations, requests for friendship, and whatever else draws other people's attention."""
    heavy: Rate = Rate(10, 1 / 120)
    """Reports, new clubs and downloads of all one's data."""
    wrong_codes: Rate = Rate(10, 1 / 30)
    """For each player."""
    wrong_codes_per_address: Rate = Rate(240, 1 / 30)
    """A school shares an address, and makes its typos all at once. The steady rate is what bounds guessing."""
    new_players_and_tables: Rate = Rate(1000, 0.1)
    """For each address: a school's pupils, their tables and their lessons."""
    connections_per_address: int = 1000
    connections_per_player: int = 10
    tables_per_player: int = 30
    spectators: int = 50
    friends: int = 500
    blocks: int = 500
    unread_from_one: int = 50
    clubs_per_player: int = 20
    club_members: int = 500
    seasons: int = 200
    sheets_per_player: int = 1000
    awake_tables: int = 3000
    tables_despite_strain: int = 100
    """With fewer, it is a slow disk or a busy neighbour that holds moves up, and refusing tables would not help."""


class Bucket:
    """A token bucket."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._at = rate, rate.burst, now

    def level(self, now: float) -> float:
        self._tokens = min(self._rate.burst, self._tokens + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._tokens

    def take(self, now: float) -> bool:
        if self.level(now) < 1:
            return False
        self._tokens -= 1
        return True

    def add(self, tokens: float) -> None:
        self._tokens += tokens


class Buckets:
    """One bucket for each key."""

    def __init__(self, rate: Rate, code: str) -> None:
        self._rate, self._code = rate, code
        self._buckets: dict[str, Bucket] = {}

    def take(self, key: str, now: float) -> None:
        self.check(key, now)
        self.charge(key, now)

    def check(self, key: str, now: float) -> None:
        if self.is_empty(key, now):
            raise LimitError(self._code)

    def is_empty(self, key: str, now: float) -> bool:
        return key in self._buckets and self._buckets[key].level(now) < 1

    def charge(self, key: str, now: float) -> None:
        """May run into debt, so that many attempts at once gain nothing."""
        self._buckets.setdefault(key, Bucket(self._rate, now)).add(-1)

    def forget_full(self, now: float) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.level(now) < self._rate.burst}


class Quota:
    """Counts what each key holds at once."""

    def __init__(self, limit: int, code: str) -> None:
        self._limit, self._code = limit, code
        self._held: dict[str, int] = {}

    def take(self, key: str) -> None:
        if self._held.get(key, 0) >= self._limit:
            raise LimitError(self._code, limit=self._limit)
        self._held[key] = self._held.get(key, 0) + 1

    def give_back(self, key: str) -> None:
        if left := self._held.pop(key) - 1:
            self._held[key] = left


class Strain:
    """How long moves have lately waited to be saved, which grows when either the processor or the store is full."""

    def __init__(self) -> None:
        self._seconds = self._at = 0.0

    def note(self, seconds: float, now: float) -> None:
        # Samples are capped, since one long pause delays every move in flight without the node being full.
        self._seconds += (min(seconds, _LONGEST_COUNTED) - self._seconds) / _STRAIN_MOVES
        self._at = now

    def is_high(self, now: float) -> bool:
        return self._seconds > _STRAINED_SECONDS and now - self._at < _STRAIN_MEMORY_SECONDS


class Meters:
    """The running state of the limits that span connections."""

    def __init__(self, limits: Limits) -> None:
        self.chat = Buckets(limits.chat, "chat-too-fast")
        self.pages = Buckets(limits.pages, "too-fast")
        self.changes = Buckets(limits.changes, "too-fast")
        self.calls = Buckets(limits.calls, "too-often")
        self.heavy = Buckets(limits.heavy, "too-often")
        self.wrong_codes = Buckets(limits.wrong_codes, "too-many-guesses")
        self.wrong_codes_by_address = Buckets(limits.wrong_codes_per_address, "too-many-guesses")
        self.wrong_personal_codes = Buckets(limits.wrong_codes_per_address, "too-many-guesses")
        self.creations = Buckets(limits.new_players_and_tables, "too-many-new")
        self.strain = Strain()
        self.by_address = Quota(limits.connections_per_address, "too-many-connections")
        self.by_player = Quota(limits.connections_per_player, "too-many-connections")

    def tidy(self, now: float) -> None:
        for meter in vars(self).values():
            if isinstance(meter, Buckets):
                meter.forget_full(now)
