"""Domino: the four suits are laid out in rows from one rank, and players score by the order in which they go out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from barbu.rules.actions import Word
from barbu.rules.cards import CARDS, Card, Hand, Rank, Suit, visible_hand
from barbu.rules.contracts import ContractKind
from barbu.rules.errors import IllegalMoveError
from barbu.rules.house import HouseContract
from barbu.rules.phases.base import Phase, PhaseState, PhaseView, chosen_in
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.settlement import of_domino
from barbu.rules.terms import Terms


class Turn(NamedTuple):
    seat: int
    move: Card | Word | None
    """``pass`` is for stopping after an ace. ``None`` is for a player who had nothing to lay, and was passed over."""


@dataclass(frozen=True, slots=True)
class OpenDomino(PhaseView):
    """The part of a Domino that lies face up."""

    phase = Phase.DOMINO

    terms: Terms = field(repr=False)
    start: Rank
    turn: int
    turns: tuple[Turn, ...]
    playable: frozenset[Card]
    """The cards that fit the rows now, whoever holds them."""
    held: tuple[int, ...]
    """How many cards each seat has left."""
    out: tuple[int, ...]
    """The seats that have none, in the order in which they went out."""
    may_stop: bool
    """The seat to act has just laid an ace, and may go on or pass."""

    @property
    def players(self) -> int:
        return self.terms.players

    @property
    def is_over(self) -> bool:
        return len(self.out) >= self.players - 1

    @property
    def laid(self) -> Hand:
        """In the order played."""
        return tuple(move for _, move in self.turns if isinstance(move, Card))

    @property
    def rows(self) -> dict[Suit, Hand]:
        """Each from its lowest card to its highest, and empty until it is opened."""
        laid = sorted(self.laid)
        return {suit: tuple(card for card in laid if card.suit is suit) for suit in Suit}

    @property
    def order(self) -> tuple[int, ...]:
        """The seats that have a place. Once the round is over, that includes the one left holding cards."""
        return (*self.out, *(seat for seat in range(self.players) if self.is_over and seat not in self.out))

    @property
    def scores(self) -> tuple[int, ...]:
        """So far, with the sheet's sign."""
        return of_domino(self.terms, self.order).scores

    def allowed(self, hand: Hand) -> Hand:
        return tuple([card for card in hand if card in self.playable])

    def opens(self, card: Card) -> Hand:
        """The cards that fit once this one is laid, and not before."""
        steps = (-1, 1) if card.rank is self.start else (1,) if card > Card(self.start, card.suit) else (-1,)
        beside = (CARDS[(card.index + step) % len(CARDS)] for step in steps)
        return tuple(each for each in beside if each.suit is card.suit and each in self.terms.deck)

    def _moves(self, hand: Hand) -> tuple[Card | Word, ...]:
        if self.is_over:
            return ()
        return (*self.allowed(hand), Word.PASS) if self.may_stop else self.allowed(hand)


@dataclass(frozen=True, slots=True)
class DominoView(OpenDomino):
    """All that one seat knows of a Domino. A spectator has no seat and no hand."""

    seat: int | None
    hand: Hand

    @property
    def legal_actions(self) -> tuple[Card | Word, ...]:
        return self._moves(self.hand) if self.seat == self.turn else ()


@dataclass(frozen=True, slots=True)
class Domino(OpenDomino, PhaseState):
    action_types = (Card, Word)

    hands: tuple[Hand, ...]

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Domino | None:
        chosen = chosen_in(earlier)
        if not (
            chosen and isinstance(contract := chosen.contract, HouseContract) and contract.kind is ContractKind.DOMINO
        ):
            return None
        start = contract.start or chosen.choice.rank
        assert start is not None
        openers, held = frozenset(Card(start, suit) for suit in Suit), tuple(map(len, hands))
        return cls(chosen.terms, start, chosen.chooser, (), openers, held, (), False, hands)._from(chosen.chooser)

    @property
    def legal_actions(self) -> tuple[Card | Word, ...]:
        return self._moves(self.hands[self.turn])

    def parse(self, text: str) -> Card | Word:
        return Word.PASS if text.strip().lower() == Word.PASS else Card.parse(text)

    def check(self, action: Card | Word) -> None:
        if action in self.legal_actions:
            return
        if isinstance(action, Word):
            raise IllegalMoveError("must-play" if action is Word.PASS else "not-now")
        raise IllegalMoveError("does-not-fit" if action in self.hands[self.turn] else "not-in-hand", card=action)

    def apply(self, seat: int, action: Card | Word) -> Domino:
        turns = (*self.turns, Turn(seat, action))
        if isinstance(action, Word):
            return replace(self, turns=turns, may_stop=False)._from(seat + 1)
        hand = tuple([card for card in self.hands[seat] if card is not action])
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        playable = self.playable.union(self.opens(action)) - {action}
        again = self.terms.ace_again and action.rank is Rank.ACE and not playable.isdisjoint(hand)
        out = self.out if hand else (*self.out, seat)
        after = Domino(self.terms, self.start, seat, turns, playable, tuple(map(len, hands)), out, again, hands)
        return after if again or after.is_over else after._from(seat + 1)

    def view(self, seat: int | None) -> DominoView:
        public = self.terms, self.start, self.turn, self.turns, self.playable, self.held, self.out, self.may_stop
        return DominoView(*public, seat, visible_hand(self.hands, seat))

    def cards_held(self, dealt: tuple[Hand, ...]) -> tuple[Hand, ...]:
        return self.hands

    def settle(self, score: RoundScore) -> RoundScore:
        return RoundScore(self.scores)

    def _from(self, first: int) -> Domino:
        """With the turn at the first seat from this one on that can play. As all cards are dealt, one always can."""
        turns, seat = self.turns, first
        for seat in ((first + offset) % self.players for offset in range(self.players)):
            if not self.playable.isdisjoint(self.hands[seat]):
                break
            if self.hands[seat]:
                turns = (*turns, Turn(seat, None))
        return replace(self, turn=seat, turns=turns)
