"""The limits of names and chat."""

from barbu.rules import InputError
from barbu.rules.plain_text import clean

NAME_LENGTH = 30
CHAT_LENGTH = 500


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
