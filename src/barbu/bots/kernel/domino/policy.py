"""The learned Domino policy, and playouts that follow it."""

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
from barbu.bots.kernel.domino.rows import HELD, TURN, UNPLAYED, is_over, legal, play
from barbu.bots.kernel.policy import likeliest
from barbu.bots.kernel.primitives import Floats, Ints, blank, embed, head, lowest


def score(terms: Ints, weights: Floats, state: Ints, hand: int, moves: int, scores: Floats) -> None:
    """Writes the net's liking for each of these moves, as a logit, at ``scores[move]``."""
    row, whole = bank(terms, state), outlook(terms, state, hand)
    counts, shares = of_position(terms, state, hand, whole)
    position = embed(blank(), weights, row + POSITION_ROW, counts, shares)
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        first, second = arms_of(terms, state, hand, move)
        arm_counts, arm_shares = of_arms(first, second)
        move_counts, move_shares = of_move(terms, state, hand, whole, move, first, second)
        layer = embed(position, weights, row + ARMS_ROW, arm_counts, arm_shares)
        scores[move] = head(embed(layer, weights, row + MOVE_ROW, move_counts, move_shares), weights, row + HEAD_ROW)


def pick(terms: Ints, weights: Floats, state: Ints, hand: int, noise: float, luck: int, scores: Floats) -> int:
    """A move drawn from the policy at the temperature ``noise``."""
    moves = legal(state, hand)
    if not moves & (moves - 1):
        return lowest(moves)
    score(terms, weights, state, hand, moves, scores)
    return likeliest(moves, scores, noise, luck, state[HELD + state[TURN]])


def play_out(
    terms: Ints, weights: Floats, state: Ints, hands: Ints, seat: int, noise: float, luck: int, scores: Floats
) -> None:
    """Plays the round to its end. ``seat`` always makes the policy's best move; the others, with ``noise``."""
    while not is_over(terms, state):
        hand, its_noise = hands[state[TURN]] & state[UNPLAYED], 0.0 if state[TURN] == seat else noise
        play(terms, state, pick(terms, weights, state, hand, its_noise, luck, scores))
