"""Somebody else's sheet, whose rounds are told as they come."""

import asyncio

from barbu.narration import scorepad
from barbu.protocol.replies import SavedSheet
from barbu.protocol.sheets import GetSheet
from barbu.scorepad.scoring import scoresheet_of
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import first_of
from barbu.terminal.io.screen import BOLD
from barbu.terminal.screens.score import reading
from barbu.terminal.screens.score.syncing import PASSING, POLL_SECONDS, Link
from barbu.terminal.widgets.dialogue import saying_refusals
from barbu.terminal.widgets.menus import pick


async def follow(link: Link, saved: SavedSheet) -> None:
    console, voice = link.console, link.console.voice

    def turn() -> str:
        return scorepad.turn(voice, scorepad.names_of(saved.content), scoresheet_of(saved.content))

    async def watch() -> None:
        nonlocal saved
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                reply = await link.request(GetSheet(saved.sheet))
            except RefusalError as refusal:
                if refusal.code not in PASSING:
                    raise
                continue
            if isinstance(reply, SavedSheet) and reply.content != saved.content:
                for line in scorepad.changes(voice, saved.content, reply.content):
                    console.screen.say(line)
                saved = reply
                reading.standings(console, saved.content)
                console.screen.say(turn())

    async def answer() -> None:
        entries = [reading.command(console, name) for name in (*reading.READINGS, "quit")]
        while (entry := await pick(console, turn(), entries)) and entry.value != "quit":
            with saying_refusals(console):
                reading.READINGS[entry.value](console, saved.content)

    console.screen.say(f"{saved.plan.title}. {voice('pad-following')}", BOLD)
    reading.standings(console, saved.content)
    await first_of(answer(), watch())
