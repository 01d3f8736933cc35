"""The environment itself, in PettingZoo's form for games that are played in turns."""

import operator
from collections.abc import Iterable
from random import Random
from typing import Any, SupportsFloat

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from barbu.environment.actions import ACTION_COUNT, to_action
from barbu.environment.episodes import Episodes, Rules
from barbu.environment.layout import SIZE
from barbu.environment.observations import Observation, observe
from barbu.environment.points import worst_round
from barbu.environment.rendering import agent_name, table_text
from barbu.rules import DEFAULT_PRESET, Contract, Game, GameView, Phase
from barbu.rules.presets import USUAL_TABLE

Environment = AECEnv[str, Observation, int | None]


def env(
    rules: Rules = DEFAULT_PRESET,
    players: int = USUAL_TABLE,
    *,
    contracts: Iterable[Contract | str] | None = None,
    one_round: bool = False,
    render_mode: str | None = None,
    illegal_reward: float | None = None,
) -> Environment:
    """``raw_env`` in the wrappers of PettingZoo's classic games, where an illegal action ends the episode."""
    raw = raw_env(rules, players, contracts=contracts, one_round=one_round, render_mode=render_mode)
    if illegal_reward is None:
        # The usual -1 would be a cheap way out of a penalty.
        illegal_reward = raw.worst_return - 1
    elif not isinstance(illegal_reward, SupportsFloat):
        raise ValueError(f"illegal_reward must be a number, not {illegal_reward!r}.")
    guarded = wrappers.TerminateIllegalWrapper(raw, illegal_reward)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))


class raw_env(Environment):
    """With no wrappers, an illegal action raises ``ValueError`` and changes nothing."""

    # The version rises with any change to the actions, the observations or the rewards.
    metadata = {  # noqa: RUF012 (PettingZoo declares it as an instance's.)
        "name": "barbu_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
        "render_fps": 1,
    }

    game: Game
    """It holds every hand, so it is not for a policy."""

    def __init__(
        self,
        rules: Rules = DEFAULT_PRESET,
        players: int = USUAL_TABLE,
        *,
        contracts: Iterable[Contract | str] | None = None,
        one_round: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self._episodes = Episodes(rules, players, contracts, one_round)
        self._rng = Random()
        self.possible_agents = list(map(agent_name, range(players)))
        # Each agent has spaces of its own, since a space has a seed.
        self.action_spaces = {agent: _action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    @property
    def worst_return(self) -> int:
        """No agent's rewards add up to less in an episode of legal actions."""
        return -self._episodes.rounds * worst_round(self._episodes.rules, self._episodes.players)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(operator.index(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._go_on(self._episodes.start(self._rng))

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} has to act. None is only for an agent whose episode has ended.")
        game = self.game.apply(to_action(self.view(agent), action))
        scores = game.results[-1].scores if game.turn is None else (0,) * game.players
        sign = game.rules.settings.sign
        self.rewards = {each: float(-sign * score) for each, score in zip(self.agents, scores, strict=True)}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self._go_on(game)

    def view(self, agent: str) -> GameView:
        """What the agent knows, in the form that a ``Bot`` takes."""
        if agent not in self.possible_agents:
            raise ValueError(f"There is no agent {agent!r}. The agents are {', '.join(self.possible_agents)}.")
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() does nothing, since the environment was made with no render_mode.")
            return None
        text = table_text(self.game.view(None))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _go_on(self, game: Game) -> None:
        self.game = game = game.deal(rng=self._rng) if game.phase is Phase.DEALING else game
        self.agent_selection = self.agents[game.turn or 0]
        self.infos = {
            agent: {"rounds_played": len(game.results), "total": total}
            for agent, total in zip(self.agents, game.totals, strict=True)
        }
        if self.render_mode == "human":
            self.render()


def _action_space() -> spaces.Space[Any]:
    return spaces.Discrete(ACTION_COUNT)


def _observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        {
            "observation": spaces.Box(-1, 1, (SIZE,), np.float32),
            "action_mask": spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
        }
    )
