"""The secret by which each server knows this player, kept in the data folder."""

import hashlib
import json
import os
import tempfile
from pathlib import Path

import msgspec

from barbu.rules import BarbuError


class Known(msgspec.Struct, frozen=True):
    player: str
    token: str


class TokenFile:
    def __init__(self, data: Path, server: str) -> None:
        """The server's address includes its scheme, so that a token given over TLS is never sent without it."""
        self._data, self._server = data, server
        self.path = data / "tokens" / f"{_file_name(server)}.json"
        # Now, so that a folder which cannot be written stops us before there is a token to lose.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    def read(self) -> Known | None:
        """A damaged file is refused and left alone, since the player's seats may still be got from it."""
        try:
            return msgspec.convert(json.loads(self.path.read_bytes()), Known)
        except FileNotFoundError:
            # A server that was first reached without TLS knows the same player with it.
            plain = self._server.replace("https://", "http://", 1)
            return TokenFile(self._data, plain).read() if plain != self._server else None
        except (ValueError, RecursionError):
            raise BarbuError("token-damaged", path=str(self.path)) from None

    def write(self, known: Known) -> None:
        """Whole or not at all, and readable by its owner alone."""
        with tempfile.NamedTemporaryFile(dir=self.path.parent, delete=False) as draft:
            draft.write(msgspec.json.encode({"server": self._server, **msgspec.structs.asdict(known)}))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self.path)

    def set_aside(self, known: Known) -> Path:
        """Returns a data folder with which to be that player again."""
        folder = self._data / "former" / _file_name(known.player)[:8]
        TokenFile(folder, self._server).write(known)
        return folder


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
