"""The questions before a game against bots."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from barbu.bots.levels import DEFAULT_LEVEL, LEVELS
from barbu.narration.games import minutes
from barbu.narration.names import level_name
from barbu.narration.options import described
from barbu.protocol.options import OptionChanges, Options
from barbu.protocol.requests import Open
from barbu.records.rule_files import write_rules
from barbu.rules import CLASSIC_RULES, LIST_SIZES, PLAYER_COUNTS, Mode, Ruleset
from barbu.rules.lists import ADVISED_SIZE, ContractList
from barbu.terminal.io.console import Console
from barbu.terminal.screens.house_form import ask_house_rules, rules_entries
from barbu.terminal.widgets.menus import Entry, option_entries, pick, yes_and_no


@dataclass(frozen=True)
class Plan:
    """The game that a player wants."""

    players: int = 4
    mode: Mode = Mode.CLASSIC
    contracts: int = LIST_SIZES[-1]
    custom: ContractList = ()
    slam: bool = False
    level: str = DEFAULT_LEVEL
    rules: Ruleset = CLASSIC_RULES

    def opening(self, *, pace: float, gap: int | None, start: bool) -> Open:
        options, bots = OptionChanges(slam=self.slam, pace=pace, gap=gap), self.players - 1
        if self.rules.has_modes:
            options = structs.replace(options, mode=self.mode, contracts=self.contracts)
            return Open(options, ",".join(map(str, self.custom)) or None, bots, self.level, start)
        if self.rules.is_preset:
            return Open(structs.replace(options, rules=self.rules.base), None, bots, self.level, start)
        return Open(options, None, bots, self.level, start, write_rules(self.rules))


async def ask_plan(console: Console) -> Plan:
    """Escape goes back one question. Raises ``EOFError`` if the player backs out of the first."""
    voice, plan = console.voice, Plan()
    questions: dict[str, Callable[[], list[Entry[Any]]]] = {
        "players": lambda: [Entry(n, voice("term-players", count=n), words=[str(n)]) for n in PLAYER_COUNTS],
        "mode": lambda: _games(console, plan.players),
        "contracts": lambda: option_entries(voice, described(voice, Options(), plan.players)["contracts"]),
        "slam": lambda: yes_and_no(voice, voice("rulebook-slam-1")),
        "level": lambda: [Entry(level, level_name(voice, level), words=[level]) for level in LEVELS],
    }
    place = 0
    while place < len(due := [name for name in questions if _is_asked(name, plan)]):
        name = due[place]
        question = voice(f"term-question-{name}", advised=ADVISED_SIZE, minutes=minutes(CLASSIC_RULES, plan.players))
        answer = await pick(console, question, questions[name](), getattr(plan, name))
        if not answer and place == 0:
            raise EOFError
        if answer and name == "mode":
            if not (game := answer.value or await ask_house_rules(console, plan.players)):
                continue
            plan = _with_game(console, plan, game)
        elif answer:
            plan = replace(plan, **{name: answer.value})
        place += 1 if answer else -1
    return plan


def _is_asked(name: str, plan: Plan) -> bool:
    """Only the default game has a length and a slam to set, and a custom list brings its own length."""
    if name in ("contracts", "slam") and not plan.rules.has_modes:
        return False
    return name != "contracts" or plan.mode is not Mode.CUSTOM


def _games(console: Console, players: int) -> list[Entry[Any]]:
    """The default game's modes, every other game, and the way to house rules."""
    voice = console.voice
    others = [entry for entry in rules_entries(console, players) if not entry.value.has_modes]
    house = Entry(None, voice("term-do-house"), words=["house", voice("house-rules")])
    return [*option_entries(voice, described(voice, Options(), players)["mode"]), *others, house]


def _with_game(console: Console, plan: Plan, game: Mode | Ruleset) -> Plan:
    if isinstance(game, Mode):
        return replace(plan, mode=game, rules=CLASSIC_RULES)
    players = plan.players if plan.players in game.settings.players else game.usual_table
    if players != plan.players:
        console.tell("term-players-changed", count=players)
    return replace(plan, players=players, mode=Mode.CLASSIC, slam=False, rules=game)
