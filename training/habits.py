"""The practice of the net of habits: it learns to foretell the cards of players who go by rules of thumb."""

from random import Random

import numpy as np

from barbu import Round, bots
from barbu.bots.tricks.encoding import bits_of, encoded, number_of
from barbu.rules.cards import shuffled_hands
from training.native import imitate
from training.newcomer import Newcomer
from training.selfplay import Lesson
from training.tables import Setting

_ROUNDS = 12
_PLAYERS = {"casual": 7, "newcomer": 2, "beginner": 1}


def _player(rng: Random) -> bots.Bot:
    (name,) = rng.choices(list(_PLAYERS), list(_PLAYERS.values()))
    return Newcomer() if name == "newcomer" else bots.create(name, seed=rng.getrandbits(32))


def practice(setting: Setting, lesson: Lesson, rng: Random) -> None:
    contract, terms, trump = setting
    for _ in range(_ROUNDS):
        hands = shuffled_hands(terms.deck, terms.players, rng)
        players = [_player(rng) for _ in hands]
        state = Round(contract, terms, trump, 0, 0, (), (), (0,) * terms.players, hands)
        while not state.is_over:
            state = state.play(players[state.turn].choose_card(state.view(state.turn)))
        lesson.ints[2][: terms.players] = [bits_of(terms, hand) for hand in hands]
        imitate(encoded(terms, trump).copy(), lesson, np.array([number_of(terms, each.card) for each in state.plays]))
