"""What a hand is worth to the chooser of a library contract, by a trained linear model that judges hundreds at once."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from barbu.bots import weights
from barbu.bots.kernel.primitives import Floats
from barbu.bots.kernel.tricks import BANNED, CARD_POINTS, NO_SUIT, SUIT_SIZE, TRUMP
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import encoded, number_of
from barbu.rules import CARDS, Choice, Hand, Suit, Terms

HandFlags = NDArray[np.bool_]
"""Hands as rows of 52 flags."""

_SAMPLE_SIZE = 4096
FEW = 512
"""The first so many typical hands are enough for planning."""
_STEPS = np.arange(8)


class _SuitInputs(NamedTuple):
    held: NDArray[Any]
    held_points: NDArray[Any]
    held_by_points_out: NDArray[Any]
    length: NDArray[Any]
    length_by_points: NDArray[Any]
    lowest: NDArray[Any]


LAYOUT = (_SuitInputs._fields, len(_STEPS))


def describe(terms: Terms, trump: Suit | None, hands: HandFlags) -> Floats:
    """The model's inputs for hands in the kernel's order: those of plain suits, summed, then of the special one."""
    table = encoded(terms, trump)
    points = table[CARD_POINTS : CARD_POINTS + len(CARDS)].reshape(NO_SUIT, SUIT_SIZE) / abs(terms.total)
    held = hands.reshape(-1, NO_SUIT, SUIT_SIZE)
    lengths = np.minimum(held.sum(axis=2), _STEPS[-1])[..., None] == _STEPS
    lowest = (np.minimum(held.argmax(axis=2), _STEPS[-1])[..., None] == _STEPS) & ~lengths[..., :1]
    held_points = held * points
    inputs = _SuitInputs(
        held=held,
        held_points=held_points,
        held_by_points_out=held * (points.sum(axis=1) - held_points.sum(axis=2))[..., None],
        length=lengths,
        length_by_points=lengths * held_points.sum(axis=2, keepdims=True),
        lowest=lowest,
    )
    by_suit = np.concatenate(inputs, axis=2, dtype=np.float32)
    special = np.isin(np.arange(NO_SUIT), table[[TRUMP, BANNED]])
    flags = np.tile(np.array([1, terms.slam, terms.reversed], np.float32), (len(held), 1))
    return np.hstack([by_suit[:, ~special].sum(axis=1), by_suit[:, special].sum(axis=1), flags])


def kernel_order(terms: Terms) -> list[int]:
    """Reorders 52 columns from ``Card.index`` to the kernel's numbers, or back."""
    return [number_of(terms, card) for card in CARDS]


def model_name(kind: net.Kind, players: int) -> str:
    return f"{kind}-{players}"


def worth(choice: Choice, terms: Terms, hands: HandFlags) -> Floats:
    """The points over the table's average that the chooser can expect with each hand."""
    model = weights.shipped("hands", LAYOUT)[model_name(net.kind_of(choice.contract), terms.players)]
    inputs = describe(terms, choice.trump, hands[:, kernel_order(terms)])
    points: Floats = (inputs * model).sum(axis=1) * net.stake(terms)
    return points


@cache
def typical(deck: Hand, players: int) -> HandFlags:
    """A fixed sample of hands, by ``Card.index``, that stands for those still to be dealt."""
    cards = np.array([card.index for card in deck])
    drawn = (
        np.random.default_rng(players).random((_SAMPLE_SIZE, len(cards))).argsort(axis=1)[:, : len(cards) // players]
    )
    hands = np.zeros((_SAMPLE_SIZE, len(CARDS)), np.bool_)
    np.put_along_axis(hands, cards[drawn], True, axis=1)
    return hands


@lru_cache(maxsize=2048)
def typical_worth(choice: Choice, terms: Terms) -> Floats:
    return worth(choice, terms, typical(terms.deck, terms.players)[:FEW])
