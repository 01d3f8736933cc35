"""A round's verdicts in the form in which they are kept, so that no round is judged twice."""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from importlib.metadata import version

import msgspec

from barbu.bots.levels import is_accelerated
from barbu.coach.hints import Valued
from barbu.coach.review import Grade, Verdict, decisions, mistake
from barbu.coach.study import StudiedRound, Study
from barbu.table import events as ev

_Figures = tuple[str, float, float, float]
_Kept = list[tuple[Grade, tuple[_Figures, ...]]]


@cache
def _judge() -> tuple[str, bool]:
    return version("barbu"), is_accelerated()


def keys_of(study: Study) -> Iterator[str]:
    """For each round, a digest of all that its verdicts depend on. It tells nothing of a player or a card."""
    encode = msgspec.json.Encoder(order="deterministic").encode
    so_far = sha256(encode([_judge(), ev.GameStarted.of(study.rounds[0].dealt.sheet), study.seat]))
    for each in study.rounds:
        own = so_far.copy()
        hands = [[card.index for card in hand] for hand in each.dealt.dealt]
        own.update(encode([hands, [str(action) for _, action in each.actions], each.own]))
        yield own.hexdigest()[:32]
        so_far.update(encode(ev.RoundScored.of(*each.entry)))


def as_text(verdicts: Sequence[Verdict]) -> str:
    def figures(valued: Valued) -> _Figures:
        return str(valued.action), valued.points, valued.behind, valued.error

    kept: _Kept = [
        (grade, (figures(fault.played), figures(fault.better)) if fault else ()) for _, grade, fault in verdicts
    ]
    return msgspec.json.encode(kept).decode()


def from_text(studied: StudiedRound, text: str) -> list[Verdict]:
    verdicts = []
    for decision, (grade, compared) in zip(decisions(studied), msgspec.json.decode(text, type=_Kept), strict=True):
        if compared:
            actions = {str(action): action for action in decision.view.legal_actions}
            verdicts.append(mistake(decision, *(Valued(actions[name], *rest) for name, *rest in compared)))
        else:
            verdicts.append(Verdict(decision.trick, grade))
    return verdicts
