"""Games played at random, as records."""

from functools import cache
from random import Random

from barbu.records import Recorder
from barbu.rules import Contract, Game

NAMES = ["Ana", "João", "Zoé", "李雷", "Iñigo", "Mia", "Noa"]


@cache
def random_record(listed="no-queens,barbu,trump", *, players=4, rounds=3, seed=1, slam=False):
    rng, recorder = Random(seed), Recorder()
    game = Game.start([map(Contract.parse, listed.split(",")) for _ in range(players)], slam=slam)
    recorder.observe(game)
    while len(game.results) < rounds:
        game = game.deal(rng=rng) if game.turn is None else game.apply(rng.choice(game.legal_actions))
        recorder.observe(game)
    return recorder.record(NAMES[:players])
