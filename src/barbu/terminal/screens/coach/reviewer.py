"""An open review: where the player is in it, and fetching its parts, which takes time and can be cancelled."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from barbu.protocol.replies import GameReview, Progress, Review, RoundReview, ServerMessage
from barbu.protocol.requests import CancelReview, ClientMessage, OpenReview, ReviewGame, ReviewRound, record_pieces
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import first_of
from barbu.terminal.io.screen import DIM
from barbu.terminal.screens.coach import findings
from barbu.terminal.screens.coach.practice import Stay
from barbu.terminal.widgets.dialogue import Dialogue

T = TypeVar("T")
Answer = TypeVar("Answer", bound=ServerMessage)

_PATIENCE_SECONDS = 1.5
# A screen reader needs about this long to say one line of progress.
_PROGRESS_SECONDS = 3


class Source(NamedTuple):
    """A game at one of the host's tables, or else a record's file."""

    code: str | None = None
    game: int | None = None
    file: bytes | None = None


@dataclass(kw_only=True)
class Reviewer(Dialogue):
    source: Source
    stay: Stay
    seat: int | None = None
    outline: Review = field(init=False)
    round: RoundReview | None = None
    trick: int = 0
    """From 1; 0 is the deal, before any play."""
    closed: bool = False

    async def open(self) -> None:
        for piece in record_pieces(self.source.file) if self.source.file else ():
            await self.session.request(piece)
        self.outline = await self.session.fetch(OpenReview(self.source.code, self.source.game, self.seat), Review)

    async def while_open(self, job: Callable[[], Awaitable[T]]) -> T:
        """The host forgets the review when the connection is lost."""
        try:
            return await job()
        except RefusalError as refusal:
            if refusal.code != "no-review-open":
                raise
        await self.open()
        return await job()

    async def show_round(self, number: int) -> RoundReview:
        self.round, self.trick = await self._analysed(ReviewRound(number), RoundReview, _PATIENCE_SECONDS), 0
        findings.show_round(self.console.screen, self.round)
        if self.console.screen.symbols:
            findings.show_hands(self.console.screen, self.round, 0, self.outline.names)
        return self.round

    async def show_game(self) -> None:
        findings.show_game(self.console.screen, self.voice, await self._analysed(ReviewGame(), GameReview, 0))

    async def _analysed(self, request: ClientMessage, kind: type[Answer], patience: float) -> Answer:
        last_said = time.monotonic()

        def say_now_and_then(progress: Progress) -> None:
            nonlocal last_said
            if progress.place or (progress.done < progress.of and time.monotonic() - last_said >= _PROGRESS_SECONDS):
                last_said = time.monotonic()
                self.console.screen.say(progress.text, DIM)

        async def offer_to_cancel() -> Answer:
            await asyncio.sleep(patience)
            if not self.console.piped:
                self.console.guide("term-analysing")
            await self.console.cancelled()
            await self.session.request(CancelReview())
            # The request is now refused, with the words to say, or else it was answered just in time.
            return await asyncio.Future()

        self.session.on_progress = say_now_and_then
        try:
            return await first_of(self.while_open(lambda: self.session.fetch(request, kind)), offer_to_cancel())
        finally:
            self.session.on_progress = lambda _: None
