"""The games that come with Barbu. Those whose contracts are always the same are rule files in this folder."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from barbu.rules.cards import Rank, Suit
from barbu.rules.contracts import BARBU, POINT_CARDS, RANK_WORDS
from barbu.rules.errors import InputError, excerpt
from barbu.rules.files.keys import Keys
from barbu.rules.files.writing import keys_of
from barbu.rules.library_points import spelled_out
from barbu.rules.lists import CLASSIC, ContractList
from barbu.rules.settings import Schedule, Settings

DEFAULT_PRESET = "playroom"
NEWCOMERS_PRESET = "quick"
"""What the page offers first, unless its host says otherwise."""
USUAL_TABLE = 4


class Preset(NamedTuple):
    name: str
    keys: Callable[[Random | None], Keys]
    """It as a rule file, which is what a ``base`` stands for. Without a random source, draws are an example."""
    dialect: str = ""
    library: ContractList = ()
    """Its contracts, if they are the library's and so scale with the table."""
    draws: bool = False


def _classic(settings: Settings) -> Callable[[Random | None], Keys]:
    return lambda _: keys_of(settings, [spelled_out(each, USUAL_TABLE, CLASSIC) for each in CLASSIC])


def _bouillabaisse(rng: Random | None) -> Keys:
    suit, rank, card = Suit.HEARTS, Rank.QUEEN, BARBU
    if rng:
        suit, rank, card = rng.choice(list(Suit)), rng.choice(list(RANK_WORDS)), rng.choice(POINT_CARDS)
    cards = {str(suit): 10, str(rank): 50, str(card): 200}
    return {
        "schedule": "fixed",
        "contracts": [
            {"id": "minimum", "trick": 5},
            *(
                {"id": name, "cards": {part: cards[part]}}
                for name, part in zip(("suit", "rank", "card"), cards, strict=True)
            ),
            {"id": "salad", "trick": 5, "cards": cards},
            {"id": "bonus-salad", "trick": -5, "cards": {part: -points for part, points in cards.items()}},
        ],
    }


def _from_file(name: str, dialect: str = "") -> Preset:
    return Preset(name, lambda _: _file(name), dialect)


@cache
def _file(name: str) -> Keys:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


# In the order in which to offer them.
PRESETS = {
    preset.name: preset
    for preset in (
        Preset("quick", _classic(Settings(schedule=Schedule.ONCE)), "playroom", CLASSIC),
        Preset("playroom", _classic(Settings()), "playroom", CLASSIC),
        _from_file("family"),
        _from_file("family-32"),
        _from_file("club"),
        _from_file("king", "king"),
        Preset("bouillabaisse", _bouillabaisse, "playroom", draws=True),
    )
}


def find_preset(name: str) -> Preset:
    if preset := PRESETS.get(name.strip().lower()):
        return preset
    raise InputError("unknown-preset", text=excerpt(name), presets=list(PRESETS))
