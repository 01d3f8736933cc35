"""Trick play. One engine plays every contract, from its terms alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from barbu.rules.cards import Card, Hand, Suit, check_seat, checked_hands, visible_hand
from barbu.rules.contracts import Choice, Contract
from barbu.rules.errors import IllegalMoveError, check_type, not_a_move
from barbu.rules.lists import CLASSIC
from barbu.rules.phases.base import Phase, PhaseState, PhaseView
from barbu.rules.phases.choosing import Chosen, check_trump, chosen_in
from barbu.rules.ruleset import Ruleset
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.terms import Terms


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


@dataclass(frozen=True, slots=True)
class OpenRound(PhaseView):
    """The part of trick play that lies face up."""

    phase = Phase.PLAYING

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

    @property
    def restriction(self) -> tuple[str, Suit | None]:
        """The code of the rule that narrows the cards to play now, and its suit."""
        return ("must-follow", self.trick[0].card.suit) if self.trick else ("lead-banned", self.terms.banned_suit)


@dataclass(frozen=True, slots=True)
class RoundView(OpenRound):
    """All that one seat knows of a round. A spectator has no seat and no hand."""

    seat: int | None
    hand: Hand

    @property
    def legal_cards(self) -> Hand:
        """Empty unless this seat is to play."""
        return self.allowed(self.hand) if self.seat == self.turn and not self.is_over else ()

    @property
    def legal_actions(self) -> Hand:
        return self.legal_cards


@dataclass(frozen=True, slots=True)
class Round(OpenRound, PhaseState):
    """An immutable round of trick play with every hand in it. Seats count clockwise from 0."""

    action_type = Card
    parse = staticmethod(Card.parse)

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
        rules, given = Ruleset((tuple(chooser_list),), bool(slam)), list(hands)
        for each in (contract, *rules.lists[0]):
            check_type(each, Contract)
        dealt = checked_hands(rules.deck(len(given)), given)
        check_seat(leader, len(dealt))
        check_trump(Choice(contract, trump), len(dealt))
        suit = None if trump is None else Suit.parse(trump)
        return cls._opening(Chosen(leader, contract, suit, rules.terms(contract, len(dealt))), dealt)

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Round | None:
        return cls._opening(chosen, hands) if (chosen := chosen_in(earlier)) else None

    @classmethod
    def _opening(cls, chosen: Chosen, hands: tuple[Hand, ...]) -> Round:
        leader, contract, trump, terms = chosen
        return cls(contract, terms, trump, leader, leader, (), (), (0,) * len(hands), hands)

    @property
    def legal_cards(self) -> Hand:
        return () if self.is_over else self.allowed(self.hands[self.turn])

    @property
    def legal_actions(self) -> Hand:
        return self.legal_cards

    def play(self, card: Card) -> Round:
        """The round after the player to act plays this card; raises ``IllegalMoveError``."""
        self.check(card)
        return self.apply(self.turn, card)

    def check(self, action: Card) -> None:
        if action in self.legal_cards:
            return
        if self.is_over:
            raise IllegalMoveError("round-over")
        if not isinstance(action, Card):
            raise not_a_move(action)
        if action not in self.hands[self.turn]:
            raise IllegalMoveError("not-in-hand", card=action)
        code, suit = self.restriction
        raise IllegalMoveError(code, suit=suit)

    def apply(self, seat: int, action: Card) -> Round:
        hands = list(self.hands)
        position = hands[seat].index(action)
        hands[seat] = hands[seat][:position] + hands[seat][position + 1 :]
        tricks, trick, taken = self.tricks, (*self.trick, Play(seat, action)), self.taken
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

    def cards_held(self, dealt: tuple[Hand, ...]) -> tuple[Hand, ...]:
        return self.hands

    def settle(self, score: RoundScore) -> RoundScore:
        return RoundScore(self.scores, self.slam_seat)
