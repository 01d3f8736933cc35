"""The two ways into the kernel."""

from barbu.bots.tricks.kernel.chance import draw
from barbu.bots.tricks.kernel.deals import deal_hidden, log_likelihood, metropolis_step
from barbu.bots.tricks.kernel.policy import distinct, play_out, score
from barbu.bots.tricks.kernel.primitives import Floats, Ints, Table
from barbu.bots.tricks.kernel.tricks import (
    PLAYERS,
    STATE_SIZE,
    TAKEN,
    TURN,
    copy,
    final_sign,
    over_average,
    play,
    replay,
)

CHAIN = 16
"""Deals drawn from one Metropolis chain. Chains are independent of each other; the deals of one are not."""
INT_ROWS, FLOAT_ROWS = 3, 2
HANDS_ROW, SEED_ROW = 1, 2

_BURN_IN = 3
_STEPS = 2
_RIVALS_NOISE = 1.0


def survey(terms: Ints, weights: Floats, leader: int, plays: Ints, hand: int, history: Table, logits: Floats) -> int:
    """Replays the round into ``history``. Returns the distinct legal cards, and writes their logits."""
    replay(terms, leader, plays, history)
    state = history[len(plays)]
    cards = distinct(terms, state, hand)
    score(terms, weights, state, hand, cards, logits)
    return cards


def try_cards(
    terms: Ints,
    weights: Floats,
    plays: Ints,
    hand: int,
    history: Table,
    priors: Floats,
    cards: Ints,
    ints: Table,
    floats: Floats,
    results: Floats,
) -> None:
    """Plays each card out on the same guessed deals.

    ``results[0, deal, card]`` is the seat's score over the table's average, and ``results[1, deal, card]`` its own.
    """
    state, trial, hands, rng = history[len(plays)], ints[0], ints[HANDS_ROW], ints[SEED_ROW]
    scores, log_likelihoods = floats[0], floats[1]
    seat = state[TURN]
    for deal in range(results.shape[1]):
        steps = _STEPS
        if deal % CHAIN == 0:
            steps = _BURN_IN * terms[PLAYERS]
            deal_hidden(terms, state, hand, hands, rng)
            for other in range(terms[PLAYERS]):
                if other != seat:
                    log_likelihoods[other] = log_likelihood(
                        terms, weights, plays, history, priors, other, hands[other], scores
                    )
        for _ in range(steps):
            metropolis_step(terms, weights, plays, history, priors, hands, log_likelihoods, rng, scores)
        luck = draw(rng)
        for position in range(len(cards)):
            copy(state, trial, STATE_SIZE)
            play(terms, trial, cards[position])
            play_out(terms, weights, trial, hands, seat, _RIVALS_NOISE, luck, scores)
            results[0, deal, position] = over_average(terms, trial, seat)
            results[1, deal, position] = final_sign(terms, trial) * trial[TAKEN + seat]
