"""A game's score sheet as CSV, for a spreadsheet that is set to the reader's language."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from barbu.rules import Choice, Scoresheet

# Without it, Excel reads the file in the system's legacy encoding.
_BOM = "\ufeff"
_MONTHS = "jan|ene|f[eé][bv]|mar|a[pbv]r|ma[yi]|ju[nil]|a[ug][go]|ao[uû]|se[pt]|o[cu]t|nov|d[eéi][cz]"
# What a spreadsheet would not leave as text: a formula, a number, a truth value, a date or an amount.
_NOT_TEXT = re.compile(
    rf"[\W\d_].*|true|false|verdadeiro|verdadero|falso|vrai|faux|(?:(?:{_MONTHS})\w*|[a-z]{{1,3}}\$|eur)[\W\d]*\d[\W\d]*",
    re.IGNORECASE,
)
# A spreadsheet that splits on the other separator would begin a new cell here.
_FORMULA_WITHIN = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')


class SheetWords(NamedTuple):
    lang: str
    round: str
    chooser: str
    contract: str
    total: str
    name_of: Callable[[Choice], str]


def score_sheet(sheet: Scoresheet, players: Sequence[str], words: SheetWords) -> str:
    """A row for each round, then the totals."""
    names = [as_text(name) for name in players]
    rounds = [
        [number, names[result.chooser], as_text(words.name_of(entry.choice)), *result.scores]
        for number, (result, entry) in enumerate(zip(sheet.results, sheet.entries, strict=True), 1)
    ]
    headings, totals = [words.round, words.chooser, words.contract, *names], [words.total, "", "", *sheet.totals]
    return as_csv([headings, *rounds, totals], words.lang)


def as_csv(rows: Iterable[Iterable[object]], lang: str) -> str:
    """Cells that players wrote must have been through ``as_text``."""
    out = io.StringIO()
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    csv.writer(out, delimiter="," if lang == "en" else ";").writerows(rows)
    return _BOM + out.getvalue()


def as_text(name: str) -> str:
    name = _FORMULA_WITHIN.sub("'", name)
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name
