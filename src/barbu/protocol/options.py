"""What the table master sets."""

from msgspec import UNSET, Struct, UnsetType

from barbu.rules import DEFAULT_PRESET, Mode

LONGEST_PACE = 10
HOUSE = "house"
OPTIONS_OF_GAME = ("rules", "mode", "contracts", "slam", "rated")
"""Fixed once a game has begun."""


class Options(Struct, frozen=True):
    mode: str = Mode.CLASSIC
    """`classic`, `random`, `individual` or `custom`."""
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
    rules: str = DEFAULT_PRESET
    """A preset's name, or `house` for those that were loaded. `mode` and `contracts` apply only to `playroom`."""
    rated: bool = False
    """The game moves its players' ratings. It has a clock and no hints, and the master has no power over it."""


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
    rules: str | UnsetType = UNSET
    rated: bool | UnsetType = UNSET


class OptionValue(Struct, frozen=True, omit_defaults=True):
    value: bool | int | float | str | None
    label: str
    note: str = ""


class OptionInfo(Struct, frozen=True, omit_defaults=True):
    """One of the options in words, so that a client can offer it without knowing it."""

    name: str
    label: str
    kind: str
    """`switch`; `choice`, among the `values`; or `seconds`, where they are suggestions, and the first is none."""
    values: tuple[OptionValue, ...] = ()
    note: str = ""
    question: str = ""
    """For `seconds` that are typed."""
    fractions: bool = False
    """The `seconds` need not be whole."""
    of_game: bool = False
    """It is fixed once a game has begun."""
    needs_people: bool = False
    """It matters only where other people can join."""
    hidden: bool = False
    """It has no effect just now, or cannot be changed."""
