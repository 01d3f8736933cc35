"""Codes that are read aloud and typed."""

import secrets

from barbu.links import ALPHABET

PERSONAL_CODE_LENGTH = 12
PERSONAL_CODE_MINUTES = 10


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
