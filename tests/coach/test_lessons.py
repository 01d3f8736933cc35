import pytest

from barbu.coach import hints, lessons
from barbu.protocol.requests import LESSONS
from barbu.rules import InputError


def endings(current, own_cards):
    """The learner's score in every way that the bots could play."""
    if current.is_over:
        return {current.scores[0]}
    cards = own_cards(current.view(0)) if current.turn == 0 else current.legal_cards
    return {score for card in cards for score in endings(current.play(card), own_cards)}


def opening(number):
    game, _, actions, *_ = lessons.lesson(number)
    for action in actions:
        game = game.apply(action)
    assert not any(game.round.taken)
    return game.round


def as_advised(view):
    advised = lessons.by_maxim(view)
    return [advised[0]] if advised else view.legal_cards


@pytest.mark.parametrize(("number", "tricks"), [(1, 4), (2, 5)])
def test_whoever_follows_the_guide_takes_no_points_whatever_the_bots_do(number, tricks):
    current = opening(number)
    assert len(current.hands[0]) == tricks
    assert endings(current, as_advised) == {0}


def test_the_second_lesson_can_be_got_wrong():
    assert max(endings(opening(2), lambda view: view.legal_cards[-1:])) > 0


@pytest.mark.parametrize("number", [0, LESSONS + 1])
def test_there_are_as_many_lessons_as_the_protocol_says(number):
    assert lessons.lesson(LESSONS)
    with pytest.raises(InputError, match="no-such-lesson"):
        lessons.lesson(number)


@pytest.mark.parametrize(
    ("number", "moves", "taught"),
    [(5, [], "double 3"), (6, [], "bid 3"), (6, ["bid 3", "pass", "pass", "accept"], "trump S")],
)
def test_a_hint_has_nothing_clearly_better_than_the_call_that_a_lesson_teaches(number, moves, taught):
    game, _, actions, *_ = lessons.lesson(number)
    for move in [*map(str, actions), *moves]:
        game = game.apply(game.parse(move))
    (option,) = [each for each in hints.hint(game.view(0)).options if str(each.action) == taught]
    assert not option.is_clearly_behind
