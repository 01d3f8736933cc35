"""The limits of the options that a master sets, and the rules that they make."""

from msgspec import UNSET, structs

from barbu.protocol.options import HOUSE, LONGEST_PACE, OptionChanges, Options
from barbu.rules import DEFAULT_PRESET, InputError, Ruleset
from barbu.rules.lists import ContractList, check_list_size
from barbu.rules.presets import find_preset

CLOCK_RANGE = (10, 600)
LONGEST_GAP = 300
PACING = ("pace", "gap")
"""All that can be changed in a game that is played for something."""
RATED_CLOCK = 120
"""Long enough to hear the hand, the trick and the scores before each card."""


def changed(options: Options, changes: OptionChanges) -> Options:
    given = {name: value for name, value in structs.asdict(changes).items() if value is not UNSET}
    if "rules" in given:
        given["rules"] = HOUSE if given["rules"] == HOUSE else find_preset(given["rules"]).name
    elif "mode" in given or "contracts" in given:
        # These mean nothing under other rules, so asking for them is asking for the default game.
        given["rules"] = DEFAULT_PRESET
    result = structs.replace(options, **given)
    if result.rated:
        result = structs.replace(result, clock=RATED_CLOCK, hints=False)
    elif options.rated and "clock" not in given:
        result = structs.replace(result, clock=0)
    check_list_size(result.contracts)
    if not 0 <= result.pace <= LONGEST_PACE:
        raise InputError("pace-range", most=LONGEST_PACE)
    if result.clock and not CLOCK_RANGE[0] <= result.clock <= CLOCK_RANGE[1]:
        raise InputError("clock-range", least=CLOCK_RANGE[0], most=CLOCK_RANGE[1])
    if result.gap is not None and not 0 <= result.gap <= LONGEST_GAP:
        raise InputError("gap-range", most=LONGEST_GAP)
    return result


def differences(before: Options, after: Options) -> list[str]:
    return [name for name in Options.__struct_fields__ if getattr(before, name) != getattr(after, name)]


def library_rules(options: Options, *lists: ContractList) -> Ruleset:
    """The default game, with these lists."""
    return Ruleset(lists).with_slam(options.slam)
