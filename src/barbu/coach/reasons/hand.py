"""Reasons for a choice or a call, which rest on the hand as a whole."""

from collections.abc import Iterator

from barbu.coach.reasons.reason import Reason
from barbu.rules import Bid, Call, Card, Choice, ContractKind, Double, GameView, NameTrump, Suit, Terms, Word

HIGH_CARDS = 4
_LOW_CARDS = 5
"""How many of each suit count as high, and as low. The sentences give both numbers."""


def choice_reasons(view: GameView, choice: Choice) -> Iterator[Reason]:
    if len(view.legal_actions) == 1:
        yield Reason("only-contract")
    if choice.contract.kind is not ContractKind.DOMINO:
        yield from _suited_to(view, view.sheet.terms(choice.contract), choice.trump)


def call_reasons(view: GameView, call: Call) -> Iterator[Reason]:
    chosen, auction = view.chosen, view.auction
    assert chosen is not None
    if len(view.legal_actions) == 1:
        yield Reason("only-call")
    if auction and (call is Word.NULOS or (isinstance(call, Bid) and call.nulos)):
        yield from _suited_to(view, view.sheet.terms(auction.contract.as_nulos()), None)
    elif isinstance(call, NameTrump):
        yield from _suited_to(view, chosen.terms, call.suit)
    elif (isinstance(call, Bid | Double) or call is Word.REFUSE) and chosen.contract.kind is not ContractKind.DOMINO:
        yield from _suited_to(view, chosen.terms, None)


def extremes(terms: Terms, count: int, *, strongest: bool) -> set[Card]:
    """Each suit's strongest or weakest cards in this table's deck, which may lack some of its lowest."""
    ordered = sorted(terms.deck, key=terms.strength, reverse=strongest)
    return {card for suit in Suit for card in [each for each in ordered if each.suit is suit][:count]}


def _suited_to(view: GameView, terms: Terms, trump: Suit | None) -> Iterator[Reason]:
    hand, is_bonus, high = view.hand, terms.total < 0, extremes(terms, HIGH_CARDS, strongest=True)
    if trump:
        lengths = {suit: sum(card.suit is suit for card in hand) for suit in Suit}
        if lengths[trump] == (max if is_bonus else min)(lengths.values()):
            yield Reason("long-trump" if is_bonus else "short-trump", suit=trump, amount=lengths[trump])
    suit = None if is_bonus else _only_suit_with_points(terms)
    if suit and not any(card.suit is suit for card in high.intersection(hand)):
        yield Reason("harmless-suit", suit=suit)
    wanted = high if is_bonus else extremes(terms, _LOW_CARDS, strongest=False)
    held = len(wanted.intersection(hand))
    # The hand must pass an even share of those cards by a whole card.
    if (held - 1) * view.players >= len(wanted):
        yield Reason("strong-hand" if is_bonus else "weak-hand", amount=held, out_of=len(hand))


def _only_suit_with_points(terms: Terms) -> Suit | None:
    suits = {card.suit for card in terms.deck if terms.card_points[card.index]}
    return suits.pop() if len(suits) == 1 else None
