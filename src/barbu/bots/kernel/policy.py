"""The learned policy, and playouts that follow it."""

import numpy as np

from barbu.bots.kernel.features import (
    CARD_ROW,
    HEAD_ROW,
    POSITION_ROW,
    SUIT_ROW,
    bank,
    of_card,
    of_position,
    of_suit,
    point_share,
)
from barbu.bots.kernel.primitives import Floats, Ints, blank, embed, head, lowest
from barbu.bots.kernel.tricks import (
    BEST_CARD,
    CARD_POINTS,
    FULL_SUIT,
    LEFT,
    NO_SUIT,
    ON_TABLE,
    SHED,
    SUIT_SIZE,
    TRICK,
    TURN,
    UNPLAYED,
    legal,
    play,
)

# Adding Gumbel noise to scores and taking the greatest draws from their softmax.
_GUMBEL = (-np.log(-np.log((np.arange(256) + 0.5) / 256))).astype(np.float32)


def distinct(terms: Ints, state: Ints, hand: int) -> int:
    """The legal cards, less each that only repeats a weaker one: same points and duty, and no rival card between."""
    cards = legal(terms, state, hand)
    rivals = state[UNPLAYED] & ~hand
    if state[ON_TABLE]:
        rivals |= 1 << state[BEST_CARD]
    kept = cards
    previous = lowest(cards)
    rest = cards & (cards - 1)
    while rest:
        card = lowest(rest)
        apart = rivals & ((1 << card) - (1 << previous))
        apart |= (card // SUIT_SIZE) ^ (previous // SUIT_SIZE)
        apart |= terms[CARD_POINTS + card] ^ terms[CARD_POINTS + previous]
        apart |= ((terms[SHED] >> card) ^ (terms[SHED] >> previous)) & 1
        kept &= ~(int(apart == 0) << card)
        previous = card
        rest &= rest - 1
    return kept


def score(terms: Ints, weights: Floats, state: Ints, hand: int, cards: int, scores: Floats) -> None:
    """Writes the net's liking for each of these cards, as a logit, at ``scores[card]``."""
    row, share = bank(terms, state, hand), point_share(state)
    counts, shares = of_position(terms, state, hand, share)
    position = embed(blank(), weights, row + POSITION_ROW, counts, shares)
    while cards:
        suit = lowest(cards) // SUIT_SIZE
        in_suit = cards & (FULL_SUIT << (SUIT_SIZE * suit))
        cards ^= in_suit
        suit_counts, suit_shares = of_suit(terms, state, hand, share, suit)
        context = embed(position, weights, row + SUIT_ROW, suit_counts, suit_shares)
        while in_suit:
            card = lowest(in_suit)
            in_suit &= in_suit - 1
            card_counts, card_shares = of_card(terms, state, hand, share, card)
            layer = embed(context, weights, row + CARD_ROW, card_counts, card_shares)
            scores[card] = head(layer, weights, row + HEAD_ROW)


def _noise(luck: int, trick: int, card: int) -> float:
    """Noise fixed by the card and the trick, so that playouts which share their luck differ only where they must."""
    mixed = (luck + (trick * NO_SUIT * SUIT_SIZE + card) * 0x3C6EF372) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 15)) * 0x2C1B3C6D) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 0x297A2D39) & 0x7FFFFFFF
    return float(_GUMBEL[mixed >> 23])


def likeliest(cards: int, scores: Floats, noise: float, luck: int, moment: int) -> int:
    """One of these, drawn by their logits at the temperature ``noise``."""
    best, best_liking = lowest(cards), -1e30
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        liking = scores[card] + noise * _noise(luck, moment, card)
        if liking > best_liking:
            best, best_liking = card, liking
    return best


def pick(terms: Ints, weights: Floats, state: Ints, hand: int, noise: float, luck: int, scores: Floats) -> int:
    """A card drawn from the policy at the temperature ``noise``."""
    cards = distinct(terms, state, hand)
    if not cards & (cards - 1):
        return lowest(cards)
    score(terms, weights, state, hand, cards, scores)
    return likeliest(cards, scores, noise, luck, state[TRICK])


def play_out(
    terms: Ints, weights: Floats, state: Ints, hands: Ints, seat: int, noise: float, luck: int, scores: Floats
) -> None:
    """Plays the round to its end. ``seat`` always plays the policy's best card; the others, with ``noise``."""
    while state[LEFT]:
        turn = state[TURN]
        hand = hands[turn] & state[UNPLAYED]
        play(terms, state, pick(terms, weights, state, hand, 0.0 if turn == seat else noise, luck, scores))
