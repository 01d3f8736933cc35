"""The game that an episode is: a whole one, one of only some contracts, or a single round."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import SupportsIndex

from barbu.narration.errors import explain
from barbu.narration.voice import Voice
from barbu.rules import Contract, Game, InputError, Ruleset, Schedule, Scoresheet
from barbu.rules.lists import ContractList
from barbu.terminal.io.saved_rules import named_rules

Rules = Ruleset | str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class _PartialSheet(Scoresheet):
    """Leaves the lists whole, since action numbers are positions in them, and the lead ban of Barbu depends on them."""

    kept: frozenset[str] = frozenset()

    def chooser_of(self, index: int) -> int:
        in_a_row = len(self.kept) if self.rules.settings.schedule is Schedule.BLOCKS else 1
        return (self.first_chooser + index // in_a_row) % self.players

    def contracts_left(self, seat: int) -> ContractList:
        if self.rules.settings.schedule is Schedule.FIXED:
            return _only(self.rules.in_order(), self.kept)[len(self.results) : self.length]
        return _only(Scoresheet.contracts_left(self, seat), self.kept)


class Episodes:
    """Raises ``ValueError``, in words, on arguments that make no game."""

    def __init__(self, rules: Rules, players: int, contracts: Iterable[Contract | str] | None, one_round: bool) -> None:
        if not isinstance(players, SupportsIndex):
            raise ValueError(f"players must be a whole number, not {players!r}.")
        try:
            self.rules = _ruleset(rules)
            self.players = Scoresheet.blank(self.rules, int(players)).players
        except InputError as error:
            raise ValueError(explain(Voice.of("en"), error)) from error
        if len(self.rules.lists) not in (1, self.players):
            raise ValueError(f"These rules have lists for {len(self.rules.lists)} players, not {players}.")
        # A Ruleset has been drawn already, and is played as it stands.
        self._draws = not isinstance(rules, Ruleset)
        self._kept = None if contracts is None else _checked_names(self.rules, contracts)
        self._one_round = one_round

    @property
    def rounds(self) -> int:
        if self._one_round:
            return 1
        if self._kept is None:
            return self.rules.rounds(self.players)
        is_for_each_player = self.rules.settings.schedule.is_for_each_player
        return len(_only(self.rules.in_order(), self._kept)) * (self.players if is_for_each_player else 1)

    def start(self, rng: Random) -> Game:
        """A game that waits for its first deal."""
        rules, kept = self.rules.drawn(rng) if self._draws else self.rules, self._kept
        chooser = rng.randrange(self.players)
        if self._one_round:
            listed = rules.contracts(chooser)
            kept = frozenset([str(rng.choice(_only(listed, kept) if kept else listed))])
            settings = replace(rules.settings, schedule=Schedule.FIXED, doubles_owed=0)
            rules = replace(rules, lists=(listed,), settings=settings)
        if kept is None:
            return Game.of(rules, players=self.players, first_chooser=chooser)
        return Game.from_sheet(_PartialSheet(rules, chooser, self.rounds, (0,) * self.players, kept=kept))


def _ruleset(rules: Rules) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules
    if not isinstance(rules, str | os.PathLike):
        raise ValueError(f"rules must be a preset's name, a rule file's path or a Ruleset, not {rules!r}.")
    try:
        return named_rules(os.fspath(rules))
    except OSError as error:
        raise ValueError(f"The rule file {rules} cannot be read: {error.strerror}.") from error


def _checked_names(rules: Ruleset, contracts: Iterable[Contract | str]) -> frozenset[str]:
    if isinstance(contracts, str) or not isinstance(contracts, Iterable):
        raise ValueError(f"contracts must be a list of names, not {contracts!r}.")
    shared = [str(each) for each in rules.lists[0] if all(each in listed for listed in rules.lists)]
    known, names = {name.lower(): name for name in shared}, [str(each).lower() for each in contracts]
    if not names:
        raise ValueError("contracts must name at least one contract.")
    for name in names:
        if name not in known:
            raise ValueError(f"The contract {name!r} is not in every player's list. These are: {', '.join(shared)}.")
    return frozenset(known[name] for name in names)


def _only(contracts: ContractList, names: frozenset[str]) -> ContractList:
    return tuple(each for each in contracts if str(each) in names)
