"""A phase that the host has never heard of is played, saved and recorded like any other."""

import json
from random import Random

import pytest

from barbu.bots import LEVELS, Bot, create
from barbu.records import read_record
from barbu.rules import BarbuError, Contract, Game, Ruleset
from tests.support import vows
from tests.support.clients import sit_down


@pytest.fixture
async def table(house, monkeypatch):
    """Ana, Bia and a bot, when it is first Ana's turn to say yes or no."""
    vows.install(monkeypatch)
    ana, bia = await house.players("Ana", "Bia")
    await sit_down(ana, bia, bots=1, hints=True)
    await house.play_until([ana, bia], lambda: ana.phase == "vowing" and ana.to_act)
    return ana, bia


async def test_only_the_seat_to_act_is_asked_and_everybody_hears_the_answer(house, table):
    ana, bia = table
    assert ana.view["turn"]["prompt"]["question"] == vows.QUESTION
    assert (bia.view["turn"].get("prompt"), bia.view["turn"]["text"]) == (None, "Ana is to say yes or no.")
    assert await bia.refusal("act", step=bia.step, action="yes") == "not-your-turn"
    assert await ana.refusal("act", step=ana.step, action="perhaps") == "not-now"
    assert await ana.refusal("play", step=ana.step, card=ana.view["hand"][0]["card"]) == "not-now"
    assert await ana.refusal("hint", step=ana.step) == "no-hint-here"
    await ana.do("act", step=(step := ana.step), action="yes")
    assert await ana.refusal("act", step=step, action="no") == "stale-move"
    await house.settle()
    assert "Ana says yes." in bia.heard("vow")


async def test_it_goes_on_after_a_restart(house, table):
    ana, bia = table
    await ana.do("act", step=ana.step, action="yes")
    await house.settle()
    before = [(each.view["turn"], each.view["hand"]) for each in table]
    assert bia.phase == "vowing" or bia.view["round"]["chooser"] == 1
    await house.restart()
    for each in table:
        await each.come_back()
    await house.settle()
    assert [(each.view["turn"], each.view["hand"]) for each in table] == before
    await house.play_until(table, lambda: ana.finished)


async def test_the_clock_answers_for_somebody_who_does_not(house, table):
    ana, _ = table
    await ana.do("configure", options={"clock": 10})
    await house.advance(10)
    assert "Ana says no." in ana.heard("vow")


async def test_its_record_holds_the_answers_and_is_reviewed(house, table, monkeypatch):
    ana, _ = table
    await house.play_until(table, lambda: ana.finished)
    text = (await ana.do("download", code=ana.code, format="json"))["text"]
    document, played = json.loads(text), read_record(text.encode())
    assert (document["version"], document["rules"]["phases"]) == (2, list(vows.ORDER))
    assert {action for each in document["rounds"] for _, action in each["actions"][1:4]} == {"yes", "no"}
    assert list(played.sheet.totals) == ana.view["tally"]["totals"]
    await ana.do("open-review", code=ana.code)
    assert (await ana.do("review-round", round=1))["tricks"]
    monkeypatch.undo()
    with pytest.raises(BarbuError) as refusal:
        read_record(text.encode())
    assert "unknown-rules" in repr(vars(refusal.value))


async def test_a_node_that_lacks_the_phase_refuses_the_game_and_harms_nothing(house, table, monkeypatch):
    ana, _ = table
    monkeypatch.undo()
    await house.restart()
    await ana.connect()
    assert await ana.refusal("join", code=ana.code) == "unknown-rules"
    vows.install(monkeypatch)
    await ana.come_back()
    assert (ana.phase, ana.to_act) == ("vowing", True)


@pytest.mark.parametrize("level", [*LEVELS, "anybody's own"])
def test_bots_answer_and_the_answers_count(level, monkeypatch):
    vows.install(monkeypatch)
    bot = create(level, seed=1) if level in LEVELS else Bot()
    listed = tuple(map(Contract.parse, ["no-queens", "barbu", "minimum"]))
    game = Game.of(Ruleset((listed,), phases=vows.ORDER), players=4).deal(rng=Random(1))
    while game.turn is not None:
        game = game.apply(bot.act(game.view(game.turn)))
    factors = (1, 2, 1, 2) if level in LEVELS else (2, 2, 2, 2)
    assert game.totals == tuple(factor * points for factor, points in zip(factors, game.round.scores, strict=True))
    assert game.totals != game.round.scores
