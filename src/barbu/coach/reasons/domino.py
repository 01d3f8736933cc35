"""Reasons for a move in a Domino."""

from collections.abc import Iterator

from barbu.coach.reasons.reason import Reason
from barbu.rules import Card, DominoView, Word


def domino_reasons(view: DominoView, move: Card | Word) -> Iterator[Reason]:
    if len(view.legal_actions) == 1:
        yield Reason("only-card")
    if isinstance(move, Card):
        if len(view.hand) == 1:
            yield Reason("goes-out")
        if own := [card for card in _beyond(view, move) if card in view.hand]:
            yield Reason("frees-own", rival=max(own, key=lambda card: abs(card.index - move.index)))
        if set(view.opens(move)) <= set(view.hand):
            yield Reason("helps-nobody")
    for kept in view.allowed(view.hand):
        if kept is not move and (behind := _beyond(view, kept)) and set(behind).isdisjoint(view.hand):
            yield Reason("holds-back", rival=kept, amount=len(behind))


def _beyond(view: DominoView, card: Card) -> list[Card]:
    """Those that cannot be laid until this one has been."""
    opener, others = Card(view.start, card.suit), [each for each in view.terms.deck if each.suit is card.suit]
    return [each for each in others if (each > card >= opener) or (each < card <= opener)]
