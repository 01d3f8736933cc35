"""The questions before a game against bots."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from barbu.bots.levels import DEFAULT_LEVEL, LEVELS
from barbu.narration.names import level_name
from barbu.narration.options import described
from barbu.protocol.options import OptionChanges, Options
from barbu.protocol.requests import Open
from barbu.records.rule_files import write_rules
from barbu.rules import CLASSIC_RULES, LIST_SIZES, PLAYER_COUNTS, Mode, Ruleset
from barbu.rules.lists import ADVISED_SIZE, ContractList
from barbu.terminal.io.console import Console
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
        "mode": lambda: option_entries(voice, described(voice, Options(), plan.players)["mode"]),
        "contracts": lambda: option_entries(voice, described(voice, Options(), plan.players)["contracts"]),
        "slam": lambda: yes_and_no(voice, voice("rulebook-slam-1")),
        "level": lambda: [Entry(level, level_name(voice, level), words=[level]) for level in LEVELS],
    }
    place = 0
    # A custom list brings its own length.
    while place < len(due := [name for name in questions if name != "contracts" or plan.mode is not Mode.CUSTOM]):
        name = due[place]
        question = voice(f"term-question-{name}", advised=ADVISED_SIZE)
        answer = await pick(console, question, questions[name](), getattr(plan, name))
        if answer:
            plan = replace(plan, **{name: answer.value})
        elif place == 0:
            raise EOFError
        place += 1 if answer else -1
    return plan
