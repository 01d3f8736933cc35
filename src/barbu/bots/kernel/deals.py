"""Guessing the hidden hands.

A deal is first drawn among those that fit what each seat is known to lack. Metropolis steps then improve it: two
players' cards are reshuffled, and the change is kept according to how well the new hands explain what they did.
"""

from math import exp, log

from barbu.bots.kernel.chance import below, draw, one_of, some_of, uniform
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.policy import distinct, score
from barbu.bots.kernel.primitives import Floats, Ints, Table, count, length, lowest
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

# A rival is as likely to play much like the policy as only loosely so, and its own cards tell which. A loose player
# follows this share of the logits, and a close one four times that. A slip is the chance of playing just any card.
_LOOSE_TRUST = 0.2
_LOOSE_SLIP = 0.3
_CLOSE_SLIP = 0.03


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


def log_likelihood(
    terms: Ints, weights: Weights, plays: Ints, history: Table, priors: Floats, seat: int, hand: int, scores: Floats
) -> float:
    """The log-likelihood of all that a seat has done, were this the hand that it holds now."""
    total, rest = 0.0, hand
    while rest:
        total += priors[seat, lowest(rest)]
        rest &= rest - 1
    if_close = if_loose = 1.0
    for number in range(len(plays) - 1, -1, -1):
        state, played = history[number], plays[number]
        if state[TURN] != seat:
            continue
        hand |= 1 << played
        allowed, cards = legal(terms, state, hand), distinct(terms, state, hand)
        weakest_equal = length(cards & ((2 << played) - 1)) - 1
        close_odds = loose_odds = 1.0
        rest = cards ^ (1 << weakest_equal)
        if rest:
            score(terms, weights, state, hand, cards, scores)
        while rest:
            odds = exp(min(_LOOSE_TRUST * (scores[lowest(rest)] - scores[weakest_equal]), 10.0))
            loose_odds += odds
            close_odds += odds**4
            rest &= rest - 1
        # Restricted choice: whoever held several equal cards might as well have played another of them.
        higher = (cards >> (played + 1)) << (played + 1)
        equals = count((allowed & ((higher & -higher) - 1)) >> weakest_equal)
        if_close *= (1 - _CLOSE_SLIP) / (close_odds * equals) + _CLOSE_SLIP / count(allowed)
        if_loose *= (1 - _LOOSE_SLIP) / (loose_odds * equals) + _LOOSE_SLIP / count(allowed)
    return total + log(if_close + if_loose)


def metropolis_step(
    terms: Ints,
    weights: Weights,
    plays: Ints,
    history: Table,
    priors: Floats,
    may_hold: Ints,
    hands: Ints,
    log_likelihoods: Floats,
    rng: Ints,
    scores: Floats,
) -> None:
    """One Metropolis step. ``log_likelihoods`` holds each hidden hand's ``log_likelihood``, and is kept so."""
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
    of_first = log_likelihood(terms, weights, plays, history, priors, first, hands[first] ^ moved, scores)
    of_second = log_likelihood(terms, weights, plays, history, priors, second, hands[second] ^ moved, scores)
    if log(uniform(rng)) < of_first + of_second - log_likelihoods[first] - log_likelihoods[second]:
        hands[first] ^= moved
        hands[second] ^= moved
        log_likelihoods[first], log_likelihoods[second] = of_first, of_second
