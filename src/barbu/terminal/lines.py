"""Lines from standard input, read only when one is asked for."""

import asyncio
import codecs
import threading
from collections.abc import Callable
from concurrent.futures import Future

LONGEST_LINE = 4096
"""In bytes. The rest of a longer line is dropped, so that endless input takes no memory."""


class LineReader:
    def __init__(self, read: Callable[[int], bytes | None], encoding: str) -> None:
        """``read`` must be unbuffered: a thread left waiting in a buffered reader crashes Python's exit."""
        self._read = read
        self._encoding = "cp1252" if codecs.lookup(encoding).name in ("utf-8", "ascii") else encoding
        self._unread = b""
        self._next: asyncio.Future[bytes] | None = None

    async def line(self) -> str:
        """Raises ``EOFError`` at the end of input."""
        while b"\n" not in self._unread:
            # Shielded and kept, so that a caller who gives up loses nothing.
            self._next = self._next or self._read_in_thread()
            chunk, self._next = await asyncio.shield(self._next), None
            if not chunk and not self._unread:
                raise EOFError
            self._unread = self._unread[:LONGEST_LINE] + (chunk or b"\n")
        line, _, self._unread = self._unread.partition(b"\n")
        try:
            return line[:LONGEST_LINE].decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            return line[:LONGEST_LINE].decode(self._encoding, "replace").strip()

    def _read_in_thread(self) -> asyncio.Future[bytes]:
        result: Future[bytes] = Future()

        def read() -> None:
            try:
                result.set_result(self._read(LONGEST_LINE) or b"")
            except OSError:
                result.set_result(b"")

        # Not an executor, whose threads the process waits for at exit.
        threading.Thread(target=read, daemon=True).start()
        return asyncio.wrap_future(result)
