"""Trick play. One engine plays every contract, from its terms alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from barbu.rules.actions import Choice
from barbu.rules.cards import Card, Hand, Suit, check_seat, checked_hands, visible_hand
from barbu.rules.contracts import Contract, ContractKind
from barbu.rules.errors import IllegalMoveError, not_a_move
from barbu.rules.lists import CLASSIC, from_library
from barbu.rules.phases.base import Chosen, Phase, PhaseState, PhaseView, chosen_in
from barbu.rules.phases.choosing import check_trump
from barbu.rules.ruleset import Ruleset
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.settlement import of_tricks
from barbu.rules.terms import Terms


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


class Restriction(NamedTuple):
    """A rule that narrows the cards to play."""

    code: str
    suit: Suit | None
    cards: Hand
    """Those that it leaves."""

    def error(self) -> IllegalMoveError:
        if self.code == "must-shed":
            return IllegalMoveError(self.code, cards=self.cards)
        return IllegalMoveError(self.code, suit=self.suit)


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
    """Points taken so far by each seat, counted as in the terms, before any slam."""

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
        return of_tricks(self.terms, self.taken).slam

    @property
    def scores(self) -> tuple[int, ...]:
        """One for each seat, with the sheet's sign, and with slam applied once the round is over."""
        return of_tricks(self.terms, self.taken).scores

    @property
    def banned_suit(self) -> Suit | None:
        """The suit that may not be led now."""
        suit = self.terms.banned_suit
        if self.terms.ban_until_broken and any(card.suit is suit for trick in self.tricks for _, card in trick.plays):
            return None
        return suit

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
        for _, _, cards in self._rules(hand):
            hand = cards
        return hand

    def restrictions(self, hand: Hand) -> list[Restriction]:
        """Those that bar some of this hand's cards, in the order in which they apply."""
        return list(map(Restriction._make, self._rules(hand)))

    def _rules(self, hand: Hand) -> Iterator[tuple[str, Suit | None, Hand]]:
        """Each rule works on the cards that the one before it left, and gives way if it would leave none."""
        terms, trump, size = self.terms, self.trump, len(hand)
        if not self.trick:
            banned = self.banned_suit
            if 0 < len(others := tuple([card for card in hand if card.suit is not banned])) < size:
                yield "lead-banned", banned, others
            return
        led = self.trick[0].card.suit
        if following := tuple([card for card in hand if card.suit is led]):
            hand = following
            if len(hand) < size:
                yield "must-follow", led, hand
        if not (terms.must_overtrump or terms.must_trump or terms.shed):
            return
        trumps = tuple(card for card in hand if card.suit is trump)
        beating = tuple(card for card in trumps if self.winning([*self.trick, (self.turn, card)]).card is card)
        is_trumped = any(card.suit is trump for _, card in self.trick)
        duties = (
            ("must-trump", trumps if terms.must_trump and not following else ()),
            ("must-overtrump" if is_trumped else "must-trump", beating if terms.must_overtrump else ()),
            ("must-shed", () if following else terms.shed),
        )
        for code, wanted in duties:
            if 0 < len(cards := tuple(card for card in hand if card in wanted)) < len(hand):
                hand = cards
                yield code, trump, hand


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

    action_types = (Card,)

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
        rules, given = Ruleset((tuple(map(from_library, chooser_list)),)).with_slam(slam), list(hands)
        contract = from_library(contract)
        dealt = checked_hands(rules.deck(len(given)), given)
        check_seat(leader, len(dealt))
        check_trump(Choice(contract, trump), len(dealt))
        suit = None if trump is None else Suit.parse(trump)
        return cls.opening(
            Chosen(leader, Choice(contract, suit), contract, suit, rules.terms(contract, len(dealt))), dealt
        )

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Round | None:
        chosen = chosen_in(earlier)
        return cls.opening(chosen, hands) if chosen and chosen.contract.kind is not ContractKind.DOMINO else None

    @classmethod
    def opening(cls, chosen: Chosen, hands: tuple[Hand, ...]) -> Round:
        leader, _, contract, trump, terms = chosen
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

    def parse(self, text: str) -> Card:
        return Card.parse(text)

    def check(self, action: Card) -> None:
        if action in self.legal_cards:
            return
        if self.is_over:
            raise IllegalMoveError("round-over")
        if not isinstance(action, Card):
            raise not_a_move(action)
        if action not in self.hands[self.turn]:
            raise IllegalMoveError("not-in-hand", card=action)
        broken = next(each for each in self.restrictions(self.hands[self.turn]) if action not in each.cards)
        raise broken.error()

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
        return of_tricks(self.terms, self.taken)
