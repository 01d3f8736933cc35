import csv
import io
from dataclasses import replace

import pytest

from barbu.narration.sheet_file import csv_sheet
from barbu.narration.voice import Voice
from barbu.records.score_sheet import as_text
from tests.support.records import random_record

RECORD = replace(random_record(), names=["João", '=HYPERLINK("x")', 'Lu; "a", b', "007"])


@pytest.mark.parametrize(("lang", "separator", "heading"), [("en", ",", "Round"), ("pt", ";", "Rodada")])
def test_it_opens_as_columns_in_a_spreadsheet_of_its_language(lang, separator, heading):
    file = csv_sheet(Voice.of(lang), RECORD.sheet, RECORD.names).encode()
    assert file.startswith(b"\xef\xbb\xbf")
    head, *rows, totals = csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""), delimiter=separator)
    assert (head[0], head[3:]) == (heading, ["João", '\'=HYPERLINK("x")', 'Lu; "a", b', "'007"])
    assert [row[1] for row in rows] == head[3:6]
    assert [list(map(int, row[3:])) for row in rows] == [list(result.scores) for result in RECORD.sheet.results]
    assert list(map(int, totals[3:])) == list(RECORD.sheet.totals)


@pytest.mark.parametrize(
    "name", ["=1+1", "+55", "-Ana", "@Bia", "＝1", "1-2", "1e5", "(5)", "TRUE", "falso", "May 5", "dez/23", "R$ 5"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ana", "Ana (2)", "Maria", "Zoé", "李雷", "R2D2", "Jean-Luc", "Trueman"])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


def test_no_formula_begins_even_if_the_other_separator_is_used():
    assert as_text("a;=1+1, @b") == "a;'=1+1,' @b"
