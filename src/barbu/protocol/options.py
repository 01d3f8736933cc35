"""What the table master sets."""

from msgspec import UNSET, Struct, UnsetType, structs

from barbu.rules import InputError, Mode
from barbu.rules.lists import check_list_size

LONGEST_PACE = 10
CLOCK_RANGE = (10, 600)
LONGEST_GAP = 300
FIXED_DURING_A_GAME = ("mode", "contracts", "slam")


class Options(Struct, frozen=True):
    mode: Mode = Mode.CLASSIC
    contracts: int = 8
    slam: bool = False
    pace: float = 1.0
    """Seconds that a bot takes over a move."""
    clock: int = 0
    """Seconds that a person has for a move; 0 is no clock."""
    gap: int | None = None
    """Seconds between rounds, unless all are ready sooner; null waits until they are."""
    public: bool = False
    hints: bool = False
    """Whether hints are given at a table with several people."""


class OptionChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of the options; those left out stay as they are."""

    mode: Mode | UnsetType = UNSET
    contracts: int | UnsetType = UNSET
    slam: bool | UnsetType = UNSET
    pace: float | UnsetType = UNSET
    clock: int | UnsetType = UNSET
    gap: int | UnsetType | None = UNSET
    public: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET


def changed(options: Options, changes: OptionChanges) -> Options:
    given = {name: value for name, value in structs.asdict(changes).items() if value is not UNSET}
    result = structs.replace(options, **given)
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
