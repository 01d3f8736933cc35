"""Hashing and judging passwords, one at a time on a thread of their own, so that no table waits for them."""

import asyncio
import re
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from secrets import token_hex
from typing import TYPE_CHECKING, TypeVar

from barbu.host.limits import LimitError
from barbu.rules import InputError

if TYPE_CHECKING:
    from argon2 import PasswordHasher

T = TypeVar("T")

# What OWASP asks for where a password is the only factor.
SHORTEST, LONGEST = 15, 128
_MOST_WAITING = 100
# zxcvbn's 3 is a hundred million guesses. Its cost grows quickly with length, so it is shown only the beginning.
_LEAST_SCORE, _JUDGED_LENGTH = 3, 40


class Passwords:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "barbu-passwords")
        self._waiting = 0

    async def hash(self, password: str, name: str) -> str:
        """Raises ``InputError`` if it is not fit to be a new password."""
        check_length(password)
        return await self._run(lambda: _judge_and_hash(_normal(password), name))

    async def matches(self, hashed: str | None, password: str) -> bool:
        """With no hash it takes just as long, so that the time does not tell whether there is such an account."""
        return len(password) <= 4 * LONGEST and await self._run(
            lambda: _matches(hashed or _nobodys(), _normal(password))
        )

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= _MOST_WAITING:
            raise LimitError("passwords-busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


def check_length(password: str) -> None:
    if len(password) > 4 * LONGEST or not SHORTEST <= len(_normal(password)) <= LONGEST:
        raise InputError("password-length", least=SHORTEST, most=LONGEST)


def _normal(password: str) -> str:
    """Keyboards differ in how they type an accent, and phones add a space after a word."""
    return unicodedata.normalize("NFKC", password).strip()


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    # One of OWASP's settings for Argon2id. The library's own would take four threads from the tables.
    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


@cache
def _nobodys() -> str:
    return _hasher().hash(token_hex())


def _judge_and_hash(password: str, name: str) -> str:
    from zxcvbn import zxcvbn  # type: ignore[import-untyped]

    # A guesser knows these words already. Given them as hints, zxcvbn would still credit the spaces between them.
    known = "|".join(re.escape(word) for word in [*name.split(), "barbu"] if len(word) > 2)
    rest = re.sub(known, "", password, flags=re.IGNORECASE).strip()[:_JUDGED_LENGTH]
    if not rest or zxcvbn(rest)["score"] < _LEAST_SCORE:
        raise InputError("password-easy")
    return _hasher().hash(password)


def _matches(hashed: str, password: str) -> bool:
    from argon2.exceptions import VerifyMismatchError

    try:
        return _hasher().verify(hashed, password)
    except VerifyMismatchError:
        return False
