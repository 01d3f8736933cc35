"""Starts a user's own bot. Only a flag's value comes here, and so no other text is ever imported."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING

import click

from barbu.narration.voice import Voice
from barbu.rules import GameView
from barbu.table.programs import is_own_bot

if TYPE_CHECKING:
    from barbu.bots.own_bot import OwnBot
    from barbu.bots.own_bot_process import Fault


def started(name: str, seconds: float, voice: Voice) -> OwnBot:
    """To be entered, which raises ``InputError`` if it cannot be loaded."""
    from barbu.bots.own_bot import OwnBot

    return OwnBot(name, seconds, partial(_report, voice))


def if_named(level: str | None, seconds: float, voice: Voice) -> AbstractContextManager[OwnBot | None]:
    """For the value of ``--bots``."""
    return started(level, seconds, voice) if level and is_own_bot(level) else nullcontext()


def _report(voice: Voice, fault: Fault, view: GameView | None) -> None:
    from barbu.narration.errors import explain

    lines = [explain(voice, fault.error), *(frame.rstrip() for frame in fault.frames)]
    if view:
        legal = ", ".join(map(str, view.legal_actions))
        lines.append(voice("own-bot-position", round=view.round_number, legal=legal))
    click.echo("\n".join(lines), err=True)
