"""The house rules that a player has saved: one rule file each, in a folder of the data folder."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from barbu.records.rule_files import linked_rules, read_rules, write_rules
from barbu.rules import PRESETS, InputError, Ruleset
from barbu.rules.errors import excerpt
from barbu.rules.files.reading import LARGEST_FILE
from barbu.terminal.io.files import write_whole


def named_rules(text: str) -> Ruleset:
    """A preset's name, a link to house rules, or their file. Raises ``InputError`` or ``OSError``."""
    if text.strip().lower() in PRESETS:
        return Ruleset.example(text)
    if linked := linked_rules(text):
        return linked
    # A path that is pasted or dragged into a terminal may come in quotation marks.
    for path in (text, os.path.expanduser(text.strip().strip("\"'"))):  # noqa: PTH111
        if os.path.exists(path):  # noqa: PTH110 (Path raises on text that cannot be a path.)
            return _read(Path(path))
    raise InputError("no-such-rules", text=excerpt(text), presets=list(PRESETS))


class SavedRules:
    def __init__(self, data: Path) -> None:
        self._folder = data / "rules"

    def all(self) -> dict[Path, Ruleset]:
        """A file that is not valid is passed over here. ``--rules FILE`` says what is wrong with it."""
        found = {}
        for path in sorted(self._folder.glob("*.toml")):
            with suppress(OSError, InputError):
                found[path] = _read(path)
        return found

    def save(self, rules: Ruleset) -> Path:
        """Over those of the same name, and over no other file. Raises ``OSError``."""
        name = rules.settings.name
        stem = re.sub(r"[\W_]+", "-", name.casefold()).strip("-")[:40]
        # The prefix keeps a name such as "con" from being a device on Windows.
        unused = (self._folder / f"barbu-{stem}{f'-{number}' * (number > 1)}.toml" for number in count(1))
        same = (path for path, saved in self.all().items() if saved.settings.name == name)
        path = next(same, None) or next(each for each in unused if not each.exists())
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, write_rules(rules).encode())
        return path


def _read(path: Path) -> Ruleset:
    with path.open("rb") as file:
        return read_rules(file.read(LARGEST_FILE + 1))
