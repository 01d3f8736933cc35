"""Cards, modes and levels in words."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

from barbu.narration.voice import Voice
from barbu.rules import Bid, Card, Suit
from barbu.rules.house import Cards
from barbu.table.programs import is_own_bot


def suit_name(voice: Voice, suit: Suit) -> str:
    """``hearts``."""
    return voice(f"suit-{suit}")


@cache
def card_name(voice: Voice, card: Card) -> str:
    """``queen of spades``."""
    return voice("card", rank=voice(f"rank-{card.rank}"), suit=voice(f"suit-{card.suit}"))


@cache
def the_card(voice: Voice, card: Card) -> str:
    """``the queen of spades``, with the article that its rank takes. It goes in sentences, so it is never short."""
    return Voice.of(voice.lang)("card", rank=voice(f"the-rank-{card.rank}"), suit=voice(f"suit-{card.suit}"))


def hand_in_words(voice: Voice, hand: Iterable[Card]) -> str:
    """``clubs: 2, 9, king; hearts: 4``."""
    return voice.series(
        voice("hand-suit", suit=suit_name(voice, suit), ranks=", ".join(voice(f"rank-{card.rank}") for card in cards))
        for suit, cards in groupby(hand, lambda card: card.suit)
    )


def mode_name(voice: Voice, mode: str) -> str:
    return voice(f"mode-{mode}")


def level_name(voice: Voice, level: str) -> str:
    """A user's own bot goes by the name of its class."""
    return level.partition(":")[2] if is_own_bot(level) else voice(f"level-{level}")


def cards_name(voice: Voice, cards: Cards) -> str:
    """``hearts``, ``queens`` or ``king of hearts``."""
    if isinstance(cards, Card):
        return card_name(voice, cards)
    return voice(f"suits-{cards}" if isinstance(cards, Suit) else f"ranks-{cards}")


def bid_name(voice: Voice, bid: Bid) -> str:
    """``3 tricks``."""
    return voice("bid-nulos" if bid.nulos else "bid-tricks", count=bid.count)
