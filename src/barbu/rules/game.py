"""A whole game: every player chooses each contract of their list once, and the lowest total wins."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from random import Random, SystemRandom
from typing import NamedTuple

from barbu.rules.cards import Card, Hand, Suit, check_player_count, checked_hands, shuffled_hands
from barbu.rules.contracts import Contract
from barbu.rules.errors import IllegalMoveError, InputError, check_type
from barbu.rules.lists import ContractList, checked_list
from barbu.rules.phases.tricks import Round, RoundView, check_seat, not_a_move, visible_hand


class Phase(StrEnum):
    DEALING = "dealing"
    CHOOSING = "choosing"
    PLAYING = "playing"
    OVER = "over"


class Deal(NamedTuple):
    hands: tuple[Hand, ...]


class Choice(NamedTuple):
    """The chooser's action: a contract, with a suit where it has a trump."""

    contract: Contract
    trump: Suit | None = None


Action = Deal | Choice | Card


class RoundResult(NamedTuple):
    chooser: int
    contract: Contract
    trump: Suit | None
    scores: tuple[int, ...]

    @property
    def slam_seat(self) -> int | None:
        """Only a slam gives a score the opposite sign to its contract."""
        sign = -1 if self.contract.bonus else 1
        return next((seat for seat, score in enumerate(self.scores) if score * sign < 0), None)


class Standing(NamedTuple):
    place: int
    seat: int
    total: int


# One update asks for the same ranking several times.
@lru_cache(maxsize=8)
def _ranking(totals: tuple[int, ...]) -> tuple[Standing, ...]:
    ordered = sorted(totals)
    return tuple(sorted(Standing(ordered.index(total) + 1, seat, total) for seat, total in enumerate(totals)))


@dataclass(frozen=True, slots=True)
class OpenGame:
    """The part of a game that everybody knows."""

    lists: tuple[ContractList, ...]
    slam: bool
    first_chooser: int
    length: int
    """The number of rounds."""
    phase: Phase
    results: tuple[RoundResult, ...]
    totals: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.lists)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def round_number(self) -> int:
        """From 1: the round in progress or, between rounds, the one just finished."""
        return len(self.results) + (self.phase in (Phase.CHOOSING, Phase.PLAYING))

    @property
    def chooser(self) -> int:
        """Who chooses in the round in progress or, between rounds, in the next one."""
        return (self.first_chooser + len(self.results)) % self.players

    @property
    def ranking(self) -> tuple[Standing, ...]:
        """Lowest total first; equal totals share a place."""
        return _ranking(self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return tuple(seat for place, seat, _ in self.ranking if place == 1 and self.is_over)

    def _unplayed(self, seat: int, current: Round | RoundView | None) -> ContractList:
        played = [
            result.contract for result in self.results[(seat - self.first_chooser) % self.players :: self.players]
        ]
        if current and current.leader == seat:
            played.append(current.contract)
        return tuple(contract for contract in self.lists[seat] if contract not in played)

    def _turn(self, current: Round | RoundView | None) -> int | None:
        if self.phase is Phase.PLAYING and current:
            return current.turn
        return self.chooser if self.phase is Phase.CHOOSING else None

    def _actions(self, current: Round | RoundView | None) -> tuple[Action, ...]:
        if self.phase is Phase.CHOOSING:
            left = self._unplayed(self.chooser, None)
            return tuple(Choice(each, trump) for each in left for trump in (Suit if each.has_trump else [None]))
        return current.legal_cards if current else ()


@dataclass(frozen=True, slots=True)
class GameView(OpenGame):
    """All that one seat knows of a game. A spectator has no seat and no hand."""

    seat: int | None
    hand: Hand
    round: RoundView | None
    """The round in play or just finished; ``None`` while a contract is being chosen."""

    @property
    def turn(self) -> int | None:
        return self._turn(self.round)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty unless this seat is to act."""
        return self._actions(self.round) if self.seat == self.turn else ()

    def contracts_left(self, seat: int) -> ContractList:
        check_seat(seat, self.players)
        return self._unplayed(seat, self.round)


@dataclass(frozen=True, slots=True)
class Game(OpenGame):
    """An immutable game with every hand in it."""

    dealt: tuple[Hand, ...]
    round: Round | None

    @classmethod
    def start(cls, lists: Iterable[Iterable[Contract]], *, first_chooser: int = 0, slam: bool = False) -> Game:
        """A game that waits for its first deal, with one list of contracts for each seat."""
        checked = tuple(map(checked_list, lists))
        players = len(checked)
        check_player_count(players)
        check_seat(first_chooser, players)
        if len(set(map(len, checked))) > 1:
            raise InputError("lists-differ")
        length = players * len(checked[0])
        return cls(checked, slam, first_chooser, length, Phase.DEALING, (), (0,) * players, ((),) * players, None)

    @property
    def turn(self) -> int | None:
        """``None`` when a deal is due or the game is over."""
        return self._turn(self.round)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return self._actions(self.round)

    def deal(self, *, rng: Random | None = None) -> Game:
        """Deals the next round, by default from the system's secure random source."""
        return self.apply(Deal(shuffled_hands(self.players, rng or SystemRandom())))

    def apply(self, action: Action) -> Game:
        """The game after this action; raises ``IllegalMoveError``."""
        if isinstance(action, Card) and self.phase is Phase.PLAYING and self.round:
            after = self.round.play(action)
            game = Game(
                self.lists,
                self.slam,
                self.first_chooser,
                self.length,
                self.phase,
                self.results,
                self.totals,
                self.dealt,
                after,
            )
            return game.scored(after.scores) if after.is_over else game
        if isinstance(action, Choice) and self.phase is Phase.CHOOSING:
            return self._choose(action)
        if isinstance(action, Deal) and self.phase is Phase.DEALING:
            if len(action.hands) != self.players:
                raise InputError("hand-count", count=len(action.hands), expected=self.players)
            return replace(self, phase=Phase.CHOOSING, dealt=checked_hands(action.hands), round=None)
        raise self._out_of_phase() if isinstance(action, Action) else not_a_move(action)

    def scored(self, scores: tuple[int, ...]) -> Game:
        """Closes the round in play with these scores. A log loads through this without replaying old tricks."""
        if self.phase is not Phase.PLAYING or not self.round:
            raise self._out_of_phase()
        results = (*self.results, RoundResult(self.chooser, self.round.contract, self.round.trump, scores))
        totals = tuple(total + score for total, score in zip(self.totals, scores, strict=True))
        phase = Phase.OVER if len(results) == self.length else Phase.DEALING
        return replace(self, phase=phase, results=results, totals=totals)

    def view(self, seat: int | None) -> GameView:
        """What a seat may see; ``None`` for a spectator."""
        current = self.round.view(seat) if self.round else None
        return GameView(
            self.lists,
            self.slam,
            self.first_chooser,
            self.length,
            self.phase,
            self.results,
            self.totals,
            seat,
            current.hand if current else visible_hand(self.dealt, seat),
            current,
        )

    def _choose(self, choice: Choice) -> Game:
        check_type(choice.contract, Contract)
        listed = self.lists[self.chooser]
        if choice.contract not in self._unplayed(self.chooser, None):
            code = "contract-played" if choice.contract in listed else "contract-not-listed"
            raise IllegalMoveError(code, contract=choice.contract, players=self.players)
        opening = Round.start(
            choice.contract, self.dealt, leader=self.chooser, trump=choice.trump, slam=self.slam, chooser_list=listed
        )
        return replace(self, phase=Phase.PLAYING, round=opening)

    def _out_of_phase(self) -> IllegalMoveError:
        codes = {
            Phase.DEALING: "round-over",
            Phase.CHOOSING: "choose-first",
            Phase.PLAYING: "already-chosen",
            Phase.OVER: "game-over",
        }
        return IllegalMoveError(codes[self.phase])
