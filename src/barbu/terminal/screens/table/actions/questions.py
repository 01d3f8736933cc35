"""The keys that only ask. Their answers come worded with the view, so they do not wait for the network."""

import math
from collections.abc import Callable

from barbu.narration.parsing import read_contract, same_words, words_for
from barbu.protocol.replies import Description
from barbu.protocol.requests import Describe, Recap
from barbu.rules import Card
from barbu.rules.errors import excerpt
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.actions import custom
from barbu.terminal.screens.table.actions.action import Run, sending
from barbu.terminal.screens.table.answering import named_card
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.focus import place
from barbu.terminal.screens.table.prompts import prompt
from barbu.terminal.widgets import display
from barbu.terminal.widgets.keymap import DIGITS, Action
from barbu.terminal.widgets.menus import Entry, find


def _saying(answer: Callable[[Mirror], str | None]) -> Run:
    async def run(client: TableClient, _: str) -> None:
        client.console.screen.say(answer(client.mirror) or client.voice("error-not-started"))

    return run


async def _nth_card(client: TableClient, text: str) -> None:
    trick, screen = client.mirror.turn.trick, client.console.screen
    if board := client.mirror.turn.board:
        if text not in DIGITS[: len(board.rows)]:
            raise client.refusal("term-which-row")
        return screen.say(board.rows[int(text) - 1].text)
    if text not in DIGITS:
        raise client.refusal("term-which-card")
    if int(text) > len(trick):
        raise client.refusal("term-fewer-cards", count=len(trick))
    played = trick[int(text) - 1]
    return screen.show(display.about_card(screen, played.text, Card.parse(played.card)))


async def _table(client: TableClient, _: str) -> None:
    if client.mirror.turn.board and client.console.screen.symbols:
        client.show_board()
    else:
        client.console.screen.say(client.mirror.turn.on_table)


async def _describe(client: TableClient, text: str) -> None:
    client.console.screen.say(await _named_description(client, text) if text else _description(client))


def _description(client: TableClient) -> str:
    mirror = client.mirror
    if mirror.menu:
        on_row = client.focus.row < len(mirror.menu.rows)
        return mirror.menu.rows[client.focus.row].help if on_row else mirror.table.problem or mirror.table.summary
    if place(mirror) == "prompt":
        return client.focus.option(mirror).description or mirror.turn.text
    if place(mirror) == "hand":
        return client.focus.held(mirror).value
    return mirror.round.rules if mirror.round else mirror.table.summary


async def _named_description(client: TableClient, text: str) -> str:
    mirror, voice = client.mirror, client.voice
    if mirror.menu and custom.go_to_row(client, text):
        return _description(client)
    if card := named_card(client, text):
        if held := next((held for held in mirror.hand if held.card == str(card)), None):
            return held.value
        raise client.refusal("term-not-held")
    current = [mirror.round.contract] if mirror.round and mirror.round.contract else []
    if named := [each for each in (*mirror.turn.choices, *current) if same_words(voice, text, each.name)]:
        return named[0].description
    # Where a rule set has its own contracts, the table knows them by their ids alone.
    known = {
        parsed: each for each in (*mirror.turn.choices, *current) if (parsed := read_contract(voice, each.contract))
    }
    contract = read_contract(voice, text, list(known))
    if not contract and (entry := find([Entry(each, each.label) for each in mirror.answers], text)):
        return entry.value.description or entry.label
    if not contract:
        raise client.refusal("term-not-a-move", text=excerpt(text))
    if contract in known:
        return known[contract].description
    return (await client.session.fetch(Describe(str(contract)), Description)).text


async def _scores(client: TableClient, _: str) -> None:
    screen, tally = client.console.screen, client.mirror.tally
    if not tally:
        raise client.refusal("error-not-started")
    for row in display.scores(screen, client.voice, client.mirror) if screen.symbols else [screen.paint(tally.scores)]:
        screen.show(row)


async def _sheet(client: TableClient, _: str) -> None:
    screen, mirror = client.console.screen, client.mirror
    if not mirror.sheet:
        raise client.refusal("term-no-sheet")
    in_words = [screen.paint(row.text) for row in mirror.sheet]
    for row in display.sheet(screen, client.voice, mirror) if screen.symbols else in_words:
        screen.show(row)


async def _turn(client: TableClient, _: str) -> None:
    seconds = math.ceil(client.seconds_left or 0)
    time_left = f" {client.voice('term-time-left', seconds=seconds)}" if seconds else ""
    client.console.screen.say(client.mirror.turn.text + time_left)


async def contracts_left(client: TableClient, text: str) -> None:
    """The player's own and, asked again and again, the others'. A name gives that seat's."""
    mirror, voice = client.mirror, client.voice
    if not mirror.round:
        raise client.refusal("error-not-started")
    answers = [mirror.round.contracts_left, *mirror.round.others_left]
    if not text:
        client.console.screen.say(answers[client.repeats % len(answers)])
        return
    entries = [
        Entry([voice("contracts-left", name=seat.name, contracts=", ".join(left) or voice("no-contracts"))], seat.name)
        for seat, left in zip(mirror.table.seats, mirror.round.lists, strict=True)
    ]
    entries.append(Entry(answers, voice("term-everybody"), words=["all", *words_for(voice, "everybody")]))
    for answer in await client.choose("contracts-left", entries, text):
        client.console.screen.say(answer)


async def _hand(client: TableClient, _: str) -> None:
    if not client.mirror.hand:
        raise client.refusal("term-no-cards")
    client.show_hand()


async def _players(client: TableClient, _: str) -> None:
    table = client.mirror.table
    for seat in table.seats:
        client.console.screen.say(seat.text)
    if table.spectators:
        client.console.tell("term-spectators", names=client.voice.listing(each.name for each in table.spectators))


async def repeat_prompt(client: TableClient, _: str = "") -> None:
    client.console.screen.say(client.mirror.turn.text)
    prompt(client)


def _reading_back(by: int) -> Run:
    async def run(client: TableClient, _: str) -> None:
        wanted = client.history_back + by
        if not 1 <= wanted <= len(client.history):
            raise RefusalError(client.voice("term-history-start" if by > 0 else "term-history-end"))
        client.history_back = wanted
        client.console.screen.say(client.history[-wanted])

    return run


def _dealt(client: TableClient) -> bool:
    return client.mirror.round is not None


def _question(name: str, run: Run, *keys: str, argument: str = "", always: bool = False) -> Action[TableClient]:
    return Action(name, run, keys, lambda client: always or _dealt(client), argument, argument != "number", True)


ACTIONS: tuple[Action[TableClient], ...] = (
    _question("table", _table, "c"),
    _question("nth-card", _nth_card, *DIGITS, argument="number"),
    _question("describe", _describe, "d", argument="card-or-contract", always=True),
    _question("scores", _scores, "s"),
    _question("rules", _saying(lambda m: m.round.rules if m.round else m.table.summary), "r", always=True),
    _question("turn", _turn, "t", always=True),
    _question("hand", _hand, "m"),
    _question("winning", _saying(lambda mirror: mirror.turn.winning_text), "w"),
    _question("last-trick", _saying(lambda mirror: mirror.tally.last_trick_text if mirror.tally else None), "l"),
    _question("fallen", _saying(lambda mirror: mirror.tally.fallen_text if mirror.tally else None), "f"),
    _question("calls", _saying(lambda mirror: mirror.round.calls_text if mirror.round else None), "b"),
    _question("contracts-left", contracts_left, "k", argument="name"),
    _question("sheet", _sheet, "shift+s"),
    _question("players", _players, "p", "ctrl+w", always=True),
    Action("earlier", _reading_back(1), ("pageup", ",", "alt+h"), in_menu=False, question=True),
    Action("later", _reading_back(-1), ("pagedown", "."), in_menu=False, question=True),
    Action("again", repeat_prompt, (" ", "alt+m"), in_menu=False),
    Action("recap", sending(Recap()), ("a",), _dealt),
)
