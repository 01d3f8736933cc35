"""Makes what players type safe to show, in any script."""

import unicodedata
from collections.abc import Iterable, Iterator

# Persian, Indic scripts and emoji need the joiners; every other format character only hides or reorders text.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_MARKS = 4


def clean(text: str) -> str:
    """One line with no control or direction characters; empty if nothing in it can be seen."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS
        or (unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS)
    )
    line = unicodedata.normalize("NFC", " ".join("".join(_without_stray_marks(kept)).split()))
    return line if any(unicodedata.category(character)[0] not in "CMZ" for character in line) else ""


def _without_stray_marks(characters: Iterable[str]) -> Iterator[str]:
    """A mark at the start would sit on the text before it, and a tall pile would cover the lines around it."""
    room = 0
    for character in characters:
        if unicodedata.category(character)[0] == "M":
            if not room:
                continue
            room -= 1
        elif character not in _JOINERS:
            room = 0 if character == " " else _MOST_MARKS
        yield character
