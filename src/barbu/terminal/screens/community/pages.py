"""Going from page to page, and doing what their buttons say."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from barbu.narration.parsing import read_word
from barbu.nicknames import is_private
from barbu.protocol import community as ask
from barbu.protocol.contests import EnterMatch, FillSeats
from barbu.protocol.pages import Button, Item
from barbu.protocol.replies import Done, File, Page, Secret, ServerMessage, SignedIn, SignedOut
from barbu.protocol.requests import Chat, ClientMessage, Join, Open, OpenReview
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.screen import BOLD
from barbu.terminal.screens.community import forms, showing
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry, pick
from barbu.terminal.widgets.saving import save_file

_BY_KEY: dict[str, ClientMessage] = {"ctrl+u": ask.GetOnline(), "ctrl+f": ask.GetFriends()}


class TableWanted(Exception):
    """The player has asked for something that takes them to a table. Every open menu gives way."""

    def __init__(self, request: ClientMessage) -> None:
        super().__init__()
        self.request = request


async def perform(dialogue: Dialogue, request: ClientMessage) -> None:
    """Returns once the player has come back from any page that it leads to."""
    # Away from a table, an invitation opens one.
    is_table = isinstance(request, Join | Open | ask.CallClub | EnterMatch | FillSeats)
    if is_table or (isinstance(request, ask.Invite) and not dialogue.before_leaving):
        raise TableWanted(_at_pace(request, dialogue.pace))
    if isinstance(request, OpenReview) and request.code and dialogue.review:
        await dialogue.review(dialogue, request.code)
    else:
        await _follow(dialogue, await dialogue.send(request))


async def press(dialogue: Dialogue, button: Button, drafts: dict[str, Any]) -> None:
    await perform(dialogue, dialogue.request_of(await forms.filled(dialogue, button, drafts)))
    drafts.clear()


async def accept_invitation(dialogue: Dialogue, _: str = "") -> None:
    invitation, dialogue.session.invitation = dialogue.session.invitation, None
    if invitation is None:
        raise dialogue.refusal("term-no-invitation")
    raise TableWanted(invitation)


async def shortcut(dialogue: Dialogue, entered: str) -> bool:
    """What works in any menu, as a key or as a line. Gives whether this was such."""
    console = dialogue.console
    with dialogue.saying_refusals():
        if entered == "f8" or (not console.keyboard and read_word(dialogue.voice, entered, ["join"]) == ("join", "")):
            await accept_invitation(dialogue)
        elif is_private(entered):
            text = entered if not console.keyboard else await dialogue.ask("whisper")
            await dialogue.send(Chat(text if is_private(text) else f"@{text}"))
        elif entered in _BY_KEY:
            await perform(dialogue, _BY_KEY[entered])
        else:
            return False
    return True


def _at_pace(request: ClientMessage, pace: float | None) -> ClientMessage:
    if isinstance(request, Open) and pace is not None:
        return replace(request, options=replace(request.options, pace=pace))
    return replace(request, pace=pace) if isinstance(request, EnterMatch) else request


async def _follow(dialogue: Dialogue, reply: ServerMessage) -> None:
    screen = dialogue.console.screen
    match reply:
        case Page():
            await _browse(dialogue, reply)
        case File():
            save_file(dialogue.console, reply, "csv" if reply.name.endswith(".csv") else "json")
        case Secret():
            screen.say(reply.text)
            screen.say(dialogue.voice("labelled", label=reply.title, value=reply.code), BOLD)
            if reply.link:
                screen.say(showing.link_text(dialogue, reply.link))
        case SignedIn():
            screen.say(reply.text)
            if reply.recovery:
                await _follow(dialogue, reply.recovery)
            await dialogue.session.welcomed.wait()
        case SignedOut():
            screen.say(reply.text)
            raise EOFError
        case Done() if reply.text:
            screen.say(reply.text)


async def _browse(dialogue: Dialogue, page: Page) -> None:
    console, said = dialogue.console, set[tuple[str, str]]()
    drafts: dict[str, dict[str, Any]] = defaultdict(dict)
    console.screen.gap()
    while True:
        showing.say_page(dialogue, page, said)
        entries = showing.entries(dialogue, page)
        # An empty line goes back, and Enter takes the first entry.
        default = entries[0].value if console.keyboard else None
        entry = await pick(console, page.title, entries, default, aside=lambda entered: shortcut(dialogue, entered))
        if not (entry and entry.value):
            return
        with dialogue.saying_refusals():
            if button := await _button_of(dialogue, entry.value):
                await press(dialogue, button, drafts[button.label])
        try:
            page = await dialogue.session.fetch(dialogue.request_of(page.address), Page)
        except RefusalError:
            # As after leaving a club, or closing a report.
            return


async def _button_of(dialogue: Dialogue, chosen: Item | Button) -> Button | None:
    if isinstance(chosen, Button):
        return chosen
    opening = [Button(dialogue.voice("do-open"), chosen.opens)] if chosen.opens else []
    if not chosen.buttons:
        return opening[0]
    entries: list[Entry[Button | None]] = [Entry(each, each.label) for each in (*chosen.buttons, *opening)]
    entries.append(Entry(None, dialogue.voice("term-back")))
    entry = await pick(dialogue.console, chosen.title, entries, entries[0].value if dialogue.console.keyboard else None)
    return entry.value if entry else None
