"""The levels that play by rules of thumb, in plain Python.

Points carry their sign, so one sum serves penalties and bonuses: what a card is likely to take now, less what it is
likely to take if it is kept.
"""

from collections.abc import Iterable
from random import Random

from barbu.bots.base import Bot, legal_cards, legal_choices
from barbu.rules import Card, Choice, GameView, Play, RoundView, Suit, Terms, deck

_SLIP_CHANCE = 0.2
# Even a weak card that carries points may come home to its holder.
_OWN_POINTS_RISK = 0.3
_LONG_TRUMP_TRICKS = 0.8


class Casual(Bot):
    """Counts the cards that have gone, and looks no further than the trick on the table."""

    def choose_card(self, view: RoundView) -> Card:
        return _cheapest(view, remembered=view.plays)

    def choose_contract(self, view: GameView) -> Choice:
        return min(legal_choices(view), key=lambda choice: _points_over_par(view, choice))


class Beginner(Casual):
    """Forgets the earlier tricks, and now and then moves without thinking."""

    def __init__(self, *, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose_card(self, view: RoundView) -> Card:
        if self._rng.random() < _SLIP_CHANCE:
            return self._rng.choice(legal_cards(view))
        return _cheapest(view, remembered=view.trick)

    def choose_contract(self, view: GameView) -> Choice:
        choices = legal_choices(view)
        if self._rng.random() < _SLIP_CHANCE:
            contract = self._rng.choice(choices).contract
            choices = tuple(choice for choice in choices if choice.contract == contract)
        return min(choices, key=lambda choice: _points_over_par(view, choice))


def _unseen(players: int, seen: Iterable[Card]) -> dict[Suit, list[Card]]:
    known = set(seen)
    by_suit: dict[Suit, list[Card]] = {suit: [] for suit in Suit}
    for card in deck(players):
        if card not in known:
            by_suit[card.suit].append(card)
    return by_suit


def _standing(terms: Terms, card: Card, rivals: list[Card]) -> float:
    """The share of its suit's unseen cards that this one beats."""
    strength = terms.strength(card)
    return sum(terms.strength(rival) < strength for rival in rivals) / len(rivals) if rivals else 1.0


def _cheapest(view: RoundView, *, remembered: tuple[Play, ...]) -> Card:
    cards, terms, seat = legal_cards(view), view.terms, view.turn
    unseen = _unseen(view.players, (*view.hand, *(play.card for play in remembered)))
    to_come = view.players - len(view.trick) - 1
    points_left = terms.total - sum(view.taken) - view.worth(view.trick)
    later_trick = points_left / max(1, len(view.hand) - 1)

    def cost(card: Card) -> float:
        rivals = unseen[card.suit]
        standing = _standing(terms, card, rivals)
        own_points = terms.card_points[card.index]
        is_trump = card.suit is view.trump
        power = 0.5 + standing / 2 if is_trump else standing**2
        kept = power * (later_trick * 0.7 + own_points * (1 - _OWN_POINTS_RISK))
        kept += own_points * _OWN_POINTS_RISK
        if not view.trick or card.suit is not view.trick[0].card.suit:
            # Emptying a short suit earns free discards, or ruffs.
            kept += abs(later_trick) * 0.15 / sum(held.suit is card.suit for held in view.hand)
        plays = (*view.trick, Play(seat, card))
        if view.winning(plays).seat != seat:
            return -kept
        is_ruff = is_trump and plays[0].card.suit is not card.suit
        overtakers = to_come * (0.2 if is_ruff else 0.6 if terms.total > 0 else 1.5)
        added = sum(terms.card_points[rival.index] for rival in rivals) / max(1, len(rivals)) * to_come
        return float(standing**overtakers * (view.worth(plays) + added) - kept)

    return min(cards, key=cost)


def _points_over_par(view: GameView, choice: Choice) -> float:
    """How many more points than an average hand this one should take."""
    terms = Terms.of(choice.contract, view.players)
    hand, players = view.hand, view.players
    tricks = sum(((terms.strength(card) + 0.5) / 13) ** (players - 1) for card in hand)
    if choice.trump:
        tricks += _LONG_TRUMP_TRICKS * (sum(card.suit is choice.trump for card in hand) - len(hand) / 4)
    return terms.total * (tricks / len(hand) - 1 / players)
