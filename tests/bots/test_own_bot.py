import multiprocessing
import sys
from random import Random

import pytest

from barbu import CLASSIC, Game
from barbu.bots import own_bot
from barbu.bots.levels import rule_of_thumb

GAME = Game.start([CLASSIC] * 3).deal(rng=Random(1))
GAME = GAME.apply(GAME.legal_actions[0])
VIEW = GAME.view(0)


def test_each_seat_of_each_game_keeps_one_bot_until_the_game_ends(own_bots):
    second = GAME.apply(GAME.legal_actions[0]).view(1)
    others = set(multiprocessing.active_children())
    with own_bots.start("mine:Diarist") as bot:
        for seed, (game, view) in enumerate([("a", VIEW), ("a", second), ("b", VIEW), ("a", VIEW)]):
            assert bot.move(game, view, seed).result() == (view.legal_actions[-1], True, False)
        bot.end("a")
        bot.move("a", VIEW, 4).result()
    assert [entry[:2] for entry in own_bots.diary()] == [(0, 0), (1, 0), (2, 0), (0, 1), (4, 0)]
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize(
    ("name", "code", "detail"), [("Broken", "bot-failed", "KeyError"), ("Cheat", "bot-illegal-move", "lambda")]
)
def test_a_fault_gives_casuals_move_and_is_told_once_a_game(own_bots, name, code, detail):
    with own_bots.start(f"mine:{name}") as bot:
        answers = [bot.move(game, VIEW, 0).result() for game in "aaaaab"]
    assert {(answer.action, answer.is_own) for answer in answers} == {(rule_of_thumb(VIEW), False)}
    assert [answer.is_news for answer in answers] == [True, False, False, False, False, True]
    assert [(fault.error.code, detail in str(fault.error)) for fault in own_bots.faults] == [(code, True)] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="There the whole process is ended")
def test_a_slow_move_is_stopped_where_it_is_and_the_bot_plays_on(own_bots, monkeypatch):
    monkeypatch.setattr(own_bot, "_STOPPING_SECONDS", 60)
    with own_bots.start("mine:Stuck", seconds=1) as bot:
        assert [bot.move("a", VIEW, 0).result().is_own for _ in range(2)] == [False, True]
    (fault,) = own_bots.faults
    assert (fault.error.code, "time.sleep(60)" in fault.frames[-1]) == ("bot-too-slow", True)


@pytest.mark.parametrize(("name", "code", "seconds"), [("Deaf", "bot-too-slow", 0.1), ("Fatal", "bot-crashed", 60)])
def test_a_bot_that_keeps_stalling_sits_out_the_game_but_not_the_next(own_bots, monkeypatch, name, code, seconds):
    monkeypatch.setattr(own_bot, "_STOPPING_SECONDS", 0)
    monkeypatch.setattr(own_bot, "MOST_STALLS", 2)
    with own_bots.start(f"mine:{name}", seconds) as bot:
        assert {bot.move(game, VIEW, 0).result().action for game in "aaaab"} == {rule_of_thumb(VIEW)}
    assert [fault.error.code for fault in own_bots.faults] == [code, "bot-given-up", code]


def test_stopping_does_not_wait_for_a_move(own_bots):
    with own_bots.start("mine:Deaf", seconds=600) as bot:
        moves = [bot.move("a", VIEW, 0) for _ in range(2)]
    assert (all(move.done() for move in moves), own_bots.faults) == (True, [])


def test_a_bot_that_is_slow_to_load_is_said_to_be_loading(own_bots, monkeypatch):
    monkeypatch.setattr(own_bot, "_SILENT_LOADING_SECONDS", 0)
    with own_bots.start("mine:Last") as bot:
        assert bot.move("a", VIEW, 0).result().is_own
    assert [fault.error.code for fault in own_bots.faults] == ["bot-still-loading"]
