"""The policy's practice: self-play."""

from random import Random

from barbu.bots.tricks.encoding import encoded
from training.native import practise
from training.selfplay import Lesson
from training.tables import Setting

_ROUNDS = 300


def practice(setting: Setting, lesson: Lesson, _rng: Random) -> None:
    practise(encoded(setting.terms, setting.trump).copy(), lesson, _ROUNDS)
