"""What the Domino net is told about a move: the position, and the two arms that the card opens.

An arm is the cards of a suit beyond a given one, away from the opening rank. Only the public state and the player's
own hand are read, and the places reach the net as shares.
"""

from typing import NamedTuple

from barbu.bots.kernel.domino.rows import (
    ACE,
    ACE_AGAIN,
    HELD,
    LACKS,
    OUT,
    PLACES,
    PLAYABLE,
    PLAYERS,
    START,
    STOP,
    TURN,
    UNPLAYED,
    next_seat,
)
from barbu.bots.kernel.layers import WHOLE, Features
from barbu.bots.kernel.layout import Layout
from barbu.bots.kernel.primitives import Ints, count, length, lowest
from barbu.bots.kernel.tricks import NO_SUIT, SUIT_SIZE, holding


class Arm(NamedTuple):
    own: int
    run: int
    """Own cards before the first of a rival."""
    gap: int
    """Rivals' cards before the first own one, or all of them if there is none."""
    waits: int
    """Rivals' cards before the last own one."""
    beyond: int
    """Rivals' cards after the last own one."""


class PositionCounts(NamedTuple):
    held: int
    fewest_held: int
    next_held: int
    lead: int
    playable: int
    unaided: int
    spare: int
    rivals_playable: int
    rivals: int
    rivals_stuck: int
    longest_wait: int
    arms_waiting: int


class PositionShares(NamedTuple):
    held: int
    rivals_held: int
    waits: int
    blocked: int
    next_place: int
    last_place: int
    ace_again: int


class MoveCounts(NamedTuple):
    kind: int
    wait_under_longest: int
    others_blocked: int


class MoveShares(NamedTuple):
    own_ace_again: int
    rivals_ace_again: int
    share_of_waits: int
    share_of_rivals_cards: int


LAYOUT = Layout(
    (PositionCounts._fields, PositionShares._fields),
    (2 * Arm._fields, 2 * ("waits", "beyond")),
    (MoveCounts._fields, MoveShares._fields),
    has_dense=False,
)
POSITION_ROW, ARMS_ROW, MOVE_ROW = LAYOUT.group_rows
HEAD_ROW = LAYOUT.head_row
BANK_ROWS = LAYOUT.rows
BANKS = 2

_PLAIN, _OPENER, _ACE_AGAIN, _STOPPING = range(4)
_LEVEL = 3


def _share(value: float) -> int:
    return int(WHOLE * value)


def bank(terms: Ints, state: Ints) -> int:
    """The first row of the bank. The second serves where house rules make the next place worse than those after it."""
    later = 0
    for place in range(state[OUT] + 1, terms[PLAYERS]):
        later += terms[PLACES + place] - terms[PLACES + state[OUT]]
    return BANK_ROWS * int(later < 0)


def _above(mine: int, theirs: int, rank: int) -> Arm:
    mine, theirs = mine >> (rank + 1), theirs >> (rank + 1)
    waits = count(theirs & ((1 << length(mine)) - 1))
    run, gap = count(mine & ((theirs & -theirs) - 1)), count(theirs & ((mine & -mine) - 1))
    return Arm(count(mine), run, gap, waits, count(theirs) - waits)


def _below(mine: int, theirs: int, rank: int) -> Arm:
    mine, theirs = mine & ((1 << rank) - 1), theirs & ((1 << rank) - 1)
    waits = count(theirs >> lowest(mine)) if mine else 0
    return Arm(count(mine), count(mine >> length(theirs)), count(theirs >> length(mine)), waits, count(theirs) - waits)


class Outlook(NamedTuple):
    """Sums over all the arms of a hand."""

    waits: int
    longest_wait: int
    arms_waiting: int
    unaided: int
    """Cards that it can lay with no help."""
    spare: int
    """Those of them that it can lay without freeing a rival's card."""
    blocked: int
    """Rivals' cards that lie behind those."""


def outlook(terms: Ints, state: Ints, hand: int) -> Outlook:
    rank, waits, longest, waiting, unaided, spare, blocked = terms[START], 0, 0, 0, 0, 0, 0
    for suit in range(NO_SUIT):
        mine, theirs = holding(hand, suit), holding(state[UNPLAYED] & ~hand, suit)
        behind_opener = (theirs >> rank) & 1
        unaided += (mine >> rank) & 1
        for arm in (_above(mine, theirs, rank), _below(mine, theirs, rank)):
            wait = arm.waits + behind_opener * int(arm.own > 0)
            waits, longest, waiting = waits + wait, max(longest, wait), waiting + int(wait > 0)
            if not behind_opener and (arm.run or (mine >> rank) & 1):
                unaided += arm.run
                spare += max(arm.run - int(arm.waits + arm.beyond > 0), 0)
                blocked += arm.waits + arm.beyond
    return Outlook(waits, longest, waiting, unaided, spare, blocked)


def of_position(terms: Ints, state: Ints, hand: int, whole: Outlook) -> Features:
    held, theirs, fewest, stuck = count(hand), state[PLAYABLE] & ~hand, STOP, 0
    for seat in range(terms[PLAYERS]):
        if seat != state[TURN] and state[HELD + seat]:
            fewest = min(fewest, state[HELD + seat])
            stuck += int(theirs & ~state[LACKS + seat] == 0)
    rivals, first, last = terms[PLAYERS] - 1 - state[OUT], PLACES + state[OUT], PLACES + terms[PLAYERS] - 1
    span = 1e-9
    for place in range(first, last):
        span += abs(terms[place + 1] - terms[place])
    counts = PositionCounts(
        held=held - 1,
        fewest_held=fewest - 1,
        next_held=state[HELD + next_seat(terms, state)] - 1,
        lead=max(fewest - held + _LEVEL, 0),
        playable=count(hand & state[PLAYABLE]),
        unaided=whole.unaided - 1,
        spare=whole.spare,
        rivals_playable=count(theirs),
        rivals=rivals,
        rivals_stuck=stuck,
        longest_wait=whole.longest_wait,
        arms_waiting=whole.arms_waiting,
    )
    shares = PositionShares(
        held=_share(held * 0.15),
        rivals_held=_share(count(state[UNPLAYED] & ~hand) * 0.15 / rivals),
        waits=_share(whole.waits * 0.1),
        blocked=_share(whole.blocked * 0.1),
        next_place=_share((terms[first + 1] - terms[first]) / span),
        last_place=_share((terms[last] - terms[last - 1]) / span),
        ace_again=_share(terms[ACE_AGAIN]),
    )
    return counts, shares


def arms_of(terms: Ints, state: Ints, hand: int, move: int) -> tuple[Arm, Arm]:
    """The one that matters more comes first. Only a card of the opening rank has a second."""
    suit, rank = divmod(move, SUIT_SIZE)
    mine, theirs = holding(hand, suit), holding(state[UNPLAYED] & ~hand, suit)
    above, below = _above(mine, theirs, rank), _below(mine, theirs, rank)
    if rank == terms[START]:
        return (above, below) if (above.waits, above.own) >= (below.waits, below.own) else (below, above)
    return above if rank > terms[START] else below, _above(0, 0, 0)


def of_arms(first: Arm, second: Arm) -> Features:
    own, run, gap, waits, beyond = first
    counts = own, run, gap, waits, beyond, second.own, second.run, second.gap, second.waits, second.beyond
    return counts, (_share(waits * 0.3), _share(beyond * 0.3), _share(second.waits * 0.3), _share(second.beyond * 0.3))


def of_move(terms: Ints, state: Ints, hand: int, whole: Outlook, move: int, first: Arm, second: Arm) -> Features:
    suit, rank = divmod(move, SUIT_SIZE)
    kind = _OPENER if rank == terms[START] else _PLAIN
    if move == STOP or (terms[ACE_AGAIN] and rank == ACE):
        kind = _STOPPING if move == STOP else _ACE_AGAIN
    leads_to_ace = terms[ACE_AGAIN] * int(move != STOP and terms[START] <= rank < ACE)
    holds_ace = holding(hand, suit) >> ACE
    waits = first.waits + second.waits
    behind = waits + first.beyond + second.beyond
    counts = MoveCounts(kind, whole.longest_wait - first.waits, max(whole.blocked - behind, 0))
    shares = MoveShares(
        own_ace_again=_share(leads_to_ace * holds_ace),
        rivals_ace_again=_share(leads_to_ace * (1 - holds_ace)),
        share_of_waits=_share(2 * waits / (whole.waits + 1)),
        share_of_rivals_cards=_share(3 * behind / count(state[UNPLAYED] & ~hand)),
    )
    return counts, shares
