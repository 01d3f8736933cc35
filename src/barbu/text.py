"""The limits of what people write."""

from barbu.rules import InputError
from barbu.rules.plain_text import clean

NAME_LENGTH = 30
CHAT_LENGTH = 500
TITLE_LENGTH = 60
NOTICE_LENGTH = 1500


def checked_name(text: str) -> str:
    return _checked(text, NAME_LENGTH, "name-empty", "name-too-long")


def checked_title(text: str) -> str:
    """The name of a club or of a server."""
    return _checked(text, TITLE_LENGTH, "name-empty", "name-too-long")


def checked_chat(text: str) -> str:
    return _checked(text, CHAT_LENGTH, "chat-empty", "chat-too-long")


def checked_notice(text: str) -> str:
    """Paragraphs, one to a line. There may be none."""
    if (
        len(text) > 4 * NOTICE_LENGTH
        or len(kept := "\n".join(filter(None, map(clean, text.splitlines())))) > NOTICE_LENGTH
    ):
        raise InputError("text-too-long", limit=NOTICE_LENGTH)
    return kept


def _checked(text: str, limit: int, empty_code: str, long_code: str) -> str:
    if len(text) > 4 * limit or len(line := clean(text)) > limit:
        raise InputError(long_code, limit=limit)
    if not line:
        raise InputError(empty_code)
    return line
