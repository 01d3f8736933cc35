"""Weighs the calls of an auction. Each guessed deal is played out under every naming, and rivals bid by its hands."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import bidders, deals
from barbu.bots.search.bidders import NAMINGS, NULOS
from barbu.bots.search.goals import Points
from barbu.bots.search.weighing import Weighing
from barbu.bots.warmup import Kernel
from barbu.rules import Auction, Bid, Call, Hand, Word
from barbu.rules.actions import TRICKS_IN_A_NULOS
from barbu.rules.phases.auction import BIDS, Stage
from barbu.rules.settlement import OTHERS_SHARE, OWNERS_SHARE

_DRAWN_FOR_EACH_DEAL = 8
_FEWEST_DEALS = 8
# In tricks: how far rivals' limits lie from the forecast's, and how far below theirs they stop.
_RIVALS_DOUBT = 0.5
_RIVALS_PROFIT = 1.2
_MOST_TRICKS, _MOST_NULOS = (max(bid.worth for bid in BIDS if bid.nulos is kind) for kind in (False, True))
# Some owners sell at any price, so no bid is free.
_ONE_SELLS_IN = 12
_OWNER = 0

_Numbers = NDArray[np.int64]


class _Table:
    """Guessed deals, with what would happen in each. Seats are counted from the owner, and lower is better."""

    def __init__(self, kernel: Kernel, auction: Auction, hand: Hand, goal: Points, count: int, luck: Random) -> None:
        terms, rng = auction.on_offer.terms, np.random.default_rng(luck.getrandbits(SEED_BITS))
        self._auction, self._trick, self._rows = auction, terms.trick_points[0], np.arange(count)
        self._goal, self._seat = goal, goal.seat
        rivals = [seat for seat in range(terms.players) if seat != self._seat]
        drawn = deals.draw(terms, _DRAWN_FOR_EACH_DEAL * count, rng, self._seat, hand)
        odds = [
            bidders.likelihood(auction, seat, bidders.limits(kernel, auction, seat, drawn[:, seat])) for seat in rivals
        ]
        dealt, seed = deals.resample(drawn, np.prod(odds, axis=0), count), luck.getrandbits(SEED_BITS)
        self._raw = np.stack(
            [deals.play(kernel, each, dealt, seed) for each in bidders.namings(auction.sheet, auction.on_offer)]
        )
        self._limits = {seat: bidders.limits(kernel, auction, seat, dealt[:, seat]) for seat in rivals}
        self._doubts = rng.normal(0, _RIVALS_DOUBT, (terms.players, count))
        shares = [OWNERS_SHARE] + [OTHERS_SHARE] * (terms.players - 1)
        self._shared = np.full(count, goal.costs(self._trick * np.array(shares, np.float32)))
        self._own_trump = int(goal.costs(self._raw[:NULOS]).mean(axis=1).argmin())

    def costs(self) -> list[Floats]:
        """For each legal call, by deal."""
        auction = self._auction
        if auction.stage is Stage.BIDDING:
            return self._bidding()
        if auction.stage is Stage.NAMING:
            return [self._named(call, auction.sale.bid.worth if auction.sale else 0) for call in auction.legal_actions]
        assert auction.standing is not None
        buyer, bid = auction.standing
        naming = NULOS if bid.nulos else self._trump_of(self._from_owner(buyer))
        kept = map(self._named, auction.apply(auction.turn, Word.REFUSE).legal_actions)
        answers = {Word.ACCEPT: self._cost(naming, self._from_owner(buyer), bid.worth)}
        answers[Word.REFUSE] = min(kept, key=np.mean)
        return [answers[Word(str(call))] for call in auction.legal_actions]

    def _from_owner(self, seat: int) -> int:
        return (seat - self._auction.owner) % self._auction.sheet.players

    def _cost(self, naming: _Numbers | int, buyer: _Numbers | int, worth: _Numbers | int) -> Floats:
        """By deal, once the buyer has paid the owner so many tricks."""
        scores = self._raw[naming, self._rows]
        scores[self._rows, buyer] -= self._trick * worth
        scores[:, _OWNER] += self._trick * worth
        return self._goal.costs(scores)

    def _named(self, call: Call, worth: int = 0) -> Floats:
        return self._shared if call is Word.SHARE else self._cost(NAMINGS.index(call), self._seat, worth)

    def _trump_of(self, seat: int) -> _Numbers:
        if seat == self._seat:
            return np.full(len(self._rows), self._own_trump)
        trumps: _Numbers = self._limits[seat].gains[:, :NULOS].argmax(axis=1)
        return trumps

    def _bidding(self) -> list[Floats]:
        """From the highest bid down, so that an outbid call can count on the best of those that are left."""
        costs: dict[Call, Floats] = {}
        for call in sorted(self._auction.legal_actions, key=lambda each: -each.worth if isinstance(each, Bid) else 0):
            cost, is_outbid, needed = self._if_left_at(call)
            again = [np.where(is_outbid & (bid.worth >= needed), costs[bid], cost) for bid in BIDS if bid in costs]
            costs[call] = min([cost, *again], key=np.mean)
        return [costs[call] for call in self._auction.legal_actions]

    def _if_left_at(self, call: Call) -> tuple[Floats, NDArray[np.bool_], _Numbers]:
        """The cost if this seat bids no more; whether a rival then raises; and the worth that would beat that."""
        after, count = self._auction.apply(self._auction.turn, call), len(self._rows)
        sale = after.standing
        buyer = np.full(count, self._from_owner(sale.buyer) if sale else _OWNER)
        worth, is_nulos = np.full(count, sale.bid.worth if sale else 0), np.full(count, bool(sale and sale.bid.nulos))
        is_outbid = np.zeros(count, np.bool_)
        while after.stage is Stage.BIDDING:
            rival = self._from_owner(after.turn)
            for_tricks, for_nulos = self._limits[rival].to_bid(worth, is_nulos)
            slack = self._doubts[rival] - _RIVALS_PROFIT
            tricks = np.minimum(np.floor(for_tricks + slack), _MOST_TRICKS).astype(np.int64)
            nulos = np.minimum((for_nulos + slack) // TRICKS_IN_A_NULOS * TRICKS_IN_A_NULOS, _MOST_NULOS)
            offer = np.maximum(tricks, nulos.astype(np.int64))
            raises = offer >= worth + (rival > buyer)
            buyer, worth = np.where(raises, rival, buyer), np.where(raises, offer, worth)
            is_nulos, is_outbid = np.where(raises, nulos > tricks, is_nulos), is_outbid | raises
            after = after.apply(after.turn, Word.PASS)
        return self._once_answered(buyer, worth, is_nulos), is_outbid, worth + (self._seat > buyer)

    def _once_answered(self, buyer: _Numbers, worth: _Numbers, is_nulos: NDArray[np.bool_]) -> Floats:
        owner = self._limits[_OWNER]
        least = owner.to_sell(is_nulos) + self._doubts[_OWNER]
        is_sold = (buyer != _OWNER) & ((worth >= least) | (self._rows % _ONE_SELLS_IN == 0))
        trumps = np.array([self._trump_of(seat) for seat in range(len(self._doubts))])[buyer, self._rows]
        naming = np.where(is_sold, np.where(is_nulos, NULOS, trumps), owner.gains.argmax(axis=1))
        return self._cost(naming, buyer, worth * is_sold)


def weigh(kernel: Kernel, auction: Auction, hand: Hand, goal: Points, playouts: int, luck: Random) -> Weighing:
    table = _Table(kernel, auction, hand, goal, max(playouts // len(NAMINGS), _FEWEST_DEALS), luck)
    costs, terms = np.stack(table.costs(), axis=1), auction.on_offer.terms
    return Weighing(auction.legal_actions, costs, costs + terms.total / terms.players)
