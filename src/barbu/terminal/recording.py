"""``--record``: the game so far, written when it ends and when the player leaves.

A rematch goes to a numbered file beside the first, whose record it must not replace.
"""

import asyncio
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from barbu.protocol.replies import GameRecord
from barbu.protocol.requests import GetRecord
from barbu.records import Record, write_record
from barbu.terminal.client import Client
from barbu.terminal.session import OFFLINE, RefusalError

_PATIENCE_SECONDS = 5


async def keep_record(client: Client, path: Path | None) -> None:
    """Runs until it is cancelled."""
    files: dict[int, Path] = {}
    try:
        while True:
            await client.until(lambda: client.finished)
            await _write(client, path, files)
            await client.until(lambda: not client.finished)
    finally:
        await _write(client, path, files)


def _beside(path: Path) -> Path:
    """A pipe or a device takes one record after another."""
    if not path.is_file():
        return path
    copies = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(copy for copy in copies if not copy.exists())


async def _write(client: Client, named: Path | None, files: dict[int, Path]) -> None:
    """``files`` holds the file of each game that has been written."""
    game = client.mirror.table.game
    if not named or not game or (files and not client.mirror.sheet):
        return
    is_another = bool(files) and game not in files
    path = files.setdefault(game, _beside(named) if is_another else named)
    # When the connection has gone, the player has been told so already.
    with suppress(TimeoutError, ConnectionError):
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                answer = await client.session.fetch(GetRecord(client.mirror.table.code), GameRecord)
            text = write_record(msgspec.convert(answer.record, Record))
            await asyncio.to_thread(path.write_text, text, "utf-8")
            if is_another:
                client.console.tell("term-file-saved", path=str(path))
        except RefusalError as refusal:
            if refusal.code != OFFLINE:
                client.console.screen.say(refusal.text)
            else:
                client.console.tell("term-record-failed", path=str(path))
        except OSError as error:
            if not error.filename:
                raise
            client.console.tell("term-record-failed", path=str(path))
