"""Plays the only legal card for a player who has asked for that."""

import asyncio
import time
from contextlib import suppress

from barbu.protocol.commands import Play
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.screens.table.client import TableClient

# How long after the card has gone a move may still have been meant for its turn. A line takes longer than a key.
_LATE_KEY_SECONDS = 1
_LATE_LINE_SECONDS = 3


async def play_forced_cards(client: TableClient) -> None:
    """Runs until it is cancelled."""
    while True:
        await client.until(lambda: client.forced_move is not None)
        if move := client.forced_move:
            await _play_after_pause(client, move)


async def _play_after_pause(client: TableClient, move: Play) -> None:
    def is_overtaken() -> bool:
        return client.forced_move != move

    with suppress(TimeoutError):
        await asyncio.wait_for(client.until(is_overtaken), client.thinking.draw(client.seconds_left))
    if is_overtaken():
        return
    late = _LATE_KEY_SECONDS if client.console.keyboard else _LATE_LINE_SECONDS
    client.move_is_late_until = time.monotonic() + late
    try:
        await client.session.request(move)
    except RefusalError as refusal:
        if not is_overtaken():
            client.console.screen.say(refusal.text, YELLOW)
    await client.until(is_overtaken)
