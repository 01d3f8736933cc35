"""The learned Domino policy, and playouts that follow it."""

from barbu.bots.kernel.domino.features import (
    ARMS_ROW,
    HEAD_ROW,
    MOVE_ROW,
    POSITION_ROW,
    Outlook,
    arms_of,
    bank,
    of_arms,
    of_move,
    of_position,
    outlook,
)
from barbu.bots.kernel.domino.rows import HELD, TURN, UNPLAYED, is_over, legal, play
from barbu.bots.kernel.layers import ONE, Layer, Weights, bias, embed, head, put, rectified, shelf
from barbu.bots.kernel.policy import LOWEST_RANK, move_of, ranked
from barbu.bots.kernel.primitives import Floats, Ints, lowest


def _position(terms: Ints, weights: Weights, state: Ints, hand: int, row: int, whole: Outlook) -> Layer:
    counts, shares = of_position(terms, state, hand, whole)
    return embed(bias(weights, row), weights, row + POSITION_ROW, counts, shares)


def _logit(
    terms: Ints, weights: Weights, state: Ints, hand: int, row: int, whole: Outlook, position: Layer, move: int
) -> int:
    first, second = arms_of(terms, state, hand, move)
    arm_counts, arm_shares = of_arms(first, second)
    move_counts, move_shares = of_move(terms, state, hand, whole, move, first, second)
    layer = embed(position, weights, row + ARMS_ROW, arm_counts, arm_shares)
    layers = shelf()
    put(layers, 0, rectified(embed(layer, weights, row + MOVE_ROW, move_counts, move_shares)))
    return head(layers, 0, weights, row + HEAD_ROW)


def score(terms: Ints, weights: Weights, state: Ints, hand: int, moves: int, scores: Floats) -> None:
    """Writes the net's logit for each of these moves at ``scores[move]``."""
    row, whole = bank(terms, state), outlook(terms, state, hand)
    position = _position(terms, weights, state, hand, row, whole)
    while moves:
        scores[lowest(moves)] = _logit(terms, weights, state, hand, row, whole, position, lowest(moves)) / ONE
        moves &= moves - 1


def pick(terms: Ints, weights: Weights, state: Ints, hand: int, noise: int, luck: int) -> int:
    """A move drawn from the policy."""
    moves = legal(state, hand)
    if not moves & (moves - 1):
        return lowest(moves)
    row, whole, best = bank(terms, state), outlook(terms, state, hand), LOWEST_RANK
    position = _position(terms, weights, state, hand, row, whole)
    while moves:
        logit = _logit(terms, weights, state, hand, row, whole, position, lowest(moves))
        best = max(best, ranked(logit, lowest(moves), noise, luck, state[HELD + state[TURN]]))
        moves &= moves - 1
    return move_of(best)


def play_out(terms: Ints, weights: Weights, state: Ints, hands: Ints, seat: int, noise: int, luck: int) -> None:
    """Plays the round to its end. ``seat`` always makes the policy's best move; the others, with ``noise``."""
    while not is_over(terms, state):
        hand, its_noise = hands[state[TURN]] & state[UNPLAYED], noise * int(state[TURN] != seat)
        play(terms, state, pick(terms, weights, state, hand, its_noise, luck))
