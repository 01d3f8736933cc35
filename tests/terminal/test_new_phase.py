"""The terminal plays a phase that it has never heard of, from the server's prompt alone."""

import pytest

from tests.support import vows
from tests.support.terminal import DOWN, ENTER, at_terminal


@pytest.fixture(autouse=True)
def _vowing(monkeypatch):
    vows.install(monkeypatch)


async def reach_the_question(player, answer):
    while (await player.hears(r"Your turn to (?:choose a contract|(say yes or no))"))[1] is None:
        player.send(answer)


async def test_by_keys_and_again_after_a_restart(local):
    async with at_terminal(local(players=3), keys=True) as player:
        await reach_the_question(player, ENTER)
        await player.does("t", "say yes or no")
    async with at_terminal(local(purpose="resume"), keys=True) as player:
        await player.hears("^Yes$")
        await player.does(DOWN, "^No$")
        await player.does("d", "You say no")
        await player.does(ENTER, "Ana says no")
        await player.hears("^Your turn( to lead)?\\.")


@pytest.mark.parametrize(("typed", "said"), [("yes", "yes"), ("NO", "no"), ("choose 2", "no")])
async def test_by_typing(local, typed, said):
    async with at_terminal(local(players=7)) as player:
        await reach_the_question(player, "1")
        await player.does(typed, f"Ana says {said}")
