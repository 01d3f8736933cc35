"""What players would bid, refuse and name with a given hand, and so what their calls in an auction show."""

import numpy as np
from numpy.typing import ArrayLike

from barbu.bots.kernel.primitives import Floats
from barbu.bots.search.deals import Hands
from barbu.bots.search.forecast import forecast_of, logistic
from barbu.bots.warmup import Kernel
from barbu.rules import Auction, Bid, Call, Chosen, HouseContract, NameTrump, Scoresheet, Word
from barbu.rules.phases.auction import TRUMPS, Stage

NAMINGS: tuple[Call, ...] = (*TRUMPS, Word.NULOS)
NULOS = NAMINGS.index(Word.NULOS)

# In tricks: what it costs a hand that whoever else names has chosen for their own, and how far players misjudge.
_RIVALS_TRUMP = 0.5
_RIVALS_NULOS = 0.8
_DOUBT = 0.7
_NAMING_DOUBT = 0.25
_LEAST_WORTH_BIDDING = 2
_SLIP = 0.08
# The chance that a deal which one does not buy is played at nulos: with no bid yet, after tricks, and after nulos.
_NULOS_AT_FIRST, _NULOS_AFTER_TRICKS, _NULOS_AFTER_NULOS = 0.4, 0.2, 0.8


class Limits:
    """What hands are worth in an auction. All is by hand, and in tricks over the table's average."""

    def __init__(self, gains: Floats) -> None:
        self.gains = gains
        """For each of the ``NAMINGS``."""
        trumps = np.sort(gains[:, :NULOS], axis=1)
        self._own_trump, self._own_nulos = trumps[:, -1], gains[:, NULOS]
        self._rivals_trump = trumps[:, :3].mean(axis=1) - _RIVALS_TRUMP
        self._rivals_nulos = self._own_nulos - _RIVALS_NULOS

    def to_bid(self, worth: ArrayLike, is_nulos: ArrayLike) -> tuple[Floats, Floats]:
        """The most to offer in tricks and in nulos, over this standing bid. High cards pay much to escape nulos."""
        threat = np.where(is_nulos, _NULOS_AFTER_NULOS, np.where(worth, _NULOS_AFTER_TRICKS, _NULOS_AT_FIRST))
        otherwise = threat * self._rivals_nulos + (1 - threat) * self._rivals_trump
        return self._own_trump - otherwise, self._own_nulos - otherwise

    def to_sell(self, is_nulos: ArrayLike) -> Floats:
        """The least that an owner should accept."""
        least: Floats = self.gains.max(axis=1) - np.where(is_nulos, self._rivals_nulos, self._rivals_trump)
        return least


def namings(sheet: Scoresheet, on_offer: Chosen) -> list[Chosen]:
    """What the round would be played for after each of the ``NAMINGS``."""
    assert isinstance(on_offer.contract, HouseContract)
    nulos = on_offer.contract.as_nulos()
    trumps = [on_offer._replace(trump=each.suit) for each in TRUMPS]
    return [*trumps, on_offer._replace(contract=nulos, terms=sheet.terms(nulos))]


def limits(kernel: Kernel, auction: Auction, seat: int, hands: Hands) -> Limits:
    """``seat`` is counted from the owner."""
    forecasts = [forecast_of(kernel, each) for each in namings(auction.sheet, auction.on_offer)]
    costs = np.stack([each.worth(hands) + each.seats[seat] for each in forecasts], axis=1)
    return Limits(-costs / abs(auction.contract.trick))


def _chance(before: Auction, call: Call, own: Limits) -> Floats:
    worth, is_nulos = (before.standing.bid.worth, before.standing.bid.nulos) if before.standing else (0, False)
    if isinstance(call, Bid):
        limit = own.to_bid(worth, is_nulos)[call.nulos]
        # Some players creep up to their limit, so a low bid says less against a good hand than a high one for it.
        return logistic((limit - call.worth) / _DOUBT) * (0.3 + 0.7 * logistic((call.worth + 2.5 - limit) / _DOUBT))
    if before.stage is Stage.BIDDING:
        limit = np.maximum(*own.to_bid(worth, is_nulos))
        return logistic((max(before.least_worth, _LEAST_WORTH_BIDDING) + 1 - limit) / _DOUBT)
    if before.stage is Stage.ANSWERING:
        margin = worth - own.to_sell(is_nulos)
        return logistic((margin if call is Word.ACCEPT else -margin) / _DOUBT)
    if not (isinstance(call, NameTrump) or call is Word.NULOS):
        return np.ones(len(own.gains))
    gains = own.gains[:, :NULOS] if before.sold else own.gains
    odds = np.exp((gains - gains.max(axis=1, keepdims=True)) / _NAMING_DOUBT)
    chance: Floats = odds[:, NAMINGS.index(call)] / odds.sum(axis=1)
    return chance


def likelihood(auction: Auction, seat: int, own: Limits) -> Floats:
    """By hand, how well it explains the calls of this seat, counted from the owner."""
    players, odds = auction.sheet.players, np.ones(len(own.gains))
    before = Auction(auction.sheet, auction.contract, auction.on_offer, (auction.owner + 1) % players)
    for caller, call in auction.calls:
        if (caller - auction.owner) % players == seat:
            odds *= _chance(before, call, own) + _SLIP / len(before.legal_actions)
        before = before.apply(caller, call)
    return odds
