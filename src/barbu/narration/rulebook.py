"""The players' rules, from which ``barbu rules``, the web page and the rules pages of the docs are all made."""

from dataclasses import replace
from itertools import count, takewhile

from msgspec import Struct

from barbu.narration.names import card_name, contract_name
from barbu.narration.voice import Voice
from barbu.rules import CARDS, CLASSIC_RULES, PLAYER_COUNTS, Contract
from barbu.rules.ruleset import values

_SECTIONS = ("game", "cards", "tricks", "contracts", "variants", "ban", "slam", "modes", "rulings")
_EXAMPLES = ("minimum", "no-hearts", "no-queens", "barbu", "salad", "misery", "no-tricks:0:0:0:60")


class Table(Struct, frozen=True):
    """The first cell of a row names the row."""

    header: list[str]
    rows: list[list[str]]


class Section(Struct, frozen=True):
    title: str
    paragraphs: list[str]
    table: Table | None = None
    """Comes after the paragraphs."""


def rulebook(voice: Voice) -> list[Section]:
    """The book's own title is the message ``rulebook-title``."""
    tables = {"cards": _decks(voice), "contracts": _contracts(voice)}
    return [Section(voice(f"rulebook-{name}"), _paragraphs(voice, name), tables.get(name)) for name in _SECTIONS]


def _paragraphs(voice: Voice, section: str) -> list[str]:
    return [voice(key) for key in takewhile(voice.has, (f"rulebook-{section}-{number}" for number in count(1)))]


def _header(voice: Voice, *columns: str) -> list[str]:
    return [voice(f"rulebook-column-{column}") for column in columns]


def _decks(voice: Voice) -> Table:
    rows = []
    for players in PLAYER_COUNTS:
        cards = CLASSIC_RULES.deck(players)
        removed = voice.listing(card_name(voice, card) for card in CARDS if card not in cards)
        salad = CLASSIC_RULES.terms(Contract.parse("salad"), players).total
        rows.append([str(players), removed or voice("rulebook-none"), str(len(cards) // players), str(salad)])
    return Table(_header(voice, "players", "removed", "hand", "salad"), rows)


def _contracts(voice: Voice) -> Table:
    rows = []
    for penalty in map(Contract.parse, _EXAMPLES):
        bonus = replace(penalty, bonus=True)
        few, many = values(penalty, 4), values(penalty, 6)
        points = voice(
            f"rulebook-points-{penalty.family}",
            few=few.trick + few.suit + few.rank + few.card + sum(few.chosen_tricks),
            many=many.trick + many.suit + many.rank + many.card + sum(many.chosen_tricks),
        )
        rows.append([contract_name(voice, penalty), contract_name(voice, bonus), points])
    return Table(_header(voice, "penalty", "bonus", "points"), rows)
