"""What the Python API offers, and what it says when it is misused."""

import copy
import doctest
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import barbu
from barbu import CLASSIC, Card, Choice, Contract, Game, IllegalMoveError, Round, Suit, bots
from barbu.cli.group import run
from tests.support.deals import cards, choice, one_suit_each, played, random_hands, start

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"
MINIMUM = Contract.parse("minimum")


def test_the_api_is_these_names():
    assert " ".join(barbu.__all__) == (
        "CLASSIC Card Choice Contract Game GameView IllegalMoveError Phase Record Round RoundView Ruleset Suit bots"
    )
    assert bots.__all__ == ["LEVELS", "Bot", "appraise", "create", "draw_deal"]
    assert bots.LEVELS == ("beginner", "casual", "strong", "expert")


def test_importing_it_brings_no_heavy_library():
    script = "import sys, barbu; print({'numpy', 'msgspec', 'numba'} & set(sys.modules), barbu.Record.__name__)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set() Record\n"


def test_the_manual_names_all_of_the_api():
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL.read_text("utf-8")))))
    assert {*barbu.__all__, *bots.__all__} <= in_code


def test_the_manuals_examples_run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    run(["simulate", "--rules", "quick", "--bots", "casual", "--record", "game.json"])
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(sessions, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 20) == (0, True)


def test_a_round_is_immutable_and_keeps_nothing_of_the_callers():
    hands = one_suit_each()
    state = Round.start(MINIMUM, hands)
    hands[0].clear()
    after = state.play(Card.parse("2C"))
    assert (state.turn, len(state.legal_cards), after.turn) == (0, 13, 1)
    with pytest.raises(AttributeError):
        state.turn = 2


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card.parse("KH").suit = Suit.CLUBS
    with pytest.raises(AttributeError):
        del Card.parse("KH").suit


def test_cards_sort_by_suit_then_rank():
    assert sorted(cards("2S AC TC 9C 2H")) == cards("9C TC AC 2H 2S")


def test_values_can_be_hashed_copied_and_sent_to_another_process():
    game = Game.start([CLASSIC] * 4).deal(rng=Random(1)).apply(choice("trump", "S"))
    for value in (Card.parse("KH"), Suit.HEARTS, CLASSIC[4], game, game.view(0), game.round, game.round.view(None)):
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (twin, hash(twin)) == (value, hash(value))
    error = pickle.loads(pickle.dumps(IllegalMoveError("must-follow", suit=Suit.CLUBS)))
    assert (error.code, str(error)) == ("must-follow", "must-follow (suit=C)")


def test_hands_and_lists_may_be_any_iterables():
    state = Round.start(Contract.parse("barbu"), map(iter, one_suit_each()), chooser_list=iter(CLASSIC))
    assert state == start("barbu", one_suit_each())


def with_first_card(card, players=4):
    hands = random_hands(players, Random(1))
    hands[0][0] = card or hands[1][0]
    return hands


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: start("minimum", one_suit_each()[:2]), "player-count"),
        (lambda: start("minimum", [[]] * 8), "player-count"),
        (lambda: start("minimum", one_suit_each()[:3]), "hand-size"),
        (lambda: start("minimum", with_first_card(None)), "dealt-twice"),
        (lambda: start("minimum", with_first_card(Card.parse("2C"), players=3)), "not-in-deck"),
        (lambda: start("minimum", one_suit_each(), leader=4), "no-such-seat"),
        (lambda: start("minimum", one_suit_each(), leader=-1), "no-such-seat"),
        (lambda: start("minimum", one_suit_each()).view(-1), "no-such-seat"),
        (lambda: start("trump", one_suit_each()), "trump-needed"),
        (lambda: start("minimum", one_suit_each(), "H"), "trump-unwanted"),
        (lambda: Round.start(Contract.parse("trump"), one_suit_each(), trump="X"), "unknown-suit"),
        (lambda: Game.start([CLASSIC] * 2), "player-count"),
        (lambda: Game.start([CLASSIC, CLASSIC, CLASSIC[:5]]), "lists-differ"),
        (lambda: Game.start([[MINIMUM] * 3] * 3), "list-repeats"),
        (lambda: Game.start([CLASSIC] * 3, first_chooser=3), "no-such-seat"),
        (lambda: Game.start([CLASSIC] * 3).view(0).contracts_left(-1), "no-such-seat"),
        (lambda: Card("1", "H"), "unknown-card"),
        (lambda: replace(MINIMUM, suit=Suit.HEARTS), "use Contract.parse"),
        (lambda: bots.create("grandmaster"), "unknown-level"),
    ],
)
def test_a_bad_value_is_a_value_error(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Card.parse(None), "expected str"),
        (lambda: Suit.parse(2), "expected str"),
        (lambda: Contract.parse(MINIMUM), "expected str"),
        (lambda: Round.start("minimum", one_suit_each()), "use Contract.parse"),
        (lambda: start("minimum", with_first_card("2C")), "use Card.parse"),
        (lambda: start("barbu", one_suit_each(), chooser_list=["no-hearts"]), "use Contract.parse"),
        (lambda: start("minimum", one_suit_each(), leader=1.0), "integer"),
        (lambda: Round.start(MINIMUM, one_suit_each(), 1), "positional"),
        (lambda: Game.start([CLASSIC] * 4, 1), "positional"),
        (lambda: Game.start([["minimum", "barbu", "trump"]] * 4), "use Contract.parse"),
        (lambda: Game.start([CLASSIC] * 4).deal().apply(Choice("minimum")), "use Contract.parse"),
    ],
)
def test_a_wrong_type_is_a_type_error(attempt, message):
    with pytest.raises(TypeError, match=message):
        attempt()


@pytest.mark.parametrize("move", ["2C", None, MINIMUM, []])
def test_what_is_no_move_is_an_illegal_move(move):
    with pytest.raises(IllegalMoveError, match="not-a-move"):
        start("minimum", one_suit_each()).play(move)
    with pytest.raises(IllegalMoveError, match="not-a-move"):
        Game.start([CLASSIC] * 4).deal().apply(move)


def test_the_base_bot_plays_a_whole_game_but_never_out_of_turn():
    game, bot = Game.start([CLASSIC[5:]] * 3), bots.Bot()
    while not game.is_over:
        game = game.deal() if game.turn is None else game.apply(bot.act(game.view(game.turn)))
    assert len(game.results) == 9
    with pytest.raises(IllegalMoveError, match="not-your-turn"):
        bot.choose_card(played(start("minimum", one_suit_each()), "2C").view(0))
