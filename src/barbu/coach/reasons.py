"""Short reasons for a move. Each is a plain fact about the position, worked out from one seat's view alone."""

from collections.abc import Iterator
from typing import NamedTuple

from barbu.rules import Action, Card, Choice, GameView, Play, RoundView, Suit, Terms

_HIGH_CARDS = 4
_LOW_CARDS = 5
"""How many of each suit count as high, and as low. The sentences give both numbers."""
_LONG_SUIT = 4


class Reason(NamedTuple):
    kind: str
    rival: Card | None = None
    """Another card that the reason speaks of."""
    suit: Suit | None = None
    amount: int = 0
    out_of: int = 0


SIMULATED = Reason("simulated")
"""For a move with nothing simpler to be said for it: it did best over the deals that were tried."""


def reason_for(view: GameView, action: Action, *, unlike: Action | None = None) -> Reason:
    """The most telling reason. With ``unlike``, one that does not hold for that other move too."""
    shared = {reason.kind for reason in reasons_for(view, unlike)} if unlike else set()
    return next((reason for reason in reasons_for(view, action) if reason.kind not in shared), SIMULATED)


def reasons_for(view: GameView, action: Action) -> list[Reason]:
    """All that hold, the most telling first."""
    if isinstance(action, Choice):
        return list(_for_choice(view, action))
    assert view.round is not None
    assert isinstance(action, Card)
    return card_reasons(view.round, action)


def card_reasons(view: RoundView, card: Card) -> list[Reason]:
    if len(view.legal_cards) == 1:
        return [Reason("only-card")]
    if all(are_equals(view, card, other) for other in view.legal_cards):
        return [Reason("all-equal")]
    facts = _Facts(view)
    if view.terms.total > 0:
        usual = facts.avoiding_by_following if view.trick else facts.avoiding_by_leading
    else:
        usual = facts.taking_by_following if view.trick else facts.taking_by_leading
    return [*facts.about_slam(card), *usual(card)]


def are_equals(view: RoundView, first: Card, second: Card) -> bool:
    """Of one suit and one value, with no card between them that could still matter."""
    terms = view.terms
    if first.suit is not second.suit or terms.card_points[first.index] != terms.card_points[second.index]:
        return False
    live = (*_unseen(view), *(play.card for play in view.trick))
    return not any(min(first, second) < card < max(first, second) for card in live)


def _unseen(view: RoundView) -> list[Card]:
    seen = {*view.hand, *(play.card for play in view.plays)}
    return [card for card in view.terms.deck if card not in seen]


def _extremes(terms: Terms, count: int, *, strongest: bool) -> set[Card]:
    """Each suit's strongest or weakest cards in this table's deck, which may lack some twos."""
    ordered = sorted(terms.deck, key=terms.strength, reverse=strongest)
    return {card for suit in Suit for card in [each for each in ordered if each.suit is suit][:count]}


class _Facts:
    def __init__(self, view: RoundView) -> None:
        self._view, self._strength = view, view.terms.strength
        self._unseen, self._legal = _unseen(view), view.legal_cards
        self._is_last = len(view.trick) == view.players - 1
        self._scorers = {seat for seat, points in enumerate(view.taken) if points}

    def about_slam(self, card: Card) -> Iterator[Reason]:
        view = self._view
        if not view.terms.slam or len(self._scorers) != 1 or not self._worth(card):
            return
        is_mine, surely_wins = view.turn in self._scorers, self._is_last and self._wins(card)
        if view.terms.total < 0:
            if is_mine and not self._wins(card):
                yield Reason("avoids-slam")
        elif surely_wins and not is_mine:
            yield Reason("stops-slam")
        elif surely_wins and not self._leaves_points(card):
            yield Reason("makes-slam", amount=view.terms.total)

    def avoiding_by_following(self, card: Card) -> Iterator[Reason]:
        view, led = self._view, self._view.trick[0].card.suit
        best = view.winning(view.trick).card
        losers = [each for each in self._legal if not self._wins(each)]
        if card in losers:
            if self._points(card) and card.suit is best.suit:
                yield Reason("falls-under", rival=best)
            elif self._points(card):
                yield Reason("sheds-points", amount=self._points(card))
            if card.suit is led and len(losers) > 1 and card is max(losers, key=self._strength):
                yield Reason("ducks-high", rival=best)
            if len(losers) < len(self._legal):
                yield Reason("ducks", rival=best)
            if card.suit is not led and self._could_win_later(card):
                yield Reason("discards-high", suit=led)
            yield from self._emptying(card)
        elif self._is_last:
            if not self._worth(card):
                yield Reason("free-trick")
            if not losers and card is max(self._legal, key=self._strength):
                yield Reason("forced-high")
        else:
            if not losers:
                yield from self._likely_beaten(card)
            yield from self._unloading(card)

    def avoiding_by_leading(self, card: Card) -> Iterator[Reason]:
        stronger = self._stronger(card)
        if stronger and not self._weaker(card):
            yield Reason("safe-lead", suit=card.suit)
        prizes = [each for each in self._out(card.suit) if self._points(each)]
        if len(prizes) == 1 and prizes[0] in stronger:
            yield Reason("flushes", rival=prizes[0])
        yield from self._likely_beaten(card)
        yield from self._emptying(card)
        yield from self._unloading(card)
        if not self._points(card) and any(map(self._points, self._legal)):
            yield Reason("risks-no-points")

    def taking_by_following(self, card: Card) -> Iterator[Reason]:
        led = self._view.trick[0].card.suit
        winners = [each for each in self._legal if self._wins(each)]
        if card in winners:
            # While the seat could still make a slam, its points may yet change sign.
            may_slam = self._view.terms.slam and self._scorers <= {self._view.turn}
            if self._is_last and self._worth(card) and not may_slam:
                yield Reason("takes-points", amount=-self._worth(card))
            if self._is_last and len(winners) > 1 and card is min(winners, key=self._strength):
                yield Reason("wins-cheaply")
            if card.suit is not led:
                yield Reason("ruffs", suit=led)
            if not self._is_last:
                yield from self._mastery(card)
        elif not winners:
            if not self._points(card) and any(map(self._points, self._legal)):
                yield Reason("keeps-points")
            if card is min(self._held(card.suit), key=self._strength) and len(self._held(card.suit)) > 1:
                yield Reason("loses-low", suit=card.suit)
        yield from self._keeping(card)

    def taking_by_leading(self, card: Card) -> Iterator[Reason]:
        yield from self._mastery(card)
        if card.suit is self._view.trump and (out := self._out(card.suit)):
            yield Reason("draws-trumps", amount=len(out))
        length = len(self._held(card.suit))
        if length >= _LONG_SUIT and all(len(self._held(suit)) < length for suit in Suit if suit is not card.suit):
            yield Reason("long-suit", suit=card.suit, amount=length)
        yield from self._keeping(card)
        if self._view.trump and card.suit is not self._view.trump and self._held(self._view.trump):
            yield from self._emptying(card)

    def _mastery(self, card: Card) -> Iterator[Reason]:
        trump = self._view.trump
        if not self._stronger(card):
            can_be_trumped = trump is not None and card.suit is not trump and self._out(trump)
            yield Reason("master-but-trumps" if can_be_trumped else "master", suit=card.suit)

    def _keeping(self, card: Card) -> Iterator[Reason]:
        top = max(self._held(card.suit), key=self._strength)
        is_high = top in _extremes(self._view.terms, _HIGH_CARDS, strongest=True)
        if is_high and not are_equals(self._view, card, top) and self._leaves_points(card):
            yield Reason("keeps-high", rival=top)

    def _likely_beaten(self, card: Card) -> Iterator[Reason]:
        stronger, weaker = len(self._stronger(card)), len(self._weaker(card))
        led = self._view.trick[0].card.suit if self._view.trick else card.suit
        if card.suit is led and stronger > max(weaker, 1):
            yield Reason("likely-beaten", suit=card.suit, amount=stronger, out_of=stronger + weaker)

    def _unloading(self, card: Card) -> Iterator[Reason]:
        if not self._worth(card) and self._could_win_later(card):
            yield Reason("unloads" if self._view.trick else "leads-out-high")

    def _emptying(self, card: Card) -> Iterator[Reason]:
        if len(self._held(card.suit)) == 1 and self._out(card.suit) and self._leaves_points(card):
            yield Reason("empties-suit", suit=card.suit)

    def _could_win_later(self, card: Card) -> bool:
        return len(self._weaker(card)) > len(self._stronger(card)) and self._leaves_points(card)

    def _leaves_points(self, card: Card) -> bool:
        """Otherwise the round ends with this trick, and there is no later one to speak of."""
        return sum(self._view.taken) + self._worth(card) != self._view.terms.total

    def _with(self, card: Card) -> tuple[Play, ...]:
        return (*self._view.trick, Play(self._view.turn, card))

    def _wins(self, card: Card) -> bool:
        """So far, that is."""
        return self._view.winning(self._with(card)).card is card

    def _worth(self, card: Card) -> int:
        return self._view.worth(self._with(card))

    def _points(self, card: Card) -> int:
        return self._view.terms.card_points[card.index]

    def _held(self, suit: Suit) -> list[Card]:
        return [card for card in self._view.hand if card.suit is suit]

    def _out(self, suit: Suit) -> list[Card]:
        return [card for card in self._unseen if card.suit is suit]

    def _stronger(self, card: Card) -> list[Card]:
        return [each for each in self._out(card.suit) if self._strength(each) > self._strength(card)]

    def _weaker(self, card: Card) -> list[Card]:
        return [each for each in self._out(card.suit) if self._strength(each) < self._strength(card)]


def _for_choice(view: GameView, choice: Choice) -> Iterator[Reason]:
    contract, hand = choice.contract, view.hand
    terms = view.sheet.terms(contract)
    high = _extremes(terms, _HIGH_CARDS, strongest=True)
    if len(view.legal_actions) == 1:
        yield Reason("only-contract")
    if choice.trump:
        lengths = {suit: sum(card.suit is suit for card in hand) for suit in Suit}
        if contract.bonus and lengths[choice.trump] == max(lengths.values()):
            yield Reason("long-trump", suit=choice.trump, amount=lengths[choice.trump])
        if not contract.bonus and lengths[choice.trump] == min(lengths.values()):
            yield Reason("short-trump", suit=choice.trump, amount=lengths[choice.trump])
    suit = None if contract.bonus else _only_suit_with_points(terms)
    if suit and not any(card.suit is suit for card in high.intersection(hand)):
        yield Reason("harmless-suit", suit=suit)
    wanted = high if contract.bonus else _extremes(terms, _LOW_CARDS, strongest=False)
    held = len(wanted.intersection(hand))
    # The hand must pass an even share of those cards by a whole card.
    if (held - 1) * view.players >= len(wanted):
        yield Reason("strong-hand" if contract.bonus else "weak-hand", amount=held, out_of=len(hand))


def _only_suit_with_points(terms: Terms) -> Suit | None:
    suits = {card.suit for card in terms.deck if terms.card_points[card.index]}
    return suits.pop() if len(suits) == 1 else None
