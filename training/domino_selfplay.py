"""Self-play at Domino, as loops for Numba. It learns as ``selfplay`` does, but tries all of the few moves."""

from math import exp

from barbu.bots.kernel.chance import draw, some_of, uniform
from barbu.bots.kernel.domino.features import (
    ARMS_ROW,
    HEAD_ROW,
    MOVE_ROW,
    POSITION_ROW,
    arms_of,
    bank,
    of_arms,
    of_move,
    of_position,
    outlook,
)
from barbu.bots.kernel.domino.policy import pick, play_out, score
from barbu.bots.kernel.domino.rows import (
    DECK,
    HELD,
    MOVES,
    PLAYERS,
    SCORE,
    STATE_SIZE,
    TURN,
    UNPLAYED,
    is_over,
    legal,
    play,
    start,
)
from barbu.bots.kernel.primitives import Floats, Ints, Table, count
from barbu.bots.kernel.tricks import copy
from training.gradient import push_inputs

_STUDIED_SHARE = 0.6
_GAME_NOISE = 1.5
_PLAYOUT_NOISE = 0.5
_FLATTENING = 0.5


def push(
    terms: Ints, weights: Floats, state: Ints, hand: int, move: int, force: float, gradient: Floats, work: Floats
) -> None:
    """Adds ``force`` times the gradient of this move's logit."""
    row, whole = bank(terms, state), outlook(terms, state, hand)
    first, second = arms_of(terms, state, hand, move)
    rows = row + POSITION_ROW, row + ARMS_ROW, row + MOVE_ROW, row + HEAD_ROW
    position, itself = of_position(terms, state, hand, whole), of_move(terms, state, hand, whole, move, first, second)
    push_inputs(weights, rows, position, of_arms(first, second), itself, force, gradient, work)


def _study(
    terms: Ints, weights: Floats, ints: Table, floats: Floats, stake: float, temperature: float, gradient: Floats
) -> None:
    state, trial, hands, luck = ints[0], ints[1], ints[2], draw(ints[3])
    logits, shares, merits, seat = floats[0], floats[2], floats[3], state[TURN]
    hand = hands[seat] & state[UNPLAYED]
    moves = legal(state, hand)
    score(terms, weights, state, hand, moves, logits)
    top, mean, total = -1e30, 0.0, 0.0
    for move in range(MOVES):
        top = max(top, logits[move]) if (moves >> move) & 1 else top
    for move in range(MOVES):
        if (moves >> move) & 1:
            copy(state, trial, STATE_SIZE)
            play(terms, trial, move)
            play_out(terms, weights, trial, hands, seat, _PLAYOUT_NOISE, luck, floats[1])
            shares[move] = exp(_FLATTENING * (logits[move] - top))
            merits[move] = -trial[SCORE + seat] / stake - temperature * logits[move]
            mean, total = mean + shares[move] * merits[move], total + shares[move]
    for move in range(MOVES):
        if (moves >> move) & 1:
            force = shares[move] / total * (merits[move] - mean / total)
            push(terms, weights, state, hand, move, force, gradient, floats[4:])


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
    """Plays rounds at one table, and adds what they teach to ``gradient``."""
    state, hands, rng = ints[0], ints[2], ints[3]
    for _ in range(rounds):
        start(terms, state, 0)
        undealt = terms[DECK]
        for seat in range(terms[PLAYERS]):
            hands[seat] = some_of(rng, undealt, state[HELD + seat])
            undealt ^= hands[seat]
        while not is_over(terms, state):
            hand = hands[state[TURN]] & state[UNPLAYED]
            if count(legal(state, hand)) > 1 and uniform(rng) < _STUDIED_SHARE:
                _study(terms, weights, ints, floats, stake, temperature, gradient)
            play(terms, state, pick(terms, weights, state, hand, _GAME_NOISE, draw(rng), floats[1]))
