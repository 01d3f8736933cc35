"""The table's options in words: how each is offered, and how a change to it is told."""

from functools import lru_cache

from barbu.narration import games
from barbu.narration.names import mode_name
from barbu.narration.voice import Voice
from barbu.protocol.options import HOUSE, OPTIONS_OF_GAME, OptionInfo, Options, OptionValue
from barbu.records.rules_data import RulesData
from barbu.rules import LIST_SIZES, PLAYER_COUNTS, PRESETS, Mode, Ruleset
from barbu.rules.lists import ADVISED_SIZE
from barbu.table.state import Room, picked_rules

# The first of each turns it off.
_SUGGESTED_SECONDS: dict[str, tuple[float | None, ...]] = {
    "pace": (0, 0.5, 1, 1.5, 2, 3, 5),
    "clock": (0, 15, 30, 60, 120, 300),
    "gap": (None, 5, 10, 20, 30, 60),
}
_NEED_PEOPLE = ("clock", "public", "hints")


@lru_cache(maxsize=1024)
def described(
    voice: Voice, options: Options, players: int, *, started: bool = False, house: RulesData | None = None
) -> dict[str, OptionInfo]:
    """By name, in the order in which to offer them."""
    names = dict.fromkeys([*OPTIONS_OF_GAME, *Options.__struct_fields__])
    return {name: _info(voice, options, name, players, started, house) for name in names}


def news(voice: Voice, room: Room, name: str) -> str:
    options, players = room.options, len(room.seats)
    value = getattr(options, name)
    if name == "rules":
        return voice("option-rules", name=games.title(voice, room.rules))
    if name == "mode":
        return voice("option-mode", mode=mode_name(voice, value))
    if name == "contracts":
        text = voice("option-contracts", contracts=value)
        if players not in PLAYER_COUNTS or room.is_custom:
            return text
        return f"{text} {voice('summary-rounds', players=players, rounds=players * value)}"
    if name in _SUGGESTED_SECONDS:
        return voice(f"option-{name}-none") if value is None else voice(f"option-{name}", seconds=value)
    return voice(f"option-{name}", on=int(value))


def advice(voice: Voice) -> str:
    return voice("advice", contracts=ADVISED_SIZE)


def _info(
    voice: Voice, options: Options, name: str, players: int, started: bool, house: RulesData | None
) -> OptionInfo:
    kind, values, note, question = "choice", list[OptionValue](), "", ""
    if name == "rules":
        values = [
            OptionValue(each, voice(f"preset-{each}"), games.about(voice, Ruleset.example(each), players))
            for each in PRESETS
        ]
        values += (
            [OptionValue(HOUSE, games.title(voice, house.ruleset()), games.about(voice, house.ruleset(), players))]
            if house
            else []
        )
    elif name == "mode":
        values = [OptionValue(mode, mode_name(voice, mode), voice(f"setting-mode-{mode}")) for mode in Mode]
    elif name == "contracts":
        key = "setting-contracts-rounds" if players in PLAYER_COUNTS else "setting-contracts-count"
        values = [OptionValue(size, voice(key, count=size, rounds=size * players)) for size in LIST_SIZES]
        note = advice(voice)
    elif name in _SUGGESTED_SECONDS:
        none, *others = dict.fromkeys([*_SUGGESTED_SECONDS[name], getattr(options, name)])
        values = [OptionValue(none, voice(f"setting-{name}-none"))]
        values += [
            OptionValue(each, voice("setting-seconds", seconds=each))
            for each in sorted(others, key=lambda seconds: seconds or 0)
        ]
        kind, question = "seconds", voice(f"setting-{name}-question")
    else:
        kind, note = "switch", voice(f"setting-{name}-note")
    return OptionInfo(
        name,
        voice(f"setting-{name}"),
        kind,
        tuple(values),
        note,
        question,
        fractions=name == "pace",
        of_game=name in OPTIONS_OF_GAME,
        needs_people=name in _NEED_PEOPLE,
        hidden=(started and name in OPTIONS_OF_GAME) or _is_moot(name, options, house),
    )


def _is_moot(name: str, options: Options, house: RulesData | None) -> bool:
    rules = picked_rules(options, house)
    if name in ("clock", "hints"):
        return options.rated
    if name == "slam":
        return rules.settings.slam
    # A custom list brings its own length.
    return (name == "contracts" and options.mode == Mode.CUSTOM) or (
        name in ("mode", "contracts") and not rules.has_modes
    )
