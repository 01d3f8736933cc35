"""The plans from which the page keeps score with no server."""

from random import SystemRandom

from barbu.narration.voice import Voice
from barbu.protocol.sheets import SheetPlan
from barbu.rules import PRESETS, Ruleset
from barbu.scorepad.scoring import sheet_rules
from barbu.views.sheet_plan import sheet_plan

# The page cannot draw contracts, so a device with no network picks among these.
_DRAWS_KEPT = 4


def plans(voice: Voice, rules: Ruleset) -> list[SheetPlan]:
    """For each size of table, and with slam too where that is the table's choice."""
    kinds = dict.fromkeys([rules.drawn(SystemRandom()), *[rules.with_slam(True)] * rules.is_from_library])
    return [sheet_plan(voice, sheet_rules(each), players) for each in kinds for players in rules.settings.players]


def of_presets(voice: Voice) -> dict[str, list[SheetPlan]]:
    return {
        name: [plan for _ in range(_DRAWS_KEPT if preset.draws else 1) for plan in plans(voice, Ruleset.example(name))]
        for name, preset in PRESETS.items()
    }
