"""Lines from standard input, read only when one is asked for."""

import asyncio
import codecs
import io
import threading
from collections.abc import Callable
from concurrent.futures import Future

LONGEST_LINE = 4096
"""The rest of a longer line is dropped, so that endless input takes no memory."""


class LineReader:
    def __init__(self, read: Callable[[int], bytes | None], encoding: str) -> None:
        """``read`` must be unbuffered: a thread left waiting in a buffered reader crashes Python's exit."""
        self._read = read
        self._legacy = "cp1252" if codecs.lookup(encoding).name in ("utf-8", "ascii") else encoding
        self._decoder: io.IncrementalNewlineDecoder | None = None
        self._unread = ""
        self._next: asyncio.Future[bytes] | None = None

    async def line(self) -> str:
        """Raises ``EOFError`` at the end of input."""
        line = await self._peek()
        self._unread = self._unread.partition("\n")[2]
        return line

    async def take_if(self, wanted: Callable[[str], bool]) -> bool:
        """Waits for the next line, and leaves it for later unless it is wanted."""
        try:
            return wanted(await self._peek()) and bool(await self.line())
        except EOFError:
            return False

    async def _peek(self) -> str:
        while "\n" not in self._unread:
            # Shielded and kept, so that a caller who gives up loses nothing.
            self._next = self._next or self._read_in_thread()
            chunk, self._next = await asyncio.shield(self._next), None
            self._unread = self._unread[:LONGEST_LINE] + self._decode(chunk)
            if not chunk and not self._unread:
                raise EOFError
            if not chunk and "\n" not in self._unread:
                self._unread += "\n"
        line = self._unread.partition("\n")[0][:LONGEST_LINE]
        if any("\udc80" <= character <= "\udcff" for character in line):
            line = line.encode(errors="surrogateescape").decode(self._legacy, "replace")
        return line.strip()

    def _decode(self, chunk: bytes) -> str:
        if self._decoder is None:
            # Windows PowerShell writes its files as UTF-16.
            wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            name, errors = ("utf-16", "replace") if wide else ("utf-8-sig", "surrogateescape")
            self._decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(name)(errors), translate=True)
        return self._decoder.decode(chunk, final=not chunk)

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
