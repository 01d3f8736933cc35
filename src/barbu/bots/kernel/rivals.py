"""How the other seats may play, and what their cards so far say about which way it is.

A style mixes two nets: the policy, and the habits of players who go by rules of thumb. A search that takes every rival
for a copy of itself gains next to nothing against such players.
"""

from math import exp, log

import numpy as np

from barbu.bots.kernel.chance import uniform
from barbu.bots.kernel.features import BANK_ROWS, BANKS
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import NOISE, distinct, pick, score, weakest_equal
from barbu.bots.kernel.primitives import Floats, Ints, Table, count, lowest
from barbu.bots.kernel.tricks import LEFT, PLAYERS, SEATS, TRICK, TURN, UNPLAYED, byte_of, legal, play

SKILLED, MIDDLING, HABITUAL = range(3)
STYLES = 3
# By style: how common it is, the share of each net's logits that it follows, and its noise in a playout.
_SHARE = np.array([0.45, 0.35, 0.2])
_SKILL = np.array([0.55, 0.14, 0.0])
_HABIT = np.array([0.0, 0.3, 0.8])
_NOISE = np.rint(NOISE * np.array([1.5, 1.75, 1.25])).astype(np.int64)
_SLIP = 0.03
"""The chance of playing just any card."""
_ALL_ALIKE = 0.8
"""How often a table is taken to have one style, so that each rival's cards tell of the others too."""
_HABITS_ROW = BANKS * BANK_ROWS

# The rows of ``floats``: each net's logits by card, each seat's log-likelihood, and ``STYLES`` chances for each slot.
POLICY, HABITS, FITS, CHANCES = range(4)
FLOAT_ROWS = 4
SPARE_SLOT = SEATS
"""A seat's slot is its number. The two after them are for hands on trial."""


def _liking(style: int, card: int, floats: Floats) -> float:
    return float(_SKILL[style] * floats[POLICY, card] + _HABIT[style] * floats[HABITS, card])


def _chance_of(card: int, cards: int, style: int, floats: Floats) -> float:
    odds, rest = 1.0, cards ^ (1 << card)
    while rest:
        odds += exp(min(_liking(style, lowest(rest), floats) - _liking(style, card, floats), 30.0))
        rest &= rest - 1
    return 1 / odds


def log_likelihood(
    terms: Ints,
    weights: Weights,
    plays: Ints,
    history: Table,
    priors: Floats,
    seat: int,
    hand: int,
    floats: Floats,
    slot: int,
) -> float:
    """Of all that a seat has done, were this the hand that it holds now. Writes each style's chance in the slot."""
    total, rest = 0.0, hand
    while rest:
        total += priors[seat, lowest(rest)]
        rest &= rest - 1
    chances = floats[CHANCES, STYLES * slot :]
    for style in range(STYLES):
        chances[style] = _SHARE[style]
    for number in range(len(plays) - 1, -1, -1):
        state, played = history[number], plays[number]
        if state[TURN] != seat:
            continue
        hand |= 1 << played
        allowed, cards = legal(terms, state, hand), distinct(terms, state, hand)
        if count(cards) > 1:
            score(terms, weights, state, hand, cards, floats[POLICY])
            score(terms, weights[_HABITS_ROW:], state, hand, cards, floats[HABITS])
        # Restricted choice: whoever held several equal cards might as well have played another of them.
        weakest, higher = weakest_equal(cards, played), (cards >> (played + 1)) << (played + 1)
        equals = count((allowed & ((higher & -higher) - 1)) >> weakest)
        for style in range(STYLES):
            meant = _chance_of(weakest, cards, style, floats) / equals
            # Tripled, as is every hand's, to keep a long round's product within a float's range.
            chances[style] *= 3 * ((1 - _SLIP) * meant + _SLIP / count(allowed))
    overall = chances[SKILLED] + chances[MIDDLING] + chances[HABITUAL]
    for style in range(STYLES):
        chances[style] /= overall
    return total + log(overall)


def adopt(floats: Floats, seat: int, slot: int, fit: float) -> None:
    """Makes a hand on trial the seat's own."""
    floats[FITS, seat] = fit
    for style in range(STYLES):
        floats[CHANCES, STYLES * seat + style] = floats[CHANCES, STYLES * slot + style]


def draw_styles(terms: Ints, viewer: int, floats: Floats, rng: Ints) -> int:
    """A byte for each seat, drawn by the chances in the rivals' slots."""
    total, common, styles = 1 - _ALL_ALIKE, -1, 0
    for style in range(STYLES):
        chance = _ALL_ALIKE * _SHARE[style]
        for seat in range(terms[PLAYERS]):
            if seat != viewer:
                chance *= floats[CHANCES, STYLES * seat + style] / _SHARE[style]
        total += chance
        if uniform(rng) * total < chance:
            common = style
    for seat in range(terms[PLAYERS]):
        drawn, first = uniform(rng), STYLES * seat
        own = int(drawn > floats[CHANCES, first + SKILLED]) + int(1 - drawn < floats[CHANCES, first + HABITUAL])
        styles |= (own if common < 0 else common) << (8 * seat)
    return styles


def play_out_among(terms: Ints, weights: Weights, state: Ints, hands: Ints, seat: int, styles: int, luck: int) -> None:
    """Plays the round to its end. ``seat`` always plays the policy's best card; the others, in their styles."""
    noises = 0
    for rival in range(terms[PLAYERS]):
        noises |= int(_NOISE[byte_of(styles, rival)]) * int(rival != seat) << (8 * rival)
    styles &= ~(0xFF << (8 * seat))
    while state[LEFT]:
        turn = state[TURN]
        # To run both nets for each card would be slower and no better, so a middling player takes either by luck.
        by_habit = (byte_of(styles, turn) + ((luck >> (state[TRICK] + turn)) & 1)) >> 1
        net, hand = weights[_HABITS_ROW * by_habit :], hands[turn] & state[UNPLAYED]
        play(terms, state, pick(terms, net, state, hand, byte_of(noises, turn), luck))
