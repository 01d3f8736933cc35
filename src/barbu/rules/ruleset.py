"""The rules of one game as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random, SystemRandom
from typing import Any

from barbu.rules.actions import Choice, DominoChoice
from barbu.rules.cards import Hand, Rank, Suit, deck_for
from barbu.rules.contracts import Contract, ContractKind, LibraryContract
from barbu.rules.errors import InputError, check_type, excerpt
from barbu.rules.files import checks, reading, writing
from barbu.rules.files.keys import Keys, text
from barbu.rules.house import HouseContract
from barbu.rules.library_points import spelled_out
from barbu.rules.lists import CLASSIC, ContractList
from barbu.rules.presets import DEFAULT_PRESET, PRESETS, USUAL_TABLE, Preset, find_preset
from barbu.rules.settings import Schedule, Settings
from barbu.rules.terms import Terms, terms_of

_USUAL = Settings()
_WITH_MODES = (_USUAL, Settings(slam=True))


@dataclass(frozen=True, slots=True)
class Ruleset:
    """Each game keeps its own, so nothing that changes later can change a game."""

    lists: tuple[ContractList, ...] = (CLASSIC,)
    """One for each seat, or one that all seats share."""
    settings: Settings = _USUAL
    base: str = DEFAULT_PRESET
    """The preset that these rules are, or start from. It is empty for a file that names none."""

    @classmethod
    def preset(cls, name: str, *, rng: Random | None = None) -> Ruleset:
        """Raises ``ValueError`` on an unknown name. ``rng`` is for a preset that draws its contracts."""
        check_type(name, str)
        return cls.example(name).drawn(rng or SystemRandom())

    @staticmethod
    def example(name: str) -> Ruleset:
        """A preset as it is shown before a game, with an example in place of anything that it draws."""
        return _example(find_preset(name).name)

    @classmethod
    def parse(cls, toml: str, *, rng: Random | None = None) -> Ruleset:
        """Reads a rule file's TOML; raises ``ValueError`` with the key and the cause."""
        check_type(toml, str)
        return cls.from_keys(reading.keys_in(toml), rng or SystemRandom())

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any], rng: Random | None = None) -> Ruleset:
        """With no ``rng``, a base that draws its contracts gives its example."""
        base = reading.read_key(lambda name: find_preset(text(name)), keys["base"], "base") if "base" in keys else None
        settings, contracts = reading.rules_of(keys, base.keys(rng) if base else {})
        checks.check(settings, contracts)
        return cls._of(settings, contracts, base)

    @classmethod
    def from_stored(cls, keys: Keys, base: str) -> Ruleset:
        """From what ``keys`` gave. It checks no limit, so that a stored game opens whatever the limits become."""
        return replace(cls._of(*reading.rules_of(keys, {}), PRESETS.get(base)), base=base)

    @classmethod
    def _of(cls, settings: Settings, contracts: list[HouseContract], base: Preset | None) -> Ruleset:
        if not settings.schedule.is_for_each_player:
            settings = replace(settings, doubles_owed=0)
        contracts = [replace(each, bonus=checks.is_bonus(each, settings)) for each in contracts]
        titles = [each.name.casefold() or each.subject for each in contracts]
        listed = tuple(
            replace(
                each,
                times=each.times if settings.schedule is Schedule.FIXED else 1,
                dialect=base.dialect if base else "",
                has_namesake=titles.count(title) > 1,
            )
            for each, title in zip(contracts, titles, strict=True)
        )
        return cls((listed,), settings, base.name if base else "")

    @property
    def is_from_library(self) -> bool:
        return HouseContract not in map(type, self.lists[0])

    @property
    def has_modes(self) -> bool:
        """It is the default game, whose lists a table may also shorten, draw or build from the library."""
        return self.is_from_library and self.settings in _WITH_MODES

    @property
    def is_preset(self) -> bool:
        return self.base in PRESETS and self == self.example(self.base)

    @property
    def draws(self) -> bool:
        """Its preset draws some of its contracts for each game."""
        return self.base in PRESETS and PRESETS[self.base].draws

    @property
    def usual_table(self) -> int:
        return min(self.settings.players, key=lambda players: abs(players - USUAL_TABLE))

    def check_size(self, players: int) -> None:
        if players not in self.settings.players:
            raise InputError("players-for-rules", count=players, allowed=self.settings.players)

    def drawn(self, rng: Random) -> Ruleset:
        """For a new game, from an example."""
        return self.from_keys(self.file_keys(), rng) if self.draws else self

    def with_slam(self, on: bool) -> Ruleset:
        """A table may turn slam on, but not off where its rules have it."""
        return replace(self, settings=replace(self.settings, slam=True)) if on else self

    def keys(self, players: int) -> Keys:
        """As a rule file with no ``base``. The library's points hold for this size of table, so it allows no other."""
        settings = replace(self.settings, players=(players,)) if self.is_from_library else self.settings
        return writing.keys_of(settings, [self.spelled_out(each, players) for each in self.lists[0]])

    def file_keys(self) -> Keys:
        """As the shortest rule file: its base, and what differs from that."""
        contracts = [self.spelled_out(each, USUAL_TABLE) for each in self.lists[0]]
        if self.base not in PRESETS:
            return writing.differences((_USUAL, []), (self.settings, contracts))
        base = reading.rules_of({}, PRESETS[self.base].keys(None))
        return {"base": self.base} | writing.differences(base, (self.settings, contracts))

    def contracts(self, seat: int) -> ContractList:
        return self.lists[seat % len(self.lists)]

    def contract(self, notation: str) -> Contract:
        """One of those that these rules define or, if they draw on the library, any of the library's."""
        if self.is_from_library:
            return Contract.parse(notation)
        for contract in self.lists[0]:
            if str(contract) == notation.strip().lower():
                return contract
        raise InputError("contract-not-in-rules", text=excerpt(notation))

    def choice(self, notation: str) -> Choice:
        """Reads ``choose no-hearts``, ``choose trump H`` or ``choose domino 8``."""
        match notation.lower().split():
            case ["choose", name]:
                return Choice(self.contract(name))
            case ["choose", name, detail] if (contract := self.contract(name)).kind is ContractKind.DOMINO:
                return DominoChoice(contract, Rank.parse(detail))
            case ["choose", name, detail]:
                return Choice(self.contract(name), Suit.parse(detail))
        raise InputError("unknown-action", text=excerpt(notation))

    def in_order(self) -> ContractList:
        """The list with each contract as many times as a fixed schedule plays it."""
        return tuple(each for each in self.lists[0] for _ in range(getattr(each, "times", 1)))

    def rounds(self, players: int) -> int:
        return len(self.in_order()) * (players if self.settings.schedule.is_for_each_player else 1)

    def deck(self, players: int) -> Hand:
        return deck_for(self.settings.deck, players)

    def spelled_out(self, contract: Contract, players: int, chooser: int = 0) -> HouseContract:
        if isinstance(contract, LibraryContract):
            return spelled_out(contract, players, self.contracts(chooser))
        assert isinstance(contract, HouseContract)
        return contract

    def total(self, contract: Contract, players: int) -> int:
        """All the points of a round, with the sheet's sign."""
        return self.settings.sign * self.terms(contract, players).total

    def terms(self, contract: Contract, players: int, chooser: int = 0) -> Terms:
        settings = self.settings
        return terms_of(
            self.spelled_out(contract, players, chooser), settings.deck, players, settings.sign, settings.slam
        )


@cache
def _example(name: str) -> Ruleset:
    if library := PRESETS[name].library:
        return Ruleset((library,), reading.settings_of(PRESETS[name].keys(None)), name)
    return Ruleset.from_keys({"base": name})


CLASSIC_RULES = Ruleset()
