"""What players would bid, refuse and name with a given hand, and so what their calls in an auction show."""

from typing import NamedTuple

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.bots.search.deals import Hands
from barbu.bots.search.forecast import forecast_of, logistic
from barbu.bots.warmup import Kernel
from barbu.rules import Auction, Bid, Call, Chosen, HouseContract, NameTrump, Scoresheet, Word
from barbu.rules.phases.auction import TRUMPS, Stage

NAMINGS: tuple[Call, ...] = (*TRUMPS, Word.NULOS)
NULOS = NAMINGS.index(Word.NULOS)

# In tricks: what it costs a hand that whoever else names has chosen for their own, and how far players misjudge.
_RIVALS_CHOICE = 0.4
_DOUBT = 0.6
_NAMING_DOUBT = 0.25
_LEAST_WORTH_BIDDING = 2
_SLIP = 0.04


class Limits(NamedTuple):
    """By hand, in tricks."""

    gains: Floats
    """Over the table's average, for each of the ``NAMINGS``."""
    for_tricks: Floats
    """The most that naming the trump is worth."""
    for_nulos: Floats
    against_nulos: Floats
    """The least for which an owner should sell nulos."""

    @property
    def highest(self) -> Floats:
        """It is also the least for which an owner should sell the trump."""
        return np.maximum(self.for_tricks, self.for_nulos)


def namings(sheet: Scoresheet, on_offer: Chosen) -> list[Chosen]:
    """What the round would be played for after each of the ``NAMINGS``."""
    assert isinstance(on_offer.contract, HouseContract)
    nulos = on_offer.contract.as_nulos()
    trumps = [on_offer._replace(trump=each.suit) for each in TRUMPS]
    return [*trumps, on_offer._replace(contract=nulos, terms=sheet.terms(nulos))]


def limits(kernel: Kernel, auction: Auction, seat: int, hands: Hands) -> Limits:
    """``seat`` is counted from the owner."""
    forecasts = [forecast_of(kernel, each) for each in namings(auction.sheet, auction.on_offer)]
    gains = -np.stack([each.worth(hands) + each.seats[seat] for each in forecasts], axis=1) / abs(
        auction.contract.trick
    )
    trumps = np.sort(gains[:, :NULOS], axis=1)
    otherwise = trumps[:, :3].mean(axis=1) - _RIVALS_CHOICE
    nulos = gains[:, NULOS]
    return Limits(gains, trumps[:, -1] - otherwise, nulos - otherwise, gains.max(axis=1) - nulos + _RIVALS_CHOICE)


def _chance(before: Auction, call: Call, own: Limits) -> Floats:
    if isinstance(call, Bid):
        limit = own.for_nulos if call.nulos else own.for_tricks
        # Some players creep up to their limit, so a low bid says less against a good hand than a high one for it.
        return logistic((limit - call.worth) / _DOUBT) * (0.3 + 0.7 * logistic((call.worth + 2.5 - limit) / _DOUBT))
    if before.stage is Stage.BIDDING:
        return logistic((max(before.least_worth, _LEAST_WORTH_BIDDING) + 0.5 - own.highest) / _DOUBT)
    if before.stage is Stage.ANSWERING and before.standing:
        bid = before.standing.bid
        margin = bid.worth - (own.against_nulos if bid.nulos else own.highest)
        return logistic((margin if call is Word.ACCEPT else -margin) / _DOUBT)
    if not (isinstance(call, NameTrump) or call is Word.NULOS):
        return np.ones_like(own.for_tricks)
    gains = own.gains[:, :NULOS] if before.sold else own.gains
    odds = np.exp((gains - gains.max(axis=1, keepdims=True)) / _NAMING_DOUBT)
    chance: Floats = odds[:, NAMINGS.index(call)] / odds.sum(axis=1)
    return chance


def likelihood(auction: Auction, seat: int, own: Limits) -> Floats:
    """By hand, how well it explains the calls of this seat, counted from the owner."""
    players, odds = auction.sheet.players, np.ones_like(own.for_tricks)
    before = Auction(auction.sheet, auction.contract, auction.on_offer, (auction.owner + 1) % players)
    for caller, call in auction.calls:
        if (caller - auction.owner) % players == seat:
            odds *= _chance(before, call, own) + _SLIP / len(before.legal_actions) * 2
        before = before.apply(caller, call)
    return odds
