"""One game of a table's log as a ``PlayedGame``, and each person's result in it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from barbu.records.played import Move, PlayedGame, PlayedRound, Tenure, last_tenures
from barbu.records.rules_data import RulesData
from barbu.rules import Hand
from barbu.table import events as ev
from barbu.table.state import Room


class Outcome(Struct, frozen=True):
    """How one person's game ended."""

    player: str
    game: int
    seat: int
    place: int
    totals: tuple[int, ...]
    rounds: tuple[tuple[str, int], ...]
    """Each round's contract, and this seat's score in it."""
    missed: int = 0
    """How many of those rounds were over when they took the seat from a bot."""
    rules: RulesData | None = None
    """Unless the contracts were the library's."""

    @property
    def played_most(self) -> bool:
        return 2 * self.missed <= len(self.rounds)

    @property
    def is_win(self) -> bool:
        """Taking over a leading seat near the end wins nothing."""
        return self.place == 1 and self.played_most

    @property
    def league_points(self) -> float:
        return league_points(self.totals, self.seat, self.place)


def league_points(totals: Sequence[int], seat: int, place: int) -> float:
    """From 10 for first place to 0 for last, in equal steps. Seats that tie share their places' points."""
    level = totals.count(totals[seat]) - 1
    return 10 * (len(totals) - place - level / 2) / (len(totals) - 1)


class Result(NamedTuple):
    code: str
    finished_at: float
    outcome: Outcome


def first_tenures(room: Room) -> list[Tenure]:
    return [Tenure(index, 0, seat.player, seat.bot_name) for index, seat in enumerate(room.seats)]


def played_game(game_id: str, seated: Sequence[Tenure], events: Iterable[ev.Event]) -> PlayedGame:
    """From the game's own events, the first of which starts it. Nothing is played through the rules."""
    started, *rest = events
    assert isinstance(started, ev.GameStarted)
    tenures, holders = list(seated), [tenure.player for tenure in seated]
    hands: tuple[Hand, ...] = ()
    moves: list[Move] = []
    rounds: list[PlayedRound] = []
    for event in rest:
        match event:
            case ev.Acted():
                moves.append(Move(event.seat, event.action, event.by, holders[event.seat]))
            case ev.Dealt():
                hands, moves = event.parsed(), []
            case ev.RoundScored():
                rounds.append(PlayedRound(hands, tuple(moves)))
            case ev.Sat():
                holders[event.seat] = event.player
                tenures.append(Tenure(event.seat, len(rounds), event.player))
            case ev.BotSeated():
                holders[event.seat] = None
                tenures.append(Tenure(event.seat, len(rounds), None, event.name))
    sheet = started.sheet(len(seated), (event for event in rest if isinstance(event, ev.RoundScored)))
    return PlayedGame(sheet, tuple(rounds), tenures=tuple(tenures), id=game_id)


def outcomes_of(game: PlayedGame, number: int) -> list[Outcome]:
    """For the people who finished the game."""
    sheet, holders, outcomes = game.sheet, last_tenures(game.tenures), []
    rules = None if sheet.rules.is_from_library else RulesData.of(sheet.rules)
    for place, seat, _ in sheet.ranking:
        if player := holders[seat].player:
            rounds = tuple((str(result.contract), result.scores[seat]) for result in sheet.results)
            missed = _missed(game.tenures, seat)
            outcomes.append(Outcome(player, number, seat, place, sheet.totals, rounds, missed, rules))
    return outcomes


def _missed(tenures: Iterable[Tenure], seat: int) -> int:
    """A seat passes straight from one person to another only when its holder changes device, so that misses none."""
    missed, was_a_bot = 0, False
    for tenure in tenures:
        if tenure.seat == seat:
            missed, was_a_bot = tenure.since if was_a_bot else missed, tenure.player is None
    return missed
