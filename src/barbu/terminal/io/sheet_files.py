"""This computer's copies of score sheets, which outlast a server that cannot be reached."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from barbu.protocol.sheets import KeptSheet, SaveSheet
from barbu.rules import BarbuError
from barbu.terminal.io.files import write_whole


class Copy(msgspec.Struct):
    content: KeptSheet
    updated: float
    saved: KeptSheet | None = None
    """What the content was before it was last changed here."""
    version: int = 0
    """The server's, at that time."""
    sending: SaveSheet | None = None
    """The request whose answer has not come."""

    @property
    def is_unsaved(self) -> bool:
        return self.sending is not None or self.content != self.saved


class SheetFiles:
    def __init__(self, data: Path, server: str | None) -> None:
        self._folder = data / "sheets" / (hashlib.sha256(server.encode()).hexdigest()[:32] if server else "local")
        self._folder.mkdir(parents=True, exist_ok=True)

    def all(self) -> dict[str, Copy]:
        return {path.stem: copy for path in self._folder.glob("*.json") if (copy := self.read(path.stem))}

    def read(self, sheet: str) -> Copy | None:
        with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeError):
            return msgspec.json.decode(self._path(sheet).read_bytes(), type=Copy)
        return None

    def write(self, sheet: str, copy: Copy) -> None:
        write_whole(self._path(sheet), msgspec.json.encode(copy))

    def remove(self, sheet: str) -> None:
        self._path(sheet).unlink(missing_ok=True)

    @contextmanager
    def holding(self, sheet: str) -> Iterator[None]:
        """Two terminals would write over each other's copy."""
        try:
            lock = FileLock(self._path(sheet).with_suffix(".lock"), blocking=False).acquire()
        except Timeout:
            raise BarbuError("sheet-open-elsewhere") from None
        with lock:
            yield

    def _path(self, sheet: str) -> Path:
        return self._folder / f"{sheet}.json"
