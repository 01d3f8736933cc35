"""The two versions of a record's file.

Version 1 has a choice and then cards in each round. It is written for the default game, since older readers
know no other. Version 2 lists every action with its seat, and so holds any phase.
"""

from typing import Any

import msgspec
from msgspec import Struct

from barbu.records.played import PlayedGame

FORMAT = "barbu-record"


class RoundV1(Struct, frozen=True):
    chooser: int
    contract: str
    trump: str | None
    hands: list[list[str]]
    plays: list[str]
    scores: list[int]


class RecordV1(Struct, frozen=True):
    format: str
    version: int
    players: list[str]
    slam: bool
    lists: list[list[str]]
    rounds: list[RoundV1]
    totals: list[int]


class RoundV2(Struct, frozen=True):
    chooser: int
    contract: str
    hands: list[list[str]]
    actions: list[tuple[int, str]]
    scores: list[int]


class RecordV2(Struct, frozen=True):
    format: str
    version: int
    players: list[str]
    rules: dict[str, Any]
    """The keys of a rule file."""
    rounds: list[RoundV2]
    totals: list[int]


Record = RecordV1 | RecordV2
VERSIONS: dict[int, type[Record]] = {1: RecordV1, 2: RecordV2}


def record_document(game: PlayedGame) -> dict[str, Any]:
    """The record as JSON's own types."""
    document: dict[str, Any] = msgspec.to_builtins(_record(game))
    return document


def write_record(game: PlayedGame) -> str:
    """JSON with one round on each line."""

    def text(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    fields = record_document(game)
    rounds = "[" + ",".join(f"\n  {text(recorded)}" for recorded in fields["rounds"]) + "\n ]"
    lines = (f' "{key}": {rounds if key == "rounds" else text(value)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _record(game: PlayedGame) -> Record:
    sheet, names, totals = game.sheet, list(game.names), list(game.sheet.totals)
    rounds = []
    for result, (hands, moves) in zip(sheet.results, game.rounds, strict=True):
        dealt, actions = [list(map(str, hand)) for hand in hands], [(move.seat, move.action) for move in moves]
        rounds.append(RoundV2(result.chooser, str(result.contract), dealt, actions, list(result.scores)))
    if not sheet.rules.has_modes:
        return RecordV2(FORMAT, 2, names, sheet.rules.keys(sheet.players), rounds, totals)
    lists = [list(map(str, sheet.rules.contracts(seat))) for seat in range(sheet.players)]
    plain = [
        RoundV1(
            each.chooser, each.contract, result.trump, each.hands, [card for _, card in each.actions[1:]], each.scores
        )
        for each, result in zip(rounds, sheet.results, strict=True)
    ]
    return RecordV1(FORMAT, 1, names, sheet.rules.settings.slam, lists, plain, totals)
