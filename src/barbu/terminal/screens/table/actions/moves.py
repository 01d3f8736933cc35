"""Moving the cursor, answering a question, playing a card and going on to the next round."""

import time
from itertools import groupby

from barbu.narration.names import hand_in_words
from barbu.protocol.commands import Act, HoldGap, Pause, Play, Ready, Start
from barbu.rules import Card, Word
from barbu.rules.errors import excerpt
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.actions import custom
from barbu.terminal.screens.table.actions.action import Run, allowed, both, sending
from barbu.terminal.screens.table.answering import answer, answer_by_text, send_move, typed_move
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.focus import cards_held, place
from barbu.terminal.widgets.keymap import Action


async def _play(client: TableClient, text: str) -> None:
    text = await client.ask("play", text)
    if not await typed_move(client, text):
        raise client.refusal("term-not-a-move", text=excerpt(text))


async def _confirm(client: TableClient, _: str) -> None:
    mirror = client.mirror
    if time.monotonic() < client.enter_is_late_until:
        client.show_focus()
    elif place(mirror) == "prompt":
        await answer(client, client.focus.option(mirror))
    elif place(mirror) == "hand":
        client.focus.card = Card.parse(client.focus.held(mirror).card)
        await send_move(client, Play(mirror.turn.step, str(client.focus.card)))
    else:
        await _go_on(client, "")


async def _pass(client: TableClient, _: str) -> None:
    """Sent whatever the turn, since the host says best why a pass is not allowed."""
    await send_move(client, Act(client.mirror.turn.step, Word.PASS))


async def _go_on(client: TableClient, _: str) -> None:
    turn = client.mirror.turn
    if client.awaited_between_rounds:
        await send_move(client, Ready(turn.step))
    else:
        raise RefusalError(turn.text)


async def _hold(client: TableClient, _: str) -> None:
    await client.session.request(HoldGap(on=not client.mirror.turn.gap_held))


def _stepping(key: str) -> Run:
    async def run(client: TableClient, _: str) -> None:
        if not place(client.mirror):
            raise RefusalError(client.mirror.turn.text)
        client.focus.step(client.mirror, key)
        client.show_focus()

    return run


def _jumping(by: int) -> Run:
    async def run(client: TableClient, _: str) -> None:
        mirror = client.mirror
        if not _has_cards(client):
            raise client.refusal("term-no-cards")
        client.focus.jump(mirror, by)
        if place(mirror) == "hand":
            client.show_focus()
            return
        # While the arrows are in the answers, the hand can still be heard a suit at a time.
        by_suit = {suit: list(cards) for suit, cards in groupby(cards_held(mirror), lambda card: card.suit)}
        client.console.screen.say(hand_in_words(client.voice, by_suit[Card.parse(client.focus.held(mirror).card).suit]))

    return run


async def _next_playable(client: TableClient, _: str) -> None:
    if not client.mirror.turn.legal:
        raise RefusalError(client.mirror.turn.text)
    client.focus.next_legal(client.mirror)
    client.show_focus()


async def _to_number(client: TableClient, text: str) -> None:
    """No trick is on the table while a numbered list is, so a digit is free to point at an entry."""
    mirror = client.mirror
    if mirror.menu:
        custom.focused_row(client, text)
    elif text in map(str, range(1, len(mirror.answers) + 1)):
        client.focus.choice = int(text) - 1
    else:
        raise client.refusal("term-no-such-number", text=excerpt(text))
    client.show_focus()
    if not client.console.keyboard and not mirror.menu:
        client.console.tell("term-choose-this", number=text)


def _has_cards(client: TableClient) -> bool:
    return place(client.mirror) in ("hand", "prompt")


def _in_a_list(client: TableClient) -> bool:
    return place(client.mirror) is not None and client.console.keyboard is not None


def _typing(client: TableClient) -> bool:
    return client.console.keyboard is None


def _paused(client: TableClient) -> bool:
    return client.mirror.table.paused


def _counting_down(client: TableClient) -> bool:
    mirror = client.mirror
    return mirror.turn.phase == "between" and bool(mirror.table.options.gap) and mirror.you.seat is not None


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("start", sending(Start()), ("enter",), allowed("start")),
    Action("resume", sending(Pause(on=False)), ("enter",), both(allowed("pause"), _paused)),
    Action("confirm", _confirm, ("enter",), both(_in_a_list, _has_cards), in_menu=False),
    Action("ready", _go_on, ("enter",), lambda client: client.awaited_between_rounds),
    Action("call-pass", _pass, ("n",), lambda client: bool(client.mirror.turn.legal and client.mirror.answers)),
    Action("play", _play, (), both(_typing, _has_cards), "card"),
    Action("choose", answer_by_text, (), both(_typing, _has_cards), "contract"),
    *(Action(key, _stepping(key), (key,), _in_a_list, in_menu=False) for key in ("up", "down", "home", "end")),
    Action(
        "next-playable", _next_playable, (" ",), both(_in_a_list, lambda c: bool(c.mirror.turn.legal)), in_menu=False
    ),
    Action("previous-suit", _jumping(-1), ("left",), both(_in_a_list, _has_cards), in_menu=False),
    Action("next-suit", _jumping(1), ("right",), both(_in_a_list, _has_cards), in_menu=False),
    Action("number", _to_number, tuple("123456789"), lambda c: place(c.mirror) in ("menu", "prompt"), "number", False),
    Action("hold", _hold, ("shift+p",), _counting_down),
    Action("pause", sending(Pause()), (), both(allowed("pause"), lambda client: not _paused(client))),
)
