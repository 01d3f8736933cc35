"""Learns to play tricks against itself in the PettingZoo environment, with NumPy alone.

    python examples/train_bot.py
    barbu arena examples.train_bot:Trained beginner

A small net scores each legal card, and REINFORCE moves it towards the cards that did best. Each deal is played several
times, and a seat's reward is compared with its average on that deal, which takes out the luck of the cards.
"""

import argparse

import numpy as np

from barbu import bots
from barbu.environment import env, observe, parts, to_action

WEIGHTS = "trained_bot.npy"
DEALS, REPLAYS, LEARNING_RATE = 2000, 4, 0.03
CARDS, FEATURES, HIDDEN = 52, 15, 32
SUIT = np.arange(CARDS) // 13


def features(seen, cards):
    """A row for each card, which means the same whatever its suit, the contract and the size of the table."""
    strength, suits = seen["strength"], SUIT[cards]
    same_suit = suits[:, None] == SUIT
    rivals = same_suit * seen["unseen"]
    columns = np.broadcast_arrays(
        strength[cards],
        (rivals * (strength < strength[cards, None])).sum(1) / rivals.sum(1).clip(1),  # The share that it beats.
        rivals.sum(1) / 6,
        same_suit @ seen["hand"] / 4,
        seen["would_win"][cards],
        seen["led"][suits],
        seen["trump"][suits],
        seen["voids"][1:].any(0)[suits],
        np.sqrt(abs(seen["card_points"][cards])) * 2,
        np.sqrt(abs(rivals @ seen["card_points"])),
        np.sqrt(abs(seen["worth"])) * 2,
        not seen["trick"].any(),  # It leads.
        seen["trick"].sum() == seen["seats"].sum() - 1,  # It plays last.
        seen["card_points"].sum() + seen["trick_points"].sum() > 0,  # It is a bonus contract.
        1,
    )
    return np.stack(columns, axis=1)


def forward(net, observation, cards):
    """The cards' scores, and a function that turns a gradient of those scores into one of the net."""
    rows, inner, outer = features(parts(observation["observation"]), cards), net[:-1], net[-1]
    hidden = np.tanh(rows @ inner)
    # The cards that take tricks are the same in a bonus and in a penalty, so one net serves both, with opposite signs.
    sign = 1 if rows[0, -2] else -1

    def backward(slope):
        return sign * np.vstack([rows.T @ (np.outer(slope, outer) * (1 - hidden**2)), slope @ hidden])

    return sign * hidden @ outer, backward


def play(table, net, deal, rng):
    """One round. Gives each seat's reward, and the gradient of the log probability of its cards."""
    table.reset(seed=deal)
    rewards, gradients = dict.fromkeys(table.agents, 0), {agent: np.zeros_like(net) for agent in table.agents}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        rewards[agent] += reward
        legal = np.flatnonzero(observation["action_mask"])
        if terminated or truncated:
            table.step(None)
        elif len(legal) == 1 or legal[0] >= CARDS:
            # A trump suit is named by chance, but alike in every replay.
            table.step(legal[deal % len(legal)])
        else:
            scores, backward = forward(net, observation, legal)
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            card = rng.choice(legal, p=chances)
            gradients[agent] += backward((legal == card) - chances)
            table.step(card)
    return list(rewards.values()), list(gradients.values())


def train(deals=DEALS, seed=0):
    rng, table = np.random.default_rng(seed), env("playroom", players=4, one_round=True)
    net = np.vstack([rng.normal(0, 0.5, (FEATURES, HIDDEN)), rng.normal(0, 0.01, HIDDEN)])
    squares = np.zeros_like(net)
    for step in range(1, deals + 1):
        deal = int(rng.integers(2**32))
        rewards, gradients = zip(*(play(table, net, deal, rng) for _ in range(REPLAYS)), strict=True)
        gains = rewards - np.mean(rewards, axis=0)
        gradient = np.tensordot(gains / (gains.std() or 1), gradients, axes=2)
        # RMSProp, at a rate that falls to zero.
        squares = 0.99 * squares + 0.01 * gradient**2
        net += LEARNING_RATE * (1 - step / deals) * gradient / (np.sqrt(squares / (1 - 0.99**step)) + 1e-8)
    return net


class Trained(bots.Bot):
    """It leaves all but the cards of tricks to ``beginner``, so any edge over that level has been learnt."""

    def __init__(self, seed=None):
        self.net = np.load(WEIGHTS)
        self.beginner = bots.create("beginner", seed=seed)

    def choose_card(self, view):
        observation = observe(view)
        legal = np.flatnonzero(observation["action_mask"])
        scores, _ = forward(self.net, observation, legal)
        return to_action(view, legal[scores.argmax()])

    def act(self, view):
        return self.choose_card(view.round) if view.round else self.beginner.act(view)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=DEALS, help="the default takes a minute or two")
    deals = parser.parse_args().deals
    print(f"Playing {deals * REPLAYS} rounds.")
    np.save(WEIGHTS, train(deals))
    print(f"Saved {WEIGHTS}. Measure it with: barbu arena examples.train_bot:Trained beginner")
