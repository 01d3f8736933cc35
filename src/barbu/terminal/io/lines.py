"""Lines from standard input, read only when one is asked for."""

import asyncio
import codecs
import io
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future

from barbu.rules import InputError

LONGEST_LINE = 4096
"""The rest of a longer line is dropped, so that endless input takes no memory."""


class UndecodableError(InputError):
    """It ends piped input, whose later lines would be taken as answers to the wrong questions."""


def is_garbled(text: str) -> bool:
    """Python keeps bytes that it could not decode as surrogates. UTF-16 may decode, with a NUL beside each letter."""
    return bool(re.search("[\ud800-\udfff]|\0[^\0]\0", text))


class LineReader:
    def __init__(self, read: Callable[[int], bytes | None], encoding: str) -> None:
        """``read`` must be unbuffered: a thread left waiting in a buffered reader crashes Python's exit."""
        self._read = read
        # Bad bytes are kept until their line is asked for, so that the lines before it still count.
        self._decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("surrogateescape"), True)
        self._count = 0
        self._unread = ""
        self._next: asyncio.Future[bytes] | None = None

    async def line(self) -> str:
        """Raises ``EOFError`` at the end of input, and ``UndecodableError`` on a line that is not text."""
        line = await self._peek()
        self._unread = self._unread.partition("\n")[2]
        self._count += 1
        if is_garbled(line):
            raise UndecodableError("line-not-utf8", line=self._count)
        return line

    async def take_if(self, wanted: Callable[[str], bool]) -> bool:
        """Waits for the next line, and leaves it for later unless it is wanted."""
        try:
            return wanted(await self._peek()) and bool(await self.line())
        except EOFError:
            return False

    async def _peek(self) -> str:
        while "\n" not in self._unread:
            # The read is shielded and kept, so that a cancelled caller loses no input.
            self._next = self._next or self._read_in_thread()
            chunk, self._next = await asyncio.shield(self._next), None
            self._unread = self._unread[:LONGEST_LINE] + self._decoder.decode(chunk, final=not chunk)
            if not chunk and not self._unread:
                raise EOFError
            if not chunk and "\n" not in self._unread:
                self._unread += "\n"
        return self._unread.partition("\n")[0][:LONGEST_LINE].removeprefix("\ufeff").strip()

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
