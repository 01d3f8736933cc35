"""The server's log: what happened and where in the code, and never a secret, a name or a card."""

import asyncio
import errno
import logging
import math
import traceback
from typing import Any

from aiohttp.http import HttpProcessingError

from barbu.rules import BarbuError

_QUIET_SECONDS = 10
_MOST_REMEMBERED = 1000
# Windows gives the first for a connection that is reset while it is being accepted, and Wine the second.
_ERROR_NETNAME_DELETED, _ERROR_UNEXP_NET_ERR = 64, 59


class DiscreetFormatter(logging.Formatter):
    """An exception's message may quote anything, so only its type and its place are shown."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        if record.name.startswith("aiohttp"):
            # Its arguments are a client's address, or their request.
            record.message = str(record.msg).replace("%s", "…")
        # Below its first line, asyncio prints the objects involved.
        return super().formatMessage(record).partition("\n")[0]

    def formatException(self, ei: Any) -> str:
        parts, seen = list[str](), set()
        error: BaseException | None = ei[1]
        while error and id(error) not in seen:
            seen.add(id(error))
            frames = "".join(traceback.format_tb(error.__traceback__))
            code = f": {error.code}" if isinstance(error, BarbuError) else ""
            parts.insert(0, f"Traceback (most recent call last):\n{frames}{type(error).__name__}{code}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n".join(parts)


class NoiseFilter(logging.Filter):
    """Drops strangers' malformed requests, and a warning that was given a moment ago: an outage brings thousands."""

    def __init__(self) -> None:
        super().__init__()
        self._given_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError):
            return False
        if record.levelno != logging.WARNING:
            return True
        message = record.getMessage()
        if record.created - self._given_at.get(message, -math.inf) < _QUIET_SECONDS:
            return False
        if len(self._given_at) >= _MOST_REMEMBERED:
            self._given_at.clear()
        self._given_at[message] = record.created
        return True


def is_reset(error: BaseException | None) -> bool:
    """Whether the other end dropped the connection, which is no fault of the server's."""
    return isinstance(error, OSError) and (
        isinstance(error, ConnectionResetError | ConnectionAbortedError)
        or error.errno == errno.ENOTCONN
        or getattr(error, "winerror", None) in (_ERROR_NETNAME_DELETED, _ERROR_UNEXP_NET_ERR)
    )


def report_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An event loop's exception handler. On Windows, asyncio would print a traceback for each reset connection."""
    if not is_reset(context.get("exception")):
        loop.default_exception_handler(context)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    handler.addFilter(NoiseFilter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("barbu").setLevel(logging.INFO)
