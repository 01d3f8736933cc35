"""Domino on bitboards: the one copy of ``rules.phases.domino``, which a test holds equal to it.

The state is all public, so a player who has nothing to lay makes a move too: ``STUCK``.
"""

from barbu.bots.kernel.primitives import Ints, Table, count
from barbu.bots.kernel.tricks import FULL_SUIT, NO_SUIT, SEATS, SUIT_SIZE, copy

ACE = SUIT_SIZE - 1
STOP = NO_SUIT * SUIT_SIZE
"""The move of passing after an ace."""
STUCK = STOP + 1
MOVES = STUCK + 1
_TWOS = sum(1 << (SUIT_SIZE * suit) for suit in range(NO_SUIT))

# The layout of `terms`. The points for each place count so that lower is better.
PLAYERS, DECK, START, ACE_AGAIN, PLACES = range(5)

# The layout of `state`. OUT counts the seats that have no cards; each of the last three has a field for every seat.
TURN, UNPLAYED, PLAYABLE, MAY_STOP, OUT = range(5)
HELD = 5
LACKS = HELD + SEATS
SCORE = LACKS + SEATS
STATE_SIZE = SCORE + SEATS


def start(terms: Ints, state: Ints, leader: int) -> None:
    for field in range(STATE_SIZE):
        state[field] = 0
    state[TURN] = leader
    state[UNPLAYED] = terms[DECK]
    state[PLAYABLE] = _TWOS << terms[START]
    for seat in range(terms[PLAYERS]):
        state[HELD + seat] = count(terms[DECK]) // terms[PLAYERS]
        # Whoever never goes out comes last.
        state[SCORE + seat] = terms[PLACES + terms[PLAYERS] - 1]


def is_over(terms: Ints, state: Ints) -> bool:
    return state[OUT] >= terms[PLAYERS] - 1


def legal(state: Ints, hand: int) -> int:
    cards = hand & state[PLAYABLE]
    return cards | (state[MAY_STOP] << STOP) if cards else 1 << STUCK


def next_seat(terms: Ints, state: Ints) -> int:
    """The next that still holds cards."""
    seat = state[TURN]
    while True:
        seat = seat + 1 if seat + 1 < terms[PLAYERS] else 0
        if state[HELD + seat]:
            return seat


def play(terms: Ints, state: Ints, move: int) -> None:
    seat, again = state[TURN], False
    if move == STUCK:
        state[LACKS + seat] |= state[PLAYABLE]
    elif move != STOP:
        card, suit = 1 << move, FULL_SUIT << (move - move % SUIT_SIZE)
        state[UNPLAYED] ^= card
        state[PLAYABLE] = (state[PLAYABLE] | (((card << 1) | (card >> 1)) & suit)) & state[UNPLAYED]
        state[HELD + seat] -= 1
        if state[HELD + seat]:
            again = terms[ACE_AGAIN] != 0 and move % SUIT_SIZE == ACE
        else:
            state[SCORE + seat] = terms[PLACES + state[OUT]]
            state[OUT] += 1
    state[MAY_STOP] = int(again)
    if not again:
        state[TURN] = next_seat(terms, state)


def replay(terms: Ints, leader: int, moves: Ints, history: Table) -> None:
    """Fills ``history`` with the state before each move, and the state after the last."""
    start(terms, history[0], leader)
    for number, move in enumerate(moves):
        copy(history[number], history[number + 1], STATE_SIZE)
        play(terms, history[number + 1], move)
