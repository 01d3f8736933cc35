"""The secret that makes a client the owner of a private server's data folder."""

import hmac
import os
import secrets
import time
from pathlib import Path

_FILE = "owner.key"
_TICKET_SECONDS = 120


class OwnerKey:
    def __init__(self, data: Path) -> None:
        """Made on first use, in a file that only this account can read."""
        with os.fdopen(os.open(data / _FILE, os.O_RDWR | os.O_CREAT, 0o600), "r+", encoding="ascii") as file:
            self.key = file.read().strip()
            if not self.key:
                self.key = secrets.token_hex(16)
                file.write(self.key)
        self._spent: set[str] = set()

    def ticket(self) -> str:
        """Stands for the key once, and briefly: other accounts can read the command line that opens a browser."""
        return self._signed(str(time.time_ns()))

    def admits(self, given: str) -> bool:
        if _same(given, self.key):
            return True
        made = given.partition("-")[0]
        if given in self._spent or not _same(given, self._signed(made)):
            return False
        self._spent.add(given)
        return time.time() - int(made) / 1e9 < _TICKET_SECONDS

    def _signed(self, text: str) -> str:
        return f"{text}-{hmac.digest(self.key.encode(), text.encode(), 'sha256').hex()[:32]}"


def _same(first: str, second: str) -> bool:
    return hmac.compare_digest(first.encode(), second.encode())
