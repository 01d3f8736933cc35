"""Games played at random, and their records."""

import json
from functools import cache
from random import Random

import msgspec

from barbu.records import Recorder, read_record, record_document
from barbu.records.format import RecordV1
from barbu.rules import Contract, Game

NAMES = ["Ana", "João", "Zoé", "李雷", "Iñigo", "Mia", "Noa"]


@cache
def random_record(listed="no-queens,barbu,trump", *, players=4, rounds=3, seed=1, slam=False):
    rng = Random(seed)
    recorder = Recorder(Game.start([map(Contract.parse, listed.split(",")) for _ in range(players)], slam=slam))
    while len((game := recorder.game).results) < rounds:
        if game.turn is None:
            recorder.deal(rng=rng)
        else:
            recorder.apply(rng.choice(game.legal_actions))
    return recorder.played(NAMES[:players])


def as_written(game):
    """With the fields of its file."""
    return msgspec.convert(record_document(game), RecordV1)


def checked(document):
    """The score sheet of a record that came as JSON, once it has been played through the rules."""
    return read_record(json.dumps(document).encode()).sheet
