"""Guessing the hidden hands.

A deal is first drawn among those that fit what each seat is known to lack. Metropolis steps then improve it: two
players' cards are reshuffled, and the change is kept according to how well the new hands explain what they did.
"""

from math import log

from barbu.bots.kernel.chance import below, draw, one_of, some_of, uniform
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.primitives import Floats, Ints, Table, count
from barbu.bots.kernel.rivals import FITS, SPARE_SLOT, adopt, log_likelihood
from barbu.bots.kernel.sharing import share_out
from barbu.bots.kernel.tricks import (
    DECK,
    FULL_SUIT,
    NO_SUIT,
    ON_TABLE,
    PLAYERS,
    SUIT_SIZE,
    TURN,
    UNPLAYED,
    VOIDS,
    byte_of,
    legal,
)


def note_what_is_lacked(terms: Ints, plays: Ints, history: Table, may_hold: Ints) -> None:
    """A seat lacks every card that the rules would have made it play instead of one that it did play."""
    for seat in range(terms[PLAYERS]):
        may_hold[seat] = terms[DECK]
    for number in range(len(plays)):
        state = history[number]
        first = legal(terms, state, state[UNPLAYED] & may_hold[state[TURN]])
        while not (first >> plays[number]) & 1:
            may_hold[state[TURN]] ^= first
            first = legal(terms, state, state[UNPLAYED] & may_hold[state[TURN]])


def _room(terms: Ints, state: Ints, hands: Ints, seat: int) -> int:
    """How many more cards a seat needs. Those who have played to this trick hold one fewer than the player to act."""
    has_played = (state[TURN] - seat) % terms[PLAYERS] <= state[ON_TABLE]
    return count(hands[state[TURN]]) - int(has_played) - count(hands[seat]) if seat != state[TURN] else 0


def _can_finish(terms: Ints, state: Ints, hands: Ints, undealt: int) -> bool:
    """Hall's condition: every set of suits has room enough with the players who may hold one of them."""
    for suits in range(1, (1 << NO_SUIT) - 1):
        waiting, void_in_all = 0, -1
        for suit in range(NO_SUIT):
            if (suits >> suit) & 1:
                waiting += count(undealt & (FULL_SUIT << (SUIT_SIZE * suit)))
                void_in_all &= byte_of(state[VOIDS], suit)
        if void_in_all:
            for seat in range(terms[PLAYERS]):
                if not (void_in_all >> seat) & 1:
                    waiting -= _room(terms, state, hands, seat)
            if waiting > 0:
                return False
    return True


def deal_hidden(terms: Ints, state: Ints, hand: int, hands: Ints, rng: Ints) -> None:
    """Gives the player to act this hand, and shares out the other cards as the voids allow."""
    for seat in range(terms[PLAYERS]):
        hands[seat] = 0
    hands[state[TURN]] = hand
    undealt = state[UNPLAYED] & ~hand
    while undealt:
        card = one_of(rng, undealt)
        undealt ^= 1 << card
        refused = byte_of(state[VOIDS], card // SUIT_SIZE)
        for _ in range(terms[PLAYERS]):
            taker = places = 0
            for seat in range(terms[PLAYERS]):
                room = 0 if (refused >> seat) & 1 else _room(terms, state, hands, seat)
                places += room
                if below(rng, places) < room:
                    taker = seat
            hands[taker] ^= 1 << card
            if _can_finish(terms, state, hands, undealt):
                break
            hands[taker] ^= 1 << card
            refused |= 1 << taker


def deal_under_duties(terms: Ints, state: Ints, hand: int, may_hold: Ints, room: Ints, hands: Ints, rng: Ints) -> None:
    """As ``deal_hidden``, where a seat may be known to lack single cards, and not only whole suits."""
    for seat in range(terms[PLAYERS]):
        hands[seat] = hand if seat == state[TURN] else 0
    for seat in range(terms[PLAYERS]):
        room[seat] = _room(terms, state, hands, seat)
    share_out(terms[PLAYERS], state[UNPLAYED] & ~hand, may_hold, room, hands, rng)
    hands[state[TURN]] = hand


def metropolis_step(
    terms: Ints,
    weights: Weights,
    plays: Ints,
    history: Table,
    priors: Floats,
    may_hold: Ints,
    hands: Ints,
    rng: Ints,
    floats: Floats,
) -> None:
    """One Metropolis step. ``floats`` holds each hidden hand's ``log_likelihood``, and is kept so."""
    state = history[len(plays)]
    others = ((1 << terms[PLAYERS]) - 1) & ~(1 << state[TURN])
    first = one_of(rng, others)
    second = one_of(rng, others & ~(1 << first))
    pool = (hands[first] | hands[second]) & may_hold[first] & may_hold[second]
    # Late in a round few whole reshuffles are believable, so some steps move about half of the cards.
    if below(rng, 2):
        pool &= (draw(rng) << (2 * SUIT_SIZE)) ^ draw(rng)
    moved = some_of(rng, pool, count(hands[first] & pool)) ^ (hands[first] & pool)
    if not moved:
        return
    of_first = log_likelihood(terms, weights, plays, history, priors, first, hands[first] ^ moved, floats, SPARE_SLOT)
    of_second = log_likelihood(
        terms, weights, plays, history, priors, second, hands[second] ^ moved, floats, SPARE_SLOT + 1
    )
    if log(uniform(rng)) < of_first + of_second - floats[FITS, first] - floats[FITS, second]:
        hands[first] ^= moved
        hands[second] ^= moved
        adopt(floats, first, SPARE_SLOT, of_first)
        adopt(floats, second, SPARE_SLOT + 1, of_second)
