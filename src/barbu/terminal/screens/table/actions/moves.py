"""Moving the cursor, choosing a contract, playing a card and going on to the next round."""

import time
from itertools import groupby

from barbu.narration.names import contract_name, hand_in_words, suit_name, the_card
from barbu.narration.parsing import card_readings, choice_readings, suit_readings
from barbu.protocol.commands import Choose, HoldGap, Pause, Play, Ready, Start
from barbu.rules import Card, Choice, Contract, Suit
from barbu.rules.errors import excerpt
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.actions import custom
from barbu.terminal.screens.table.actions.action import Run, allowed, both, sending
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.focus import cards_held, place
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry, find


async def typed_move(client: TableClient, text: str) -> bool:
    """Makes the move that the text names, or asks which is meant. False if it names none."""
    if card := named_card(client, text):
        await _send_move(client, Play(client.mirror.turn.step, str(card)))
        return True
    return await _choose_one(client, text, _named_choices(client, text))


def named_card(client: TableClient, text: str) -> Card | None:
    """Raises ``RefusalError`` if the text may be several cards. The hand never settles it: a slip would be played."""
    cards = card_readings(client.voice, text)
    if len(cards) > 1:
        raise _unclear(client, text, [the_card(client.voice, card) for card in cards])
    return cards[0] if cards else None


async def _play(client: TableClient, text: str) -> None:
    text = await client.ask("play", text)
    if not await typed_move(client, text):
        raise client.refusal("term-not-a-move", text=excerpt(text))


async def choose_by_text(client: TableClient, text: str) -> None:
    """By name, or by its number in the list, with or without a trump suit. Never a card, as "2 hearts" would be."""
    entries = [Entry(Contract.parse(each.contract), each.name) for each in client.mirror.turn.choices]
    first, _, rest = text.partition(" ")
    choices = _named_choices(client, text)
    if first[:1].isdigit() and (entry := find(entries, first)):
        suits = suit_readings(client.voice, rest) if entry.value.has_trump else []
        choices = [Choice(entry.value, suit) for suit in suits] if rest else [Choice(entry.value)]
    if await _choose_one(client, text, choices):
        return
    if text and entries:
        raise client.refusal("term-not-a-choice", text=excerpt(text))
    await _choose(client, Choice(await client.choose("choose", entries)))


def _named_choices(client: TableClient, text: str) -> list[Choice]:
    turn, awaiting = client.mirror.turn, client.awaiting_trump
    if awaiting and awaiting[0] == turn.step and (suits := suit_readings(client.voice, text)):
        return [Choice(awaiting[1], suit) for suit in suits]
    return choice_readings(client.voice, text, [Contract.parse(each.contract) for each in turn.choices])


async def _choose_one(client: TableClient, text: str, choices: list[Choice]) -> bool:
    if len(choices) > 1:
        voice, contracts = client.voice, list(dict.fromkeys(choice.contract for choice in choices))
        if len(contracts) > 1:
            raise _unclear(client, text, [contract_name(voice, c, len(client.mirror.table.seats)) for c in contracts])
        client.awaiting_trump = (client.mirror.turn.step, contracts[0])
        raise _unclear(client, text, [suit_name(voice, choice.trump) for choice in choices if choice.trump])
    if choices:
        await _choose(client, choices[0])
    return bool(choices)


def _unclear(client: TableClient, text: str, names: list[str]) -> RefusalError:
    return client.refusal("term-unclear", text=excerpt(text), others=", ".join(names[:-1]), last=names[-1])


async def _choose(client: TableClient, choice: Choice) -> None:
    turn, (contract, trump) = client.mirror.turn, choice
    offered = next((each for each in turn.choices if each.contract == str(contract)), None)
    if offered and offered.needs_trump and not trump:
        if not client.console.keyboard:
            client.awaiting_trump = (turn.step, contract)
            client.console.tell("term-trump-typed")
            return
        trump = await _pick_trump(client)
    await _send_move(client, Choose(turn.step, str(contract), trump and trump.value))


async def _pick_trump(client: TableClient) -> Suit:
    voice, suits = client.voice, [card.suit for card in cards_held(client.mirror)]
    labels = [voice("term-suit-held", suit=suit_name(voice, suit), count=suits.count(suit)) for suit in Suit]
    entries = [Entry(suit, label) for suit, label in zip(Suit, labels, strict=True)]
    trump = await client.choose("choose", entries, default=client.focus.trump, question=voice("term-trump"))
    if client.console.keyboard and client.console.keyboard.amid_text:
        raise client.refusal("term-pasted")
    return trump


async def _send_move(client: TableClient, move: Choose | Play | Ready) -> None:
    if client.input_at < client.move_is_late_until:
        raise client.refusal("term-too-late")
    was_free, thought = len(client.mirror.turn.legal) > 1, time.monotonic() - client.turn_began
    try:
        await client.session.request(move)
        if was_free:
            client.thinking.note(thought)
    finally:
        if client.console.keyboard:
            client.console.keyboard.forget_enters()


async def _confirm(client: TableClient, _: str) -> None:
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


async def _go_on(client: TableClient, _: str) -> None:
    turn = client.mirror.turn
    if client.awaited_between_rounds:
        await _send_move(client, Ready(turn.step))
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
        # While the arrows are in the contracts, the hand can still be heard a suit at a time.
        by_suit = {suit: list(cards) for suit, cards in groupby(cards_held(mirror), lambda card: card.suit)}
        client.console.screen.say(hand_in_words(client.voice, by_suit[Card.parse(client.focus.held(mirror).card).suit]))

    return run


async def _to_number(client: TableClient, text: str) -> None:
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


def _has_cards(client: TableClient) -> bool:
    return place(client.mirror) in ("hand", "contracts")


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
