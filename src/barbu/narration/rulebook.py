"""The players' rules, from which ``barbu rules``, the web page and the rules pages of the docs are all made."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, takewhile

from msgspec import Struct

from barbu.narration import games
from barbu.narration.contract_names import contract_name
from barbu.narration.names import card_name
from barbu.narration.voice import Voice
from barbu.rules import CLASSIC_RULES, PLAYER_COUNTS, PRESETS, Contract, ContractKind, Doubles, Ruleset, Settings
from barbu.rules.cards import full_deck
from barbu.rules.library_points import values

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


def book_title(voice: Voice, rules: Ruleset) -> str:
    return voice("rulebook-title") if rules.has_modes else voice("book-title", name=games.title(voice, rules))


def rulebook(voice: Voice, rules: Ruleset = CLASSIC_RULES, players: int | None = None) -> list[Section]:
    """The default game has a book of its own, for its library and modes. Any other's is made from its rules."""
    if not rules.has_modes:
        return [section for section in _sections(voice, rules, players or rules.usual_table) if section.paragraphs]
    tables = {"cards": _decks(voice), "contracts": _contracts(voice)}
    return [Section(voice(f"rulebook-{name}"), _paragraphs(voice, name), tables.get(name)) for name in _SECTIONS]


def _sections(voice: Voice, rules: Ruleset, players: int) -> Iterator[Section]:
    settings, kinds = rules.settings, {contract.kind for contract in rules.lists[0]}
    about = [voice(f"preset-{rules.base}-about")] if rules.is_preset or rules.draws else []
    aim = f"{games.facts(voice, rules, players)} {games.setting(voice, settings, 'winner')}"
    rounds = f"{voice('book-rounds')} {games.setting(voice, settings, 'schedule')}"
    yield Section(voice("rulebook-game"), [*about, aim, rounds])
    if rules.base in PRESETS:
        changes = list(games.differences(voice, rules, players))
        yield Section(voice("book-differences", preset=voice(f"preset-{rules.base}")), changes)
    yield Section(
        voice("rulebook-cards"), [games.setting(voice, settings, "deck"), voice("book-deal")], _hands(voice, rules)
    )
    if kinds != {ContractKind.DOMINO}:
        yield Section(voice("rulebook-tricks"), _paragraphs(voice, "tricks"))
    yield Section(
        voice("rulebook-contracts"), [*_about_contracts(voice, rules, players), *_list(voice, rules, players)]
    )
    if settings.slam:
        yield Section(voice("rulebook-slam"), [games.setting(voice, settings, "slam"), voice("book-slam")])
    if settings.doubling is not Doubles.NONE:
        yield Section(voice("rulebook-doubling"), _doubling(voice, settings))
    if ContractKind.DOMINO in kinds:
        yield Section(voice("house-domino"), _paragraphs(voice, "domino"))
    if ContractKind.AUCTION in kinds:
        yield Section(voice("family-auction"), _paragraphs(voice, "auction"))
    rulings = [voice(f"book-rulings-{kind}") for kind in ContractKind if kind in kinds]
    draws = [voice("book-rulings-draws")] if rules.draws else []
    yield Section(voice("rulebook-rulings"), [voice("book-rulings"), *rulings, *draws])


def _about_contracts(voice: Voice, rules: Ruleset, players: int) -> list[str]:
    paragraphs = [voice("book-contracts", players=players)]
    if rules.is_from_library:
        paragraphs.append(voice("book-scaled"))
    return [*paragraphs, voice("book-example")] if rules.draws else paragraphs


def _doubling(voice: Voice, settings: Settings) -> list[str]:
    paragraphs = [voice(f"book-doubling-{settings.doubling}"), *_paragraphs(voice, "doubling")]
    if settings.doubles_owed:
        paragraphs.append(f"{games.setting(voice, settings, 'doubles_owed')} {voice('book-owed')}")
    return [*paragraphs, games.setting(voice, settings, "play_undoubled")]


def _hands(voice: Voice, rules: Ruleset) -> Table:
    rows = []
    for players in rules.settings.players:
        cards = rules.deck(players)
        removed = voice.listing(card_name(voice, card) for card in full_deck(rules.settings.deck) if card not in cards)
        rows.append([str(players), removed or voice("rulebook-none"), str(len(cards) // players)])
    return Table(_header(voice, "players", "removed", "hand"), rows)


def _list(voice: Voice, rules: Ruleset, players: int) -> Iterator[str]:
    for contract in rules.lists[0]:
        name, text = contract_name(voice, contract, players), games.description(voice, rules, contract, players)
        yield voice("book-contract", contract=name, rules=text, total=str(rules.total(contract, players)))


def _paragraphs(voice: Voice, section: str) -> list[str]:
    return [voice(key) for key in takewhile(voice.has, (f"rulebook-{section}-{number}" for number in count(1)))]


def _header(voice: Voice, *columns: str) -> list[str]:
    return [voice(f"rulebook-column-{column}") for column in columns]


def _decks(voice: Voice) -> Table:
    hands, salad = _hands(voice, CLASSIC_RULES), Contract.parse("salad")
    totals = (str(CLASSIC_RULES.total(salad, players)) for players in PLAYER_COUNTS)
    rows = [[*row, total] for row, total in zip(hands.rows, totals, strict=True)]
    return Table([*hands.header, *_header(voice, "salad")], rows)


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
