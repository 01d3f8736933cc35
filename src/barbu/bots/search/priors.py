"""What the choice, the bids and the doubles show of each hand, in the form that the kernel guesses deals by."""

from functools import lru_cache

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.bots.playouts import NO_PRIORS
from barbu.bots.search import bidders, deals, planning
from barbu.bots.search.doublers import Doublers
from barbu.bots.tricks import hands
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Auction, Choice, Doubling, GameView, LibraryContract, RoundView, Ruleset, Terms
from barbu.rules.phases.choosing import choices_of

_SMOOTHING = 8.0


def _tilt(terms: Terms, chances: Floats) -> Floats:
    """For each card, in the kernel's order, how much these chances by typical hand raise the log-odds of holding it."""
    held, overall = hands.typical(terms.deck, terms.players)[: len(chances)], chances.mean()
    with_card, holders = np.einsum("h,hc->c", chances, held), held.sum(axis=0)
    if_held = (with_card + _SMOOTHING * overall) / (holders + _SMOOTHING)
    if_not = (chances.sum() - with_card + _SMOOTHING * overall) / (len(chances) - holders + _SMOOTHING)
    tilt: Floats = np.log((if_held + 1e-9) / (if_not + 1e-9))
    return tilt[hands.kernel_order(terms)].astype(np.float32)


@lru_cache(maxsize=4096)
def _after_choice(kernel: Kernel, options: planning.Options, choice: Choice) -> Floats:
    terms = options.rules.terms(choice.contract, options.players, options.chooser)
    priors = np.zeros((options.players, len(CARDS)), np.float32)
    priors[0] = _tilt(terms, planning.chances_in(planning.plan(kernel, options), choice))
    return priors


@lru_cache(maxsize=1024)
def _after_doubling(kernel: Kernel, doubling: Doubling) -> Floats:
    return np.array([_tilt(doubling.at_stake.terms, odds) for odds in Doublers(kernel, doubling).odds])


@lru_cache(maxsize=1024)
def _after_auction(kernel: Kernel, auction: Auction) -> Floats:
    terms = auction.on_offer.terms
    typical, seats = deals.typical_hands(terms.deck, terms.players), range(terms.players)
    odds = (bidders.likelihood(auction, seat, bidders.limits(kernel, auction, seat, typical)) for seat in seats)
    return np.array([_tilt(terms, each / each.max()) for each in odds])


def in_game(kernel: Kernel, view: GameView) -> Floats:
    """By seat and card, once play has begun."""
    sheet, chosen = view.sheet, view.chosen
    assert chosen is not None
    options = planning.Options.of(sheet)
    if auction := view.auction:
        priors = _after_auction(kernel, auction)
    elif doubling := view.doubling:
        priors = _after_doubling(kernel, doubling)
    elif len(options.contracts) > 1 or len(choices_of(sheet, chosen.contract)) > 1:
        priors = _after_choice(kernel, options, chosen.choice)
    else:
        return NO_PRIORS
    return priors.take(np.arange(sheet.players) - chosen.chooser, axis=0)


def in_round(kernel: Kernel, view: RoundView) -> Floats:
    """Without the game, and so the chooser's other options, only a library contract's trump suit tells anything."""
    if not (isinstance(view.contract, LibraryContract) and view.trump):
        return NO_PRIORS
    options = planning.Options(Ruleset().with_slam(view.terms.slam), view.players, 0, (view.contract,))
    priors = _after_choice(kernel, options, Choice(view.contract, view.trump))
    return priors.take(np.arange(view.players) - view.leader, axis=0)
