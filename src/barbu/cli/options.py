"""The flags that mean the same wherever they apply. Each decorator passes an argument of its own name.

Those that describe a game are ``None`` when not given; ``game_options`` folds the ones about contracts together.
"""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click
from click.core import ParameterSource

from barbu.bots import LEVELS
from barbu.cli.language import system_language
from barbu.narration.parsing import read_list
from barbu.narration.voice import LANGUAGES, Voice, language_of
from barbu.protocol.options import LONGEST_PACE
from barbu.rules import CLASSIC_RULES, LIST_SIZES, PLAYER_COUNTS, InputError, Mode, Ruleset
from barbu.rules.errors import excerpt
from barbu.rules.lists import ContractList
from barbu.terminal.io.lines import is_garbled
from barbu.terminal.io.saved_rules import named_rules
from barbu.text import checked_name

Command = TypeVar("Command", bound=Callable[..., Any])


class _Language(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(language_of(value) or value, param, ctx)


class Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        with_point: Any = str(value).replace(",", ".")
        seconds: float = super().convert(with_point, param, ctx)
        if math.isnan(seconds):
            self.fail("", param, ctx)
        return seconds


class _BotName(click.types.StringParamType):
    """A level, or a user's own bot as ``module:Class``. Nothing is imported yet."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if (name := str(value).strip()).lower() in LEVELS:
            return name.lower()
        if name.endswith(".py") or not (found := re.fullmatch(r"([\w.]+?)(?:(?:\.py)?:([\w.]+)|\.(\w+))", name)):
            raise InputError("unknown-bot", text=excerpt(name), levels=LEVELS)
        if ctx and param and ctx.get_parameter_source(str(param.name)) is ParameterSource.ENVIRONMENT:
            raise InputError("bot-from-environment", text=excerpt(name))
        return f"{found[1]}:{found[2] or found[3]}"


class _NewFile(click.Path):
    """Refused at once, rather than after an hour of play, if it could not be written."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from barbu.terminal.io.record_files import is_stream

        path = Path(str(super().convert(value, param, ctx)))
        # A record is drafted beside its file, so the folder must be writable even where the file exists.
        folder = Path(os.path.realpath(path)).parent
        if path.is_dir() or not (is_stream(path) or (folder.is_dir() and os.access(folder, os.W_OK))):
            self.fail("", param, ctx)
        return path


class _Text(click.types.StringParamType):
    """Bytes that could not be decoded would otherwise be dropped, and "José" would become "Jos"."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if is_garbled(value):
            raise InputError("argument-garbled", text=excerpt(value))
        return str(value)


TEXT = _Text()
BOT = _BotName()


def _parsed(parse: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str | None], object]:
    return lambda _context, _flag, text: None if text is None else parse(text)


def _list_in_words(context: click.Context, _flag: click.Parameter, text: str | None) -> ContractList | None:
    return None if text is None else read_list(Voice.of(context.params["lang"]), text)


def default_data() -> Path:
    from platformdirs import user_data_path

    return user_data_path("barbu", appauthor=False)


players = click.option("--players", type=click.IntRange(PLAYER_COUNTS[0], PLAYER_COUNTS[-1]), metavar="N")
rules = click.option("--rules", type=TEXT, metavar="RULES", callback=_parsed(named_rules))
mode = click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    metavar="MODE",
    callback=_parsed(Mode),
)
contracts = click.option("--contracts", type=click.IntRange(LIST_SIZES[0], LIST_SIZES[-1]), metavar="N")
contract_list = click.option("--list", "contract_list", type=TEXT, metavar="LIST", callback=_list_in_words)
slam = click.option("--slam", is_flag=True)
bots = click.option("--bots", type=BOT, metavar="LEVEL")
bot_time = click.option("--bot-time", type=Seconds(0.1, 86_400), default=10, metavar="SECONDS")
seed = click.option("--seed", type=int, metavar="N")
# Eager, since --list is read in this language.
lang = click.option(
    "--lang", type=_Language(LANGUAGES), default=system_language, metavar="|".join(LANGUAGES), is_eager=True
)
name = click.option("--name", type=TEXT, metavar="NAME", callback=_parsed(checked_name))
pace = click.option("--pace", type=Seconds(0, LONGEST_PACE), metavar="SECONDS")
record = click.option("--record", type=_NewFile(dir_okay=False, readable=False, writable=True), metavar="FILE")
data = click.option("--data", type=click.Path(file_okay=False, path_type=Path), default=default_data, metavar="DIR")
typed = click.option("--typed", is_flag=True)
plain = click.option("--plain", is_flag=True)


def game(command: Command) -> Command:
    """``--players``, ``--rules``, ``--mode``, ``--contracts``, ``--list``, ``--slam`` and ``--bots``."""
    return players(rules(mode(contracts(contract_list(slam(bots(command)))))))


class GameOptions(NamedTuple):
    mode: Mode
    contracts: int
    custom: ContractList
    rules: Ruleset


def game_options(
    voice: Voice, mode: Mode | None, contracts: int | None, custom: ContractList | None, rules: Ruleset | None
) -> GameOptions:
    """Fills in the defaults, and refuses flags that contradict ``--rules`` or ``--list``."""
    rules = rules or CLASSIC_RULES
    for flag, given in {"--mode": mode, "--contracts": contracts, "--list": custom}.items():
        if given and not rules.has_modes:
            raise refusal(voice("usage-only-playroom", name=flag))
    if custom is None:
        return GameOptions(mode or Mode.CLASSIC, contracts or LIST_SIZES[-1], (), rules)
    if mode not in (None, Mode.CUSTOM):
        raise refusal(voice("usage-conflict", first="--list", second=f"--mode {mode}"))
    if contracts not in (None, len(custom)):
        raise refusal(voice("usage-list-length", count=len(custom), contracts=contracts))
    return GameOptions(Mode.CUSTOM, len(custom), custom, rules)


def table_size(rules: Ruleset, players: int | None) -> int:
    """The one asked for, provided that the rules allow it, or else their usual one."""
    if players is not None:
        rules.check_size(players)
    return players or rules.usual_table


def refusal(message: str) -> click.UsageError:
    """Bad usage, with a message that is already worded."""
    return click.UsageError(message, click.get_current_context(silent=True))
