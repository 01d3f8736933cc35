"""The form by which a player or a club sets a duplicate match."""

from datetime import timedelta

from barbu.bots.levels import DEFAULT_LEVEL, LEVELS
from barbu.host.community.caller import Caller
from barbu.narration.names import level_name
from barbu.narration.voice import Voice
from barbu.protocol.contests import CreateMatch
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Button, Field
from barbu.rules import PLAYER_COUNTS, PRESETS
from barbu.rules.presets import NEWCOMERS_PRESET, USUAL_TABLE

LONGEST_DAYS = 30
_DEALS = (2, 4, 6, 8, 10, 12, 16, 20, 24, 28, 32)
_USUAL_DEALS, _USUAL_DAYS, _USUAL_HOUR = 8, 7, 22


def presets(voice: Voice) -> tuple[OptionValue, ...]:
    return tuple(OptionValue(name, voice(f"preset-{name}")) for name in PRESETS)


def levels(voice: Voice) -> tuple[OptionValue, ...]:
    return tuple(OptionValue(level, level_name(voice, level)) for level in LEVELS)


def new_match(caller: Caller, club: str = "", preset: str = NEWCOMERS_PRESET, house: str = "") -> Button:
    voice, today = caller.voice, caller.today
    days = [today + timedelta(ahead) for ahead in range(LONGEST_DAYS + 1)]

    def choice(key: str, name: str, usual: object, values: tuple[OptionValue, ...]) -> Field:
        return caller.field(key, name, "choice", value=usual, values=values)

    return caller.button(
        "do-create-match",
        CreateMatch(today, _USUAL_HOUR, club=club),
        caller.field("field-match-title", "title", optional=True),
        choice("field-game", "rules", preset, presets(voice)),
        choice("field-deals", "deals", _USUAL_DEALS, tuple(OptionValue(count, str(count)) for count in _DEALS)),
        choice("field-seats", "players", USUAL_TABLE, tuple(OptionValue(count, str(count)) for count in PLAYER_COUNTS)),
        choice("field-level", "level", DEFAULT_LEVEL, levels(voice)),
        choice(
            "field-closing-day",
            "closing_day",
            str(days[_USUAL_DAYS]),
            tuple(OptionValue(str(day), voice("day-long", day=day)) for day in days),
        ),
        choice(
            "field-closing-hour",
            "closing_hour",
            _USUAL_HOUR,
            tuple(OptionValue(hour, f"{hour}:00") for hour in range(24)),
        ),
        caller.field("field-match-house", "house", "code", value=house, optional=True),
    )
