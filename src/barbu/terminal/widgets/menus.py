"""Picking one entry from a list, with arrows or by typing."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from barbu.narration.parsing import fold, read_word, words_for
from barbu.narration.voice import Voice
from barbu.nicknames import is_private
from barbu.protocol.options import OptionInfo
from barbu.terminal.io.console import Console
from barbu.terminal.io.screen import BOLD, DIM

T = TypeVar("T")


@dataclass(frozen=True)
class Entry(Generic[T]):
    value: T
    label: str
    about: str = ""
    """The answer to D."""
    words: Sequence[str] = ()
    """Other ways to type it. An entry that is a number gives it here, and then entries are not numbered."""


def yes_and_no(voice: Voice, about: str = "") -> list[Entry[bool]]:
    return [
        Entry(answer, voice(f"term-{name}"), about, [*words_for(voice, name), name])
        for answer, name in ((False, "no"), (True, "yes"))
    ]


def option_entries(voice: Voice, info: OptionInfo) -> list[Entry[Any]]:
    if info.kind == "switch":
        return yes_and_no(voice, info.note)
    return [Entry(each.value, each.label, each.note, [str(each.value)]) for each in info.values]


def moved(index: int, count: int, key: str) -> int:
    return {"up": index - 1, "down": index + 1, "home": 0, "end": -1}[key] % count


def find(entries: Sequence[Entry[T]], text: str, *, by_number: bool = True) -> Entry[T] | None:
    """The entry with this word, number or label, or else the only one whose label begins so."""
    # Folding drops signs, but "-2" is not the second entry, and "2?" is a question.
    wanted = "" if text.startswith("-") or text.endswith("?") else fold(text)
    names = [[entry.label, *entry.words] for entry in entries]
    tests: list[Callable[[int], bool]] = [
        lambda index: text in names[index],
        lambda index: bool(wanted) and wanted in map(fold, names[index]),
        lambda index: by_number and _numbered(entries) and wanted == str(index + 1),
        lambda index: bool(wanted) and not wanted.isdigit() and fold(entries[index].label).startswith(wanted),
    ]
    for test in tests:
        if len(found := [entry for index, entry in enumerate(entries) if test(index)]) == 1:
            return found[0]
    return None


def _numbered(entries: Sequence[Entry[T]]) -> bool:
    return not any(entry.label[:1].isdigit() and entry.words for entry in entries)


def show_entries(console: Console, entries: Sequence[Entry[T]]) -> None:
    indent, numbered = console.screen.indent, _numbered(entries)
    for number, entry in enumerate(entries, 1):
        console.screen.say(f"{indent}{number}. {entry.label}" if numbered else f"{indent}{entry.label}")


def show_focus(console: Console, label: str) -> None:
    console.screen.say(f"> {label}" if console.screen.symbols else label, BOLD)


async def pick(
    console: Console,
    question: str,
    entries: Sequence[Entry[T]],
    default: T | None = None,
    *,
    aside: Callable[[str], Awaitable[bool]] | None = None,
) -> Entry[T] | None:
    """``None`` if the player backs out. ``aside`` is offered the keys or lines that the menu has no use for."""
    index = next((index for index, entry in enumerate(entries) if entry.value == default), 0)
    console.screen.gap()
    console.screen.say(question, BOLD)
    if not console.keyboard:
        return await _by_typing(console, entries, entries[index], aside)
    if console.screen.symbols:
        show_entries(console, entries)
    show_focus(console, entries[index].label)
    digits = ""
    while (key := await console.keyboard.key()) != "enter":
        # Digits in a row make one number, for as long as an entry has it.
        if key.isdigit() and find(entries, digits + key):
            key = digits + key
        digits = key if key.isdigit() else ""
        if key in ("escape", "backspace"):
            return None
        if key in ("f1", "?"):
            console.screen.say(question)
            console.tell("term-menu-keys")
        elif key in ("d", "D") and entries[index].about:
            console.screen.say(entries[index].about)
        elif (landing := _landing(entries, index, key)) is not None or not (aside and await aside(key)):
            index = index if landing is None else landing
            show_focus(console, entries[index].label)
    return entries[index]


def _landing(entries: Sequence[Entry[T]], index: int, key: str) -> int | None:
    key = {"left": "up", "right": "down", "tab": "down", "shift+tab": "up"}.get(key, key)
    if key in ("up", "down", "home", "end"):
        return moved(index, len(entries), key)
    if key.isdigit() and (entry := find(entries, key)):
        return entries.index(entry)
    onwards = ((index + step) % len(entries) for step in range(1, len(entries) + 1))
    return next((place for place in onwards if fold(entries[place].label)[:1] == fold(key) != ""), None)


async def _by_typing(
    console: Console, entries: Sequence[Entry[T]], default: Entry[T], aside: Callable[[str], Awaitable[bool]] | None
) -> Entry[T] | None:
    show_entries(console, entries)
    console.screen.say(console.voice("term-default", label=default.label), DIM)
    while text := await console.line():
        # Matching drops signs, so "@Ana" would pick Ana's entry.
        if not is_private(text) and (entry := find(entries, text)):
            return entry
        if aside and await aside(text):
            continue
        match read_word(console.voice, text, ("quit", "describe")) or tuple(text.casefold().split(maxsplit=1)):
            case ("quit", "") | ("q",):
                raise EOFError
            case ("describe" | "d", *rest):
                described = (find(entries, rest[0]) if rest else None) or default
                console.screen.say(described.about or described.label)
            case _:
                console.tell("term-no-such-answer", label=default.label)
    return default
