"""A ``Ruleset`` as logs store it."""

from __future__ import annotations

import tomllib
from functools import lru_cache

import tomli_w
from msgspec import Struct

from barbu.rules import DEFAULT_PRESET, Contract, InputError, Ruleset, Schedule, Settings
from barbu.rules.files.errors import RulesError


# Ignoring a key would mean playing the game by other rules than its own.
class RulesData(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Games that were stored before a field existed get its default, so a default must never change."""

    lists: tuple[tuple[str, ...], ...] = ()
    """Of the library's contracts. These three fields are for a game that has no ``file``."""
    slam: bool = False
    schedule: Schedule = Schedule.ROTATING
    file: str = ""
    """TOML that spells out everything, so that it depends on no preset."""
    base: str = DEFAULT_PRESET
    """Only for the game's name and words."""

    @staticmethod
    @lru_cache(maxsize=256)
    def of(rules: Ruleset) -> RulesData:
        if not rules.is_from_library:
            return RulesData(file=tomli_w.dumps(rules.keys(rules.usual_table)), base=rules.base)
        lists = tuple(tuple(map(str, listed)) for listed in rules.lists)
        return RulesData(lists, rules.settings.slam, rules.settings.schedule, base=rules.base)

    def ruleset(self) -> Ruleset:
        return _ruleset(self)


@lru_cache(maxsize=256)
def _ruleset(data: RulesData) -> Ruleset:
    if not data.file:
        lists = tuple(tuple(map(Contract.parse, listed)) for listed in data.lists)
        return Ruleset(lists, Settings(slam=data.slam, schedule=data.schedule), data.base)
    try:
        return Ruleset.from_stored(tomllib.loads(data.file), data.base)
    except RulesError as error:
        raise InputError("unknown-rules", text=error.details["key"]) from None
