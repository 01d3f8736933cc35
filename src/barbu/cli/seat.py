"""What ``barbu play`` and ``barbu join`` share."""

from collections.abc import Awaitable, Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from barbu.bots.levels import DEFAULT_LEVEL
from barbu.cli import options
from barbu.narration.voice import Voice
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io import console
from barbu.terminal.screens.setup import Plan

Command = Callable[..., None]


def planned(*, waits_for_people: bool = False) -> Callable[[Command], Command]:
    """Adds the flags that describe a game, and passes them as ``plan``, which is ``None`` if none is given."""

    def decorate(command: Command) -> Command:
        @options.game
        @wraps(command)
        def with_plan(**flags: Any) -> None:
            names = ("players", "rules", "mode", "contracts", "contract_list", "slam", "bots")
            players, rules, mode, contracts, custom, slam, level = given = [flags.pop(name) for name in names]
            game = options.game_options(Voice.of(flags["lang"]), mode, contracts, custom, rules)
            # An online table may open with fewer seats than its game needs.
            is_short = waits_for_people and (players or 1) < game.rules.settings.players[0]
            seats = (players or 1) if is_short else options.table_size(game.rules, players)
            plan = Plan(seats, game.mode, game.contracts, game.custom, slam, level or DEFAULT_LEVEL, game.rules)
            command(plan=plan if any(given) else None, **flags)

        return with_plan

    return decorate


def run(main: Callable[[console.Console], Awaitable[None]], *, lang: str, typed: bool, plain: bool, data: Path) -> None:
    try:
        console.run(main, lang=lang, typed=typed, plain=plain, data=data)
    except RefusalError as refusal:
        raise click.ClickException(refusal.text) from None


def data_flags(data: Path) -> list[str]:
    """What to add to a command so that it finds the same games."""
    return [] if data == options.default_data() else ["--data", str(data)]
