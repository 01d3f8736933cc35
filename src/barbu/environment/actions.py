"""A number for every action. It is the same under all rules, and trained policies depend on its never changing."""

import operator
from typing import SupportsIndex

from barbu.rules import CARDS, Action, Card, Choice, Double, GameView, Rank, RoundView, Suit, Word
from barbu.rules.cards import PLAYER_COUNTS
from barbu.rules.files.keys import MOST_CONTRACTS
from barbu.rules.phases.auction import BIDS, TRUMPS

View = GameView | RoundView

_CALLS = {call: len(CARDS) + position for position, call in enumerate((*Word, *BIDS, *TRUMPS))}
_FIRST_DOUBLE = len(CARDS) + len(_CALLS)
_FIRST_CHOICE = _FIRST_DOUBLE + (1 << (PLAYER_COUNTS[-1] - 1)) - 1
# What a chooser may name together with a contract.
_DETAILS = (None, *Suit, *Rank)

ACTION_COUNT = _FIRST_CHOICE + MOST_CONTRACTS * len(_DETAILS)


def numbered(view: View) -> dict[int, Action]:
    """The legal actions by their numbers."""
    return {_number(view, action): action for action in view.legal_actions}


def to_action(view: View, number: SupportsIndex) -> Action:
    """Raises ``ValueError`` unless the view's action mask allows this number."""
    legal, wanted = numbered(view), operator.index(number)
    if wanted not in legal:
        raise ValueError(f"Action {wanted} is not legal now. The legal ones are {sorted(legal)}.")
    return legal[wanted]


def to_number(view: View, action: Action) -> int:
    """Raises ``ValueError`` unless this is one of the view's legal actions."""
    for number, legal in numbered(view).items():
        if legal == action:
            return number
    raise ValueError(f"{action!r} is not one of the view's legal actions.")


def _number(view: View, action: Action) -> int:
    if isinstance(action, Card):
        return action.index
    assert isinstance(view, GameView)
    assert view.seat is not None
    if isinstance(action, Choice):
        position = view.rules.contracts(view.seat).index(action.contract)
        return _FIRST_CHOICE + position * len(_DETAILS) + _DETAILS.index(action.trump or action.rank)
    if isinstance(action, Double):
        # One bit for each other seat, from the caller's left, so that a policy can sit anywhere.
        bits = sum(1 << ((seat - view.seat) % view.players - 1) for seat in action.seats)
        return _FIRST_DOUBLE + bits - 1
    return _CALLS[action]
