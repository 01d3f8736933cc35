"""The player's own settings, and the file in the data folder that keeps them between runs."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from barbu.protocol.options import LONGEST_PACE, Options
from barbu.terminal.io.files import write_whole


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    bell: bool = True
    forced_card: bool = False
    """The only legal card plays itself."""
    suits: Literal["alternate", "fixed"] = "alternate"
    first: Literal["low", "high"] = "low"
    brief: bool = False
    pace: Annotated[float, msgspec.Meta(ge=0, le=LONGEST_PACE)] = Options().pace
    """Of the bots, in a new game."""


class PreferenceFile:
    def __init__(self, data: Path) -> None:
        self.path = data / "settings.json"

    def read(self) -> tuple[Preferences, list[str]]:
        """With the names of the entries that cannot be used. Raises ``OSError`` or ``ValueError`` if none can."""
        entries = self._entries()
        wrong = [name for name, value in entries.items() if not is_valid(name, value)]
        return msgspec.convert({name: entries[name] for name in entries if name not in wrong}, Preferences), wrong

    def update(self, changes: dict[str, Any]) -> None:
        """Keeps the other entries, which another terminal may have changed. Raises ``OSError``."""
        try:
            entries = self._entries()
        except ValueError:
            self.path.replace(self.path.with_suffix(".damaged.json"))
            entries = {}
        write_whole(self.path, json.dumps(entries | changes, indent=2).encode() + b"\n")

    def _entries(self) -> dict[str, Any]:
        try:
            return msgspec.convert(json.loads(self.path.read_bytes()), dict[str, Any])
        except FileNotFoundError:
            return {}
        except RecursionError as error:
            raise ValueError from error


def is_valid(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Preferences)
    except ValueError:
        return False
    return True
