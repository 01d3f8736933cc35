"""A game's score sheet as CSV, for a spreadsheet that is set to the reader's language."""

import csv
import io
import re

from barbu.coach.words import move_name
from barbu.narration.voice import Voice
from barbu.records import Record
from barbu.rules import Choice, Contract, Suit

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


def score_sheet(voice: Voice, record: Record) -> str:
    """A row for each round, then the totals."""
    names, out = [as_text(name) for name in record.players], io.StringIO()
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    writer = csv.writer(out, delimiter="," if voice.lang == "en" else ";")
    writer.writerow([voice("csv-round"), voice("csv-chooser"), voice("csv-contract"), *names])
    for number, played in enumerate(record.rounds, 1):
        choice = Choice(Contract.parse(played.contract), Suit(played.trump) if played.trump else None)
        writer.writerow([number, names[played.chooser], move_name(voice, choice, len(names)), *played.scores])
    writer.writerow([voice("csv-total"), "", "", *record.totals])
    return _BOM + out.getvalue()


def as_text(name: str) -> str:
    name = _FORMULA_WITHIN.sub("'", name)
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name
