"""The finished rounds of a game, laid out for review from one seat."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from barbu.records import Record, replay
from barbu.records.replay import opening
from barbu.rules import Action, Choice, Deal, Game, InputError, Round
from barbu.rules.phases.tricks import check_seat
from barbu.table import events as ev
from barbu.table.apply import apply, load

Move = tuple[int, int]
"""A round's number, and a place among its actions."""


class StudiedRound(NamedTuple):
    number: int
    seat: int
    dealt: Game
    """Before the contract was chosen."""
    played: Round
    own: frozenset[int]
    """The places in ``actions`` that are to be judged."""

    @property
    def actions(self) -> tuple[Action, ...]:
        """The choice, then every card."""
        return (Choice(self.played.contract, self.played.trump), *(play.card for play in self.played.plays))

    def positions(self) -> Iterator[tuple[Game, Action]]:
        """Each action, with the game as it stood before it."""
        game = self.dealt
        for action in self.actions:
            yield game, action
            game = game.apply(action)


class Study(NamedTuple):
    names: Sequence[str]
    seat: int
    rounds: list[StudiedRound]

    def round(self, number: int) -> StudiedRound:
        if not 1 <= number <= len(self.rounds):
            raise InputError("no-such-round", count=len(self.rounds))
        return self.rounds[number - 1]


def of_record(record: Record, seat: int, *, only: Collection[Move] | None = None) -> Study:
    """Every move of the seat is judged, unless ``only`` names some."""
    check_seat(seat, len(record.players))
    if not record.rounds:
        raise InputError("nothing-to-review")
    before, rounds = opening(record), []
    for number, after in enumerate(replay(record), 1):
        assert after.round is not None
        movers = [after.round.leader, *(play.seat for play in after.round.plays)]
        own = (
            place for place, mover in enumerate(movers) if mover == seat and (only is None or (number, place) in only)
        )
        rounds.append(StudiedRound(number, seat, before.apply(Deal(after.dealt)), after.round, frozenset(own)))
        before = after
    return Study(record.players, seat, rounds)


def moves_made_by(player: str, game: int, events: Iterable[ev.Event]) -> set[Move]:
    """What a person did themselves in one game of a table: not a stand-in, the clock or another holder of the seat."""
    opened, *rest = events
    state, made, place = load([opened]), set(), 0
    for event in rest:
        if isinstance(event, ev.ContractChosen | ev.CardPlayed) and state.game:
            place = 0 if isinstance(event, ev.ContractChosen) else place + 1
            by_them = event.by in (ev.Mover.PERSON, ev.Mover.HINTED) and state.room.seats[event.seat].player == player
            if by_them and state.room.games == game:
                made.add((state.game.round_number, place))
        if not isinstance(event, ev.CardPlayed):
            state = apply(state, event)
    return made
