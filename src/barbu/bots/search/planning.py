"""The chooser's problem: a contract that is used now is not there for a better hand, and a choice may be doubled."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from barbu.bots.heuristics.choosing import as_chosen
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import bidders, deals
from barbu.bots.search.forecast import forecast_of
from barbu.bots.search.keeping import worth_of_keeping
from barbu.bots.tricks import hands
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Choice, Chosen, Contract, ContractKind, Doubles, Hand, Ruleset, Scoresheet
from barbu.rules.phases.choosing import choices_of, offered
from barbu.rules.settlement import shared_out

# Choosers disagree with the model by about this share of the spread between their options.
_CHOOSERS_NOISE = 0.5
# Of the choices in house rules, the share taken to be made for reasons that the model does not know.
_WHIMS = 0.1
# How often each rival doubles the chooser of their own accord, and how good their hand then is, in spreads.
_DOUBLING_RATE = 0.25
_DOUBLERS_EDGE = 1.0


class Options(NamedTuple):
    """All that a plan depends on."""

    rules: Ruleset
    players: int
    chooser: int
    contracts: tuple[Contract, ...]

    @classmethod
    def of(cls, sheet: Scoresheet) -> "Options":
        """What this round's chooser has, or had, to choose from."""
        return cls(sheet.rules, sheet.players, sheet.chooser % len(sheet.rules.lists), offered(sheet))


class Plan(NamedTuple):
    sheet: Scoresheet
    """A blank one, with the same rules and the same list to choose from."""
    choices: list[Chosen]
    keeping: Floats
    """For each choice, the points over average that its contract is expected to bring if it is kept for later."""
    typical: Floats
    """For each choice and typical hand, what playing it now is worth against keeping it."""


class Prospect(NamedTuple):
    """One choice with one hand."""

    played: Chosen
    """An auction's contract is taken to be played as its owner would name it."""
    estimate: float
    """The model's score over the table's average, before doubles."""
    slope: float
    shift: float

    def with_doubles(self, over_average: Floats) -> Floats:
        return self.slope * over_average + self.shift


def _as_played(sheet: Scoresheet, chosen: Chosen) -> list[Chosen]:
    return bidders.namings(sheet, chosen) if chosen.contract.kind is ContractKind.AUCTION else [chosen]


def _doubles(kernel: Kernel, sheet: Scoresheet, chosen: Chosen, estimates: Floats) -> tuple[Floats, Floats]:
    """The slope and the shift by which the doubles to be expected change the chooser's score over the average."""
    settings, contract, terms, rivals = sheet.rules.settings, chosen.contract, chosen.terms, sheet.players - 1
    if settings.doubling is Doubles.NONE or contract.kind is ContractKind.AUCTION:
        return np.ones_like(estimates), np.zeros_like(estimates)
    rate = max(_DOUBLING_RATE, settings.doubles_owed / len(sheet.rules.lists[0]))
    handicap = _DOUBLERS_EDGE * forecast_of(kernel, chosen).spread
    # The chooser redoubles where they still expect to beat the doubler.
    stakes = rate * sheet.players * (1 + (settings.doubling is Doubles.ALL) * (estimates + handicap < 0))
    unplayed = 0.0
    if not settings.play_undoubled and contract.kind is ContractKind.TRICKS and not contract.bonus:
        unplayed = (1 - min(1.0, rate * (2 if settings.doubling is Doubles.ALL else 1))) ** rivals
    share = terms.sign * shared_out(terms, chosen.chooser)[chosen.chooser] - terms.total / sheet.players
    return 1 - unplayed + stakes, stakes * handicap + unplayed * share


def _typical_worth(kernel: Kernel, sheet: Scoresheet, chosen: Chosen) -> Floats:
    if sheet.rules.is_from_library:
        return hands.typical_worth(chosen.choice, chosen.terms)
    forecasts = [forecast_of(kernel, each) for each in _as_played(sheet, chosen)]
    estimates: Floats = np.min([each.typical + each.seats[0] for each in forecasts], axis=0)
    slope, shift = _doubles(kernel, sheet, chosen, estimates)
    return slope * estimates + shift


@lru_cache(maxsize=128)
def plan(kernel: Kernel, options: Options) -> Plan:
    sheet = Scoresheet.blank(options.rules, options.players, options.chooser)
    choices = [as_chosen(sheet, choice) for each in options.contracts for choice in choices_of(sheet, each)]
    worths = np.array([_typical_worth(kernel, sheet, chosen) for chosen in choices], np.float32)
    owners = np.array([options.contracts.index(chosen.contract) for chosen in choices])
    best = np.array([worths[owners == owner, : hands.FEW].min(axis=0) for owner in range(len(options.contracts))])
    keeping = worth_of_keeping(best, options.rules.settings.schedule, options.players)[owners]
    return Plan(sheet, choices, keeping, worths - keeping[:, None])


def prospect(kernel: Kernel, sheet: Scoresheet, chosen: Chosen, hand: Hand) -> Prospect:
    if sheet.rules.is_from_library:
        held = np.zeros((1, len(CARDS)), np.bool_)
        held[0, [card.index for card in hand]] = True
        return Prospect(chosen, float(hands.worth(chosen.choice, chosen.terms, held)[0]), 1.0, 0.0)
    forecasts = [forecast_of(kernel, each) for each in _as_played(sheet, chosen)]
    estimates = np.concatenate([each.worth(deals.bits(hand)) + each.seats[0] for each in forecasts])
    best = int(estimates.argmin())
    slope, shift = _doubles(kernel, sheet, chosen, estimates)
    return Prospect(forecasts[best].chosen, float(estimates[best]), float(slope[best]), float(shift[best]))


def chances_in(planned: Plan, choice: Choice) -> Floats:
    """For each typical hand, the chance that a chooser who held it would make this choice."""
    noise = _CHOOSERS_NOISE * planned.typical.std(axis=0).mean() + 1e-6
    odds = np.exp((planned.typical.min(axis=0) - planned.typical) / noise)
    found: Floats = odds[[each.choice for each in planned.choices].index(choice)] / odds.sum(axis=0)
    return found if planned.sheet.rules.is_from_library else found + _WHIMS / len(odds)


def chances(kernel: Kernel, sheet: Scoresheet, choice: Choice) -> Floats:
    return _chances(kernel, Options.of(sheet), choice)


@lru_cache(maxsize=512)
def _chances(kernel: Kernel, options: Options, choice: Choice) -> Floats:
    return chances_in(plan(kernel, options), choice)
