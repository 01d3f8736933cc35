"""``--record``: the game so far, written when it ends and when the player leaves."""

import asyncio
from contextlib import suppress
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
    try:
        while True:
            await client.until(lambda: client.finished)
            await _write(client, path)
            await client.until(lambda: not client.finished)
    finally:
        await _write(client, path)


async def _write(client: Client, path: Path | None) -> None:
    if not path or not client.mirror.table.game:
        return
    # When the connection has gone, the player has been told so already.
    with suppress(TimeoutError, ConnectionError):
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                answer = await client.session.fetch(GetRecord(client.mirror.table.code), GameRecord)
            text = write_record(msgspec.convert(answer.record, Record))
            await asyncio.to_thread(path.write_text, text, "utf-8")
        except RefusalError as refusal:
            if refusal.code != OFFLINE:
                client.console.screen.say(refusal.text)
            else:
                client.console.tell("term-record-failed", path=str(path))
        except OSError as error:
            if not error.filename:
                raise
            client.console.tell("term-record-failed", path=str(path))
