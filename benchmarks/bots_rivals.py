"""Reference players for ``barbu arena``, as in ``barbu arena expert benchmarks.bots_rivals:FlatSearch``."""

from random import Random

import numpy as np

from barbu import Card, GameView, RoundView, bots
from barbu.bots.base import legal_actions, legal_choices
from barbu.bots.kernel import native
from barbu.bots.kernel.chance import SEED_BITS, one_of
from barbu.bots.kernel.deals import deal_hidden
from barbu.bots.kernel.primitives import Floats, Ints, Table
from barbu.bots.kernel.tricks import (
    LEFT,
    PLAYERS,
    STATE_SIZE,
    TAKEN,
    TOTAL,
    TURN,
    UNPLAYED,
    copy,
    final_sign,
    legal,
    play,
    replay,
)
from barbu.bots.levels import BUDGETS, BuiltIn
from barbu.bots.playouts import numbers_in
from barbu.bots.skill import Skill
from barbu.bots.tricks.encoding import bits_of, card_of, encoded, number_of
from barbu.rules import Action, Phase


class Chance(bots.Bot):
    """Any legal move."""

    def __init__(self, *, seed: int) -> None:
        self._rng = Random(seed)

    def choose_card(self, view: RoundView) -> Card:
        return self._rng.choice(view.legal_cards)

    def act(self, view: GameView) -> Action:
        return self._rng.choice(legal_actions(view))


class PolicyAlone(BuiltIn):
    """The learned policy with no search: what ``strong`` falls back to on an overloaded server."""

    def __init__(self, *, seed: int) -> None:
        super().__init__(Skill(BUDGETS["strong"], seed=seed, effort=0.0))


class RandomChooser(BuiltIn):
    """``strong``, but for a contract drawn at random. It still takes the best trump."""

    def __init__(self, *, seed: int) -> None:
        super().__init__(Skill(BUDGETS["strong"], seed=seed))
        self._rng = Random(seed)

    def act(self, view: GameView) -> Action:
        if view.phase is not Phase.CHOOSING:
            return super().act(view)
        contract = self._rng.choice(view.contracts_left(view.sheet.chooser))
        choices = [choice for choice in legal_choices(view) if choice.contract == contract]
        sign = 1 if contract.bonus else -1
        return max(choices, key=lambda choice: sign * sum(card.suit is choice.trump for card in view.hand))


@native.compiled
def finish_at_random(terms: Ints, state: Ints, hands: Ints, rng: Ints) -> None:
    while state[LEFT]:
        play(terms, state, one_of(rng, legal(terms, state, hands[state[TURN]] & state[UNPLAYED])))


@native.compiled
def _try_at_random(
    terms: Ints, leader: int, plays: Ints, hand: int, cards: Ints, deals: int, work: Table, costs: Floats
) -> None:
    replay(terms, leader, plays, work)
    state, trial, hands, rng = work[len(plays)], work[-3], work[-2], work[-1]
    for _ in range(deals):
        deal_hidden(terms, state, hand, hands, rng)
        for place in range(len(cards)):
            copy(state, trial, STATE_SIZE)
            play(terms, trial, cards[place])
            finish_at_random(terms, trial, hands, rng)
            costs[place] += final_sign(terms, trial) * (trial[TAKEN + state[TURN]] - terms[TOTAL] / terms[PLAYERS])


class FlatSearch(bots.Bot):
    """Flat Monte Carlo: 2,000 random playouts a move, over deals that fit the known voids. It learns nothing."""

    def __init__(self, *, seed: int) -> None:
        self._rng = Random(seed)

    def choose_card(self, view: RoundView) -> Card:
        terms = view.terms
        cards = np.array(numbers_in(bits_of(terms, view.legal_cards)), np.int64)
        plays = np.array([number_of(terms, each.card) for each in view.plays], np.int64)
        work, costs = np.zeros((len(plays) + 4, STATE_SIZE), np.int64), np.zeros(len(cards))
        work[-1, 0] = self._rng.getrandbits(SEED_BITS)
        deals = 2000 // len(cards) if len(cards) > 1 else 0
        _try_at_random(
            encoded(terms, view.trump), view.leader, plays, bits_of(terms, view.hand), cards, deals, work, costs
        )
        return card_of(terms, int(cards[costs.argmin()]))
