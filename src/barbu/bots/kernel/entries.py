"""The ways into the kernel for trick play."""

from barbu.bots.kernel.chance import draw
from barbu.bots.kernel.deals import deal_hidden, deal_under_duties, log_likelihood, metropolis_step, note_what_is_lacked
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import NOISE, distinct, play_out, score
from barbu.bots.kernel.primitives import Floats, Ints, Table
from barbu.bots.kernel.tricks import (
    DUTIES,
    PLAYERS,
    STATE_SIZE,
    TAKEN,
    TURN,
    copy,
    final_sign,
    from_doubles,
    over_average,
    play,
    replay,
    start,
)

CHAIN = 16
"""Deals drawn from one Metropolis chain. Chains are independent of each other; the deals of one are not."""
INT_ROWS, FLOAT_ROWS = 5, 2
HANDS_ROW, SEED_ROW, MAY_HOLD_ROW, ROOM_ROW = 1, 2, 3, 4

_BURN_IN = 3
_STEPS = 2
_RIVALS_NOISE = NOISE
EVEN_NOISE = NOISE // 2
NOBODY = -1


def survey(terms: Ints, weights: Weights, leader: int, plays: Ints, hand: int, history: Table, logits: Floats) -> int:
    """Replays the round into ``history``. Returns the distinct legal cards, and writes their logits."""
    replay(terms, leader, plays, history)
    state = history[len(plays)]
    cards = distinct(terms, state, hand)
    score(terms, weights, state, hand, cards, logits)
    return cards


def try_cards(
    terms: Ints,
    weights: Weights,
    plays: Ints,
    hand: int,
    history: Table,
    priors: Floats,
    stakes: Ints,
    cards: Ints,
    ints: Table,
    floats: Floats,
    results: Floats,
) -> None:
    """Plays each card out on the same guessed deals.

    ``results[0, deal, card]`` is the seat's score over the table's average, and ``results[1, deal, card]`` its own.
    Both include its doubles.
    """
    state, trial, hands, rng = history[len(plays)], ints[0], ints[HANDS_ROW], ints[SEED_ROW]
    scores, log_likelihoods = floats[0], floats[1]
    seat, may_hold = state[TURN], ints[MAY_HOLD_ROW]
    note_what_is_lacked(terms, plays, history, may_hold)
    for deal in range(results.shape[1]):
        steps = _STEPS
        if deal % CHAIN == 0:
            steps = _BURN_IN * terms[PLAYERS]
            if terms[DUTIES]:
                deal_under_duties(terms, state, hand, may_hold, ints[ROOM_ROW], hands, rng)
            else:
                deal_hidden(terms, state, hand, hands, rng)
            for other in range(terms[PLAYERS]):
                if other != seat:
                    log_likelihoods[other] = log_likelihood(
                        terms, weights, plays, history, priors, other, hands[other], scores
                    )
        for _ in range(steps):
            metropolis_step(terms, weights, plays, history, priors, may_hold, hands, log_likelihoods, rng, scores)
        luck = draw(rng)
        for position in range(len(cards)):
            copy(state, trial, STATE_SIZE)
            play(terms, trial, cards[position])
            play_out(terms, weights, trial, hands, seat, _RIVALS_NOISE, luck)
            doubles = from_doubles(terms, trial, seat, stakes)
            results[0, deal, position] = over_average(terms, trial, seat) + doubles
            results[1, deal, position] = final_sign(terms, trial) * trial[TAKEN + seat] + doubles


def play_deals(terms: Ints, weights: Weights, leader: int, deals: Table, ints: Table, raw: Floats) -> None:
    """Plays each deal from its first card, every seat alike, and writes each seat's score at ``raw[deal, seat]``."""
    state, rng = ints[0], ints[SEED_ROW]
    for deal in range(len(deals)):
        start(terms, state, leader)
        play_out(terms, weights, state, deals[deal], NOBODY, EVEN_NOISE, draw(rng))
        for seat in range(terms[PLAYERS]):
            raw[deal, seat] = final_sign(terms, state) * state[TAKEN + seat]
