"""The secrets by which each server knows this player, kept in the data folder.

None is ever dropped: a server that does not know a token may only be running on another database for now.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

import msgspec

from barbu.rules import BarbuError
from barbu.terminal.io.files import write_whole


class _Saved(msgspec.Struct, frozen=True):
    token: str
    earlier: tuple[str, ...] = ()


class TokenFile:
    def __init__(self, data: Path, server: str) -> None:
        """The server's address includes its scheme, so that a token given over TLS is never sent without it."""
        self._data, self._server = data, server
        self.path = data / "tokens" / _file_name(server)
        # Now, so that a folder which cannot be written stops us before there is a token to lose.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    def read(self) -> list[str]:
        """The latest first. A damaged file is refused and left alone, since seats may still be got from it."""
        tokens = _tokens_in(self.path)
        # A server that was first reached without TLS knows the same player with it.
        names = [self.path.name, _file_name(self._server.replace("https://", "http://", 1))]
        # Under former/ are the players whom a personal code once replaced.
        for folder in (self._data, *sorted(self._data.glob("former/*/"))):
            for name in names:
                with suppress(BarbuError):
                    tokens += _tokens_in(folder / "tokens" / name)
        return list(dict.fromkeys(tokens))

    def add(self, token: str) -> None:
        write_whole(self.path, msgspec.json.encode({"server": self._server, "token": token, "earlier": self.read()}))


def _tokens_in(path: Path) -> list[str]:
    try:
        saved = msgspec.convert(json.loads(path.read_bytes()), _Saved)
    except FileNotFoundError:
        return []
    except (ValueError, RecursionError):
        raise BarbuError("token-damaged", path=str(path)) from None
    return [saved.token, *saved.earlier]


def _file_name(server: str) -> str:
    return f"{hashlib.sha256(server.encode()).hexdigest()[:32]}.json"
