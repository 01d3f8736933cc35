"""Self-play at Domino, as loops for Numba."""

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
from barbu.bots.kernel.entries import EVEN_NOISE
from barbu.bots.kernel.primitives import Floats, Ints, count, lowest
from barbu.bots.kernel.tricks import copy
from training.forces import FORCES, LOGITS, turn_into_forces, worth_trying
from training.gradient import ERROR, LAYER, add, clear, gather, push_head, scatter
from training.selfplay import GAME_NOISE, Lesson

_STUDIED_SHARE = 0.6


def push(
    terms: Ints, weights: Floats, state: Ints, hand: int, moves: int, forces: Floats, gradient: Floats, work: Floats
) -> float:
    """Returns the sum of each move's force times its logit, and adds the gradient of that sum."""
    row, whole, total = bank(terms, state), outlook(terms, state, hand), 0.0
    position = of_position(terms, state, hand, whole)
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        first, second = arms_of(terms, state, hand, move)
        arms, itself = of_arms(first, second), of_move(terms, state, hand, whole, move, first, second)
        clear(work, LAYER)
        add(work, LAYER, weights, row, 1.0)
        gather(work, LAYER, weights, row + POSITION_ROW, position)
        gather(work, LAYER, weights, row + ARMS_ROW, arms)
        gather(work, LAYER, weights, row + MOVE_ROW, itself)
        total += forces[move] * push_head(work, weights, row + HEAD_ROW, forces[move], gradient)
        add(gradient, row, work, ERROR, 1.0)
        scatter(work, ERROR, gradient, row + POSITION_ROW, position)
        scatter(work, ERROR, gradient, row + ARMS_ROW, arms)
        scatter(work, ERROR, gradient, row + MOVE_ROW, itself)
    return total


def _study(terms: Ints, lesson: Lesson, hand: int) -> None:
    state, trial, hands, rng = lesson.ints[0], lesson.ints[1], lesson.ints[2], lesson.ints[3]
    seat, luck, floats, moves = state[TURN], draw(rng), lesson.floats, legal(state, hand)
    score(terms, lesson.weights, state, hand, moves, floats[LOGITS])
    tried = rest = worth_trying(moves, floats, rng)
    while rest:
        copy(state, trial, STATE_SIZE)
        play(terms, trial, lowest(rest))
        play_out(terms, lesson.weights, trial, hands, seat, EVEN_NOISE, luck)
        floats[FORCES, lowest(rest)] = -trial[SCORE + seat] / lesson.stake
        rest &= rest - 1
    turn_into_forces(tried, floats, lesson.temperature)
    push(terms, lesson.exact, state, hand, tried, floats[FORCES], lesson.gradient, lesson.work)


def practise(terms: Ints, lesson: Lesson, rounds: int) -> None:
    """Plays rounds at one table, and adds what they teach to the lesson's gradient."""
    state, hands, rng = lesson.ints[0], lesson.ints[2], lesson.ints[3]
    for _ in range(rounds):
        start(terms, state, 0)
        undealt = terms[DECK]
        for seat in range(terms[PLAYERS]):
            hands[seat] = some_of(rng, undealt, state[HELD + seat])
            undealt ^= hands[seat]
        while not is_over(terms, state):
            hand = hands[state[TURN]] & state[UNPLAYED]
            if count(legal(state, hand)) > 1 and uniform(rng) < _STUDIED_SHARE:
                _study(terms, lesson, hand)
            play(terms, state, pick(terms, lesson.weights, state, hand, GAME_NOISE, draw(rng)))
