"""One seat's view as numbers. Only a view comes in, so no hidden card can.

Seats count clockwise from the observer. Points have the sign of rewards, which is the opposite of that of ``Terms``.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from barbu.environment.actions import ACTION_COUNT, View, numbered
from barbu.environment.layout import SIZE, Array, parts
from barbu.environment.points import largest_stake
from barbu.rules import (
    Auction,
    Bid,
    Card,
    ContractKind,
    DominoView,
    Doubles,
    Doubling,
    GameView,
    Phase,
    Rank,
    RoundView,
    Ruleset,
    Suit,
    Terms,
    Word,
)
from barbu.rules.files.keys import MOST_CONTRACTS
from barbu.rules.phases.auction import BIDS

Observation = dict[str, NDArray[Any]]

_PHASES = (Phase.CHOOSING, Phase.AUCTION, Phase.DOUBLING, Phase.PLAYING, Phase.DOMINO)
_SUITS, _RANKS = tuple(Suit), tuple(Rank)


def observe(view: View) -> Observation:
    """What the environment gives the view's seat. A ``RoundView`` leaves the parts about calls and the game at zero."""
    if view.seat is None:
        raise ValueError("A spectator has no observation. Give the view of a seat.")
    writer = _Writer(view.seat, view.players)
    if isinstance(view, RoundView):
        writer.table(view, view.leader, view.terms.deck)
        writer.contract(view.terms, view.trump)
        writer.tricks(view)
    else:
        writer.game(view)
    mask = np.zeros(ACTION_COUNT, np.int8)
    mask[list(numbered(view))] = 1
    return {"observation": writer.vector, "action_mask": mask}


class _Writer:
    def __init__(self, seat: int, players: int) -> None:
        self.vector: Array = np.zeros(SIZE, np.float32)
        self._parts = parts(self.vector)
        self._seat, self._players = seat, players
        self._rows = [(other - seat) % players for other in range(players)]

    def game(self, view: GameView) -> None:
        chosen = view.chosen
        chooser = chosen.chooser if chosen else view.sheet.chooser
        self.table(view, chooser, view.rules.deck(self._players))
        self._sheet(view)
        if chosen:
            self.contract(chosen.terms, chosen.trump)
            self._parts["contract"][view.rules.contracts(chooser).index(chosen.choice.contract)] = 1
            self._parts["stake"][0] = chosen.terms.at_stake / largest_stake(view.rules, self._players)
            # The callers know a Domino's opening rank before it begins.
            if start := chosen.choice.rank or getattr(chosen.contract, "start", None):
                self._parts["start"][_RANKS.index(start)] = 1
        if auction := view.auction:
            self._auction(auction)
        if doubling := view.doubling:
            self._doubling(doubling)
        if tricks := view.round:
            self.tricks(tricks)
        if domino := view.domino:
            self._domino(domino)

    def table(self, view: View, chooser: int, deck: Iterable[Card]) -> None:
        self._parts["phase"][:] = [view.phase is phase and not view.is_over for phase in _PHASES]
        self._parts["seats"][: self._players] = 1
        if view.turn is not None and not view.is_over:
            self._parts["turn"][self._rows[view.turn]] = 1
        self._parts["chooser"][self._rows[chooser]] = 1
        self._parts["hand"][_indexes(view.hand)] = 1
        self._parts["unseen"][_indexes(deck)] = 1
        self._parts["unseen"] -= self._parts["hand"]

    def contract(self, terms: Terms, trump: Suit | None) -> None:
        self.vector += _contract(terms, trump)

    def tricks(self, view: RoundView) -> None:
        self._plays(view.plays)
        self._by_seat("taken", [-points / view.terms.at_stake for points in view.taken])
        self._parts["banned"][:] = [suit is view.banned_suit for suit in _SUITS]
        self._voids(view)
        if view.is_over:
            return
        self._parts["worth"][0] = -view.worth(view.trick) / view.terms.at_stake
        if view.trick:
            best = view.winning(view.trick)
            self._parts["trick"][_indexes(card for _, card in view.trick)] = 1
            self._parts["led"][_SUITS.index(view.trick[0].card.suit)] = 1
            self._parts["winning"][self._rows[best.seat]] = 1
            strength = view.terms.strength
            winners = (
                card
                for card in view.terms.deck
                if (strength(card) > strength(best.card) if card.suit is best.card.suit else card.suit is view.trump)
            )
            self._parts["would_win"][_indexes(winners)] = 1

    def _voids(self, view: RoundView) -> None:
        voids, banned = self._parts["voids"], view.terms.banned_suit
        for plays in filter(None, (*(trick.plays for trick in view.tricks), view.trick)):
            leader, led = plays[0].seat, plays[0].card.suit
            if led is banned:
                voids[self._rows[leader], [suit is not banned for suit in _SUITS]] = 1
            for seat, card in plays:
                if card.suit is not led:
                    voids[self._rows[seat], _SUITS.index(led)] = 1
                    if view.terms.must_trump and view.trump and card.suit is not view.trump:
                        voids[self._rows[seat], _SUITS.index(view.trump)] = 1
                if card.suit is banned and view.terms.ban_until_broken:
                    banned = None

    def _domino(self, view: DominoView) -> None:
        self._plays([(seat, move) for seat, move in view.turns if isinstance(move, Card)])
        self._by_seat("taken", [-view.terms.sign * points / view.terms.at_stake for points in view.scores])
        self._parts["fits"][_indexes(view.playable)] = 1
        for place, seat in enumerate(view.order, 1):
            self._parts["out"][self._rows[seat]] = place / self._players
        fitting = {Card(view.start, suit) for suit in Suit}
        for seat, move in view.turns:
            if move is None:
                self._parts["passed_over"][self._rows[seat], _indexes(fitting)] = 1
            elif isinstance(move, Card):
                fitting = fitting.union(view.opens(move)) - {move}

    def _plays(self, plays: Sequence[tuple[int, Card]]) -> None:
        cards = _indexes(card for _, card in plays)
        self._parts["played"][[self._rows[seat] for seat, _ in plays], cards] = 1
        self._parts["order"][cards] = np.arange(1, len(cards) + 1) / len(self._parts["order"])
        self._parts["unseen"][cards] = 0

    def _doubling(self, doubling: Doubling) -> None:
        self._parts["called"][[self._rows[seat] for seat, _ in doubling.calls]] = 1
        for by, of in doubling.doubles:
            self._parts["doubles"][self._rows[by], self._rows[of]] = 1

    def _auction(self, auction: Auction) -> None:
        for seat, call in auction.calls:
            if isinstance(call, Bid):
                self._parts["bids"][self._rows[seat], BIDS.index(call)] = 1
            self._parts["passed"][self._rows[seat]] = call is Word.PASS
        if auction.standing:
            self._parts["bidder"][self._rows[auction.standing.buyer]] = 1
        is_refused = any(call is Word.REFUSE for _, call in auction.calls)
        self._parts["outcome"][:] = auction.sold, is_refused, auction.is_nulos

    def _sheet(self, view: GameView) -> None:
        rules, sheet = view.rules, view.sheet
        self.vector += _rules(rules, self._players, self._seat)
        for seat, row in enumerate(self._rows):
            left = view.contracts_left(seat)
            self._parts["left"][row, list(map(rules.contracts(seat).index, left))] = 1
            if rules.settings.doubles_owed:
                owed = [sheet.doubles_owed(seat, chooser) / MOST_CONTRACTS for chooser in range(self._players)]
                self._parts["owed"][row, self._rows] = owed
        # Totals have no useful bound, so they are squeezed in a way that keeps small differences apart.
        unit = largest_stake(rules, self._players)
        self._by_seat("totals", [-rules.settings.sign * total / (abs(total) + unit) for total in view.totals])
        self._parts["progress"][0] = len(view.results) / sheet.length

    def _by_seat(self, name: str, values: Sequence[float]) -> None:
        self._parts[name][self._rows] = values


def _indexes(cards: Iterable[Card]) -> list[int]:
    return [card.index for card in cards]


@lru_cache(maxsize=256)
def _contract(terms: Terms, trump: Suit | None) -> Array:
    """An observation of only what the contract settles."""
    named = parts(vector := np.zeros(SIZE, np.float32))
    points = {"card_points": terms.card_points, "trick_points": terms.trick_points, "places": terms.places}
    for name, values in points.items():
        named[name][: len(values)] = np.divide(values, -terms.at_stake)
    named["strength"][_indexes(terms.deck)] = [terms.strength(card) / (len(_RANKS) - 1) for card in terms.deck]
    named["trump"][:] = [suit is trump for suit in _SUITS]
    named["banned"][:] = [suit is terms.banned_suit for suit in _SUITS]
    named["shed"][_indexes(terms.shed)] = 1
    duties = terms.must_trump, terms.must_overtrump, terms.ban_until_broken
    named["switches"][:] = terms.reversed, terms.slam, *duties, terms.ace_again
    return vector


@lru_cache(maxsize=256)
def _rules(rules: Ruleset, players: int, seat: int) -> Array:
    """An observation of only what the rules settle, with the list that this seat chooses from."""
    named, settings = parts(vector := np.zeros(SIZE, np.float32)), rules.settings
    doubling = settings.doubling
    named["doubling"][:] = doubling is Doubles.CHOOSER, doubling is Doubles.ALL, not settings.play_undoubled
    for position, contract in enumerate(rules.contracts(seat)):
        terms = rules.terms(contract, players, seat)
        kinds = [contract.kind is kind for kind in ContractKind]
        named["list_kinds"][position] = *kinds, contract.has_trump, contract.reversed
        cards = np.reshape(terms.card_points, (len(_SUITS), len(_RANKS)))
        points = [terms.total, sum(terms.trick_points), *cards.sum(axis=1), *cards.sum(axis=0)]
        named["list_points"][position] = np.divide(points, -largest_stake(rules, players))
    return vector
