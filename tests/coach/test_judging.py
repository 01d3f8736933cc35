"""These positions have answers that the rules alone settle, so they hold however the bots are tuned."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from barbu.coach import hints, lessons, review, study
from barbu.coach.hints import Valued
from barbu.coach.review import Decision, Grade
from barbu.coach.words import hint_text
from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import Card, Family
from barbu.table.state import BOT_NAMES
from tests.support.records import random_record

KING = Card.parse("KH")


def after(lesson, plays=""):
    exercise = lessons.lesson(lesson)
    game = exercise.dealt
    for action in (*exercise.actions, *map(Card.parse, plays.split())):
        game = game.apply(action)
    return game


def last_queens():
    """Playing last on the queen of hearts, with the king and the 4 of hearts."""
    return after(2, "AS 8S 6S QS KS 7S 5S 3S 9H QH 6H")


def test_a_blunder_is_found_with_the_better_card_and_a_reason():
    view = last_queens().view(0)
    verdict = review.judge(Decision(11, view, KING))
    assert verdict.grade is Grade.MISTAKE
    assert verdict.fault.better.action == Card.parse("4H")
    assert verdict.fault.reason.kind == "ducks"
    assert 5 <= verdict.fault.cost <= 45
    assert review.judge(Decision(11, view, Card.parse("4H"))).grade is Grade.SOUND


def certain_blunders():
    """Last to play on the king of hearts, with one card that takes it and one that does not."""
    for seed in range(200):
        for studied in study.study_of(random_record("barbu,barber,barbu/reversed", rounds=1, seed=seed), 0).rounds:
            *_, (game, _) = studied.positions()
            scores = {card: game.apply(card).round.scores[game.turn] for card in game.legal_actions}
            if len(set(scores.values())) > 1 and all(game.apply(card).round.is_over for card in scores):
                yield game.view(game.turn), scores


def test_where_the_rules_give_the_cost_the_review_gives_the_same():
    found = list(islice(certain_blunders(), 4))
    assert len(found) == 4
    for view, scores in found:
        fault = review.judge(Decision(1, view, max(scores, key=scores.get))).fault
        assert (fault.cost, scores[fault.better.action]) == (60, min(scores.values()))


def test_a_move_with_no_real_choice_is_not_searched(monkeypatch):
    monkeypatch.setattr(review, "valued", None)
    assert review.judge(Decision(10, after(1).view(1), Card.parse("TS"))).grade is Grade.FORCED


def test_a_hint_with_no_real_choice_thinks_little():
    forced, free = after(1).view(1), last_queens().view(0)
    assert hints.hint(forced).options == hints.valued(forced, effort=0.1) != hints.valued(forced)
    assert hints.hint(free).options == hints.valued(free)


@pytest.mark.parametrize(
    ("behind", "error", "grade"), [(20, 1, Grade.MISTAKE), (20, 7, Grade.SOUND), (2.5, 0, Grade.SOUND)]
)
def test_a_difference_within_the_noise_is_no_mistake(monkeypatch, behind, error, grade):
    figures = [Valued(Card.parse("4H"), 0, 0, 0), Valued(KING, behind, behind, error)]
    monkeypatch.setattr(review, "valued", lambda view, effort=1: figures)
    assert review.judge(Decision(11, last_queens().view(0), KING)).grade is grade


def test_a_hint_does_not_change_when_the_hidden_cards_do():
    game = after(2, "AS 8S 6S")
    mine, left, across, right = game.round.hands
    swapped = replace(
        game, phases=(game.phases[0], replace(game.round, hands=(mine, across, right, left))), dealt=game.dealt[::-1]
    )
    hint = hints.hint(game.view(0))
    assert hints.hint(swapped.view(0)) == hint
    assert (hint.options[0].action, hint.reason.kind) == (Card.parse("QS"), "falls-under")
    assert hint.runner_up.action == Card.parse("3S")


def test_a_hint_says_the_pick_the_reason_and_the_gap():
    hint = hints.hint(lessons.lesson(3).dealt.view(0))
    assert hint.options[0].action == lessons.BEST_CHOICE
    said = hint_text(Voice.of("en"), BOT_NAMES, hint)
    assert said.startswith(
        "Hint: choose Trump in spades. You hold 5 spades, and none of your suits is longer. Expect -"
    )
    assert "Next best is" in said
    level = hint._replace(runner_up=hint.runner_up._replace(behind=4, error=2))
    assert hint_text(Voice.of("en"), BOT_NAMES, level).endswith("which is not clearly worse.")
    close = hint._replace(runner_up=hint.runner_up._replace(behind=1.5, error=0))
    assert ["1,5" in hint_text(Voice.of(lang), BOT_NAMES, close) for lang in LANGUAGES] == [
        lang != "en" for lang in LANGUAGES
    ]


def test_decisions_hold_only_what_the_seat_saw():
    for studied in study.study_of(random_record(), 1).rounds:
        decisions = review.decisions(studied)
        assert [each.trick for each in decisions] == [*range(studied.chooser != 1, len(studied.ended.round.tricks) + 1)]
        for trick, view, action in decisions:
            assert view.seat == 1
            assert action in view.legal_actions
            assert len(view.results) == studied.number - 1
            assert len(view.hand) == 13 - max(trick - 1, 0)


def test_losses_add_up_by_family():
    studied = study.study_of(random_record("no-queens,no-kings,barbu", rounds=12), 0)
    rng = Random(1)
    costs = [[rng.randint(3, 30) for _ in range(rng.randint(0, 2))] for _ in studied.rounds]
    faults = [[review.Fault(None, Valued(KING, 0, cost, 0), None, None) for cost in each] for each in costs]
    verdicts = [[review.Verdict(1, Grade.MISTAKE, fault) for fault in each] for each in faults]
    barbu = [
        cost for each, its in zip(studied.rounds, costs, strict=True) for cost in its if each.entry.choice.contract.card
    ]
    losses = {loss.family: loss for loss in review.losses(studied, verdicts)}
    assert losses[Family.CARD] == (Family.CARD, 4, len(barbu), sum(barbu))
    assert (losses[Family.RANK].rounds, losses[Family.RANK].points) == (8, sum(map(sum, costs)) - sum(barbu))
