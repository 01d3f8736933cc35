"""Codes that are read aloud and typed."""

from sqlalchemy import Connection

from barbu.links import SECRET_CODE_LENGTH, new_code
from barbu.store import devices
from barbu.store.clock import DAY
from barbu.store.community import site

PERSONAL_CODE_LENGTH = 12
PERSONAL_CODE_MINUTES = 10
# 91 bits, since it stands for a password and guesses at it cost no hashing.
RECOVERY_CODE_LENGTH = 20
ISSUED_RECOVERY_DAYS = 3


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def new_recovery_code(connection: Connection, player: str, days: int | None = None) -> str:
    """It replaces the player's earlier one."""
    code = new_code(RECOVERY_CODE_LENGTH)
    devices.set_code(connection, player, "recovery-code", code, None if days is None else days * DAY)
    return grouped(code)


def new_invitation(connection: Connection, uses: int) -> str:
    site.add_pass(connection, code := new_code(SECRET_CODE_LENGTH), uses)
    return code
