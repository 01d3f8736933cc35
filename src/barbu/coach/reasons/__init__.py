"""Short reasons for a move. Each is a plain fact about the position, worked out from one seat's view alone."""

from barbu.coach.reasons.domino import domino_reasons
from barbu.coach.reasons.hand import call_reasons, choice_reasons
from barbu.coach.reasons.reason import SIMULATED, Reason
from barbu.coach.reasons.tricks import are_equals, card_reasons
from barbu.rules import Action, Card, Choice, GameView, Word

__all__ = ["SIMULATED", "Reason", "are_equals", "card_reasons", "reason_for", "reasons_for"]


def reason_for(view: GameView, action: Action, *, unlike: Action | None = None) -> Reason:
    """The most telling reason. With ``unlike``, one that does not hold for that other move too."""
    shared = {reason.kind for reason in reasons_for(view, unlike)} if unlike else set()
    return next((reason for reason in reasons_for(view, action) if reason.kind not in shared), SIMULATED)


def reasons_for(view: GameView, action: Action) -> list[Reason]:
    """All that hold, the most telling first."""
    if isinstance(action, Choice):
        return list(choice_reasons(view, action))
    if view.domino and isinstance(action, Card | Word):
        return list(domino_reasons(view.domino, action))
    if not isinstance(action, Card):
        return list(call_reasons(view, action))
    assert view.round is not None
    return card_reasons(view.round, action)
