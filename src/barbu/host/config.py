"""How a host is set up, and what it is given from outside."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from barbu.bots.levels import DEFAULT_LEVEL
from barbu.host.limits import Limits
from barbu.host.owner_key import OwnerKey
from barbu.protocol.options import Options


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An event loop is one; tests bring their own, and never sleep."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...


@dataclass(frozen=True, kw_only=True)
class HostConfig:
    options: Options = field(default_factory=Options)
    """What a new table starts with."""
    level: str = DEFAULT_LEVEL
    seed: int | None = None
    grace: float = 30
    """Seconds before a bot stands in for someone who has dropped, or the master's role passes on."""
    linger: float = 5
    """Seconds that an empty table stays in memory, so that a page reload does not load it again."""
    share_url: str | None = None
    owner_key: OwnerKey | None = None
    """Set on a private server."""
    community: bool = True
    """Other people can reach it."""
    accounts: bool = True
    limits: Limits = field(default_factory=Limits)
