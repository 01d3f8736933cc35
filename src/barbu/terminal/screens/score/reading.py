"""What a sheet's keeper and its followers can both ask for."""

from collections.abc import Callable
from itertools import accumulate

from barbu.narration import scorepad
from barbu.narration.contract_names import contract_name
from barbu.narration.parsing import words_for
from barbu.narration.sheet_file import csv_sheet
from barbu.protocol.replies import File
from barbu.protocol.sheets import KeptSheet
from barbu.scorepad.scoring import scoresheet_of
from barbu.terminal.io.console import Console
from barbu.terminal.io.screen import BOLD, DIM, YELLOW
from barbu.terminal.widgets import display
from barbu.terminal.widgets.menus import Entry
from barbu.terminal.widgets.saving import save_file


def standings(console: Console, kept: KeptSheet) -> None:
    screen, sheet, names = console.screen, scoresheet_of(kept), scorepad.names_of(kept)
    for warning in scorepad.warnings(console.voice, sheet):
        screen.say(warning, YELLOW)
    if not screen.symbols:
        screen.say(scorepad.standings(console.voice, names, sheet))
        return
    for line in display.columns([[f"{place}. {names[seat]}", str(total)] for place, seat, total in sheet.ranking]):
        screen.say(line)


def rounds(console: Console, kept: KeptSheet) -> None:
    screen, voice, sheet, names = console.screen, console.voice, scoresheet_of(kept), scorepad.names_of(kept)
    explained = [scorepad.explanation(voice, names, sheet, index) for index in range(len(sheet.results))]
    if not sheet.results:
        console.tell("web-sheet-empty")
    elif not screen.symbols:
        for index, steps in enumerate(explained):
            screen.say(" ".join([scorepad.round_line(voice, names, sheet, index), *steps]))
    else:
        rows = [[f"{number}.", *map(str, result.scores)] for number, result in enumerate(sheet.results, 1)]
        header, *lines, total = display.columns([["", *names], *rows, [voice("csv-total"), *map(str, sheet.totals)]])
        screen.say(header, DIM)
        for line, result, steps in zip(lines, sheet.results, explained, strict=True):
            screen.say(f"{line}  {contract_name(voice, result.contract, sheet.players)}, {names[result.chooser]}")
            for step in steps:
                screen.say(f"       {step}", DIM)
        screen.say(total, BOLD)
        screen.say(voice("term-chart-highest" if sheet.rules.settings.sign < 0 else "term-chart"), DIM)
        running = [
            (names[seat], list(accumulate(each.scores[seat] for each in sheet.results))) for _, seat, _ in sheet.ranking
        ]
        for line in display.bars(running):
            screen.say(line)


def left(console: Console, kept: KeptSheet) -> None:
    for line in scorepad.contracts_left(console.voice, scorepad.names_of(kept), scoresheet_of(kept)):
        console.screen.say(line)


def text(console: Console, kept: KeptSheet) -> None:
    for line in scorepad.as_message(console.voice, scorepad.names_of(kept), scoresheet_of(kept)).splitlines():
        console.screen.say(line)


def csv(console: Console, kept: KeptSheet) -> None:
    save_file(console, File("barbu-score.csv", csv_sheet(console.voice, scoresheet_of(kept), kept.names)), "csv")


READINGS: dict[str, Callable[[Console, KeptSheet], None]] = {
    "standings": standings,
    "rounds": rounds,
    "left": left,
    "text": text,
    "csv": csv,
}
_TYPED_AS = {"standings": "scores", "rounds": "sheet", "csv": "save-csv", "undo": "undo", "quit": "quit"}


def command(console: Console, name: str) -> Entry[str]:
    words = words_for(console.voice, _TYPED_AS[name]) if name in _TYPED_AS else []
    return Entry(name, console.voice(f"pad-do-{name}"), words=[name, *words])
