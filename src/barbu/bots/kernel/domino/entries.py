"""The ways into the kernel for Domino. They take the same arguments as those for trick play."""

from barbu.bots.kernel.chance import draw
from barbu.bots.kernel.domino.deals import deal_hidden, is_possible, log_likelihood, metropolis_step
from barbu.bots.kernel.domino.policy import play_out, score
from barbu.bots.kernel.domino.rows import PLAYERS, SCORE, STATE_SIZE, TURN, legal, play, replay, start
from barbu.bots.kernel.entries import CHAIN, EVEN_NOISE, HANDS_ROW, MAY_HOLD_ROW, NOBODY, ROOM_ROW, SEED_ROW
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import NOISE
from barbu.bots.kernel.primitives import Floats, Ints, Table
from barbu.bots.kernel.tricks import copy

_BURN_IN = 8
_STEPS = 3
_MOST_REPAIRS = 300
_RIVALS_NOISE = NOISE


def survey(terms: Ints, weights: Weights, leader: int, moves: Ints, hand: int, history: Table, logits: Floats) -> int:
    """Replays the round into ``history``. Returns the legal moves, and writes their logits."""
    replay(terms, leader, moves, history)
    allowed = legal(history[len(moves)], hand)
    score(terms, weights, history[len(moves)], hand, allowed, logits)
    return allowed


def guess(
    terms: Ints,
    weights: Weights,
    moves: Ints,
    hand: int,
    history: Table,
    priors: Floats,
    ints: Table,
    floats: Floats,
    deals: Table,
) -> None:
    """Fills ``deals`` with the hands that the seats might hold now."""
    state, hands, rng = history[len(moves)], ints[HANDS_ROW], ints[SEED_ROW]
    seat, scores, fits = state[TURN], floats[0], floats[1]
    for deal in range(len(deals)):
        steps = _STEPS if deal % CHAIN else _BURN_IN * terms[PLAYERS]
        if deal % CHAIN == 0:
            deal_hidden(terms, state, hand, ints[MAY_HOLD_ROW], ints[ROOM_ROW], hands, rng)
            for other in range(terms[PLAYERS]):
                fits[other] = log_likelihood(terms, weights, moves, history, priors, other, hands[other], scores)
        for step in range(_MOST_REPAIRS):
            if step >= steps and is_possible(terms, seat, fits):
                break
            metropolis_step(terms, weights, moves, history, priors, hands, fits, rng, scores)
        copy(hands, deals[deal], terms[PLAYERS])


def try_moves(terms: Ints, weights: Weights, state: Ints, moves: Ints, deals: Table, ints: Table, raw: Floats) -> None:
    """Plays each move out on each deal, and writes each seat's score at ``raw[deal, move, seat]``."""
    trial = ints[0]
    for deal in range(len(deals)):
        luck = draw(ints[SEED_ROW])
        for place in range(len(moves)):
            copy(state, trial, STATE_SIZE)
            play(terms, trial, moves[place])
            play_out(terms, weights, trial, deals[deal], state[TURN], _RIVALS_NOISE, luck)
            for seat in range(terms[PLAYERS]):
                raw[deal, place, seat] = trial[SCORE + seat]


def play_deals(terms: Ints, weights: Weights, leader: int, deals: Table, ints: Table, raw: Floats) -> None:
    """Plays each deal from its first card, every seat alike, and writes each seat's score at ``raw[deal, seat]``."""
    for deal in range(len(deals)):
        start(terms, ints[0], leader)
        play_out(terms, weights, ints[0], deals[deal], NOBODY, EVEN_NOISE, draw(ints[SEED_ROW]))
        for seat in range(terms[PLAYERS]):
            raw[deal, seat] = ints[0][SCORE + seat]
