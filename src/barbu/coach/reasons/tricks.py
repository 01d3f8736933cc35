"""Reasons for a card in trick play."""

from collections.abc import Iterator

from barbu.coach.reasons.hand import HIGH_CARDS, extremes
from barbu.coach.reasons.reason import Reason
from barbu.rules import Card, Play, RoundView, Suit

_LONG_SUIT = 4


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
        is_high = top in extremes(self._view.terms, HIGH_CARDS, strongest=True)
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
        terms = self._view.terms
        if terms.must_trump or terms.must_overtrump or terms.shed:
            return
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
