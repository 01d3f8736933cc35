"""The keeper's menu: the next round's contracts, and all else that can be done with the sheet."""

import asyncio
from typing import Any

from msgspec import structs

from barbu.links import sheet_path
from barbu.narration import games, scorepad
from barbu.narration.contract_names import contract_name, other_names
from barbu.protocol.pages import Link as PageLink
from barbu.protocol.sheets import CountedRound, DeleteSheet, GetSheetClub, KeptSheet
from barbu.rules import Contract, Schedule, Scoresheet
from barbu.rules.phases.choosing import offered
from barbu.scorepad.checks import checked_names
from barbu.scorepad.scoring import scoresheet_of
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import first_of
from barbu.terminal.io.screen import BOLD, YELLOW
from barbu.terminal.screens.community import pages, showing
from barbu.terminal.screens.score import reading
from barbu.terminal.screens.score.entry import RoundEntry
from barbu.terminal.screens.score.syncing import POLL_SECONDS, Synced, new_sheet
from barbu.terminal.widgets.dialogue import saying_refusals
from barbu.terminal.widgets.menus import Entry, pick, yes_and_no


class Keeping:
    def __init__(self, synced: Synced) -> None:
        self.synced, self.console = synced, synced.link.console
        self._drafts: dict[int, CountedRound] = {}
        self._corrections: list[tuple[int, CountedRound, KeptSheet]] = []
        """Each with its round as it was, and the sheet that it left."""

    @property
    def kept(self) -> KeptSheet:
        return self.synced.copy.content

    async def run(self) -> None:
        """Returns when the keeper has deleted the sheet. Raises ``EOFError`` when they quit."""
        console = self.console
        console.screen.say(scorepad.title(console.voice, scoresheet_of(self.kept, 0).rules), BOLD)
        if self.kept.rounds:
            reading.standings(console, self.kept)
        while True:
            await self.synced.exchange()
            if self.synced.conflict:
                await self._settle()
                continue
            chosen = await (self._menu() if console.piped else first_of(self._menu(), self._until_changed()))
            with saying_refusals(console):
                if chosen == "more":
                    chosen = await self._more()
                if chosen == "delete" and await self._delete():
                    return
                await self._do(chosen)

    async def _menu(self) -> Contract | str | None:
        console, sheet, names = self.console, scoresheet_of(self.kept), scorepad.names_of(self.kept)
        commands = ["standings", "rounds", *["left"] * (not sheet.is_over), *["correct", "undo"] * bool(sheet.results)]
        entries: list[Entry[Any]] = [] if sheet.is_over else [self._contract(sheet, each) for each in offered(sheet)]
        entries += [reading.command(console, name) for name in (*commands, "more", "quit")]
        debts = [] if sheet.is_over else scorepad.debts(console.voice, names, sheet)
        question = " ".join([scorepad.turn(console.voice, names, sheet), *debts])
        draft = self._drafts.get(len(sheet.results))
        entry = await pick(console, question, entries, draft and sheet.rules.contract(draft.contract))
        return entry.value if entry else None

    async def _until_changed(self) -> None:
        before = self.kept
        while self.kept == before and not self.synced.conflict:
            await asyncio.sleep(POLL_SECONDS)
            await self.synced.exchange()

    async def _more(self) -> str | None:
        dialogue = self.synced.link.dialogue
        is_shared = dialogue is not None and dialogue.session.welcome.community
        names = ["text", "csv", *["link", "club"] * is_shared, "names", "delete"]
        entries: list[Entry[Any]] = [reading.command(self.console, name) for name in names]
        entries.append(Entry(None, self.console.voice("term-back")))
        entry = await pick(self.console, self.console.voice("pad-do-more"), entries, "text")
        return entry.value if entry else None

    async def _do(self, chosen: Contract | str | None) -> None:
        match chosen:
            case Contract():
                await self._enter(len(self.kept.rounds), chosen)
            case "correct":
                await self._correct()
            case "undo":
                self._undo()
            case "names":
                await self._rename()
            case "link":
                link = PageLink(self.console.voice("sheet-link"), sheet_path(self.synced.id))
                self.console.screen.say(showing.link_text(self.synced.link.connected(), link))
            case "club":
                await pages.perform(self.synced.link.connected(), GetSheetClub(self.synced.id))
            case "quit":
                raise EOFError
            case str() if chosen in reading.READINGS:
                reading.READINGS[chosen](self.console, self.kept)

    def _contract(self, sheet: Scoresheet, contract: Contract) -> Entry[Contract]:
        voice = self.console.voice
        name, about = (
            contract_name(voice, contract, sheet.players),
            games.description(voice, sheet.rules, contract, sheet.players),
        )
        return Entry(contract, name, about, [str(contract), *other_names(voice, contract)])

    async def _enter(self, index: int, contract: Contract) -> None:
        rounds = self.kept.rounds
        draft = self._drafts.get(index) or (rounds[index] if index < len(rounds) else CountedRound(""))
        draft = structs.replace(draft, contract=str(contract))
        entry = RoundEntry(self.console, scoresheet_of(self.kept, index), scorepad.names_of(self.kept), draft)
        try:
            counted = await entry.ask(contract)
        finally:
            self._drafts[index] = entry.draft
        del self._drafts[index]
        self._change(rounds=(*rounds[:index], counted, *rounds[index + 1 :]))
        if index < len(rounds):
            self._corrections.append((index, rounds[index], self.kept))

    async def _correct(self) -> None:
        console, sheet, names = self.console, scoresheet_of(self.kept), scorepad.names_of(self.kept)
        entries = [
            Entry(index, scorepad.round_line(console.voice, names, sheet, index)) for index in range(len(sheet.results))
        ]
        if not (picked := await pick(console, console.voice("term-pad-which-round"), entries, len(entries) - 1)):
            return
        contract: Contract = sheet.results[picked.value].contract
        if sheet.rules.settings.schedule is not Schedule.FIXED:
            contracts = [self._contract(sheet, each) for each in sheet.rules.lists[0]]
            if not (entry := await pick(console, console.voice("term-pad-which-contract"), contracts, contract)):
                return
            contract = entry.value
        await self._enter(picked.value, contract)

    def _undo(self) -> None:
        """The correction that was just made, or else the last round, which is then offered again."""
        rounds = self.kept.rounds
        if self._corrections and self._corrections[-1][2].rounds == rounds:
            index, was, _ = self._corrections.pop()
            self._change(rounds=(*rounds[:index], was, *rounds[index + 1 :]))
        else:
            self._drafts[len(rounds) - 1] = rounds[-1]
            self._change(rounds=rounds[:-1])

    async def _rename(self) -> None:
        voice, typed = self.console.voice, []
        for number, name in enumerate(self.kept.names, 1):
            question = voice("term-field-kept", label=voice("pad-player", number=number), value=name)
            if (text := await self.console.ask_or_skip(question)) is None:
                raise RefusalError(voice("term-cancelled"))
            typed.append(text or name)
        self._change(names=checked_names(typed))

    async def _delete(self) -> bool:
        voice, synced = self.console.voice, self.synced
        sure = await pick(self.console, voice("term-sure", warning=voice("pad-delete-warning")), yes_and_no(voice))
        if not (sure and sure.value):
            return False
        if synced.copy.saved:
            await synced.link.request(DeleteSheet(synced.id, synced.copy.version))
        synced.link.files.remove(synced.id)
        self.console.tell("pad-deleted")
        return True

    async def _settle(self) -> None:
        console, synced = self.console, self.synced
        for text in synced.conflict.conflicts if synced.conflict else ():
            console.screen.say(text, YELLOW)
        # The default loses nothing.
        entries = [Entry(name, console.voice(f"pad-keep-{name}"), words=[name]) for name in ("both", "mine", "theirs")]
        if not (entry := await pick(console, console.voice("pad-conflict-title"), entries)):
            return
        if entry.value == "both":
            await new_sheet(synced.link, self.kept).exchange()
        synced.settle("mine" if entry.value == "mine" else "theirs")
        await synced.exchange()
        if not synced.conflict:
            console.tell(f"pad-kept-{entry.value}")

    def _change(self, **changes: Any) -> None:
        before = self.kept
        self.synced.change(structs.replace(before, **changes))
        for line in scorepad.changes(self.console.voice, before, self.kept):
            self.console.screen.say(line)
        reading.standings(self.console, self.kept)
