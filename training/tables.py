"""The contracts and tables that training practises on."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.domino.rows import MOVES
from barbu.bots.kernel.layers import WIDTH
from barbu.bots.kernel.layout import Layout
from barbu.bots.kernel.primitives import Floats, Table
from barbu.bots.tricks.net import Kind, kind_of, stake
from barbu.rules import CLASSIC, Contract, ContractKind, Family, HouseContract, LibraryContract, Ruleset, Suit, Terms
from barbu.rules.contracts import variants
from barbu.rules.presets import PRESETS
from training.gradient import WORK_ROWS
from training.selfplay import Lesson

CORES = 2
KINDS = [Kind(family, bonus) for family in Family for bonus in (False, True)]
_REVERSED_SHARE = 0.3
_SLAM_SHARE = 0.3
_CLASSIC_SHARE = 0.2
_HOUSE_SHARE = 0.15


class Setting(NamedTuple):
    contract: Contract
    terms: Terms
    trump: Suit | None


@cache
def _house_tables(kind: Kind) -> list[Setting]:
    """The presets' own contracts, which bring duties, the short deck and other bans."""
    tables = []
    for rules in map(Ruleset.example, PRESETS):
        for contract in rules.lists[0]:
            if not isinstance(contract, HouseContract) or contract.kind is ContractKind.DOMINO:
                continue
            ways = [(contract, Suit.SPADES if contract.has_trump else None)]
            if contract.kind is ContractKind.AUCTION:
                ways = [(contract, Suit.SPADES), (contract, None), (contract.as_nulos(), None)]
            for played, trump in ways:
                if kind_of(played, trump) == kind:
                    tables.append(Setting(played, rules.terms(played, rules.usual_table), trump))
    return tables


def draw_table(kind: Kind, players: int, rng: Random) -> Setting:
    """Now and then a preset's, which has its own number of players."""
    if _house_tables(kind) and rng.random() < _HOUSE_SHARE:
        return rng.choice(_house_tables(kind))
    return draw_from_library(kind, players, rng)


def draw_from_library(kind: Kind, players: int, rng: Random) -> Setting:
    family, bonus = kind
    classic = [contract for contract in CLASSIC if contract.family is family]
    variant = rng.choice(classic if classic and rng.random() < _CLASSIC_SHARE else variants(family))
    contract = replace(variant, bonus=bonus, reversed=rng.random() < _REVERSED_SHARE)
    # Half the time, the card of a Barbu may not be led.
    banning = [LibraryContract(Family.SUIT, suit=suit) for suit in rng.sample(list(Suit), 2)]
    terms = Ruleset((tuple(banning),)).with_slam(rng.random() < _SLAM_SHARE).terms(contract, players)
    return Setting(contract, terms, rng.choice(list(Suit)) if contract.has_trump else None)


def seeded_ints(rng: Random) -> Table:
    """Working space for self-play: the state, a trial of it, the hands, and a fresh seed."""
    ints = np.zeros((4, MOVES), np.int64)
    ints[3, 0] = rng.getrandbits(SEED_BITS)
    return ints


def lesson_for(layout: Layout, banks: Floats, terms: Terms, temperature: float, rng: Random) -> Lesson:
    exact = banks.reshape(-1, WIDTH)
    buffers = seeded_ints(rng), np.zeros((3, MOVES), np.float32), np.zeros((WORK_ROWS, WIDTH), np.float32)
    return Lesson(layout.quantised(banks), exact, np.zeros_like(exact), stake(terms), temperature, *buffers)
