"""How a server is set up."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from barbu.bots.own_bot import OwnBot
from barbu.host.config import HostConfig
from barbu.host.limits import Limits
from barbu.host.owner_key import OwnerKey
from barbu.protocol.options import OptionChanges, Options
from barbu.rules import Ruleset
from barbu.store.retention import KEEP_DAYS
from barbu.table.options import changed

DEFAULT_PORT = 8652


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    """0 lets the system pick one."""
    lan: tuple[str, ...] = ()
    """Further addresses of this machine to listen on, at the same port."""
    database: str | None = None
    """By default, the SQLite file in the data folder."""
    private: bool = False
    """Whoever shows the key in the data folder is its owner."""
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose X-Forwarded-For is believed."""
    node_url: str | None = None
    """Where the other nodes reach this one; by default, its own host and port."""
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    """Metrics have a listener of their own, or none, so that no proxy can publish them by mistake."""
    keep_days: int = KEEP_DAYS
    """How long a table at which no game began is kept; 0 is for ever, as it always is on a private server."""
    table: OptionChanges = field(default_factory=OptionChanges)
    """What new tables start with."""
    rules: Ruleset | None = None
    """The game that the page offers first."""
    level: str | None = None
    """The bots that the page offers first: a level, or the name of ``own_bot``."""
    own_bot: OwnBot | None = None
    seed: int | None = None
    grace: float = HostConfig.grace
    limits: Limits = field(default_factory=Limits)

    def host_config(self) -> HostConfig:
        no_waiting = Options(gap=0) if self.table.pace == 0 else Options()
        return HostConfig(
            options=changed(no_waiting, self.table),
            level=self.level if self.level and not self.own_bot else HostConfig.level,
            own_bot=self.own_bot,
            seed=self.seed,
            grace=self.grace,
            share_url=self.public_url.rstrip("/") if self.public_url else None,
            owner_key=OwnerKey(self.data) if self.private else None,
            community=not self.private or bool(self.lan),
            accounts=not self.private,
            limits=self.limits,
        )


def fingerprint(data: Path) -> str:
    """Lets a second launch recognise the server that has its data folder, without showing the path."""
    return hashlib.sha256(bytes(data.resolve())).hexdigest()[:16]
