import pytest

from barbu.terminal.screens.local import LocalGame
from barbu.terminal.screens.setup import Plan


@pytest.fixture
def local(tmp_path):
    """Makes what ``barbu play`` runs: by default a seeded, short game in which nothing waits."""

    def game(*, ask=False, purpose="new", pace=0, seed=1, record=None, **plan):
        wanted = None if ask or purpose != "new" else Plan(**{"contracts": 3, "level": "casual"} | plan)
        return LocalGame(tmp_path / "data", wanted, purpose, [], "Ana", seed, pace, record).play

    return game
