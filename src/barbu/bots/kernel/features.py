"""What the net is told about a card: the position, the card's suit, and the card itself.

Each part is a tuple of counts and a tuple of shares. Points are given as shares of those left to take, so a
contract reaches the net as data. Only the public state and the player's own hand are read.
"""

from typing import NamedTuple

from barbu.bots.kernel.primitives import HEAD_ROWS, STEPS, Ints, count, length, lowest
from barbu.bots.kernel.tricks import (
    BANNED_NOW,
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


class PositionCounts(NamedTuple):
    cards_after_two: int
    seats_to_come: int
    slam_threat: int
    masters: int
    exits: int
    voids_and_points_on_table: int
    cards_over_best: int


class PositionShares(NamedTuple):
    hand_size: float
    points_left: float
    on_table: float
    next_trick: float
    last_trick: float
    own_points: float
    unseen_points: float
    top_room: float
    bottom_room: float
    own_trumps_or_voids: float
    unseen_trumps_or_second_last_trick: float


class SuitCounts(NamedTuple):
    own_length: int
    outstanding: int
    special_ruffed_or_slam: int
    voids: int
    under_lowest: int
    under_second_lowest: int
    over_highest: int
    masters: int


class SuitShares(NamedTuple):
    outstanding: float
    outstanding_each: float
    own_points: float
    unseen_points: float
    under_third_lowest: float


class CardCounts(NamedTuple):
    above: int
    below: int
    own_above_and_valued: int
    own_below: int
    leads_by_above: int


class CardShares(NamedTuple):
    standing: float
    standing_if_leading: float
    points: float
    points_if_leading: float
    trick_if_leading: float
    points_under: float
    own_points_under: float
    leads: float


INPUT_NAMES = tuple(
    each._fields for each in (PositionCounts, PositionShares, SuitCounts, SuitShares, CardCounts, CardShares)
)

# A bank is a whole net for one situation. These are the first rows of its parts.
POSITION_ROW = 0
SUIT_ROW = POSITION_ROW + STEPS * len(PositionCounts._fields) + len(PositionShares._fields)
CARD_ROW = SUIT_ROW + STEPS * len(SuitCounts._fields) + len(SuitShares._fields)
HEAD_ROW = CARD_ROW + STEPS * len(CardCounts._fields) + len(CardShares._fields)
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
    if takers & seats_to_come(terms, state):
        return 3
    return 4 if takers == (1 << state[BEST_SEAT]) else 5


def _under(cards: int, strength: int) -> int:
    return cards & ((1 << min(strength, SUIT_SIZE)) - 1)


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
    counts = PositionCounts(
        cards_after_two=max(size - 2, 0),
        seats_to_come=terms[PLAYERS] - 1 - state[ON_TABLE],
        slam_threat=_slam_threat(terms, state),
        masters=masters,
        exits=exits,
        voids_and_points_on_table=voids + 4 * int(state[WORTH] > terms[this_trick]),
        cards_over_best=over_best,
    )
    shares = PositionShares(
        hand_size=size * 0.15,
        points_left=state[LEFT] / terms[TOTAL],
        on_table=state[WORTH] * share,
        next_trick=terms[this_trick + 1] * share,
        last_trick=terms[last_trick] * share,
        own_points=own_points * share * 0.5,
        unseen_points=unseen_points * share * 0.5,
        top_room=top_room * 0.15,
        bottom_room=bottom_room * 0.15,
        own_trumps_or_voids=count(holding(hand, terms[TRUMP])) * 0.4 + opened * 0.2 * int(terms[TRUMP] == NO_SUIT),
        unseen_trumps_or_second_last_trick=count(holding(unseen, terms[TRUMP])) * 0.2
        + terms[last_trick - 1] * share * int(terms[TRUMP] == NO_SUIT),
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
    is_special = suit == terms[TRUMP] or suit == state[BANNED_NOW]
    others = mine & (mine - 1)
    counts = SuitCounts(
        own_length=count(mine) - 1,
        outstanding=outstanding,
        special_ruffed_or_slam=int(is_special)
        + 2 * int(ruffers != 0)
        + 4 * int((void & state[TAKERS]) != 0 and slam_is_open(terms, state)),
        voids=min(count(void & to_come), 3) + 4 * int((void & ~to_come) != 0),
        under_lowest=count(_under(theirs, lowest(mine))),
        under_second_lowest=count(_under(theirs, lowest(others))) if others else 0,
        over_highest=count(theirs >> length(mine)),
        masters=count(mine >> length(theirs)),
    )
    shares = SuitShares(
        outstanding=outstanding * 0.2,
        # The cards of the suit that each player who may hold it can expect.
        outstanding_each=outstanding * 0.5 / max(terms[PLAYERS] - 1 - count(void), 1),
        own_points=holding_points(terms, suit, mine) * share,
        unseen_points=holding_points(terms, suit, theirs) * share,
        under_third_lowest=count(_under(theirs, lowest(others & (others - 1)))) * 0.2 if others & (others - 1) else 0.0,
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
    counts = CardCounts(
        above=above,
        below=below,
        own_above_and_valued=min(count(mine >> strength) - 1, 3) + 4 * int(points > 0),
        own_below=count(_under(mine, strength)),
        leads_by_above=leads * (1 + above),
    )
    shares = CardShares(
        standing=standing * 2,
        standing_if_leading=leads * standing * 2,
        points=points,
        points_if_leading=leads * points,
        trick_if_leading=leads * state[WORTH] * share,
        points_under=holding_points(terms, suit, weaker) * share,
        own_points_under=holding_points(terms, suit, _under(mine, strength)) * share,
        leads=float(leads),
    )
    return counts, shares
