"""The auction by rule of thumb: count the tricks that naming would gain, and neither pay more nor sell for less."""

from statistics import fmean

from barbu.bots.heuristics.prospects import tricks
from barbu.bots.skill import Skill
from barbu.rules import Action, Bid, GameView, NameTrump, Suit, Word
from barbu.rules.actions import TRICKS_IN_A_NULOS
from barbu.rules.phases.auction import Stage
from barbu.rules.settlement import OWNERS_SHARE

# In tricks. Whoever else names the trump picks a suit of their own, and a nulos hand is seldom as safe as it looks.
_RIVALS_TRUMP = 0.5
_NULOS_CAUTION = 1.0
_LEAST_PROFIT = 0.3


def call(view: GameView, skill: Skill) -> Action:
    auction = view.auction
    assert auction is not None
    terms, hand, legal = auction.on_offer.terms, view.hand, auction.legal_actions
    worth: dict[Action, float] = {NameTrump(suit): tricks(terms, suit, hand) for suit in (*Suit, None)}
    best_trump = max(worth.values())
    otherwise = fmean(sorted(worth.values())[:-1]) - _RIVALS_TRUMP + skill.misjudgement()
    nulos = len(hand) - TRICKS_IN_A_NULOS * worth[NameTrump(None)] - _NULOS_CAUTION
    worth |= {Word.NULOS: nulos, Word.SHARE: OWNERS_SHARE}
    # House rules may make tricks a penalty, which turns every comparison round.
    helps = 1 if terms.total < 0 else -1
    if auction.stage is Stage.NAMING:
        return max(legal, key=lambda action: helps * worth[action])
    if auction.stage is Stage.ANSWERING and auction.standing:
        bid = auction.standing.bid
        gain = bid.worth + (nulos if bid.nulos else otherwise) - max(best_trump, nulos)
        return Word.ACCEPT if helps * gain >= 0 else Word.REFUSE

    if auction.standing and auction.standing.bid.nulos:
        # High cards have much to lose if that bid stands.
        otherwise = (otherwise + nulos) / 2

    def profit(bid: Bid) -> float:
        return helps * ((nulos if bid.nulos else best_trump) - otherwise - bid.worth)

    # The owner answers only once, so a bid goes straight to its limit.
    bids = [bid for bid in legal if isinstance(bid, Bid) and profit(bid) >= _LEAST_PROFIT]
    return max(bids, key=lambda bid: (bid.worth, profit(bid))) if bids else Word.PASS
