"""The chooser's problem: every contract must be played once, so one used now is not there for a better hand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.bots.tricks import hands
from barbu.rules import CARDS, Choice, Contract, GameView, Hand, LibraryContract, RoundView, Suit, Terms

# Choosers disagree with the model by about this share of the spread between their options.
_CHOOSERS_NOISE = 0.5
_SMOOTHING = 8.0

Options = tuple[tuple[Contract, Terms], ...]


class Plan(NamedTuple):
    choices: list[Choice]
    terms: list[Terms]
    keeping: Floats
    """For each choice, the points over average that its contract is expected to bring if it is kept for later."""
    typical: Floats
    """For each choice and typical hand, what playing it now is worth against keeping it."""


def options_of(view: GameView) -> Options:
    """The contracts that this round's chooser has, or had, to choose from."""
    sheet = view.sheet
    return tuple((contract, sheet.terms(contract)) for contract in sheet.contracts_left(sheet.chooser))


def _expected_totals(worths: Floats) -> Floats:
    """For each subset of the contracts, as a bit mask, its expected total when each hand gets its best contract."""
    members = 1 << np.arange(len(worths))
    subsets = np.arange(1 << len(worths))
    holds = (subsets[:, None] & members) > 0
    totals = np.zeros(len(subsets), np.float32)
    for size in range(1, len(worths) + 1):
        level = subsets[holds.sum(axis=1) == size]
        rest = np.where(holds[level], totals[level[:, None] ^ members], np.float32(np.inf))
        totals[level] = (rest[..., None] + worths).min(axis=1).mean(axis=1)
    return totals


@lru_cache(maxsize=512)
def plan(options: Options) -> Plan:
    owners, choices, terms = [], [], []
    for owner, (contract, its_terms) in enumerate(options):
        for trump in Suit if contract.has_trump else [None]:
            owners.append(owner)
            choices.append(Choice(contract, trump))
            terms.append(its_terms)
    worths, owner_of = np.array(list(map(hands.typical_worth, choices, terms)), np.float32), np.array(owners)
    totals = _expected_totals(np.array([worths[owner_of == owner].min(axis=0) for owner in range(len(options))]))
    keeping = totals[-1] - totals[len(totals) - 1 - (1 << owner_of)]
    return Plan(choices, terms, keeping, worths - keeping[:, None])


def estimates(planned: Plan, hand: Hand) -> Floats:
    """The model's word on each choice for this hand, against keeping it."""
    held = np.zeros((1, len(CARDS)), np.bool_)
    held[0, [card.index for card in hand]] = True
    worths = [hands.worth(choice, terms, held) for choice, terms in zip(planned.choices, planned.terms, strict=True)]
    return np.concatenate(worths) - planned.keeping


def opening(view: GameView, choice: Choice, terms: Terms) -> RoundView:
    """What the chooser would see after making this choice."""
    seat, nothing = view.sheet.chooser, (0,) * view.players
    return RoundView(choice.contract, terms, choice.trump, seat, seat, (), (), nothing, seat, view.hand)


@lru_cache(maxsize=4096)
def priors(options: Options, choice: Choice) -> Floats:
    """For each card, in the kernel's order, how much this choice raises the log-odds that the chooser holds it."""
    planned = plan(options)
    place = planned.choices.index(choice)
    terms = planned.terms[place]
    noise = _CHOOSERS_NOISE * planned.typical.std(axis=0).mean() + 1e-6
    odds = np.exp((planned.typical.min(axis=0) - planned.typical) / noise)
    chances = odds[place] / odds.sum(axis=0)
    held, overall = hands.typical(terms.deck, terms.players), chances.mean()

    def chance_with(flags: hands.HandFlags) -> Floats:
        chance: Floats = ((flags * chances[:, None]).sum(axis=0) + _SMOOTHING * overall) / (
            flags.sum(axis=0) + _SMOOTHING
        )
        return chance

    tilt = np.log((chance_with(held) + 1e-9) / (chance_with(~held) + 1e-9))
    return tilt[hands.kernel_order(terms)].astype(np.float32)


def priors_in(view: RoundView, game: GameView | None) -> Floats:
    """Without the game, and so the chooser's other options, only the trump suit tells anything."""
    options = options_of(game) if game else ((view.contract, view.terms),)
    found = np.zeros((view.players, len(CARDS)), np.float32)
    if isinstance(view.contract, LibraryContract):
        found[view.leader] = priors(options, Choice(view.contract, view.trump))
    return found
