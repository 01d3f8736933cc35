"""``--record``: the game so far, written when it ends and when the player leaves."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from barbu.protocol.replies import File
from barbu.protocol.requests import Download
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.session import OFFLINE, RefusalError, Session
from barbu.terminal.io.console import Console
from barbu.terminal.io.record_files import check_free, save_record

_PATIENCE_SECONDS = 5


class AtTable(Protocol):
    """A person's client, or a bot's."""

    console: Console
    session: Session
    mirror: Mirror

    @property
    def finished(self) -> bool: ...

    async def until(self, condition: Callable[[], bool]) -> None: ...


async def check_free_for_table(session: Session, code: str, path: Path | None) -> None:
    """Raises ``InputError`` if the file holds anything but an earlier record of that table's game."""
    record = None
    if path:
        with suppress(RefusalError):
            record = await _fetch(session, code)
    check_free(path, record)


async def keep_record(client: AtTable, path: Path | None) -> None:
    """Runs until it is cancelled."""
    written: list[str] = []
    try:
        while True:
            await client.until(lambda: client.finished)
            await _write(client, path, written)
            await client.until(lambda: not client.finished)
    finally:
        await _write(client, path, written)


async def _fetch(session: Session, code: str) -> str:
    return (await session.fetch(Download(code, "json"), File)).text


async def _write(client: AtTable, path: Path | None, written: list[str]) -> None:
    if not path or not client.mirror.table.game or (written and not client.mirror.sheet):
        return
    # When the connection has gone, the player has been told so already.
    with suppress(TimeoutError, ConnectionError):
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                record = await _fetch(client.session, client.mirror.table.code)
        except RefusalError as refusal:
            failed = client.console.voice("term-record-failed", path=str(path))
            client.console.screen.say(failed if refusal.code == OFFLINE else refusal.text)
            return
        if record not in written and _save(client, path, record):
            written.append(record)


def _save(client: AtTable, path: Path, record: str) -> bool:
    """Not in a thread: leaving the table would cancel the wait, and the player would not learn where it went."""
    try:
        saved = save_record(path, record)
    except OSError:
        client.console.tell("term-record-failed", path=str(path))
        return False
    if saved != path:
        client.console.tell("term-file-saved", path=str(saved))
    return True
