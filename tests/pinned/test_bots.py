"""The moves of seeded bots, so that a change which should leave their play alone is seen to.

After a change of play that is meant, ``python -m tests.pinned.test_bots`` writes the file again.
"""

import json
from pathlib import Path
from random import Random

import pytest

from barbu import Contract, Game, bots

FILE = Path(__file__).with_name("bots.json")
# Players, slam, and the contracts of which the chooser picks one.
TABLES = [
    (4, False, "minimum,no-hearts,no-queens,barbu,salad,bonus-salad,trump,maximum"),
    (3, True, "with-spades,no-kings/reversed,misery"),
    (5, True, "barber:AS,no-tricks:0:0:30:30,with-tricks:15:15:15:15"),
    (6, False, "salad:spades:tens:AC/reversed,with-aces,no-clubs"),
    (7, True, "trump/reversed,maximum,barbu"),
]
ROUNDS = {"beginner": 6, "casual": 6, "strong": 6, "expert": 1}
# Processors round floating point differently, which now and then tips a search between two equal moves.
SHARE_THAT_MAY_DIFFER = {"beginner": 0, "casual": 0, "strong": 0.005, "expert": 0.01}


def _word(action):
    return f"{action.contract}:{action.trump}" if isinstance(action, tuple) else str(action)


def play(level, script=None):
    """The bots' moves, a line to a round. With a script, the game follows it whatever they choose."""
    rounds = []
    for number, (players, slam, listed) in enumerate(TABLES):
        game, rng = Game.start([list(map(Contract.parse, listed.split(",")))] * players, slam=slam), Random(number)
        seats = [bots.create(level, seed=seat) for seat in range(players)]
        for _ in range(ROUNDS[level]):
            game, moves = game.deal(rng=rng), []
            while game.turn is not None:
                moves.append(_word(seats[game.turn].act(game.view(game.turn))))
                made = script[len(rounds)].split()[len(moves) - 1] if script else moves[-1]
                game = game.apply(next(action for action in game.legal_actions if _word(action) == made))
            rounds.append(" ".join(moves))
    return rounds


@pytest.mark.parametrize("level", bots.LEVELS)
def test_seeded_bots_make_the_pinned_moves(level):
    pinned = json.loads(FILE.read_text("utf-8"))[level]
    pairs = list(zip(" ".join(play(level, pinned)).split(), " ".join(pinned).split(), strict=True))
    assert sum(now != then for now, then in pairs) <= SHARE_THAT_MAY_DIFFER[level] * len(pairs)


if __name__ == "__main__":
    FILE.write_text(json.dumps({level: play(level) for level in bots.LEVELS}, indent=1) + "\n", "utf-8")
