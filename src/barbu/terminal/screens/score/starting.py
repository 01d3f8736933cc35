"""Picking a sheet to go on with, or beginning one."""

import re
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import Any

from barbu.narration import scorepad
from barbu.protocol.replies import Sheets
from barbu.protocol.sheets import GetSheets, KeptSheet, ListedSheet
from barbu.rules import InputError, Ruleset
from barbu.rules.presets import USUAL_TABLE
from barbu.scorepad.checks import checked_names
from barbu.scorepad.scoring import scoresheet_of, sheet_rules
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import Console
from barbu.terminal.screens.house_form import ask_house_rules, rules_entries
from barbu.terminal.screens.score.syncing import Link
from barbu.terminal.widgets import display
from barbu.terminal.widgets.dialogue import saying_refusals
from barbu.terminal.widgets.menus import Entry, pick, yes_and_no


@dataclass(frozen=True)
class Wanted:
    """What the flags say of a new sheet."""

    rules: Ruleset | None = None
    names: tuple[str, ...] = ()
    slam: bool = False


def names_in(text: str) -> list[str]:
    return [name for name in re.split("[,;，]", text) if name.strip()]


async def pick_sheet(link: Link) -> str | None:
    """``None`` for a new one. Raises ``EOFError`` if the player backs out."""
    console, voice, listed = link.console, link.console.voice, await _listed(link)
    if not listed:
        return None
    entries: list[Entry[str | None]] = [Entry(None, voice("pad-new"), words=["new"])]
    for each in listed:
        progress = voice("pad-progress", played=each.played, rounds=each.rounds)
        entries.append(
            Entry(
                each.sheet, display.dated(voice, each.updated, f"{voice.listing(each.names)}. {each.title}, {progress}")
            )
        )
    latest = listed[0].sheet if listed[0].played < listed[0].rounds else None
    if entry := await pick(console, voice("term-pad-which"), entries, latest):
        return entry.value
    raise EOFError


async def ask_sheet(console: Console, wanted: Wanted) -> KeptSheet:
    """Raises ``EOFError`` if the player backs out."""
    voice, rules, slam = console.voice, wanted.rules, wanted.slam
    while rules is None:
        house: Entry[Any] = Entry(None, voice("term-do-house"), words=["house"])
        players = len(wanted.names) or USUAL_TABLE
        fitting = [
            each
            for each in rules_entries(console, players)
            if not wanted.names or players in each.value.settings.players
        ]
        rules = await _picked(console, voice("term-pad-game"), [*fitting, house]) or await ask_house_rules(
            console, players
        )
        if rules and rules.is_from_library and not slam:
            slam = await _picked(console, voice("term-question-slam"), yes_and_no(voice, voice("rulebook-slam-1")))
    names = wanted.names or await _ask_names(console, rules)
    people = [Entry(seat, name) for seat, name in enumerate(names)]
    first = 0 if wanted.names else await _picked(console, voice("pad-first"), people)
    return KeptSheet(sheet_rules(rules.drawn(SystemRandom()).with_slam(slam)), names, first, ())


async def _picked(console: Console, question: str, entries: list[Entry[Any]]) -> Any:
    if entry := await pick(console, question, entries, entries[0].value):
        return entry.value
    raise EOFError


async def _ask_names(console: Console, rules: Ruleset) -> tuple[str, ...]:
    console.tell("term-pad-names")
    voice, names, most = console.voice, tuple[str, ...](), max(rules.settings.players)
    while len(names) < most:
        text = await console.ask_or_skip(voice("term-field", label=voice("pad-player", number=len(names) + 1)))
        if text is None:
            raise EOFError
        given = names_in(text)
        with saying_refusals(console):
            if len(names) + len(given) > most:
                raise InputError("players-for-rules", count=len(names) + len(given), allowed=rules.settings.players)
            # One by one, so that the names before a refused one stay.
            for name in given:
                names = checked_names([*names, name])
            if len(names) in rules.settings.players and len(given) != 1:
                break
            if not given:
                raise (
                    InputError("players-for-rules", count=len(names), allowed=rules.settings.players)
                    if names
                    else InputError("name-empty")
                )
    return names


async def _listed(link: Link) -> list[ListedSheet]:
    """The server's sheets, and those of which this computer has more than the server."""
    found, deleted = dict[str, ListedSheet](), list[str]()
    with suppress(RefusalError):
        reply = await link.connected().session.fetch(GetSheets(), Sheets)
        found, deleted = {each.sheet: each for each in reply.sheets}, reply.deleted
    for sheet, copy in link.files.all().items():
        if copy.is_unsaved or (sheet not in found and sheet not in deleted):
            blank, kept = scoresheet_of(copy.content, 0), copy.content
            title = scorepad.title(link.console.voice, blank.rules)
            found[sheet] = ListedSheet(
                sheet, copy.version, title, kept.names, len(kept.rounds), blank.length, copy.updated
            )
    return sorted(found.values(), key=lambda each: -each.updated)
