"""Takes keys and typed lines for as long as the player is at the table."""

import asyncio
from contextlib import suppress

from barbu.narration.parsing import read_word
from barbu.nicknames import is_private
from barbu.protocol.commands import Ready
from barbu.protocol.requests import StepAway
from barbu.rules.errors import excerpt
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import first_of
from barbu.terminal.screens.coach import at_table, review
from barbu.terminal.screens.coach.reviewer import Source
from barbu.terminal.screens.table.actions import community, company, custom, moves, personal, questions, settings, talk
from barbu.terminal.screens.table.answering import answer_by_text, ask_further, is_answer, typed_move
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.forced_card import play_forced_cards
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.keymap import Action, Keymap

_PATIENCE_SECONDS = 2


async def stay(client: TableClient) -> None:
    """Returns when the player has left the table, or its game is over with nothing more to do."""
    client.aside = lambda key: AT_TABLE.answer(client, key)
    await first_of(client.until(lambda: client.done), _take_input(client), play_forced_cards(client))


async def open_review(dialogue: Dialogue, code: str) -> None:
    await review.browse(dialogue, stay, Source(code))


async def _take_input(client: TableClient) -> None:
    while not client.done:
        if client.console.piped:
            await _wait_to_act(client)
        asked = client.follow_up
        await AT_TABLE.take_one(client)
        if asked and asked is client.follow_up and asked[0] == client.mirror.turn.step:
            # A suit's initial is also a key, and whoever typed it must learn that the question is still open.
            ask_further(client, asked[1])
        client.prompt_if_due()


async def _wait_to_act(client: TableClient) -> None:
    """Piped input cannot react to the table, so its next line is held until its turn, and it is always ready."""

    def is_to_act() -> bool:
        mirror = client.mirror
        halted = mirror.turn.phase == "setup" or mirror.table.paused
        return client.my_turn or (client.finished and client.lingers) or (halted and mirror.you.master)

    while not is_to_act():
        await client.until(lambda: is_to_act() or client.awaited_between_rounds)
        if client.awaited_between_rounds:
            with client.saying_refusals():
                await client.session.request(Ready(client.mirror.turn.step))
                continue
            await asyncio.sleep(_PATIENCE_SECONDS)


async def _idle_key(client: TableClient, key: str) -> None:
    if key in ("enter", "up", "down"):
        client.console.screen.say(client.mirror.turn.text)
    else:
        client.console.guide("term-idle-key")


async def _other_line(client: TableClient, line: str) -> None:
    if not line and (client.my_turn or client.mirror.menu):
        # Never the Enter that plays a card: one stray empty line must not cost a trick.
        await questions.repeat_prompt(client)
    elif not line:
        await AT_TABLE.press(client, "enter")
    elif is_private(line):
        await talk.say(client, line)
    elif client.mirror.menu and custom.go_to_row(client, line):
        client.show_focus()
    elif client.follow_up and read_word(client.voice, line, ["cancel"]):
        client.follow_up = None
        await questions.repeat_prompt(client)
    elif line[0] == "#":
        await answer_by_text(client, line[1:].strip())
    elif not await typed_move(client, line):
        is_call = client.mirror.answers and not (client.mirror.turn.choices or client.mirror.turn.legal)
        raise client.refusal("term-not-a-call" if is_call else "term-not-understood", text=excerpt(line))


async def _quit(client: TableClient, _: str) -> None:
    if not client.finished:
        # Q is also the first letter of "queen".
        await client.confirm(client.voice("term-sure-stop" if client.practice else "term-sure-quit"), default=True)
    if client.practice:
        client.leave()
        return
    if client.server:
        client.session.listener = lambda _: None
        # A failure is ignored, since the server also notices that the connection has closed.
        with suppress(RefusalError, TimeoutError):
            await asyncio.wait_for(client.session.request(StepAway()), _PATIENCE_SECONDS)
    raise EOFError


AT_TABLE: Keymap[TableClient] = Keymap(
    (
        *custom.ACTIONS,
        *moves.ACTIONS,
        *questions.ACTIONS,
        *at_table.actions(stay),
        *talk.ACTIONS,
        *company.ACTIONS,
        *community.ACTIONS,
        *settings.ACTIONS,
        *personal.ACTIONS,
        Action("stop", _quit, ("q",), lambda client: client.practice),
        Action("quit", _quit, ("q",), lambda client: not client.practice),
        Action("go-on", _quit, ("enter",), lambda client: client.finished and client.practice, in_menu=False),
        Action("finish", _quit, ("enter",), lambda client: client.finished and not client.server, in_menu=False),
    ),
    idle_key=_idle_key,
    other_line=_other_line,
    is_answer=is_answer,
)
