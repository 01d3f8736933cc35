"""Codes that are read aloud and typed."""

import secrets
import unicodedata

# No two of these look alike, and of each group that sounds alike (B D P T V, M N, F S) only one is kept.
ALPHABET = "23456789ACFHJKLMQRTUWXYZ"
TABLE_CODE_LENGTH = 6
PERSONAL_CODE_LENGTH = 12
PERSONAL_CODE_MINUTES = 10


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalized(typed: str) -> str:
    """Any case, with any spaces or dashes."""
    upper = unicodedata.normalize("NFKC", typed).upper()
    return "".join(character for character in upper if character.isascii() and character.isalnum())


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
