"""Weighs the calls of the doubling. Guessed deals are played out, and those still to call answer by their hands."""

from dataclasses import replace
from random import Random

import numpy as np

from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import deals
from barbu.bots.search.doublers import CHOOSER, Doublers
from barbu.bots.search.goals import Points, settled
from barbu.bots.search.weighing import Weighing
from barbu.bots.warmup import Kernel
from barbu.rules import Double, Doubling, Hand, Word
from barbu.rules.settlement import shared_out

_DRAWN_FOR_EACH_DEAL = 4
_FEWEST_DEALS = 16


def _later_names(table: Doublers, doubling: Doubling, worth: Floats) -> Floats:
    """By deal, caller and seat, the chance of each name still to come. The chooser's needs a double to answer."""
    players, seat = doubling.sheet.players, table.from_chooser(doubling.turn)
    chances = np.zeros((len(worth), players, players))
    if seat == CHOOSER:
        return chances
    for caller in range(seat + 1, players):
        for other in map(table.from_chooser, doubling.targets(table.at_table(caller))):
            is_forced = table.is_forced(caller, other)
            chances[:, caller, other] = 1 if is_forced else table.naming(table.limit(caller, other), worth[:, caller])
    chooser = doubling.at_stake.chooser
    if doubling.turn in doubling.apply(doubling.turn, Double((chooser,))).targets(chooser):
        shown = None if doubling.is_owed else table.naming(table.limit(seat, CHOOSER), table.forecast.typical)
        chances[:, CHOOSER, seat] = table.naming(table.limit(CHOOSER, seat, shown), worth[:, CHOOSER])
    return chances


def _is_unplayed_if_all_pass(doubling: Doubling) -> bool:
    passes = ((doubling.turn, Word.PASS),) * doubling.sheet.players
    return replace(doubling, calls=(*doubling.calls, *passes)).ends_round


def weigh(kernel: Kernel, doubling: Doubling, hand: Hand, goal: Points, playouts: int, luck: Random) -> Weighing:
    table, chosen, count = Doublers(kernel, doubling), doubling.at_stake, max(playouts, _FEWEST_DEALS)
    terms, seat = chosen.terms, table.from_chooser(doubling.turn)
    rng = np.random.default_rng(luck.getrandbits(SEED_BITS))
    drawn = deals.draw(terms, _DRAWN_FOR_EACH_DEAL * count, rng, seat, hand)
    odds = [
        table.likelihood(other, table.forecast.worth(drawn[:, other]))
        for other in range(terms.players)
        if other != seat
    ]
    dealt = deals.resample(drawn, np.prod(odds, axis=0), count)
    raw = deals.play(kernel, chosen, dealt, luck.getrandbits(SEED_BITS))
    later = _later_names(table, doubling, table.forecast.worth(dealt))

    # Drawn and not averaged, since half a double says little about the place.
    names, redoubles = (rng.random(later.shape) < later).astype(np.float32), later[:, CHOOSER, seat]
    names[:, CHOOSER, seat] = 0
    for by, of in doubling.doubles:
        names[:, table.from_chooser(by), table.from_chooser(of)] = 1
    anyway, gaps = settled(raw, names + names.swapaxes(1, 2)), raw[:, seat, None] - raw
    gaps[:, CHOOSER] *= 1 + redoubles

    costs, points = [], []
    for call in doubling.legal_actions:
        named = [table.from_chooser(other) for other in call.seats] if isinstance(call, Double) else []
        scores = anyway.copy()
        scores[:, seat] += gaps[:, named].sum(axis=1)
        scores[:, named] -= gaps[:, named]
        costs.append(goal.costs(scores) - table.relief(seat) * (CHOOSER in named))
        points.append(scores[:, seat])
        if not named and _is_unplayed_if_all_pass(doubling):
            # A caller's names rise and fall with one hand, so the likeliest of them stands for all.
            nobody_doubles = (1 - later[:, CHOOSER + 1 :].max(axis=2)).prod(axis=1)
            shared = terms.sign * np.array(shared_out(terms, CHOOSER), np.float32)
            costs[-1] += nobody_doubles * (goal.costs(shared) - goal.costs(raw))
            points[-1] += nobody_doubles * (shared[seat] - raw[:, seat])
    return Weighing(doubling.legal_actions, np.stack(costs, axis=1), np.stack(points, axis=1))
