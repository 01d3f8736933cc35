"""The secret by which each server knows this player, kept in the data folder."""

import hashlib
import os
import tempfile
from pathlib import Path


class TokenFile:
    def __init__(self, data: Path, server: str) -> None:
        """The server's address includes its scheme, so that a token given over TLS is never sent without it."""
        self._path = data / "tokens" / hashlib.sha256(server.encode()).hexdigest()[:32]
        # Now, so that a folder which cannot be written stops us before there is a token to lose.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    def read(self) -> str | None:
        try:
            return self._path.read_text("utf-8", "replace").strip() or None
        except FileNotFoundError:
            return None

    def write(self, token: str) -> None:
        """Whole or not at all, and readable by its owner alone."""
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=self._path.parent, delete=False) as draft:
            draft.write(token)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._path)
