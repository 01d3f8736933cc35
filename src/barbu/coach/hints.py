"""What the coach would do. It is given one seat's view, and so knows no more than that seat."""

from statistics import median
from typing import NamedTuple
from zlib import crc32

from barbu.coach.reasons import Reason, are_equals, reason_for
from barbu.rules import Action, Card, GameView

# How many standard errors a difference must pass to count, and the least that is worth speaking of.
_CERTAINTY = 3.0
_SLIGHTEST = 0.5
_USUAL_TOTAL = 65
# Enough to say what points to expect.
_EFFORT_WITH_NO_CHOICE = 0.1


class Valued(NamedTuple):
    action: Action
    points: float
    """The seat's expected score for the round."""
    behind: float
    """The expected points by which it is worse than the best move."""
    error: float
    """The standard error of ``behind``."""

    @property
    def is_clearly_behind(self) -> bool:
        return self.behind >= _SLIGHTEST and self.behind > _CERTAINTY * self.error


class Hint(NamedTuple):
    view: GameView
    options: list[Valued]
    """The pick first."""
    runner_up: Valued | None
    """The best of the moves that really differ from the pick."""
    reason: Reason


def hint(view: GameView, *, effort: float = 1.0) -> Hint:
    options = valued(view, effort=_EFFORT_WITH_NO_CHOICE if is_forced(view) else effort)
    pick = options[0].action
    others = (option for option in options[1:] if not same_move(view, pick, option.action))
    return Hint(view, options, next(others, None), reason_for(view, pick))


def valued(view: GameView, *, effort: float = 1.0) -> list[Valued]:
    """Every legal move, the best first. The same view and effort always give the same figures."""
    # Imported late, so that nobody waits for NumPy before the coach is asked.
    from barbu.bots.appraisal import appraise

    played = [play.card for play in view.round.plays] if view.round else view.domino.laid if view.domino else ()
    seed = crc32(" ".join(map(str, [*view.hand, *played, effort])).encode())
    appraisals = appraise(view, seed=seed, effort=effort)
    return [Valued(each.action, each.points, each.cost - appraisals[0].cost, each.error) for each in appraisals]


def scale(view: GameView) -> float:
    """How large this game's points are beside the default game's, by its middle contract."""
    if view.rules.is_from_library:
        return 1.0
    listed = (view.rules.terms(contract, view.players) for contract in view.rules.lists[0])
    return median(max(abs(terms.total), *map(abs, terms.places), 0) for terms in listed) / _USUAL_TOTAL


def is_forced(view: GameView) -> bool:
    """There is one move, or several that come to the same."""
    first, *others = view.legal_actions
    return all(same_move(view, first, other) for other in others)


def same_move(view: GameView, first: Action, second: Action) -> bool:
    if view.round and isinstance(first, Card) and isinstance(second, Card):
        return are_equals(view.round, first, second)
    return first == second
