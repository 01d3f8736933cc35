"""What the net is told: the position, each of the four suits, and the card that it is to judge.

Each part is a tuple of counts and a tuple of shares. Points are given as shares of those left to take, so a
contract reaches the net as data. Only the public state and the player's own hand are read.
"""

from typing import NamedTuple

from barbu.bots.kernel.layers import WHOLE, Features
from barbu.bots.kernel.layout import Layout
from barbu.bots.kernel.primitives import Ints, count, length
from barbu.bots.kernel.tricks import (
    BANNED_NOW,
    BEST_CARD,
    BEST_SEAT,
    CARD_POINTS,
    EACH_SUIT,
    FULL_SUIT,
    LED,
    LEFT,
    MUST_OVERTRUMP,
    MUST_TRUMP,
    ON_TABLE,
    PLAYERS,
    SHED,
    SUIT_SIZE,
    TAKERS,
    TOTAL,
    TRICK,
    TRICK_POINTS,
    TRUMP,
    TRUMPS,
    TURN,
    UNPLAYED,
    VOIDS,
    WINNING,
    WORTH,
    byte_of,
    holding,
    holding_points,
    slam_is_open,
    suit_of,
)


class PositionCounts(NamedTuple):
    cards_after_two: int
    seats_to_come: int
    seats_since_best: int
    slam_threat: int
    over_best: int
    under_best: int
    duties: int


class PositionShares(NamedTuple):
    points_left: int
    on_table: int
    next_trick: int
    second_last_trick: int
    last_trick: int


class SuitCounts(NamedTuple):
    own_length: int
    outstanding: int
    role: int
    voids: int
    under_lowest: int
    under_second_lowest: int
    under_third_lowest: int
    over_highest: int
    over_second_highest: int


class SuitShares(NamedTuple):
    own_points: int
    unseen_points: int
    points_under_highest: int


class CardCounts(NamedTuple):
    above_and_leads: int
    below: int
    own_above_and_valued: int
    own_below: int
    own_nearer_to_best: int


class CardShares(NamedTuple):
    points: int
    points_if_leading: int
    trick_if_leading: int
    points_under: int


LAYOUT = Layout(
    (PositionCounts._fields, PositionShares._fields),
    (SuitCounts._fields, SuitShares._fields),
    (CardCounts._fields, CardShares._fields),
    has_dense=True,
)
POSITION_ROW, SUIT_ROW, CARD_ROW = LAYOUT.group_rows
HAND_ROW, HEAD_ROW = LAYOUT.inputs, LAYOUT.head_row
BANK_ROWS = LAYOUT.rows
# There is a bank for leading, following, playing last and discarding.
SITUATIONS = 4
BANKS = 2 * SITUATIONS

_POINT_BITS = 16
_ALL_POINTS = float(3 * WHOLE << _POINT_BITS)


def bank(terms: Ints, state: Ints, hand: int) -> int:
    """The first row of the bank for this situation. A second set of banks serves while a slam is open."""
    following = int(state[ON_TABLE] != 0)
    discarding = following & int(holding(hand, state[LED]) == 0)
    situation = (following + int(state[ON_TABLE] == terms[PLAYERS] - 1)) | (3 * discarding)
    return BANK_ROWS * (situation + SITUATIONS * int(slam_is_open(terms, state)))


class Outlook(NamedTuple):
    """What the parts have in common, worked out once."""

    hand: int
    unseen: int
    scale: int
    """Turns points into a share."""
    roles: int
    """A byte for each suit: it is trump or banned, it was led, it may be ruffed, or a would-be slammer lacks it."""
    voids: int
    """A byte for each suit: the seats to come that lack it, and in the top bit whether one that has played does."""


def _any_seat(seats: int) -> int:
    """For each suit, a bit that says whether its byte has a seat."""
    return ((seats + 0x7F * EACH_SUIT) >> 7) & EACH_SUIT


def outlook(terms: Ints, state: Ints, hand: int) -> Outlook:
    unseen, to_come = state[UNPLAYED] & ~hand, _seats_to_come(terms, state)
    void = state[VOIDS] & ~(EACH_SUIT << state[TURN])
    may_ruff = to_come & ~byte_of(void, terms[TRUMP]) & -int(unseen & terms[TRUMPS] != 0)
    slammers = state[TAKERS] & -int(slam_is_open(terms, state))
    roles = (1 << (8 * terms[TRUMP])) | (1 << (8 * state[BANNED_NOW]))
    roles |= 2 * int(state[ON_TABLE] != 0) << (8 * state[LED])
    roles |= 4 * _any_seat(void & (EACH_SUIT * may_ruff)) | 8 * _any_seat(void & (EACH_SUIT * slammers))
    ahead = void & (EACH_SUIT * to_come)
    return Outlook(hand, unseen, int(_ALL_POINTS / state[LEFT]), roles, ahead | (_any_seat(void ^ ahead) << 7))


def _share(points: int, seen: Outlook) -> int:
    return (points * seen.scale) >> _POINT_BITS


def _seats_to_come(terms: Ints, state: Ints) -> int:
    players = terms[PLAYERS]
    seats = ((1 << (players - 1 - state[ON_TABLE])) - 1) << (state[TURN] + 1)
    return (seats | (seats >> players)) & ((1 << players) - 1)


def _slam_threat(terms: Ints, state: Ints) -> int:
    if not slam_is_open(terms, state):
        return 0
    takers = state[TAKERS]
    if not takers:
        return 1
    if takers == (1 << state[TURN]):
        return 2
    if takers & _seats_to_come(terms, state):
        return 3
    return 4 if takers == (1 << state[BEST_SEAT]) else 5


def _under_lowest(cards: int) -> int:
    """The strengths under the weakest of these cards; all, if there is none."""
    return ~cards & (cards - 1)


def _under_highest(cards: int) -> int:
    return (1 << length(cards >> 1)) - 1


def of_position(terms: Ints, state: Ints, seen: Outlook) -> Features:
    size, following = count(seen.hand), -int(state[ON_TABLE] != 0)
    rivals = seen.unseen & (FULL_SUIT << (SUIT_SIZE * suit_of(state[BEST_CARD]))) & following
    since_best, last_trick = state[TURN] - state[BEST_SEAT], TRICK_POINTS + state[TRICK] + size - 1
    counts = PositionCounts(
        cards_after_two=max(size - 2, 0),
        seats_to_come=terms[PLAYERS] - 1 - state[ON_TABLE],
        seats_since_best=since_best + terms[PLAYERS] * int(since_best < 0) & following,
        slam_threat=_slam_threat(terms, state),
        over_best=count(rivals & state[WINNING]),
        under_best=count(rivals & ~state[WINNING]),
        duties=terms[MUST_TRUMP] + 2 * terms[MUST_OVERTRUMP] + 4 * int(terms[SHED] & state[UNPLAYED] != 0),
    )
    shares = PositionShares(
        points_left=int(float(WHOLE * state[LEFT]) / terms[TOTAL]),
        on_table=_share(state[WORTH], seen),
        next_trick=_share(terms[TRICK_POINTS + state[TRICK] + 1], seen),
        second_last_trick=_share(terms[last_trick - 1], seen) * int(size > 1),
        last_trick=_share(terms[last_trick], seen),
    )
    return counts, shares


def of_suit(terms: Ints, seen: Outlook, suit: int) -> Features:
    mine, theirs, voids = holding(seen.hand, suit), holding(seen.unseen, suit), byte_of(seen.voids, suit)
    but_lowest, under_highest = mine & (mine - 1), _under_highest(mine)
    counts = SuitCounts(
        own_length=count(mine),
        outstanding=count(theirs),
        role=byte_of(seen.roles, suit) & 0xF,
        voids=count(voids & 0x7F) + 8 * (voids >> 7),
        under_lowest=count(theirs & _under_lowest(mine)),
        under_second_lowest=count(theirs & _under_lowest(but_lowest)),
        under_third_lowest=count(theirs & _under_lowest(but_lowest & (but_lowest - 1))),
        over_highest=count(theirs & ~under_highest),
        over_second_highest=count(theirs & ~_under_highest(mine & under_highest)),
    )
    shares = SuitShares(
        own_points=_share(holding_points(terms, suit, mine), seen),
        unseen_points=_share(holding_points(terms, suit, theirs), seen),
        points_under_highest=_share(holding_points(terms, suit, theirs & under_highest), seen),
    )
    return counts, shares


def of_card(terms: Ints, state: Ints, seen: Outlook, card: int) -> Features:
    suit = suit_of(card)
    mine, theirs, weaker = holding(seen.hand, suit), holding(seen.unseen, suit), holding((1 << card) - 1, suit)
    leads, points = (state[WINNING] >> card) & 1, _share(terms[CARD_POINTS + card], seen)
    # Weaker cards that would also take the lead, or stronger ones that would also duck.
    nearer = mine & (holding(state[WINNING], suit) ^ (leads - 1)) & (weaker ^ (leads - 1))
    counts = CardCounts(
        above_and_leads=min(count(theirs & ~weaker), 7) + 8 * leads,
        below=count(theirs & weaker),
        own_above_and_valued=min(count(mine & ~(2 * weaker + 1)), 7) + 8 * int(points > 0),
        own_below=count(mine & weaker),
        own_nearer_to_best=min(count(nearer), 7) + 8 * leads,
    )
    shares = CardShares(
        points=points,
        points_if_leading=points & -leads,
        trick_if_leading=_share(state[WORTH], seen) & -leads,
        points_under=_share(holding_points(terms, suit, theirs & weaker), seen),
    )
    return counts, shares
