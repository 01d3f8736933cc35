"""A person's scores by contract and size of table, over all their finished games."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from statistics import fmean
from typing import NamedTuple

from barbu.narration.contract_names import contract_name
from barbu.narration.voice import Voice
from barbu.records.rules_data import RulesData
from barbu.rules import CLASSIC_RULES, Contract, Ruleset
from barbu.table.history import Outcome


class Average(NamedTuple):
    rules: Ruleset
    contract: Contract
    players: int
    rounds: int
    points: float
    par: float
    """An even share of the contract's points."""

    def name(self, voice: Voice) -> str:
        if self.rules.draws and str(self.contract) in ("suit", "rank", "card"):
            return voice(f"drawn-{self.contract}")
        return contract_name(voice, self.contract, self.players)


def averages(outcomes: Iterable[Outcome]) -> list[Average]:
    """The most played first. The library's contracts count together in any game, and a rule set's own by themselves."""
    by_rules: dict[tuple[str, int, RulesData | None], list[int]] = defaultdict(list)
    for outcome in outcomes:
        for notation, score in outcome.rounds[outcome.missed :]:
            by_rules[notation, len(outcome.totals), outcome.rules].append(score)
    played: dict[Hashable, tuple[Ruleset, Contract, int, list[int]]] = {}
    for (notation, players, stored), scores in by_rules.items():
        rules = stored.ruleset() if stored else CLASSIC_RULES
        contract = rules.contract(notation)
        # Games that differ only in what they drew are one game.
        game = (rules.settings, rules.total(contract, players)) if rules.draws else stored
        played.setdefault((notation, players, game), (rules, contract, players, []))[-1].extend(scores)
    found = (
        Average(rules, contract, players, len(scores), fmean(scores), rules.total(contract, players) / players)
        for rules, contract, players, scores in played.values()
    )
    return sorted(found, key=lambda each: (-each.rounds, str(each.contract), each.players))
