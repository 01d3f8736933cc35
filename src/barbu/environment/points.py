"""How large a game's points are, which scales the observations and the penalty for an illegal action."""

from functools import lru_cache

from barbu.rules import ContractKind, Doubles, Ruleset
from barbu.rules.actions import TRICKS_IN_A_NULOS


@lru_cache(maxsize=64)
def largest_stake(rules: Ruleset, players: int) -> int:
    """An auction counts as played for nulos, whose tricks weigh the most."""
    return max(
        rules.terms(contract, players).at_stake * (TRICKS_IN_A_NULOS if contract.kind is ContractKind.AUCTION else 1)
        for listed in rules.lists
        for contract in listed
    )


def worst_round(rules: Ruleset, players: int) -> int:
    """No seat can lose more in one round, even if it is redoubled with all the others."""
    redoubles = 0 if rules.settings.doubling is Doubles.NONE else players - 1
    return largest_stake(rules, players) * (1 + 2 * redoubles)
