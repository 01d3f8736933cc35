"""What the net is told about a card: the position, the card's suit, and the card itself.

Each part is a tuple of counts and a tuple of shares. Points are given as shares of those left to take, so a
contract reaches the net as data. Only the public state and the player's own hand are read.
"""

from barbu.bots.tricks.kernel.primitives import HEAD_ROWS, STEPS, Ints, count, length, lowest
from barbu.bots.tricks.kernel.tricks import (
    BANNED,
    BEST_CARD,
    BEST_SEAT,
    CARD_POINTS,
    LED,
    LEFT,
    NO_SUIT,
    ON_TABLE,
    PLAYERS,
    SUIT_SIZE,
    TAKERS,
    TOTAL,
    TRICK,
    TRICK_POINTS,
    TRUMP,
    TURN,
    UNPLAYED,
    VOIDS,
    WORTH,
    holding,
    holding_points,
    slam_is_open,
    takes_lead,
)

Features = tuple[tuple[int, ...], tuple[float, ...]]

# A bank is a whole net for one situation. These are the first rows of its parts.
POSITION_ROW = 0
SUIT_ROW = POSITION_ROW + 7 * STEPS + 11
CARD_ROW = SUIT_ROW + 8 * STEPS + 5
HEAD_ROW = CARD_ROW + 5 * STEPS + 8
BANK_ROWS = HEAD_ROW + HEAD_ROWS
LEADING, FOLLOWING, CLOSING, DISCARDING = range(4)
SITUATIONS = 4

_SHARE_SCALE = 3.0


def bank(terms: Ints, state: Ints, hand: int) -> int:
    """The first row of the bank for this situation. A second set of banks serves while a slam is open."""
    if not state[ON_TABLE]:
        situation = LEADING
    elif not holding(hand, state[LED]):
        situation = DISCARDING
    else:
        situation = CLOSING if state[ON_TABLE] == terms[PLAYERS] - 1 else FOLLOWING
    return BANK_ROWS * (situation + SITUATIONS * int(slam_is_open(terms, state)))


def point_share(state: Ints) -> float:
    return _SHARE_SCALE / state[LEFT]


def seats_to_come(terms: Ints, state: Ints) -> int:
    players = terms[PLAYERS]
    seats = (1 << players - 1 - state[ON_TABLE]) - 1 << state[TURN] + 1
    return (seats | seats >> players) & (1 << players) - 1


def _slam_threat(terms: Ints, state: Ints) -> int:
    if not slam_is_open(terms, state):
        return 0
    takers = state[TAKERS]
    if not takers:
        return 1
    if takers == 1 << state[TURN]:
        return 2
    if takers & seats_to_come(terms, state):
        return 3
    return 4 if takers == 1 << state[BEST_SEAT] else 5


def _under(cards: int, strength: int) -> int:
    return cards & (1 << min(strength, SUIT_SIZE)) - 1


def of_position(terms: Ints, state: Ints, hand: int, share: float) -> Features:
    unseen, size = state[UNPLAYED] & ~hand, count(hand)
    masters = exits = voids = own_points = unseen_points = top_room = bottom_room = opened = 0
    for suit in range(NO_SUIT):
        mine, theirs = holding(hand, suit), holding(unseen, suit)
        masters += count(mine >> length(theirs))
        exits += count(_under(mine, lowest(theirs))) if theirs else 0
        voids += int(mine == 0 and theirs != 0)
        own_points += holding_points(terms, suit, mine)
        unseen_points += holding_points(terms, suit, theirs)
        top_room += count(theirs >> length(mine)) if mine else 0
        bottom_room += count(_under(theirs, lowest(mine))) if mine else 0
        opened += count(state[VOIDS + suit])
    this_trick = TRICK_POINTS + state[TRICK]
    last_trick = this_trick + size - 1
    # How hard the card that holds the trick is to beat, and to duck.
    best_suit, best = divmod(state[BEST_CARD], SUIT_SIZE)
    over_best = count(holding(unseen, best_suit) >> best) if state[ON_TABLE] else 0
    counts = (
        max(size - 2, 0),
        terms[PLAYERS] - 1 - state[ON_TABLE],
        _slam_threat(terms, state),
        masters,
        exits,
        voids + 4 * int(state[WORTH] > terms[this_trick]),
        over_best,
    )
    shares = (
        size * 0.15,
        state[LEFT] / terms[TOTAL],
        state[WORTH] * share,
        terms[this_trick + 1] * share,
        terms[last_trick] * share,
        own_points * share * 0.5,
        unseen_points * share * 0.5,
        top_room * 0.15,
        bottom_room * 0.15,
        count(holding(hand, terms[TRUMP])) * 0.4 + opened * 0.2 * int(terms[TRUMP] == NO_SUIT),
        count(holding(unseen, terms[TRUMP])) * 0.2 + terms[last_trick - 1] * share * int(terms[TRUMP] == NO_SUIT),
    )
    return counts, shares


def of_suit(terms: Ints, state: Ints, hand: int, share: float, suit: int) -> Features:
    unseen = state[UNPLAYED] & ~hand
    mine, theirs = holding(hand, suit), holding(unseen, suit)
    outstanding = count(theirs)
    to_come = seats_to_come(terms, state)
    void = state[VOIDS + suit] & ~(1 << state[TURN])
    trick_suit = state[LED] if state[ON_TABLE] else suit
    ruffers = state[VOIDS + trick_suit] & to_come & ~state[VOIDS + terms[TRUMP]] if holding(unseen, terms[TRUMP]) else 0
    is_special = suit == terms[TRUMP] or suit == terms[BANNED]
    others = mine & mine - 1
    counts = (
        count(mine) - 1,
        outstanding,
        int(is_special) + 2 * int(ruffers != 0) + 4 * int(void & state[TAKERS] != 0 and slam_is_open(terms, state)),
        min(count(void & to_come), 3) + 4 * int(void & ~to_come != 0),
        count(_under(theirs, lowest(mine))),
        count(_under(theirs, lowest(others))) if others else 0,
        count(theirs >> length(mine)),
        count(mine >> length(theirs)),
    )
    shares = (
        outstanding * 0.2,
        # The cards of the suit that each player who may hold it can expect.
        outstanding * 0.5 / max(terms[PLAYERS] - 1 - count(void), 1),
        holding_points(terms, suit, mine) * share,
        holding_points(terms, suit, theirs) * share,
        count(_under(theirs, lowest(others & others - 1))) * 0.2 if others & others - 1 else 0.0,
    )
    return counts, shares


def of_card(terms: Ints, state: Ints, hand: int, share: float, card: int) -> Features:
    suit, strength = divmod(card, SUIT_SIZE)
    mine, theirs = holding(hand, suit), holding(state[UNPLAYED] & ~hand, suit)
    weaker = _under(theirs, strength)
    above, below = count(theirs >> strength), count(weaker)
    leads = int(takes_lead(terms, state, card))
    points = terms[CARD_POINTS + card] * share
    standing = (below + 0.01) / (above + below + 0.01)
    counts = (
        above,
        below,
        min(count(mine >> strength) - 1, 3) + 4 * int(points > 0),
        count(_under(mine, strength)),
        leads * (1 + above),
    )
    shares = (
        standing * 2,
        leads * standing * 2,
        points,
        leads * points,
        leads * state[WORTH] * share,
        holding_points(terms, suit, weaker) * share,
        holding_points(terms, suit, _under(mine, strength)) * share,
        float(leads),
    )
    return counts, shares
