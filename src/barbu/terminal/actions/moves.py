"""Moving the cursor, choosing a contract, playing a card and going on to the next round."""

import time
from itertools import groupby

from barbu.narration.names import hand_in_words, suit_name
from barbu.narration.understanding import read_card, read_choice, read_suit
from barbu.protocol.requests import ClientMessage
from barbu.rules import Card, Choice, Contract, Suit
from barbu.rules.errors import excerpt
from barbu.table.commands import Choose, HoldGap, Pause, Play, Ready, Start
from barbu.terminal.actions import custom
from barbu.terminal.actions.action import Run, allowed, both, sending
from barbu.terminal.client import Client
from barbu.terminal.focus import cards_held, place
from barbu.terminal.menus import Entry, find
from barbu.terminal.repertoire import Action
from barbu.terminal.session import RefusalError


async def typed_move(client: Client, text: str) -> bool:
    """Makes the move that the text names, if it names one."""
    turn, voice = client.mirror.turn, client.voice
    if client.awaiting_trump and client.awaiting_trump[0] == turn.step and (suit := read_suit(voice, text)):
        await _choose(client, Choice(client.awaiting_trump[1], suit))
    elif card := read_card(voice, text):
        await _send_move(client, Play(turn.step, str(card)))
    elif choice := read_choice(voice, text, [Contract.parse(each.contract) for each in turn.choices]):
        await _choose(client, choice)
    else:
        return False
    return True


async def _play(client: Client, text: str) -> None:
    if not await typed_move(client, await client.ask("play", text)):
        raise client.refusal("term-not-a-move", text=excerpt(text))


async def choose_by_text(client: Client, text: str) -> None:
    """By name, or by its number in the list, with or without a trump suit."""
    if await typed_move(client, text):
        return
    entries = [Entry(Contract.parse(each.contract), each.name) for each in client.mirror.turn.choices]
    number, _, rest = text.partition(" ")
    if (suit := read_suit(client.voice, rest)) and (entry := find(entries, number)):
        await _choose(client, Choice(entry.value, suit))
    else:
        await _choose(client, Choice(await client.choose("choose", entries, text)))


async def _choose(client: Client, choice: Choice) -> None:
    turn, (contract, trump) = client.mirror.turn, choice
    offered = next((each for each in turn.choices if each.contract == str(contract)), None)
    if offered and offered.needs_trump and not trump:
        if not client.console.keyboard:
            client.awaiting_trump = (turn.step, contract)
            client.console.tell("term-trump-typed")
            return
        trump = await _pick_trump(client)
    await _send_move(client, Choose(turn.step, str(contract), trump and trump.value))


async def _pick_trump(client: Client) -> Suit:
    voice, suits = client.voice, [card.suit for card in cards_held(client.mirror)]
    labels = [voice("term-suit-held", suit=suit_name(voice, suit), count=suits.count(suit)) for suit in Suit]
    entries = [Entry(suit, label) for suit, label in zip(Suit, labels, strict=True)]
    return await client.choose("choose", entries, default=client.focus.trump, question=voice("term-trump"))


async def _send_move(client: Client, move: ClientMessage) -> None:
    try:
        await client.session.request(move)
    finally:
        if client.console.keyboard:
            client.console.keyboard.forget_enters()


async def _confirm(client: Client, _: str) -> None:
    mirror = client.mirror
    if time.monotonic() < client.enter_is_late_until:
        client.show_focus()
    elif place(mirror) == "contracts":
        await _choose(client, Choice(Contract.parse(client.focus.contract(mirror).contract)))
    elif place(mirror) == "hand":
        client.focus.card = Card.parse(client.focus.held(mirror).card)
        await _send_move(client, Play(mirror.turn.step, str(client.focus.card)))
    else:
        await _go_on(client, "")


async def _go_on(client: Client, _: str) -> None:
    turn = client.mirror.turn
    if client.awaited_between_rounds:
        await _send_move(client, Ready(turn.step))
    else:
        raise RefusalError(turn.text)


async def _hold(client: Client, _: str) -> None:
    await client.session.request(HoldGap(on=not client.mirror.turn.gap_held))


def _stepping(key: str) -> Run:
    async def run(client: Client, _: str) -> None:
        if not place(client.mirror):
            raise RefusalError(client.mirror.turn.text)
        client.focus.step(client.mirror, key)
        client.show_focus()

    return run


def _jumping(by: int) -> Run:
    async def run(client: Client, _: str) -> None:
        mirror = client.mirror
        if not _has_cards(client):
            raise client.refusal("term-no-cards")
        client.focus.jump(mirror, by)
        if place(mirror) == "hand":
            client.show_focus()
            return
        # While the arrows are in the contracts, the hand can still be heard a suit at a time.
        by_suit = {suit: list(cards) for suit, cards in groupby(cards_held(mirror), lambda card: card.suit)}
        client.console.screen.say(hand_in_words(client.voice, by_suit[Card.parse(client.focus.held(mirror).card).suit]))

    return run


async def _to_number(client: Client, text: str) -> None:
    """No trick is on the table while a numbered list is, so a digit is free to point at an entry."""
    mirror = client.mirror
    if mirror.menu:
        custom.focused_row(client, text)
    elif text in map(str, range(1, len(mirror.turn.choices) + 1)):
        client.focus.choice = int(text) - 1
    else:
        raise client.refusal("term-no-such-number", text=excerpt(text))
    client.show_focus()
    if not client.console.keyboard and not mirror.menu:
        client.console.tell("term-choose-this", number=text)


def _has_cards(client: Client) -> bool:
    return place(client.mirror) in ("hand", "contracts")


def _in_a_list(client: Client) -> bool:
    return place(client.mirror) is not None and client.console.keyboard is not None


def _typing(client: Client) -> bool:
    return client.console.keyboard is None


def _paused(client: Client) -> bool:
    return client.mirror.table.paused


def _counting_down(client: Client) -> bool:
    mirror = client.mirror
    return mirror.turn.phase == "between" and bool(mirror.table.options.gap) and mirror.you.seat is not None


ACTIONS: tuple[Action[Client], ...] = (
    Action("start", sending(Start()), ("enter",), allowed("start")),
    Action("resume", sending(Pause(on=False)), ("enter",), both(allowed("pause"), _paused)),
    Action("confirm", _confirm, ("enter",), both(_in_a_list, _has_cards), in_menu=False),
    Action("ready", _go_on, ("enter",), lambda client: client.awaited_between_rounds),
    Action("play", _play, (), both(_typing, _has_cards), "card"),
    Action("choose", choose_by_text, (), both(_typing, _has_cards), "contract"),
    *(Action(key, _stepping(key), (key,), _in_a_list, in_menu=False) for key in ("up", "down", "home", "end")),
    Action("previous-suit", _jumping(-1), ("left",), both(_in_a_list, _has_cards), in_menu=False),
    Action("next-suit", _jumping(1), ("right",), both(_in_a_list, _has_cards), in_menu=False),
    Action(
        "number", _to_number, tuple("123456789"), lambda c: place(c.mirror) in ("menu", "contracts"), "number", False
    ),
    Action("hold", _hold, ("shift+p",), _counting_down),
    Action("pause", sending(Pause()), (), both(allowed("pause"), lambda client: not _paused(client))),
)
