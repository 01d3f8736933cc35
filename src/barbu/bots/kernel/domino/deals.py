"""Guessing the hidden hands in Domino.

A deal is drawn among those in which nobody holds a card that fitted when they were passed over. Metropolis steps then
favour hands that explain what each player laid: somebody who opened the way for others probably had nothing better.
"""

from math import exp, log

from barbu.bots.kernel.chance import below, draw, one_of, some_of, uniform
from barbu.bots.kernel.domino.policy import score
from barbu.bots.kernel.domino.rows import HELD, LACKS, PLAYERS, STOP, STUCK, TURN, UNPLAYED, legal
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.primitives import Floats, Ints, Table, count, lowest
from barbu.bots.kernel.sharing import share_out
from barbu.bots.kernel.tricks import SUIT_SIZE

_IMPOSSIBLE = -1000.0
"""Added to a log-likelihood for each pass after an ace by a hand that could not have gone on."""

# A rival may play much like the policy, loosely so, or with no plan, and its own moves tell which. A loose player
# follows this share of the logits, and a close one four times that. A slip is the chance of making just any move.
_LOOSE_TRUST = 0.2
_LOOSE_SLIP = 0.15
_CLOSE_SLIP = 0.03
_PLANLESS_ODDS = 0.2


def deal_hidden(terms: Ints, state: Ints, hand: int, may_hold: Ints, room: Ints, hands: Ints, rng: Ints) -> None:
    """Gives the player to act this hand, and shares out the other cards."""
    for seat in range(terms[PLAYERS]):
        may_hold[seat] = ~state[LACKS + seat]
        room[seat] = 0 if seat == state[TURN] else state[HELD + seat]
    share_out(terms[PLAYERS], state[UNPLAYED] & ~hand, may_hold, room, hands, rng)
    hands[state[TURN]] = hand


def log_likelihood(
    terms: Ints, weights: Weights, moves: Ints, history: Table, priors: Floats, seat: int, hand: int, scores: Floats
) -> float:
    """The log-likelihood of all that a seat has done, were this the hand that it holds now."""
    total, if_close, if_loose, if_planless = 0.0, 1.0, 1.0, _PLANLESS_ODDS
    for number in range(len(moves) - 1, -1, -1):
        state, move = history[number], moves[number]
        if state[TURN] != seat or move == STUCK:
            continue
        hand |= int(move != STOP) << move
        allowed = legal(state, hand)
        if allowed == 1 << STUCK:
            total += _IMPOSSIBLE
        elif allowed != 1 << move:
            score(terms, weights, state, hand, allowed, scores)
            close_odds = loose_odds = 0.0
            any_move = 1 / count(allowed)
            while allowed:
                odds = exp(min(_LOOSE_TRUST * (scores[lowest(allowed)] - scores[move]), 10.0))
                loose_odds += odds
                close_odds += odds**4
                allowed &= allowed - 1
            if_close *= (1 - _CLOSE_SLIP) / close_odds + _CLOSE_SLIP * any_move
            if_loose *= (1 - _LOOSE_SLIP) / loose_odds + _LOOSE_SLIP * any_move
            if_planless *= any_move
    while hand:
        total += priors[seat, lowest(hand)]
        hand &= hand - 1
    return total + log(if_close + if_loose + if_planless)


def is_possible(terms: Ints, seat: int, fits: Floats) -> bool:
    worst = 0.0
    for other in range(terms[PLAYERS]):
        worst = worst if other == seat else min(worst, fits[other])
    return worst > _IMPOSSIBLE / 2


def metropolis_step(
    terms: Ints,
    weights: Weights,
    moves: Ints,
    history: Table,
    priors: Floats,
    hands: Ints,
    fits: Floats,
    rng: Ints,
    scores: Floats,
) -> None:
    """Two rivals swap a few cards. ``fits`` holds each hidden hand's ``log_likelihood``, and is kept so."""
    state, holders = history[len(moves)], 0
    for seat in range(terms[PLAYERS]):
        holders |= int(seat != state[TURN] and hands[seat] != 0) << seat
    if count(holders) < 2:
        return
    one = one_of(rng, holders)
    other = one_of(rng, holders ^ (1 << one))
    pool = (hands[one] | hands[other]) & ~(state[LACKS + one] | state[LACKS + other])
    # A few cards tell much about a hand, so most steps move only a half or a quarter of those that could move.
    for _ in range(below(rng, 3)):
        pool &= (draw(rng) << (2 * SUIT_SIZE)) ^ draw(rng)
    swapped = some_of(rng, pool, count(hands[one] & pool)) ^ (hands[one] & pool)
    if swapped:
        of_one = log_likelihood(terms, weights, moves, history, priors, one, hands[one] ^ swapped, scores)
        of_other = log_likelihood(terms, weights, moves, history, priors, other, hands[other] ^ swapped, scores)
        if log(uniform(rng)) < of_one + of_other - fits[one] - fits[other]:
            fits[one], fits[other] = of_one, of_other
            hands[one] ^= swapped
            hands[other] ^= swapped
