"""The player's own tables, as the lobby and ``--resume`` list them."""

from collections.abc import Sequence

from barbu.narration.voice import Voice
from barbu.protocol.replies import LobbyEntry
from barbu.protocol.requests import LeaveTable
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.display import dated
from barbu.terminal.widgets.menus import Entry, pick, yes_and_no


def label(voice: Voice, table: LobbyEntry) -> str:
    return dated(voice, table.updated, table.text)


async def remove_one(dialogue: Dialogue, tables: Sequence[LobbyEntry]) -> None:
    console, voice = dialogue.console, dialogue.voice
    entries: list[Entry[LobbyEntry | None]] = [Entry(one, label(voice, one), words=[one.code]) for one in tables]
    # Enter alone takes the default, which must remove nothing.
    entries.append(Entry(None, voice("term-remove-none")))
    picked = await pick(console, voice("term-question-remove"), entries)
    if not (picked and (table := picked.value)):
        raise dialogue.refusal("term-cancelled")
    if table.status in ("playing", "paused"):
        sure = await pick(console, f"{table.leaving} {voice('term-sure-give-up')}".lstrip(), yes_and_no(voice))
        if not (sure and sure.value):
            raise dialogue.refusal("term-cancelled")
    await dialogue.session.request(LeaveTable(table.code))
    console.tell("term-table-removed")
