"""Trick play. One engine plays every contract, from its terms alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import NamedTuple

from barbu.rules.cards import Card, Hand, Suit, checked_hands
from barbu.rules.contracts import Contract
from barbu.rules.errors import IllegalMoveError, InputError, check_type
from barbu.rules.lists import CLASSIC
from barbu.rules.terms import Terms


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


@dataclass(frozen=True, slots=True)
class OpenRound:
    """The part of a round that lies face up."""

    contract: Contract
    terms: Terms = field(repr=False)
    trump: Suit | None
    leader: int
    """The chooser, who led the first trick."""
    turn: int
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: tuple[Play, ...]
    """The cards on the table."""
    taken: tuple[int, ...]
    """Points taken so far by each seat, before any slam."""

    @property
    def players(self) -> int:
        return self.terms.players

    @property
    def is_over(self) -> bool:
        return sum(self.taken) == self.terms.total

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in self.tricks for play in trick.plays) + self.trick

    @property
    def slam_seat(self) -> int | None:
        """Who made a slam, if anyone did."""
        return self.taken.index(self.terms.total) if self.terms.slam and self.terms.total in self.taken else None

    @property
    def scores(self) -> tuple[int, ...]:
        """One for each seat, with slam applied once the round is over."""
        return self.taken if self.slam_seat is None else tuple(-points for points in self.taken)

    def winning(self, plays: Sequence[tuple[int, Card]]) -> Play:
        """The play that holds a trick made of these."""
        (winner, best), strength = plays[0], self.terms.strength
        for seat, card in plays[1:]:
            if strength(card) > strength(best) if card.suit is best.suit else card.suit is self.trump:
                winner, best = seat, card
        return Play(winner, best)

    def worth(self, plays: tuple[Play, ...]) -> int:
        """What the current trick is worth with these cards in it."""
        card_points, points = self.terms.card_points, self.terms.trick_points[len(self.tricks)]
        for play in plays:
            points += card_points[play.card.index]
        return points

    def allowed(self, hand: Hand) -> Hand:
        """The cards of this hand that may go on the table now."""
        if self.trick:
            led = self.trick[0].card.suit
            return tuple([card for card in hand if card.suit is led]) or hand
        banned = self.terms.banned_suit
        return tuple([card for card in hand if card.suit is not banned]) or hand

    def restriction(self) -> IllegalMoveError:
        """Why a card that is held but not allowed is refused."""
        code, suit = restricting_rule(self)
        return IllegalMoveError(code, suit=suit)


@dataclass(frozen=True, slots=True)
class RoundView(OpenRound):
    """All that one seat knows of a round. A spectator has no seat and no hand."""

    seat: int | None
    hand: Hand

    @property
    def legal_cards(self) -> Hand:
        """Empty unless this seat is to play."""
        return self.allowed(self.hand) if self.seat == self.turn and not self.is_over else ()


@dataclass(frozen=True, slots=True)
class Round(OpenRound):
    """An immutable round with every hand in it. Seats count clockwise from 0."""

    hands: tuple[Hand, ...]

    @classmethod
    def start(
        cls,
        contract: Contract,
        hands: Iterable[Iterable[Card]],
        *,
        leader: int = 0,
        trump: Suit | None = None,
        slam: bool = False,
        chooser_list: Iterable[Contract] = CLASSIC,
    ) -> Round:
        """Raises ``ValueError`` unless the hands share out the table's deck and the trump fits the contract."""
        listed = tuple(chooser_list)
        for each in (contract, *listed):
            check_type(each, Contract)
        dealt = checked_hands(hands)
        check_seat(leader, len(dealt))
        if contract.has_trump != (trump is not None):
            code = "trump-needed" if contract.has_trump else "trump-unwanted"
            raise IllegalMoveError(code, contract=contract, players=len(dealt))
        terms = Terms.of(contract, len(dealt), slam=slam, chooser_list=listed)
        suit = None if trump is None else Suit.parse(trump)
        return cls(contract, terms, suit, leader, leader, (), (), (0,) * len(dealt), dealt)

    @property
    def legal_cards(self) -> Hand:
        return () if self.is_over else self.allowed(self.hands[self.turn])

    def play(self, card: Card) -> Round:
        """The round after the player to act plays this card; raises ``IllegalMoveError``."""
        if card not in self.legal_cards:
            raise self._refusal(card)
        seat, hands = self.turn, list(self.hands)
        position = hands[seat].index(card)
        hands[seat] = hands[seat][:position] + hands[seat][position + 1 :]
        tricks, trick, taken = self.tricks, (*self.trick, Play(seat, card)), self.taken
        turn = (seat + 1) % len(hands)
        if len(trick) == len(hands):
            turn, points = self.winning(trick).seat, self.worth(trick)
            taken = (*taken[:turn], taken[turn] + points, *taken[turn + 1 :])
            tricks, trick = (*tricks, Trick(trick, turn, points)), ()
        return Round(self.contract, self.terms, self.trump, self.leader, turn, tricks, trick, taken, tuple(hands))

    def view(self, seat: int | None) -> RoundView:
        """What a seat may see; ``None`` for a spectator."""
        hand = visible_hand(self.hands, seat)
        return RoundView(
            self.contract,
            self.terms,
            self.trump,
            self.leader,
            self.turn,
            self.tricks,
            self.trick,
            self.taken,
            seat,
            hand,
        )

    def _refusal(self, card: Card) -> IllegalMoveError:
        if self.is_over:
            return IllegalMoveError("round-over")
        if not isinstance(card, Card):
            return not_a_move(card)
        if card not in self.hands[self.turn]:
            return IllegalMoveError("not-in-hand", card=card)
        return self.restriction()


def restricting_rule(current: OpenRound) -> tuple[str, Suit | None]:
    """The code of the rule that narrows the cards to play now, and its suit."""
    return ("must-follow", current.trick[0].card.suit) if current.trick else ("lead-banned", current.terms.banned_suit)


def ends_round(current: OpenRound, card: Card) -> bool:
    """Whether this card completes a trick that holds the last points."""
    if len(current.trick) + 1 < len(current.taken):
        return False
    return sum(current.taken) + current.worth((*current.trick, Play(current.turn, card))) == current.terms.total


def not_a_move(given: object) -> IllegalMoveError:
    return IllegalMoveError("not-a-move", type=type(given).__name__)


def check_seat(seat: int, players: int) -> None:
    if not 0 <= index(seat) < players:
        raise InputError("no-such-seat")


def visible_hand(hands: tuple[Hand, ...], seat: int | None) -> Hand:
    """The one gate through which hidden cards reach a view."""
    if seat is None:
        return ()
    check_seat(seat, len(hands))
    return hands[seat]
