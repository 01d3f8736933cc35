"""``barbu rules``."""

import shutil
import textwrap
from collections.abc import Iterator

import click

from barbu.cli import options
from barbu.narration import games
from barbu.narration.contract_names import contract_name, other_names
from barbu.narration.contract_rules import contract_description, contract_points
from barbu.narration.names import suit_name
from barbu.narration.parsing import read_contract, same_words
from barbu.narration.rulebook import Table, book_title, rulebook
from barbu.narration.voice import Voice
from barbu.rules import CLASSIC_RULES, Contract, LibraryContract, Ruleset
from barbu.rules.lists import CLASSIC
from barbu.terminal.io.screen import BOLD, Screen

_WIDEST = 100
_LARGE_TABLE = 6


@click.command()
@click.argument("contract", type=options.TEXT, nargs=-1)
@options.rules
@options.players
@options.slam
@options.plain
@options.lang
def rules(
    *, contract: tuple[str, ...], rules: Ruleset | None, players: int | None, slam: bool, plain: bool, lang: str
) -> None:
    voice, screen, rules = Voice.of(lang), Screen.standard(plain=plain), rules or CLASSIC_RULES
    size, text = options.table_size(rules, players), " ".join(contract)
    if not text:
        screen.say(book_title(voice, rules), BOLD)
        for section in rulebook(voice, rules.with_slam(slam), size):
            screen.gap()
            _print(screen, section.title, [*section.paragraphs, *_rows(voice, section.table)])
    elif rules.has_modes:
        # Where the words are not understood, the notation's parser says why.
        named = read_contract(voice, text) or Contract.parse(text)
        _print(screen, contract_name(voice, named, size), _about(voice, named, players, slam))
    else:
        own = _among(voice, text, rules)
        _print(screen, contract_name(voice, own, size), [games.description(voice, rules.with_slam(slam), own, size)])


def _among(voice: Voice, text: str, rules: Ruleset) -> Contract:
    for contract in rules.lists[0]:
        if any(
            same_words(voice, text, name) for name in (contract_name(voice, contract), *other_names(voice, contract))
        ):
            return contract
    return rules.contract(text)


def _about(voice: Voice, contract: LibraryContract, players: int | None, slam: bool) -> list[str]:
    terms = Ruleset(((),)).with_slam(slam).terms(contract, players or 4)
    lines = [contract_description(voice, contract, terms)]
    large = contract_points(voice, contract, _LARGE_TABLE)
    if not players and large != contract_points(voice, contract, terms.players):
        lines.append(voice("rules-large-table", points=large))
    if contract.card and not terms.banned_suit:
        lines.append(voice("rules-ban-if-listed", suit=suit_name(voice, contract.card.suit)))
        if contract in CLASSIC:
            lines.append(voice("rules-ban-in-classic"))
    if contract.allows_slam and not slam:
        lines.append(voice("rules-slam"))
    return [*lines, voice("rules-notation", notation=str(contract))]


def _rows(voice: Voice, table: Table | None) -> Iterator[str]:
    """As sentences, which suit a narrow terminal and a screen reader alike."""
    for row in table.rows if table else ():
        assert table is not None
        cells = zip(table.header, row, strict=True)
        yield " ".join(voice("rules-cell", column=column, value=value) for column, value in cells)


def _print(screen: Screen, title: str, paragraphs: list[str]) -> None:
    screen.say(title, BOLD)
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    for paragraph in paragraphs:
        wrapped = textwrap.wrap(paragraph, width, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)
        for line in wrapped if screen.is_terminal and screen.symbols else [paragraph]:
            screen.say(line)
