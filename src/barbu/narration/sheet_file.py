"""A score sheet as CSV, in the reader's language."""

from collections.abc import Sequence
from functools import partial

from barbu.narration.contract_names import choice_name
from barbu.narration.voice import Voice
from barbu.records.score_sheet import SheetWords, score_sheet
from barbu.rules import Scoresheet


def csv_sheet(voice: Voice, sheet: Scoresheet, names: Sequence[str]) -> str:
    headings = voice("csv-round"), voice("csv-chooser"), voice("csv-contract"), voice("csv-total")
    return score_sheet(
        sheet, names, SheetWords(voice.lang, *headings, partial(choice_name, voice, players=sheet.players))
    )
