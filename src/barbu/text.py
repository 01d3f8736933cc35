"""Makes what players type safe to show, in any script."""

import unicodedata

from barbu.rules import InputError

NAME_LENGTH = 30
CHAT_LENGTH = 500

# Persian, Indic scripts and emoji need the joiners; every other format character only hides or reorders text.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def clean(text: str) -> str:
    """One line with no control or direction characters; empty if nothing in it can be seen."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS
        or (unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS)
    )
    line = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return line if any(unicodedata.category(character)[0] not in "CMZ" for character in line) else ""


def checked_name(text: str) -> str:
    return _checked(text, NAME_LENGTH, "name-empty", "name-too-long")


def checked_chat(text: str) -> str:
    return _checked(text, CHAT_LENGTH, "chat-empty", "chat-too-long")


def _checked(text: str, limit: int, empty_code: str, long_code: str) -> str:
    if len(text) > 4 * limit or len(line := clean(text)) > limit:
        raise InputError(long_code, limit=limit)
    if not line:
        raise InputError(empty_code)
    return line
