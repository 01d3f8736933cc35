"""What a page says, and the menu of what can be done on it."""

from collections.abc import Iterator

from barbu.protocol.pages import Button, Item, Link, Section
from barbu.protocol.replies import Page
from barbu.terminal.io.screen import BOLD, DIM
from barbu.terminal.widgets import display
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry

_LATEST_LINES = 15


def say_page(dialogue: Dialogue, page: Page, said: set[tuple[str, str]]) -> None:
    """Leaves out what has been ``said`` on this visit, so that a page is not read out again after every action."""
    screen = dialogue.console.screen
    for section in page.sections:
        fresh = [line for line in _lines(dialogue, section) if (section.key, line) not in said]
        said.update((section.key, line) for line in fresh)
        if fresh and section.title:
            screen.say(section.title, BOLD)
        for line in fresh:
            screen.show(line)


def entries(dialogue: Dialogue, page: Page) -> list[Entry[Item | Button | None]]:
    found: list[Entry[Item | Button | None]] = []
    is_mixed = sum(any(map(_is_live, each.rows)) for each in page.sections) > 1
    for section in page.sections:
        for row in filter(_is_live, section.rows):
            text = row_text(dialogue, row)
            label = dialogue.voice("labelled", label=section.title, value=text) if is_mixed and section.title else text
            found.append(Entry(row, label, words=[row.title]))
        found += [Entry(each, _label(dialogue, section, each), words=[each.label]) for each in section.buttons]
    return [*found, Entry(None, dialogue.voice("term-back"))]


def row_text(dialogue: Dialogue, row: Item) -> str:
    text = ", ".join(filter(None, [row.title, row.detail]))
    return display.dated(dialogue.voice, row.time, text) if row.time else text


def link_text(dialogue: Dialogue, link: Link) -> str:
    address = (dialogue.session.welcome.share_url or dialogue.server or "").rstrip("/")
    value = " ".join(filter(None, [link.message, address and address + link.path]))
    return dialogue.voice("labelled", label=link.label, value=value)


def _label(dialogue: Dialogue, section: Section, button: Button) -> str:
    """A form that the page shows at once has only "Send" or "Save" for a label, so its heading must say what it is."""
    if not button.inline:
        return button.label
    if len(button.fields) > 1:
        return section.title or button.label
    return dialogue.voice("labelled", label=section.title or button.fields[0].label, value=button.label)


def _is_live(row: Item) -> bool:
    return bool(row.opens or row.buttons)


def _lines(dialogue: Dialogue, section: Section) -> Iterator[str]:
    screen, voice = dialogue.console.screen, dialogue.voice
    yield from map(screen.paint, section.text)
    if section.is_log:
        for row in section.rows[-_LATEST_LINES:]:
            speaker = display.dated(voice, row.time or 0, row.title, key="term-dated-speaker")
            yield screen.paint(voice("labelled", label=speaker, value=row.detail))
    else:
        yield from (screen.paint(row_text(dialogue, row)) for row in section.rows if not _is_live(row))
    if section.grid and screen.symbols:
        heading, *rows = display.columns(section.grid)
        yield from (screen.paint(heading, DIM), *map(screen.paint, rows))
    elif section.grid:
        for name, *cells in section.grid[1:]:
            figures = voice.series(f"{label} {cell}" for label, cell in zip(section.grid[0][1:], cells, strict=False))
            yield screen.paint(voice("labelled", label=name, value=figures))
    if section.chart and screen.symbols:
        yield screen.paint(section.chart.label, DIM)
        yield from map(screen.paint, display.bars([(each.name, each.values) for each in section.chart.series]))
    if section.link:
        yield screen.paint(link_text(dialogue, section.link))
