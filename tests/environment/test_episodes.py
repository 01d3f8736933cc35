"""The arguments, the rewards and the course of an episode."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from barbu import CLASSIC, Game, Ruleset, bots
from barbu.environment import env, raw_env, to_number
from tests.environment.playing import finished, generated, turns
from tests.support.deals import contracts


def started(table, seed):
    table.reset(seed=seed)
    return table.unwrapped.game


def played(game):
    return [((each.chooser - game.sheet.first_chooser) % game.players, str(each.contract)) for each in game.results]


@pytest.mark.parametrize(("rules", "contract", "total"), [("playroom", "barbu", -60), ("club", "barbu", -20)])
def test_a_penalty_is_a_negative_reward_whatever_the_sheets_sign(rules, contract, total):
    table = env(rules, contracts=[contract], one_round=True)
    finished(table, 0)
    assert sum(table.rewards.values()) == total


@pytest.mark.parametrize("seed", range(50, 58))
def test_rewards_come_at_each_rounds_end_and_add_up_to_the_totals(seed):
    table, rng = env(*generated(seed)), Random(seed)
    table.reset(seed=seed)
    returns = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, info = table.last()
        assert table.observation_space(agent).contains(observation)
        assert (terminated, truncated) == (table.game.is_over, False)
        returns[agent] += reward
        assert returns[agent] == -table.game.rules.settings.sign * info["total"]
        table.step(None if terminated else rng.choice(np.flatnonzero(observation["action_mask"])))
    assert len(table.game.results) == table.game.rules.rounds(len(returns))
    assert min(returns.values()) >= table.worst_return


def test_an_illegal_action_ends_the_episode_and_is_worse_than_any_play():
    for table, penalty in [(env(one_round=True), -251), (env(), -8001), (env(illegal_reward=-1), -1)]:
        table.reset(seed=0)
        culprit, rewards = table.agent_selection, {}
        table.step(53)
        for agent in table.agent_iter():
            _, rewards[agent], terminated, _, _ = table.last()
            assert terminated
            table.step(None)
        assert rewards == dict.fromkeys(table.possible_agents, 0) | {culprit: penalty}


def test_without_wrappers_an_illegal_action_is_refused():
    game = started(table := raw_env(), 0)
    for action, cause in [(53, "Action 53 is not legal"), (None, "has to act")]:
        with pytest.raises(ValueError, match=cause):
            table.step(action)
    with pytest.raises(ValueError, match="no agent 'player_4'"):
        table.observe("player_4")
    assert table.game is game


def test_the_seed_settles_every_deal_whatever_is_played():
    def deals(seed, pick):
        table, dealt = raw_env("quick", contracts=["barbu", "no-queens"]), {}
        for episode_seed in (seed, None):
            table.reset(seed=episode_seed)
            while not table.game.is_over:
                dealt[table.game.dealt] = None
                table.step(pick(np.flatnonzero(table.last()[0]["action_mask"])))
        return list(dealt)

    assert len(deals(0, min)) == 4
    assert deals(0, min) == deals(np.int64(0), max) != deals(1, min)


def test_contracts_are_drawn_for_each_episode_unless_a_ruleset_was_given():
    table = env("bouillabaisse")
    assert len({started(table, seed).rules for seed in range(5)}) == 5
    drawn = Ruleset.preset("bouillabaisse", rng=Random(3))
    assert {started(env(drawn), seed).rules for seed in range(5)} == {drawn}


def test_single_rounds_come_from_every_contract_and_every_chooser():
    table = env("club", one_round=True)
    games = [started(table, seed) for seed in range(60)]
    offered = {str((game.chosen.choice if game.chosen else game.legal_actions[0]).contract) for game in games}
    assert offered == set(map(str, Ruleset.preset("club").lists[0]))
    assert {game.sheet.chooser for game in games} == {0, 1, 2, 3}
    assert len(finished(env("king", contracts=["festa"], one_round=True), 0).results) == 1


def test_chosen_contracts_keep_each_schedule():
    def course(rules, *names):
        return played(finished(raw_env(rules, contracts=names), 0))

    assert course("playroom", "barbu") == [(seat, "barbu") for seat in range(4)]
    assert sorted(name for _, name in course("quick", "barbu", "No-Queens")) == ["barbu", "no-queens"]
    assert [seat for seat, _ in course("club", "barbu", "no-queens")] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert course("king", "festa", "barbu") == [(0, "barbu"), (1, "festa"), (2, "festa"), (3, "festa"), (0, "festa")]


def test_a_chosen_contract_keeps_its_number_and_its_lead_ban():
    started(table := env(contracts=[CLASSIC[3]]), 0)
    assert np.flatnonzero(table.last()[0]["action_mask"]).tolist() == [136 + 3 * 18]
    table.step(136 + 3 * 18)
    assert table.game.round.banned_suit == "H"


def test_each_seat_may_have_its_own_list():
    lists = [contracts(f"barbu barber:{card} barbu:{card}/reversed") for card in ("AC", "AD", "AS")]
    rules = Game.start(lists).rules
    game = finished(env(rules, 3), 0)
    assert {(each.chooser, each.contract) for each in game.results} == {(s, c) for s in range(3) for c in lists[s]}
    for seed in range(5):
        (result,) = finished(env(rules, 3, one_round=True), seed).results
        assert result.contract in lists[result.chooser]
    with pytest.raises(ValueError, match="lists for 3 players, not 4"):
        env(rules)


@pytest.mark.parametrize("options", [{"one_round": True}, {"contracts": ["barbu", "domino"]}])
def test_built_in_bots_can_take_the_seats(options):
    table, bot = env("club", **options), bots.create("casual", seed=0)
    table.reset(seed=0)
    while not table.terminations[agent := table.agent_selection]:
        table.step(to_number(view := table.view(agent), bot.act(view)))
    assert table.game.is_over


def test_rules_may_be_a_file(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('name = "Ours"\nbase = "bouillabaisse"\nplayers = [5]', "utf-8")
    first, second = started(env(path, 5), 0).rules, started(env(str(path), 5), 1).rules
    assert (first.settings.name, second.settings.name, first.lists != second.lists) == ("Ours", "Ours", True)
    path.write_text('base = "family"\ndeck = 33', "utf-8")
    with pytest.raises(ValueError, match="deck"):
        env(path)
    with pytest.raises(ValueError, match="cannot be read"):
        env(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "bridge"}, "“bridge” is neither a file nor one of the games, which are quick, playroom"),
        ({"rules": None}, "rules must be a preset's name"),
        ({"players": 8}, "3 to 7 players, not 8"),
        ({"players": "4"}, "players must be a whole number"),
        ({"rules": "king", "players": 3}, "for 4 players, not 3"),
        ({"contracts": ["domino"]}, "'domino' is not in every player's list. These are: minimum, no-hearts"),
        ({"contracts": "barbu"}, "contracts must be a list"),
        ({"contracts": []}, "at least one"),
        ({"render_mode": "rgb_array"}, "render_mode must be"),
        ({"illegal_reward": "-1"}, "illegal_reward must be a number"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        env(**arguments)


def test_a_copy_goes_on_from_the_same_position():
    table = env("club", contracts=["domino"])
    for _ in zip(turns(table, 0), range(10), strict=False):
        pass
    twins = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert [twin.game for twin in twins] == [table.game] * 2
    assert [started(twin, None) for twin in twins] == [started(table, None)] * 2


def test_human_prints_what_ansi_returns(capsys):
    shown, silent = env("king", render_mode="human"), env("king", render_mode="ansi")
    texts = [silent.render() for _ in zip(range(6), turns(shown, 1), turns(silent, 1), strict=False)]
    assert capsys.readouterr().out == "".join(f"{text}\n\n" for text in texts)
    assert [line.split(":")[0] for line in texts[-1].splitlines()] == [
        *("Round 1 of 10", "Contract", "Last trick", "Trick", "Taken", "Totals (highest wins)")
    ]
    started(unset := env(), 0)
    with pytest.warns(UserWarning, match="no render_mode"):
        assert unset.render() is None


def test_barbu_does_without_the_extra_and_says_how_to_get_it():
    script = "import sys; sys.modules['pettingzoo'] = sys.modules['gymnasium'] = None\n"
    script += "import barbu, barbu.cli; print('imported'); import barbu.environment"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == "imported"
    assert done.stderr.strip().endswith('pip install ".[pettingzoo]"')
