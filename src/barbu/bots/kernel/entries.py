"""The ways into the kernel for trick play."""

from barbu.bots.kernel.chance import draw
from barbu.bots.kernel.deals import deal_hidden, deal_under_duties, metropolis_step, note_what_is_lacked
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import NOISE, distinct, play_out, score
from barbu.bots.kernel.primitives import Floats, Ints, Table
from barbu.bots.kernel.rivals import FITS, draw_styles, log_likelihood, play_out_among
from barbu.bots.kernel.tricks import (
    DUTIES,
    PLAYERS,
    STATE_SIZE,
    TAKEN,
    TURN,
    copy,
    final_sign,
    play,
    replay,
    start,
)

CHAIN = 16
"""Deals drawn from one Metropolis chain. Chains are independent of each other; the deals of one are not."""
INT_ROWS = 5
HANDS_ROW, SEED_ROW, MAY_HOLD_ROW, ROOM_ROW = 1, 2, 3, 4

_BURN_IN = 3
_STEPS = 2
EVEN_NOISE = NOISE // 2
NOBODY = -1


def survey(terms: Ints, weights: Weights, leader: int, plays: Ints, hand: int, history: Table, logits: Floats) -> int:
    """Replays the round into ``history``. Returns the distinct legal cards, and writes their logits."""
    replay(terms, leader, plays, history)
    state = history[len(plays)]
    cards = distinct(terms, state, hand)
    score(terms, weights, state, hand, cards, logits)
    return cards


def guess(
    terms: Ints,
    weights: Weights,
    plays: Ints,
    hand: int,
    history: Table,
    priors: Floats,
    ints: Table,
    floats: Floats,
    deals: Table,
) -> None:
    """Fills ``deals`` with the hands that the seats might hold now, each followed by the styles that they play in."""
    state, hands, rng, may_hold = history[len(plays)], ints[HANDS_ROW], ints[SEED_ROW], ints[MAY_HOLD_ROW]
    note_what_is_lacked(terms, plays, history, may_hold)
    for deal in range(len(deals)):
        steps = _STEPS
        if deal % CHAIN == 0:
            steps = _BURN_IN * terms[PLAYERS]
            if terms[DUTIES]:
                deal_under_duties(terms, state, hand, may_hold, ints[ROOM_ROW], hands, rng)
            else:
                deal_hidden(terms, state, hand, hands, rng)
            for other in range(terms[PLAYERS]):
                if other != state[TURN]:
                    floats[FITS, other] = log_likelihood(
                        terms, weights, plays, history, priors, other, hands[other], floats, other
                    )
        for _ in range(steps):
            metropolis_step(terms, weights, plays, history, priors, may_hold, hands, rng, floats)
        copy(hands, deals[deal], terms[PLAYERS])
        deals[deal][terms[PLAYERS]] = draw_styles(terms, state[TURN], floats, rng)


def try_moves(terms: Ints, weights: Weights, state: Ints, moves: Ints, deals: Table, ints: Table, raw: Floats) -> None:
    """Plays each move out on each deal, and writes each seat's score at ``raw[deal, move, seat]``."""
    trial = ints[0]
    for deal in range(len(deals)):
        luck, styles = draw(ints[SEED_ROW]), deals[deal][terms[PLAYERS]]
        for place in range(len(moves)):
            copy(state, trial, STATE_SIZE)
            play(terms, trial, moves[place])
            play_out_among(terms, weights, trial, deals[deal], state[TURN], styles, luck)
            for seat in range(terms[PLAYERS]):
                raw[deal, place, seat] = final_sign(terms, trial) * trial[TAKEN + seat]


def play_deals(terms: Ints, weights: Weights, leader: int, deals: Table, ints: Table, raw: Floats) -> None:
    """Plays each deal from its first card, every seat alike, and writes each seat's score at ``raw[deal, seat]``."""
    state, rng = ints[0], ints[SEED_ROW]
    for deal in range(len(deals)):
        start(terms, state, leader)
        play_out(terms, weights, state, deals[deal], NOBODY, EVEN_NOISE, draw(rng))
        for seat in range(terms[PLAYERS]):
            raw[deal, seat] = final_sign(terms, state) * state[TAKEN + seat]
