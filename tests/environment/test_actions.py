from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from barbu import Card, Game, Ruleset
from barbu.environment import observe, raw_env, to_action, to_number
from tests.environment.playing import generated, turns
from tests.support.deals import one_suit_each
from tests.support.rulesets import after, dealt, only


def numbers(game):
    view = game.view(game.turn)
    return {str(action): to_number(view, action) for action in game.legal_actions}


def test_the_numbers_are_those_of_the_manual():
    club = dealt("club", one_suit_each(), first_chooser=2)
    choices = {"choose minimum": 136, "choose no-hearts": 154, "choose trump C": 227, "choose trump S": 230}
    assert numbers(club).items() >= (choices | {"choose domino 2": 249, "choose domino A": 261}).items()
    calls = numbers(after(club, "choose minimum"))
    assert calls.items() >= {"pass": 52, "double 0": 73, "double 1": 74, "double 2": 76, "double 0 1 2": 79}.items()

    festa = dealt(only("king", "festa"), one_suit_each())
    assert numbers(festa).items() >= {"bid 1": 57, "bid 8": 64, "bid 1 nulos": 65, "bid 3 nulos": 67}.items()
    assert numbers(after(festa, "bid 1", "pass", "pass")) == {"accept": 53, "refuse": 54}
    trumps = {"trump C": 68, "trump D": 69, "trump H": 70, "trump S": 71, "trump none": 72}
    assert numbers(after(festa, "pass", "pass", "pass")) == trumps | {"nulos": 55, "share": 56}
    assert numbers(after(festa, "pass", "pass", "pass", "nulos", "2C")).items() >= {"2D": 13, "AD": 25}.items()


def test_the_longest_list_at_the_largest_table_fits():
    dominoes = [{"id": f"d{number}", "kind": "domino", "places": [10]} for number in range(16)]
    game = Game.of(Ruleset.from_keys({"doubling": "all", "contracts": dominoes}), players=7).deal(rng=Random(0))
    assert numbers(game)["choose d15 A"] == len(observe(game.view(0))["action_mask"]) - 1 == 423
    assert sorted(numbers(after(game, "choose d0 8")).values()) == [52, *range(73, 136)]


@pytest.mark.parametrize("seed", range(15, 35))
def test_every_legal_action_has_exactly_one_number(seed):
    table = raw_env(*generated(seed))
    for agent, _ in zip(turns(table, seed), range(150), strict=False):
        view, allowed = table.view(agent), np.flatnonzero(table.observe(agent)["action_mask"])
        actions = [to_action(view, number) for number in allowed]
        assert sorted(map(str, actions)) == sorted(map(str, table.game.legal_actions))
        assert to_number(view, actions[-1]) == allowed[-1]


def test_what_is_not_legal_is_not_converted():
    view = dealt("king", one_suit_each()).view(0)
    for number in (13, -1, 424):
        with pytest.raises(ValueError, match=rf"Action {number} is not legal now. The legal ones are \[0, 1, "):
            to_action(view, number)
    with pytest.raises(ValueError, match=r"'2D'.* is not one of"):
        to_number(view, Card.parse("2D"))
