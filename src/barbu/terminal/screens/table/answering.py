"""Making a move: a card, or an answer to the table's question, from the cursor or from typed words."""

import time
from collections.abc import Iterator, Sequence

from barbu.narration.contract_names import contract_name
from barbu.narration.names import the_card
from barbu.narration.parsing import card_readings, choice_readings, read_word, same_words, suit_readings
from barbu.protocol.commands import Act, Choose, Play
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import Card, Contract
from barbu.rules.errors import excerpt
from barbu.terminal.connection.reconnecting import MoveRequest
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.focus import leads_to, option_label
from barbu.terminal.widgets.menus import Entry, find


async def typed_move(client: TableClient, text: str) -> bool:
    """Makes the move that the text names, or asks which is meant. False if it names none."""
    # An answer comes first, since "domino as" and "ás" are no cards while a rank is asked for.
    if await _answer_on_offer(client, text):
        return True
    if card := named_card(client, text):
        await send_move(client, Play(client.mirror.turn.step, str(card)))
        return True
    return await _choose_contract(client, text)


def named_card(client: TableClient, text: str) -> Card | None:
    """Raises ``RefusalError`` if the text may be several cards. The hand never settles it: a slip would be played."""
    cards = card_readings(client.voice, text)
    if len(cards) > 1:
        raise _unclear(client, text, [the_card(client.voice, card) for card in cards])
    return cards[0] if cards else None


async def answer_by_text(client: TableClient, text: str) -> None:
    """By name, or by its number in the list, perhaps with the next answer after it. "2 hearts" is no card here."""
    entries = [Entry(option, option_label(option)) for option in client.mirror.answers]
    first, _, rest = text.partition(" ")
    if (is_following_up(client) or not text.isdigit()) and await _answer_on_offer(client, text):
        return None
    if first[:1].isdigit() and (entry := find(entries, first)):
        if not rest:
            return await answer(client, entry.value)
        if entry.value.then and await _answer_among(client, entry.value.then, rest):
            return None
    elif await _choose_contract(client, text):
        return None
    if text and entries:
        raise client.refusal(
            "term-not-a-choice" if client.mirror.turn.choices else "term-not-an-answer", text=excerpt(text)
        )
    return await answer(client, await client.choose("choose", entries))


async def answer(client: TableClient, option: PromptOption) -> None:
    """Asks any further question first."""
    step, keyboard = client.mirror.turn.step, client.console.keyboard
    while prompt := option.then:
        if not keyboard:
            client.follow_up = (step, prompt)
            ask_further(client, prompt)
            return
        entries = [
            Entry(each, option_label(each), each.description, [each.label, *each.words]) for each in prompt.options
        ]
        default = next((each for each in prompt.options if leads_to(each, client.focus.suggested)), None)
        option = await client.choose("choose", entries, default=default, question=prompt.question)
        if keyboard.amid_text:
            raise client.refusal("term-pasted")
    await send_move(client, Act(step, option.action or ""))


def ask_further(client: TableClient, prompt: Prompt) -> None:
    """Everybody knows the suits, but other answers have to be listed."""
    listed = "" if prompt.options[0].suit else f" {client.voice.alternatives(each.label for each in prompt.options)}."
    client.console.tell("term-follow-up", question=prompt.question + listed)


async def send_move(client: TableClient, move: MoveRequest) -> None:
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


def is_following_up(client: TableClient) -> bool:
    return client.follow_up is not None and client.follow_up[0] == client.mirror.turn.step


def is_answer(client: TableClient, text: str) -> bool:
    """Whether the text names an answer that is on offer. A lone letter or digit is a key, but for a rank."""
    if len(text) < 2 and not (text.isdigit() and is_following_up(client)):
        return False
    return any(_named(client, prompt, text) for prompt in _open_prompts(client))


def _open_prompts(client: TableClient) -> list[Prompt]:
    """The library's contracts go by more names than a prompt can list, and are left to ``_choose_contract``."""
    prompt = client.mirror.turn.prompt
    further = [client.follow_up[1]] if client.follow_up and is_following_up(client) else []
    return [*further, prompt] if prompt and not _offers_library(client) else further


def _offers_library(client: TableClient) -> bool:
    return any(option.contract and not option.words for option in client.mirror.answers)


async def _answer_on_offer(client: TableClient, text: str) -> bool:
    for prompt in _open_prompts(client):
        if await _answer_among(client, prompt, text):
            return True
    return False


def _named(client: TableClient, prompt: Prompt, text: str) -> list[PromptOption]:
    """Only a whole name will do, since a move cannot be taken back. It may have the next answer's after it."""
    _, suit = read_word(client.voice, text, ["trump"]) or ("", text)
    suits = suit_readings(client.voice, suit)
    found = [option for option in prompt.options if option.suit in suits]
    found = found or [
        option for option, names in _phrases(prompt) if any(same_words(client.voice, text, name) for name in names)
    ]
    return list({option.action or option.label: option for option in found}.values())


def _phrases(prompt: Prompt, before: Sequence[str] = ("",)) -> Iterator[tuple[PromptOption, list[str]]]:
    for option in prompt.options:
        own = [option.label, *option.words]
        names = [f"{first} {name}".strip() for first in before for name in own]
        # Seats are numbers in a double's notation, which a player would take for those of the list.
        yield option, names + ([option.action] if option.action and not option.action.startswith("double") else [])
        if option.then and option.contract:
            yield from _phrases(option.then, names)
        elif option.then:
            yield from ((leaf, list(leaf.words)) for leaf, _ in _phrases(option.then))


async def _answer_among(client: TableClient, prompt: Prompt, text: str) -> bool:
    named = _named(client, prompt, text)
    if len(named) > 1:
        client.follow_up = (client.mirror.turn.step, prompt)
        raise _unclear(client, text, [option.label for option in named])
    if named:
        await answer(client, named[0])
    return bool(named)


async def _choose_contract(client: TableClient, text: str) -> bool:
    """A contract goes by many names. One that is not on offer is sent all the same, and the host says why not."""
    mirror = client.mirror
    if mirror.answers and not _offers_library(client):
        return False
    offered = {Contract.parse(option.contract): option for option in mirror.answers if option.contract}
    choices = choice_readings(client.voice, text, list(offered))
    if not choices:
        return False
    (contract, trump), contracts = choices[0], list(dict.fromkeys(choice.contract for choice in choices))
    if len(contracts) > 1:
        raise _unclear(client, text, [contract_name(client.voice, each, len(mirror.table.seats)) for each in contracts])
    option = next((option for each, option in offered.items() if each == contract), None)
    if option and option.then and len(choices) > 1:
        client.follow_up, suits = (mirror.turn.step, option.then), [choice.trump for choice in choices]
        raise _unclear(client, text, [each.label for each in option.then.options if each.suit in suits])
    if option and not trump:
        await answer(client, option)
    else:
        await send_move(client, Choose(mirror.turn.step, str(contract), trump))
    return True


def _unclear(client: TableClient, text: str, names: Sequence[str]) -> RefusalError:
    return client.refusal("term-unclear", text=excerpt(text), others=", ".join(names[:-1]), last=names[-1])
