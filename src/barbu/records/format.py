"""What a record holds, and how one is made."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from barbu.rules import Game

FORMAT = "barbu-record"
VERSION = 1


class RecordedRound(Struct, frozen=True):
    chooser: int
    contract: str
    trump: str | None
    hands: list[list[str]]
    plays: list[str]
    scores: list[int]


class Record(Struct, frozen=True):
    format: str
    version: int
    players: list[str]
    slam: bool
    lists: list[list[str]]
    rounds: list[RecordedRound]
    totals: list[int]


class Recorder:
    """Watches a game go by. A round enters the record only when it is over, so no live hand is ever in it."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._rounds: list[RecordedRound] = []

    def observe(self, game: Game) -> None:
        """To be called after every action."""
        self._game = game
        if len(game.results) > len(self._rounds) and game.round:
            chooser, contract, trump, scores = game.results[-1]
            hands = [list(map(str, hand)) for hand in game.dealt]
            plays = [str(play.card) for play in game.round.plays]
            suit = trump.value if trump else None
            self._rounds.append(RecordedRound(chooser, str(contract), suit, hands, plays, list(scores)))

    def record(self, names: Iterable[str]) -> Record:
        game = self._game
        assert game is not None, "no game was observed"
        lists = [list(map(str, contracts)) for contracts in game.lists]
        return Record(FORMAT, VERSION, list(names), game.slam, lists, list(self._rounds), list(game.totals))


def write_record(record: Record) -> str:
    """JSON with one round on each line."""

    def text(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    rounds = "[" + ",".join(f"\n  {text(recorded)}" for recorded in record.rounds) + "\n ]"
    fields = msgspec.structs.asdict(record).items()
    return (
        "{\n" + ",\n".join(f' "{key}": {rounds if key == "rounds" else text(value)}' for key, value in fields) + "\n}\n"
    )
