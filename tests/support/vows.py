"""A phase that Barbu does not have: before the first card, each player says yes or no to doubling their own score.

It is built as docs/architecture.md says, and touches only the rules, the words and the bots.
"""

import sys
from dataclasses import dataclass, replace
from enum import StrEnum

import pytest

from barbu.bots.levels import STRATEGIES
from barbu.narration.phases import WORDS
from barbu.protocol.lines import Line
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import InputError
from barbu.rules.phases import PHASES
from barbu.rules.phases.base import PhaseState
from barbu.table import setup
from tests.support.server import Server

ORDER = ("choosing", "vowing", "playing")
QUESTION = "Will you double your score?"


class Vow(StrEnum):
    YES = "yes"
    NO = "no"


@dataclass(frozen=True)
class Vowing(PhaseState):
    phase = "vowing"
    action_type = Vow

    turn: int
    vows: tuple[Vow | None, ...]

    @classmethod
    def begin(cls, sheet, hands, earlier):
        return cls(sheet.chooser, (None,) * sheet.players)

    @staticmethod
    def parse(text):
        if text not in tuple(Vow):
            raise InputError("not-now")
        return Vow(text)

    @property
    def is_over(self):
        return all(self.vows)

    @property
    def legal_actions(self):
        return tuple(Vow)

    def check(self, action):
        """Either answer is always legal."""

    def apply(self, seat, action):
        return Vowing((seat + 1) % len(self.vows), (*self.vows[:seat], action, *self.vows[seat + 1 :]))

    def settle(self, score):
        pairs = zip(score.scores, self.vows, strict=True)
        return score._replace(scores=tuple(2 * points if vow is Vow.YES else points for points, vow in pairs))


class Words:
    def acted(self, scene, game, event):
        return [Line("vow", f"{scene.names[event.seat]} says {event.action}.", event.seat)]

    def whose_turn(self, scene, seat):
        return f"{scene.names[seat]} is to say yes or no."

    def your_turn(self, scene, game):
        return "Your turn to say yes or no."

    def prompt(self, scene, game):
        options = [PromptOption(vow.title(), vow, description=f"You say {vow}.") for vow in Vow]
        return Prompt(QUESTION, "Answers", tuple(options))


def by_seat(view, skill):
    return Vow.YES if view.seat % 2 else Vow.NO


def install(monkeypatch):
    rules_for = setup.rules_for
    monkeypatch.setitem(PHASES, Vowing.phase, Vowing)
    monkeypatch.setitem(WORDS, Vowing.phase, Words())
    monkeypatch.setitem(STRATEGIES, Vowing.phase, by_seat)
    monkeypatch.setattr(setup, "rules_for", lambda room, rng: replace(rules_for(room, rng), phases=ORDER))


class VowingServer(Server):
    program = (sys.executable, "-m", __spec__.name)


if __name__ == "__main__":
    from barbu.cli import main

    install(pytest.MonkeyPatch())
    main()
