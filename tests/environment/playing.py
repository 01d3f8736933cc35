"""Episodes for tests."""

from random import Random

import numpy as np

from barbu.environment import observe, parts
from barbu.rules import PRESETS, Ruleset
from tests.support.rulesets import random_rules


def extreme_tables():
    """Every preset at its smallest and largest table."""
    sizes = {name: Ruleset.example(name).settings.players for name in PRESETS}
    return [(name, players) for name, allowed in sizes.items() for players in sorted({min(allowed), max(allowed)})]


def generated(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    return rules, rng.choice(rules.settings.players)


def turns(table, seed):
    """Plays an episode at random, and yields each agent before it acts."""
    rng = Random(seed)
    table.reset(seed=seed)
    while not table.terminations[agent := table.agent_selection]:
        yield agent
        table.step(rng.choice(np.flatnonzero(table.observe(agent)["action_mask"])))


def finished(table, seed):
    for _ in turns(table, seed):
        pass
    return table.unwrapped.game


def seen_by(game, seat):
    return parts(observe(game.view(seat))["observation"])
