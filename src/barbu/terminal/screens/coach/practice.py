"""Deals that count for nothing: the guide's, and those played again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from barbu.narration.voice import Voice
from barbu.protocol.requests import FIRST_LESSONS, LESSONS, StartLesson, StepAway
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry, find, pick

Stay = Callable[[TableClient], Awaitable[None]]
"""Takes the keys at a table. It is passed in, since a table leads to a review and a review to a table."""


async def practise(outer: Dialogue, stay: Stay, enter: Callable[[TableClient], Awaitable[None]]) -> bool:
    """Plays the deal as often as the player likes. Returns whether it was played to its end."""
    if outer.before_leaving:
        await outer.before_leaving()
    while True:
        client = TableClient.within(outer, practice=True)
        await enter(client)
        await stay(client)
        if not client.once_more:
            break
    outer.session.listener = lambda _: None
    with suppress(RefusalError):
        await outer.session.request(StepAway())
    return client.finished


async def guide(outer: Dialogue, stay: Stay) -> None:
    outer.console.guide("term-first-steps")
    for lesson in range(1, FIRST_LESSONS + 1):
        if not await practise(outer, stay, partial(TableClient.enter, request=StartLesson(lesson, outer.pace))):
            return
    outer.console.tell("term-guide-done")


async def lesson(outer: Dialogue, stay: Stay, text: str = "") -> None:
    """One of those that follow the guide's."""
    voice, numbers = outer.voice, range(FIRST_LESSONS + 1, LESSONS + 1)
    entries = [
        Entry(number, voice(f"web-lesson-{number}"), words=[Voice.of("en")(f"web-lesson-{number}")])
        for number in numbers
    ]
    picked = find(entries, text) or await pick(outer.console, voice("term-do-lesson"), entries)
    if picked:
        await practise(outer, stay, partial(TableClient.enter, request=StartLesson(picked.value, outer.pace)))
