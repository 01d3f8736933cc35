"""A ``Ruleset`` as logs and records store it."""

from __future__ import annotations

from msgspec import Struct

from barbu.rules import Contract, Ruleset


# Ignoring a key would mean playing the game by other rules than its own.
class RulesData(Struct, frozen=True, forbid_unknown_fields=True):
    """Games that were stored before a field existed get its default, so a default must never change."""

    lists: tuple[tuple[str, ...], ...]
    slam: bool = False
    phases: tuple[str, ...] = ("choosing", "playing")

    @classmethod
    def of(cls, rules: Ruleset) -> RulesData:
        return cls(tuple(tuple(map(str, listed)) for listed in rules.lists), rules.slam, rules.phases)

    def ruleset(self) -> Ruleset:
        return Ruleset(tuple(tuple(map(Contract.parse, listed)) for listed in self.lists), self.slam, self.phases)
