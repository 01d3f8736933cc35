"""The questions by which one round is entered. Each offers again what was answered before."""

import re
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import structs

from barbu.narration import scorepad
from barbu.narration.errors import explain
from barbu.narration.names import bid_name
from barbu.narration.parsing import fold, read_word
from barbu.protocol.sheets import CountedRound
from barbu.rules import Contract, ContractKind, InputError, Scoresheet
from barbu.rules.phases.auction import BIDS
from barbu.scorepad.checks import check_count, check_round, completed, may_double
from barbu.scorepad.scoring import is_unplayed, places_needed
from barbu.scorepad.units import Unit, units_of
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import Console
from barbu.terminal.io.screen import BOLD, YELLOW
from barbu.terminal.widgets.menus import Entry, pick

T = TypeVar("T")

_COUNTS = re.compile(r"[0-9]{1,2}(?:[\s,;/]+[0-9]{1,2})*[,;.]?")


@dataclass
class RoundEntry:
    """For the sheet's next round. If the keeper backs out, ``ask`` raises ``RefusalError`` and ``draft`` stays."""

    console: Console
    sheet: Scoresheet
    names: Sequence[str]
    draft: CountedRound

    async def ask(self, contract: Contract) -> CountedRound:
        if contract.kind is ContractKind.AUCTION:
            await self._auction()
        else:
            await self._doubles(contract)
        if places := self.sheet.terms(contract).places:
            await self._order(places)
        is_counted = not is_unplayed(self.sheet, contract, self.draft)
        units = units_of(self.sheet.rules, contract, self.sheet.players) if is_counted else ()
        while True:
            for unit in units:
                await (self._taker if unit.count_in_round == 1 else self._counts)(unit)
            taken = {unit.key: self.draft.taken[unit.key] for unit in units}
            counted = structs.replace(
                self.draft, contract=str(contract), taken=taken, order=self.draft.order * bool(places)
            )
            try:
                check_round(self.sheet, self.names, counted)
            except InputError as error:
                self._refuse(error)
            else:
                return counted

    async def _auction(self) -> None:
        voice, draft = self.console.voice, self.draft
        ways = {"tricks": "pad-for-tricks", "nulos": "call-nulos", "shared": "call-share"}
        usual = "shared" if draft.shared else "nulos" if draft.nulos else "tricks"
        how = await self._pick(voice("pad-how"), [Entry(way, voice(key)) for way, key in ways.items()], usual)
        buyer, bid = None, 0
        if how != "shared":
            others: list[Entry[Any]] = [each for each in self._people() if each.value != self.sheet.chooser]
            buyer = await self._pick(voice("pad-buyer"), [Entry(None, voice("pad-nobody")), *others], draft.buyer)
        if buyer is not None:
            bids = (each for each in BIDS if each.nulos == (how == "nulos"))
            entries = [Entry(each.count, bid_name(voice, each), words=[str(each.count)]) for each in bids]
            bid = await self._pick(voice("pad-bid"), entries, draft.bid)
        self._note(nulos=how == "nulos", shared=how == "shared", buyer=buyer, bid=bid, doubles=())

    async def _doubles(self, contract: Contract) -> None:
        sheet, before, made = self.sheet, self.draft.doubles, list[tuple[int, int]]()
        for step in range(1, sheet.players + 1):
            by = (sheet.chooser + step) % sheet.players
            if targets := [of for of in range(sheet.players) if may_double(sheet, contract, by, of, made)]:
                usual = {of for one, of in before if one == by} or ({sheet.chooser} if sheet.must_double(by) else set())
                made += [(by, of) for of in await self._call(by, targets, usual.intersection(targets))]
        self._note(doubles=tuple(sorted(made)), nulos=False, shared=False, buyer=None, bid=0)

    async def _call(self, by: int, targets: list[int], usual: set[int]) -> tuple[int, ...]:
        """One name at a time, until the keeper says that there are no more."""
        voice, named = self.console.voice, tuple[int, ...]()
        while left := tuple(of for of in targets if of not in named):
            entries = [Entry(tuple[int, ...](), voice("term-pad-no-more" if named else "pad-nobody"))]
            entries += [Entry((of,), self.names[of]) for of in left]
            entries += [Entry(left, voice("call-maximum"))] * (len(left) > 1)
            question = voice("term-pad-doubles-more" if named else "term-pad-doubles", name=self.names[by])
            if not (more := await self._pick(question, entries, tuple(sorted(usual.difference(named)))[:1])):
                break
            named += more
        return named

    async def _order(self, places: tuple[int, ...]) -> None:
        order, before = list[int](), self.draft.order
        for place in range(places_needed(places)):
            left = [each for each in self._people() if each.value not in order]
            usual = next((seat for seat in before if seat not in order), None)
            order.append(await self._pick(self.console.voice("term-pad-out", number=place + 1), left, usual))
        self._note(order=tuple(order))

    async def _taker(self, unit: Unit) -> None:
        async def names_several(text: str) -> bool:
            if is_several := sum(f" {fold(name)} " in f" {fold(text)} " for name in self.names) > 1:
                self._refuse(InputError("pad-taken-twice", unit=unit))
            return is_several

        before = self.draft.taken.get(unit.key, ())
        question, usual = scorepad.question(self.console.voice, unit), before.index(1) if 1 in before else None
        taker = await self._pick(question, self._people(), usual, names_several)
        self._note_counts(unit, [int(seat == taker) for seat in range(len(self.names))])

    async def _counts(self, unit: Unit) -> None:
        self.console.screen.say(scorepad.question(self.console.voice, unit), BOLD)
        while True:
            given: list[int] = []
            while None in (counts := self._filled(unit, given)) and sum(given) <= unit.count_in_round:
                given += await self._typed(unit, len(given))
                self._note_counts(unit, [*given, *self.draft.taken.get(unit.key, ())[len(given) :]])
            try:
                check_count(unit, whole := [each or 0 for each in counts])
            except InputError as error:
                self._refuse(error)
                continue
            self._note_counts(unit, whole)
            if filled := [f"{name} {count}" for name, count in zip(self.names, whole, strict=True)][len(given) :]:
                self.console.screen.say(f"{', '.join(filled)}.")
            return

    def _filled(self, unit: Unit, given: Sequence[int]) -> list[int | None]:
        return completed(unit, [*given, *[None] * (len(self.names) - len(given))])

    async def _typed(self, unit: Unit, seat: int) -> list[int]:
        """This seat's count, and any that follow it on the same line."""
        console, kept = self.console, self.draft.taken.get(unit.key, ())[seat : seat + 1]
        question = console.voice(
            "term-field-kept" if kept else "term-field", label=self.names[seat], value="".join(map(str, kept))
        )
        while (text := await console.ask_or_skip(question)) is not None:
            if read_word(console.voice, text, ["cancel", "quit"]):
                break
            if not text and kept:
                return list(kept)
            plain = unicodedata.normalize("NFKC", text)
            if not _COUNTS.fullmatch(plain):
                self._refuse(InputError("pad-not-a-count", unit=unit, expected=unit.count_in_round))
            elif len(counts := list(map(int, re.findall("[0-9]+", plain)))) > len(self.names) - seat:
                self._refuse(InputError("pad-too-many-counts", count=len(self.names)))
            else:
                return counts
        raise RefusalError(console.voice("term-cancelled"))

    async def _pick(
        self,
        question: str,
        entries: Sequence[Entry[T]],
        usual: Any,
        aside: Callable[[str], Awaitable[bool]] | None = None,
    ) -> T:
        async def otherwise(text: str) -> bool:
            if not self.console.keyboard and read_word(self.console.voice, text, ["cancel"]):
                raise RefusalError(self.console.voice("term-cancelled"))
            return aside is not None and await aside(text)

        if entry := await pick(self.console, question, entries, usual, aside=otherwise):
            return entry.value
        raise RefusalError(self.console.voice("term-cancelled"))

    def _people(self) -> list[Entry[int]]:
        return [Entry(seat, name) for seat, name in enumerate(self.names)]

    def _note(self, **answers: Any) -> None:
        self.draft = structs.replace(self.draft, **answers)

    def _note_counts(self, unit: Unit, counts: Sequence[int]) -> None:
        self._note(taken={**self.draft.taken, unit.key: tuple(counts)})

    def _refuse(self, error: InputError) -> None:
        self.console.screen.say(explain(self.console.voice, error), YELLOW)
