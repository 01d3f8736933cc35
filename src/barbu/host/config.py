"""How a host is set up, and what it is given from outside."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from barbu.bots.levels import DEFAULT_LEVEL, LEVELS
from barbu.bots.own_bot import OwnBot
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
    """Always a built-in one, since it also stands in for people, and fills the seats of rated games."""
    own_bot: OwnBot | None = None
    """The one that the operator's command line named."""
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

    @property
    def levels(self) -> tuple[str, ...]:
        """All the bots that can be seated. A name from anywhere else is only ever looked up here."""
        return (*LEVELS, self.own_bot.name) if self.own_bot else LEVELS

    def level_for(self, seated: str | None) -> str:
        """What plays a seat. A saved game may name a bot that this process was not given."""
        return seated if seated and seated in self.levels else self.level
