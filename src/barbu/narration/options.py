"""The table's options in words: how each is offered, and how a change to it is told."""

from functools import lru_cache

from barbu.narration.names import mode_name
from barbu.narration.voice import Voice
from barbu.protocol.options import OPTIONS_OF_GAME, OptionInfo, Options, OptionValue
from barbu.rules import LIST_SIZES, PLAYER_COUNTS, Mode
from barbu.rules.lists import ADVISED_SIZE

# The first of each turns it off.
_SUGGESTED_SECONDS: dict[str, tuple[float | None, ...]] = {
    "pace": (0, 0.5, 1, 1.5, 2, 3, 5),
    "clock": (0, 15, 30, 60, 120, 300),
    "gap": (None, 5, 10, 20, 30, 60),
}
_NEED_PEOPLE = ("clock", "public", "hints")


@lru_cache(maxsize=1024)
def described(voice: Voice, options: Options, players: int, *, started: bool = False) -> dict[str, OptionInfo]:
    """By name, in the order in which to offer them."""
    return {name: _info(voice, options, name, players, started) for name in Options.__struct_fields__}


def news(voice: Voice, options: Options, name: str, players: int) -> str:
    value = getattr(options, name)
    if name == "mode":
        return voice("option-mode", mode=mode_name(voice, value))
    if name == "contracts":
        text = voice("option-contracts", contracts=value)
        if players not in PLAYER_COUNTS or options.mode == Mode.CUSTOM:
            return text
        return f"{text} {voice('summary-rounds', players=players, rounds=players * value)}"
    if name in _SUGGESTED_SECONDS:
        return voice(f"option-{name}-none") if value is None else voice(f"option-{name}", seconds=value)
    return voice(f"option-{name}", on=int(value))


def advice(voice: Voice) -> str:
    return voice("advice", contracts=ADVISED_SIZE)


def _info(voice: Voice, options: Options, name: str, players: int, started: bool) -> OptionInfo:
    kind, values, note, question = "choice", list[OptionValue](), "", ""
    if name == "mode":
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
        # A custom list brings its own length.
        hidden=(started and name in OPTIONS_OF_GAME) or (name == "contracts" and options.mode == Mode.CUSTOM),
    )
