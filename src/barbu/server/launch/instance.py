"""One private server to a data folder: a second launch finds the first, and uses it."""

import socket
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import msgspec
from filelock import FileLock, Timeout

from barbu.rules import BarbuError
from barbu.server.settings import fingerprint

PATIENCE = 30
_PORTS_TRIED = 20


class Addresses(msgspec.Struct, frozen=True):
    own: str
    shared: list[str]
    """Where others on the network reach it, the likeliest first."""
    seed: int | None = None
    own_bot: str | None = None


class _Health(msgspec.Struct):
    folder: str


class Instance:
    """The system frees the lock when its holder dies, so a crash leaves nothing to clean up."""

    def __init__(self, data: Path) -> None:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._data, self._note = data, data / "launch.json"
        self._lock = FileLock(data / "launch.lock", blocking=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock.is_locked:
            self._note.unlink(missing_ok=True)
            self._lock.release()

    def claim(self) -> Addresses | None:
        """The server that has the folder, or None if it is now ours to serve. Waits for one that starts or stops."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(Timeout):
                self._lock.acquire()
                self._note.unlink(missing_ok=True)
                return None
            with suppress(OSError, HTTPException, msgspec.DecodeError):
                addresses = msgspec.json.decode(self._note.read_bytes(), type=Addresses)
                if _folder_served_at(addresses.own) == fingerprint(self._data):
                    return addresses
            time.sleep(0.1)
        raise BarbuError("running-silent", folder=str(self._data))

    def publish(self, addresses: Addresses) -> None:
        self._note.write_bytes(msgspec.json.encode(addresses))


def _folder_served_at(url: str) -> str:
    # Not urllib, which would send this through the user's proxy.
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=2)) as connection:
        connection.request("GET", "/healthz")
        return msgspec.json.decode(connection.getresponse().read(), type=_Health).folder


def free_port(host: str, preferred: int, lan: Iterable[str] = ()) -> int:
    """The first from ``preferred`` up that is free at every address, so that it is the same each time; 0 is any."""
    others = set(lan) - {host}
    for port in range(preferred, min(preferred + _PORTS_TRIED, 65536)):
        with suppress(OSError), socket.create_server((host, port)) as listener:
            found: int = listener.getsockname()[1]
            for address in others:
                socket.create_server((address, found)).close()
            return found
    return preferred
