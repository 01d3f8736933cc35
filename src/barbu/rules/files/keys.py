"""The keys of a rule file, each with the function that reads its value. These raise ``InputError``."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from enum import StrEnum
from typing import Any, TypeVar

from barbu.rules.cards import DECK_SIZES, PLAYER_COUNTS, Card, Rank, Suit
from barbu.rules.contracts import ContractKind
from barbu.rules.errors import InputError, excerpt
from barbu.rules.house import Cards
from barbu.rules.plain_text import clean
from barbu.rules.settings import Doubles, Schedule, Winner

Keys = dict[str, Any]
"""A rule file, or one contract of it, in the types of TOML and JSON."""

MOST_CONTRACTS = 16
MOST_POINTS = 10_000
MOST_TIMES = 32
LONGEST_NAME = 80
LONGEST_ID = 60

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


def _typed(value: object, kind: type[T], code: str) -> T:
    if type(value) is not kind:
        raise InputError(code)
    assert isinstance(value, kind)
    return value


def text(value: object) -> str:
    return _typed(value, str, "needs-text").strip()


def switch(value: object) -> bool:
    return _typed(value, bool, "needs-true-or-false")


def _number(value: object, least: int, most: int) -> int:
    if not least <= (number := _typed(value, int, "needs-whole-number")) <= most:
        raise InputError("out-of-range", least=least, most=most)
    return number


def _points(value: object) -> int:
    return _number(value, -MOST_POINTS, MOST_POINTS)


def _among(value: T, allowed: Collection[T]) -> T:
    if value not in allowed:
        raise InputError("not-one-of", values=list(map(str, allowed)))
    return value


def _word_of(kind: type[E]) -> Callable[[object], E]:
    return lambda value: kind(_among(text(value).lower(), list(map(str, kind))))


def _name(value: object) -> str:
    if len(given := text(value)) > LONGEST_NAME:
        raise InputError("name-too-long", limit=LONGEST_NAME)
    return clean(given)


def contract_id(value: object) -> str:
    if not re.fullmatch(f"[a-z0-9-]{{1,{LONGEST_ID}}}", given := text(value)):
        raise InputError("bad-id", limit=LONGEST_ID)
    return given


def _players(value: object) -> tuple[int, ...]:
    sizes = {_number(each, PLAYER_COUNTS[0], PLAYER_COUNTS[-1]) for each in _typed(value, list, "needs-numbers")}
    if not sizes:
        raise InputError("needs-numbers")
    return tuple(sorted(sizes))


def _cards(given: str) -> Cards:
    for kind in (Suit, Rank, Card):
        with suppress(InputError):
            return kind.parse(given)
    raise InputError("unknown-cards", text=excerpt(given))


def _card_order(cards: Cards) -> tuple[int, int]:
    if isinstance(cards, Card):
        return 2, cards.index
    return (0, list(Suit).index(cards)) if isinstance(cards, Suit) else (1, -list(Rank).index(cards))


def _trick_number(given: str) -> int:
    if not re.fullmatch(r"[+-]?0?[1-9][0-9]?", number := given.strip().replace("−", "-")):
        raise InputError("bad-trick-number", text=excerpt(given))
    return int(number)


def _points_by(value: object, read: Callable[[str], T], code: str) -> Iterable[tuple[T, int]]:
    found: dict[T, int] = {}
    for key, points in _typed(value, dict, code).items():
        if (item := read(key)) in found:
            raise InputError("given-twice", text=excerpt(key))
        found[item] = _points(points)
    return ((item, points) for item, points in found.items() if points)


def _card_points(value: object) -> tuple[tuple[Cards, int], ...]:
    return tuple(sorted(_points_by(value, _cards, "needs-card-points"), key=lambda item: _card_order(item[0])))


def _trick_points(value: object) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(_points_by(value, _trick_number, "needs-trick-points"), key=lambda item: (item[0] < 0, item)))


def _shed(value: object) -> tuple[Cards, ...]:
    given = value.replace(",", " ").split() if isinstance(value, str) else _typed(value, list, "needs-cards")
    return tuple(sorted({_cards(text(_digits_as_text(each))) for each in given}, key=_card_order))


def _places(value: object) -> tuple[int, ...]:
    if len(given := _typed(value, list, "needs-numbers")) > PLAYER_COUNTS[-1]:
        raise InputError("too-many-places", limit=PLAYER_COUNTS[-1])
    return tuple(map(_points, given))


def _digits_as_text(value: object) -> object:
    """A rank may be written as a number."""
    return str(value) if type(value) is int and 0 <= value <= 99 else value


def _or_none(parse: Callable[[str], T]) -> Callable[[object], T | None]:
    """TOML has no null, and a file must be able to lift what its base has set."""

    def read(value: object) -> T | None:
        given = "" if value is False else text(_digits_as_text(value))
        return None if given.lower() in ("", "none") else parse(given)

    return read


SETTINGS: dict[str, Callable[[object], object]] = {
    "name": _name,
    "players": _players,
    "deck": lambda value: _among(_typed(value, int, "needs-whole-number"), DECK_SIZES),
    "winner": _word_of(Winner),
    "schedule": _word_of(Schedule),
    "doubling": _word_of(Doubles),
    "doubles_owed": lambda value: _number(value, 0, MOST_CONTRACTS),
    "play_undoubled": switch,
    "slam": switch,
}

CONTRACT: dict[str, Callable[[object], object]] = {
    "id": contract_id,
    "name": _name,
    "kind": _word_of(ContractKind),
    "times": lambda value: _number(value, 1, MOST_TIMES),
    "cards": _card_points,
    "trick": _points,
    "tricks": _trick_points,
    "ban": _or_none(Suit.parse),
    "ban_until_broken": switch,
    "shed": _shed,
    "reversed": switch,
    "trump": switch,
    "must_overtrump": switch,
    "must_trump": switch,
    "places": _places,
    "start": _or_none(Rank.parse),
    "ace_again": switch,
}

_OF_ANY = ("id", "name", "kind", "times")
_OF_TRICK_PLAY = (*_OF_ANY, "trick", "ban", "ban_until_broken", "shed", "reversed", "must_overtrump", "must_trump")
OF_KIND = {
    ContractKind.TRICKS: (*_OF_TRICK_PLAY, "cards", "tricks", "trump"),
    ContractKind.AUCTION: _OF_TRICK_PLAY,
    ContractKind.DOMINO: (*_OF_ANY, "places", "start", "ace_again"),
}
