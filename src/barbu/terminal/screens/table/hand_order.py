"""The order in which a player holds their cards."""

from collections.abc import Collection

from barbu.rules import Card, Suit
from barbu.terminal.io.preferences import Preferences

_BLACK, _RED = (Suit.CLUBS, Suit.SPADES), (Suit.DIAMONDS, Suit.HEARTS)


def arranged(cards: Collection[Card], preferences: Preferences) -> list[Card]:
    suits = list(Suit) if preferences.suits == "fixed" else _alternating({card.suit for card in cards})
    by_rank = sorted(cards, reverse=preferences.first == "high")
    return sorted(by_rank, key=lambda card: suits.index(card.suit))


def _alternating(held: Collection[Suit]) -> list[Suit]:
    """With three suits, the one of the other colour goes in the middle."""
    black, red = ([suit for suit in colour if suit in held] for colour in (_BLACK, _RED))
    outer, inner = (red, black) if len(red) > len(black) else (black, red)
    return [*outer[:1], *inner[:1], *outer[1:], *inner[1:]]
