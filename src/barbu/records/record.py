"""A record as the Python API offers it: a game to step through."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from barbu.records.reading import LARGEST_RECORD, read_record
from barbu.rules import Action, Game
from barbu.rules.errors import check_type


class Step(NamedTuple):
    game: Game
    """As it stood before the action, with every hand."""
    seat: int
    action: Action


@dataclass(frozen=True, slots=True)
class Record:
    """A game's finished rounds, checked against the rules."""

    names: tuple[str, ...]
    game: Game = field(repr=False)
    """After the last of them."""
    rounds: tuple[tuple[Step, ...], ...] = field(repr=False)

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Record:
        """Raises ``ValueError`` with the place and the cause of a fault, and ``OSError`` if there is no such file."""
        with Path(path).open("rb") as file:
            return cls.parse(file.read(LARGEST_RECORD + 1))

    @classmethod
    def parse(cls, text: str | bytes) -> Record:
        """From what a record's file holds."""
        if not isinstance(text, bytes):
            check_type(text, str)
            text = text.encode(errors="surrogatepass")
        played, rounds = read_record(text), []
        game = Game.of(played.sheet.rules, players=played.sheet.players, first_chooser=played.sheet.first_chooser)
        for hands, moves in played.rounds:
            game, steps = game.with_deal(hands), []
            for move in moves:
                steps.append(Step(game, move.seat, game.parse(move.action)))
                game = game.apply(steps[-1].action)
            rounds.append(tuple(steps))
        return cls(played.names, game, tuple(rounds))

    @property
    def steps(self) -> tuple[Step, ...]:
        """Of all the rounds, in order."""
        return tuple(step for steps in self.rounds for step in steps)
