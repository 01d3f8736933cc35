"""What a match is to be, and what each of its deals gives."""

from dataclasses import dataclass
from typing import NamedTuple

from barbu.rules import CLASSIC, CLASSIC_RULES, Action, Contract, Family, Game, Hand, Mode, Ruleset
from barbu.rules.lists import ContractList


@dataclass(frozen=True, kw_only=True)
class Match:
    bot: str
    rival: str
    count: int
    seed: int
    whole_games: bool = False
    """Whether ``count`` is of games, with the choice of contracts, or of single deals."""
    players: int | None = None
    """By default every size that the rules allow for deals, and their usual one for games."""
    mode: Mode | None = None
    """By default the whole library for deals, and classic for games."""
    contracts: int = len(CLASSIC)
    custom: ContractList = ()
    slam: bool = False
    rules: Ruleset = CLASSIC_RULES
    """If they have no modes, their own contracts are played."""
    finds_losses: bool = False
    """Each deal is played once more, by the rival in every seat, to see where the bot did worse with the same cards."""


class Loss(NamedTuple):
    """A deal or a game in which the bot did worse than the rival does in its place."""

    number: int
    rival: str
    seat: int
    points: int
    """By how much."""
    start: Game
    rounds: tuple[tuple[tuple[Hand, ...], tuple[Action, ...]], ...]
    """The hands and the moves of each."""


class Duplicate(NamedTuple):
    """One deal, or one game's deals, after the bot has played every seat."""

    subject: Family | Contract | None
    """A deal's family in the library, or else its contract."""
    players: int
    edge: float
    """How much better than the table's average the bot scored: in per cent of par for a deal, in points for a game."""
    seconds: tuple[float, ...]
    decisions: tuple[int, ...]
    leads: tuple[int, ...]
    """By how many points the bot beat each rival, in each of its seats."""
    loss: Loss | None = None
    """In the bot's worst seat, if the match looks for it."""
