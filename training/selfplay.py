"""Self-play at tricks, as loops for Numba."""

from typing import NamedTuple

from barbu.bots.kernel.chance import draw, some_of, uniform
from barbu.bots.kernel.entries import EVEN_NOISE
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import NOISE, distinct, pick, play_out, score
from barbu.bots.kernel.primitives import Floats, Ints, Table, count, lowest
from barbu.bots.kernel.tricks import (
    DECK,
    FULL_SUIT,
    LEFT,
    NO_SUIT,
    PLAYERS,
    SIGN,
    STATE_SIZE,
    SUIT_SIZE,
    TAKEN,
    TOTAL,
    TRUMP,
    TRUMPS,
    TURN,
    UNPLAYED,
    copy,
    final_sign,
    holding,
    play,
    start,
)
from training.forces import FORCES, LOGITS, turn_into_forces, worth_trying
from training.tricks_gradient import push

GAME_NOISE = 3 * NOISE // 2
_STUDIED_SHARE = 0.6
# At some tables everybody plays loosely, so that the net meets the positions that people get into.
_LOOSE_SHARE = 0.25
_LOOSE_NOISE = 4 * NOISE


class Lesson(NamedTuple):
    """A net, what it is to learn with, and where to work."""

    weights: Weights
    exact: Floats
    gradient: Floats
    stake: float
    temperature: float
    ints: Table
    floats: Floats
    work: Floats


def deal(terms: Ints, hands: Ints, rng: Ints) -> None:
    rest = terms[DECK]
    for seat in range(terms[PLAYERS]):
        hands[seat] = some_of(rng, rest, count(rest) // (terms[PLAYERS] - seat))
        rest ^= hands[seat]


def _name_trump(terms: Ints, hand: int, rng: Ints) -> None:
    """Mostly the longest suit where tricks are wanted, and the shortest where they are not."""
    best = -1e9
    for suit in range(NO_SUIT):
        liking = 3 * uniform(rng) - terms[SIGN] * count(holding(hand, suit))
        if liking > best:
            best = liking
            terms[TRUMP], terms[TRUMPS] = suit, FULL_SUIT << (SUIT_SIZE * suit)


def over_average(terms: Ints, state: Ints, seat: int) -> float:
    """A seat's final score less the table's average, so that a rival's slam counts as a loss."""
    return final_sign(terms, state) * (state[TAKEN + seat] - terms[TOTAL] / terms[PLAYERS])


def _study(terms: Ints, lesson: Lesson, hand: int, cards: int, noise: int) -> None:
    state, trial, hands, rng = lesson.ints[0], lesson.ints[1], lesson.ints[2], lesson.ints[3]
    seat, luck, floats = state[TURN], draw(rng), lesson.floats
    score(terms, lesson.weights, state, hand, cards, floats[LOGITS])
    tried = rest = worth_trying(cards, floats, rng)
    if count(tried) < 2:
        return
    while rest:
        copy(state, trial, STATE_SIZE)
        play(terms, trial, lowest(rest))
        play_out(terms, lesson.weights, trial, hands, seat, noise, luck)
        floats[FORCES, lowest(rest)] = -over_average(terms, trial, seat) / lesson.stake
        rest &= rest - 1
    turn_into_forces(tried, floats, lesson.temperature)
    push(terms, lesson.exact, state, hand, tried, floats[FORCES], lesson.gradient, lesson.work)


def practise(terms: Ints, lesson: Lesson, rounds: int) -> None:
    """Plays rounds of one contract, and adds what they teach to the lesson's gradient."""
    state, hands, rng = lesson.ints[0], lesson.ints[2], lesson.ints[3]
    for _ in range(rounds):
        deal(terms, hands, rng)
        if terms[TRUMP] != NO_SUIT:
            _name_trump(terms, hands[0], rng)
        start(terms, state, 0)
        noise = _LOOSE_NOISE if uniform(rng) < _LOOSE_SHARE else EVEN_NOISE
        while state[LEFT]:
            hand = hands[state[TURN]] & state[UNPLAYED]
            cards = distinct(terms, state, hand)
            if count(cards) > 1 and uniform(rng) < _STUDIED_SHARE:
                _study(terms, lesson, hand, cards, noise)
            play(terms, state, pick(terms, lesson.weights, state, hand, max(noise, GAME_NOISE), draw(rng)))


def sample_results(terms: Ints, weights: Weights, ints: Table, dealt: Ints, results: Floats) -> None:
    """Fills ``dealt`` with random hands, and ``results`` with what each scored as the chooser's."""
    state, hands, rng = ints[0], ints[2], ints[3]
    for number in range(len(dealt)):
        deal(terms, hands, rng)
        start(terms, state, 0)
        play_out(terms, weights, state, hands, 0, EVEN_NOISE, draw(rng))
        dealt[number] = hands[0]
        results[number] = over_average(terms, state, 0)
