"""Self-play, as loops for Numba.

At sampled decisions every plausible card is played out on the same deal with the same luck. Each card's logit is
then pushed towards its result over the temperature: a policy gradient with an entropy bonus, in which the luck of
the deal cancels.
"""

from math import exp

from barbu.bots.kernel.chance import draw, some_of, uniform
from barbu.bots.kernel.policy import distinct, pick, play_out, score
from barbu.bots.kernel.primitives import Floats, Ints, Table, count, lowest
from barbu.bots.kernel.tricks import (
    DECK,
    LEFT,
    NO_SUIT,
    PLAYERS,
    SIGN,
    STATE_SIZE,
    TRUMP,
    TURN,
    UNPLAYED,
    copy,
    holding,
    over_average,
    play,
    start,
)
from training.gradient import push

_STUDIED_SHARE = 0.5
_GAME_NOISE = 1.5
_PLAYOUT_NOISE = 0.5
# A flatter weighting than the policy's own keeps learning about the cards that it has given up on.
_FLATTENING = 0.5
_ALWAYS_TRIED = 0.15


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
            terms[TRUMP] = suit


def _study(
    terms: Ints,
    weights: Floats,
    ints: Table,
    floats: Floats,
    cards: int,
    stake: float,
    temperature: float,
    gradient: Floats,
) -> None:
    state, trial, hands, rng = ints[0], ints[1], ints[2], ints[3]
    logits, scores, shares, merits = floats[0], floats[1], floats[2], floats[3]
    seat, luck = state[TURN], draw(rng)
    hand = hands[seat] & state[UNPLAYED]
    score(terms, weights, state, hand, cards, logits)
    top = -1e30
    for card in range(lowest(cards), len(logits)):
        if (cards >> card) & 1:
            top = max(top, logits[card])
    tried, total = 0, 0.0
    for card in range(lowest(cards), len(logits)):
        if (cards >> card) & 1:
            share = exp(_FLATTENING * (logits[card] - top))
            total += share
            # An unlikely card is tried seldom, and counts for more when it is.
            if uniform(rng) * _ALWAYS_TRIED < share:
                tried |= 1 << card
                shares[card] = max(share, _ALWAYS_TRIED)
    if count(tried) < 2:
        return
    mean = tried_total = 0.0
    for card in range(lowest(tried), len(logits)):
        if (tried >> card) & 1:
            copy(state, trial, STATE_SIZE)
            play(terms, trial, card)
            play_out(terms, weights, trial, hands, seat, _PLAYOUT_NOISE, luck, scores)
            merits[card] = -over_average(terms, trial, seat) / stake - temperature * logits[card]
            mean += shares[card] * merits[card]
            tried_total += shares[card]
    for card in range(lowest(tried), len(logits)):
        if (tried >> card) & 1:
            force = shares[card] * (merits[card] * tried_total - mean) / total**2
            push(terms, weights, state, hand, card, force, gradient, floats[4:])


def practise(
    terms: Ints,
    weights: Floats,
    ints: Table,
    floats: Floats,
    rounds: int,
    stake: float,
    temperature: float,
    gradient: Floats,
) -> None:
    """Plays rounds of one contract, and adds what they teach to ``gradient``."""
    state, hands, rng = ints[0], ints[2], ints[3]
    for _ in range(rounds):
        deal(terms, hands, rng)
        if terms[TRUMP] != NO_SUIT:
            _name_trump(terms, hands[0], rng)
        start(terms, state, 0)
        while state[LEFT]:
            hand = hands[state[TURN]] & state[UNPLAYED]
            cards = distinct(terms, state, hand)
            if count(cards) > 1 and uniform(rng) < _STUDIED_SHARE:
                _study(terms, weights, ints, floats, cards, stake, temperature, gradient)
            play(terms, state, pick(terms, weights, state, hand, _GAME_NOISE, draw(rng), floats[1]))


def sample_results(terms: Ints, weights: Floats, ints: Table, floats: Floats, dealt: Ints, results: Floats) -> None:
    """Fills ``dealt`` with random hands, and ``results`` with what each scored as the chooser's."""
    state, hands, rng = ints[0], ints[2], ints[3]
    for number in range(len(dealt)):
        deal(terms, hands, rng)
        start(terms, state, 0)
        play_out(terms, weights, state, hands, 0, _PLAYOUT_NOISE, draw(rng), floats[1])
        dealt[number] = hands[0]
        results[number] = over_average(terms, state, 0)
