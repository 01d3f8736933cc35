"""Judges a seat's moves, each on what that seat could see when it was made."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from barbu.coach.hints import Valued, is_forced, scale, valued
from barbu.coach.reasons import Reason, reason_for
from barbu.coach.study import StudiedRound, Study
from barbu.rules import Action, ContractKind, Family, GameView

LEAST_MISTAKE = 3
"""In points of the default game. The search plays imperfectly, so a smaller difference may be its own error."""

# Shares of a hint's playouts. Each look has deals of its own, so that bad luck is not counted twice.
_LOOKS = (0.08, 0.3, 1.0)
# A cost is known well enough once its standard error is this share of it.
_PRECISION = 0.2


class Grade(StrEnum):
    FORCED = "forced"
    SOUND = "sound"
    MISTAKE = "mistake"


class Decision(NamedTuple):
    trick: int
    """The step of the review: from 1, and 0 for the choice of contract and the calls."""
    view: GameView
    action: Action


class Fault(NamedTuple):
    view: GameView
    played: Valued
    better: Valued
    reason: Reason

    @property
    def cost(self) -> int:
        return round(self.played.behind)


class Verdict(NamedTuple):
    trick: int
    grade: Grade
    fault: Fault | None = None


class Loss(NamedTuple):
    family: Family | ContractKind
    rounds: int
    mistakes: int
    points: int


def decisions(studied: StudiedRound) -> list[Decision]:
    return [
        Decision(step, game.view(studied.seat), action)
        for place, (step, (game, action)) in enumerate(zip(studied.steps(), studied.positions(), strict=True))
        if place in studied.own
    ]


def judge(decision: Decision) -> Verdict:
    """The first look only clears moves. Longer ones follow until the move is clearly sound, or its cost is known."""
    trick, view, action = decision
    if is_forced(view):
        return Verdict(trick, Grade.FORCED)
    least = max(1.0, LEAST_MISTAKE * scale(view))
    for effort in _LOOKS:
        options = valued(view, effort=effort)
        played = _find(options, action)
        if played.behind + 1.5 * played.error < least:
            break
        is_known = (
            effort > _LOOKS[0]
            and played.error < _PRECISION * played.behind
            and played.behind - 2 * played.error > least
        )
        if is_known or (effort == _LOOKS[-1] and played.behind >= least and played.is_clearly_behind):
            return mistake(decision, played, options[0])
    return Verdict(trick, Grade.SOUND)


def mistake(decision: Decision, played: Valued, better: Valued) -> Verdict:
    trick, view, action = decision
    return Verdict(trick, Grade.MISTAKE, Fault(view, played, better, reason_for(view, better.action, unlike=action)))


def judge_round(studied: StudiedRound) -> list[Verdict]:
    return [judge(decision) for decision in decisions(studied)]


def points_lost(verdicts: Iterable[Verdict]) -> int:
    return sum(verdict.fault.cost for verdict in verdicts if verdict.fault)


def losses(study: Study, verdicts: Sequence[Sequence[Verdict]]) -> list[Loss]:
    """For each family that was played, the costliest first."""
    rounds: dict[Family | ContractKind, list[Sequence[Verdict]]] = {each: [] for each in (*Family, *ContractKind)}
    for studied, judged in zip(study.rounds, verdicts, strict=True):
        rounds[studied.entry.choice.contract.style].append(judged)
    found = []
    for family, its_rounds in rounds.items():
        faulted = [verdict for judged in its_rounds for verdict in judged if verdict.fault]
        found.append(Loss(family, len(its_rounds), len(faulted), points_lost(faulted)))
    return sorted((loss for loss in found if loss.rounds), key=lambda loss: -loss.points)


def _find(options: Sequence[Valued], action: Action) -> Valued:
    return next(option for option in options if option.action == action)
