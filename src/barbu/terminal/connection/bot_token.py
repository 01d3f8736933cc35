"""The secret by which a bot gets its seat back when its command is run again.

A bot is a new player at each table, and never the person whose data folder it uses. Its file is locked while it plays,
so that a second copy of the same bot takes a seat of its own.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from barbu.terminal.io.files import write_whole


class BotToken:
    def __init__(self, data: Path, server: str, bot: str) -> None:
        self._folder, self._server, self._bot = data / "bot-tokens", server, bot
        self._held: tuple[Path, FileLock] | None = None
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def claim(self, code: str) -> str | None:
        """That of an earlier run at this table, if no other process is using it."""
        for path in sorted(self._folder.glob(f"{self._key(code)}-*.token")):
            with suppress(Timeout, FileNotFoundError):
                self._lock(path)
                return path.read_text("ascii", "replace")
        return None

    def keep(self, code: str, token: str) -> None:
        self.forget()
        path = self._folder / f"{self._key(code)}-{_digest(token)}.token"
        self._lock(path)
        write_whole(path, token.encode())

    def release(self) -> None:
        if self._held:
            self._held[1].release()
            self._held = None

    def forget(self) -> None:
        """Once the bot has no seat to come back to."""
        if self._held:
            path, lock = self._held
            path.unlink(missing_ok=True)
            self.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def _lock(self, path: Path) -> None:
        self.release()
        (lock := FileLock(path.with_suffix(".lock"), blocking=False)).acquire()
        self._held = path, lock

    def _key(self, code: str) -> str:
        return _digest(f"{self._server}/t/{code} {self._bot}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
