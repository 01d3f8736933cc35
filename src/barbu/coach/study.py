"""The finished rounds of a game, laid out for review from one seat."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from barbu.records.played import Mover, PlayedGame
from barbu.rules import Action, Game, InputError, RoundScore
from barbu.rules.cards import check_seat
from barbu.rules.scoresheet import Entry

_IN_PERSON = (Mover.PERSON, Mover.HINTED)


class StudiedRound(NamedTuple):
    number: int
    seat: int
    dealt: Game
    """Before the first move."""
    actions: tuple[tuple[int, Action], ...]
    """Each with its seat."""
    own: frozenset[int]
    """The places in ``actions`` that are to be judged."""
    ended: Game
    """After the last move."""
    entry: Entry

    @property
    def chooser(self) -> int:
        return self.dealt.sheet.chooser

    @property
    def score(self) -> RoundScore:
        return self.entry.score

    def steps(self) -> list[int]:
        """For each action, the step of the review that holds it: 0 before the first card, and then its trick.

        A Domino has no tricks, so there a step ends with each move of the seat under review.
        """
        steps, own_moves = [], 0
        for (seat, _), (game, _) in zip(self.actions, self.positions(), strict=True):
            steps.append(len(game.round.tricks) + 1 if game.round else own_moves + 1 if game.domino else 0)
            own_moves += seat == self.seat and game.domino is not None
        return steps

    def positions(self) -> Iterator[tuple[Game, Action]]:
        """Each action, with the game as it stood before it."""
        game = self.dealt
        for seat, action in self.actions:
            yield game, action
            game = game.with_action(seat, action)


class Study(NamedTuple):
    names: Sequence[str]
    seat: int
    rounds: list[StudiedRound]

    def round(self, number: int) -> StudiedRound:
        if not 1 <= number <= len(self.rounds):
            raise InputError("no-such-round", count=len(self.rounds))
        return self.rounds[number - 1]


def study_of(played: PlayedGame, seat: int, *, players: Collection[str] | None = None) -> Study:
    """Every move of the seat is judged or, with ``players``, only those that one of them made in person."""
    sheet, rounds = played.sheet, []
    check_seat(seat, sheet.players)
    if not played.rounds:
        raise InputError("nothing-to-review")
    game = Game.of(sheet.rules, players=sheet.players, first_chooser=sheet.first_chooser)
    for number, ((hands, moves), entry) in enumerate(zip(played.rounds, sheet.entries, strict=True), 1):
        dealt = game = game.with_deal(hands)
        actions = []
        for move in moves:
            actions.append((move.seat, game.parse(move.action)))
            game = game.with_action(*actions[-1])
        own = frozenset(
            place
            for place, move in enumerate(moves)
            if move.seat == seat and (players is None or (move.player in players and move.by in _IN_PERSON))
        )
        rounds.append(StudiedRound(number, seat, dealt, tuple(actions), own, game, entry))
        game = game.with_score(*entry)
    return Study(played.names, seat, rounds)
