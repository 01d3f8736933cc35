"""A bot at one table: follows the view, and sends whatever the table waits for from its seat."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from barbu.bots.own_bot import OwnBot
from barbu.protocol import commands as cmd
from barbu.protocol.lines import Kind
from barbu.protocol.replies import Left, Position, Refused, Update
from barbu.protocol.requests import ClientMessage, GetPosition
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.session import OFFLINE, RefusalError, Session
from barbu.terminal.io.console import Console
from barbu.terminal.screens.setup import Plan
from barbu.views.position import game_view

# No cards, since its author may well be playing against it in the next window.
_TOLD = (Kind.TABLE, Kind.CONTRACT, Kind.RESULT, Kind.TOTALS, Kind.END, Kind.RANKING, Kind.WARNING, Kind.CHAT)
_PASSING = (OFFLINE, "too-fast", "store-failed", "table-moving", "not-at-table")
_RETRY_SECONDS = 0.25


class Hosting(NamedTuple):
    plan: Plan
    guests: int = 0
    """How many must have sat down before the other seats are filled with bots, and the game begins."""

    @property
    def seats(self) -> int:
        sizes = self.plan.rules.settings.players
        return self.plan.players if self.plan.players in sizes else self.plan.rules.usual_table


class BotPlayer:
    mirror: Mirror

    def __init__(self, console: Console, session: Session, bot: OwnBot, hosting: Hosting | None) -> None:
        self.console, self.session = console, session
        self.finished = False
        """The game in which it had a seat is over. A rematch does not change this."""
        self.left: Left | None = None
        self._bot, self._hosting = bot, hosting
        self._changed = asyncio.Event()
        self._has_asked = False
        self._decided: cmd.Act | None = None

    @property
    def has_seat(self) -> bool:
        """To come back to."""
        is_out = self.finished or (self.left is not None and self.left.reason != "adjourned")
        return self.mirror.you.seat is not None and not is_out

    async def enter(self, request: ClientMessage) -> None:
        await self.session.request(request, listener=self._hear)

    async def leave(self) -> None:
        if not self.left:
            with suppress(RefusalError):
                await self.session.request(cmd.Leave())

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def play(self) -> None:
        """Returns when the game is over or adjourned. Raises ``RefusalError`` if the bot cannot play in it."""
        if self._hosting and self._hosting.guests:
            self.console.tell("own-bot-waits", count=self._hosting.guests)
        while not (self.finished or self.left):
            await self._answer(self.mirror.seq)
        if self.left and not self.finished:
            if self.left.reason != "adjourned":
                raise RefusalError(self.left.text, self.left.reason)
            self.console.screen.say(self.left.text)

    async def _answer(self, seq: int) -> None:
        try:
            is_seated = self.mirror.you.seat is not None
            if request := (self._as_master() or await self._move()) if is_seated else self._for_a_seat():
                await self.session.request(request)
                self._has_asked = isinstance(request, cmd.AskSeat)
            else:
                await self.until(lambda: self.mirror.seq != seq or self.left is not None)
        except RefusalError as refusal:
            if refusal.code in _PASSING:
                await asyncio.sleep(_RETRY_SECONDS)
            # If the table has moved on meanwhile, the request merely came too late.
            elif self.mirror.seq == seq:
                raise

    def _for_a_seat(self) -> ClientMessage | None:
        """At a finished table it waits for the rematch."""
        table, you = self.mirror.table, self.mirror.you
        if "sit" in you.commands:
            return cmd.Sit()
        if self.mirror.turn.phase == "finished":
            return None
        if any(each.player == you.player and each.asks_for is not None for each in table.spectators):
            return None
        seat = next((index for index, seat in enumerate(table.seats) if seat.player is None), None)
        if seat is None or self._has_asked:
            raise RefusalError(self.console.voice("own-bot-no-seat"))
        return cmd.AskSeat(seat)

    def _as_master(self) -> ClientMessage | None:
        """It starts the game that it opened. Otherwise the role is better in a person's hands."""
        table, in_setup = self.mirror.table, self.mirror.turn.phase == "setup"
        if not self.mirror.you.master:
            return None
        if in_setup and self._hosting:
            if sum(seat.player is not None for seat in table.seats) <= self._hosting.guests:
                return None
            is_short = len(table.seats) < self._hosting.seats or len(table.seats) not in table.rules.players
            return cmd.AddBot(self._hosting.plan.level) if is_short else cmd.Start()
        if person := next((seat.player for seat in table.seats if seat.player and not seat.program), None):
            return cmd.HandOver(person)
        if in_setup:
            raise RefusalError(self.console.voice("own-bot-alone"))
        return cmd.Pause(on=False) if table.paused else None

    async def _move(self) -> ClientMessage | None:
        table, turn, you = self.mirror.table, self.mirror.turn, self.mirror.you
        if you.stand_in:
            return cmd.Back()
        if turn.phase == "between":
            return None if you.seat in turn.ready else cmd.Ready(turn.step)
        if turn.seat != you.seat or table.paused:
            return None
        # A move that has to be sent again is not thought of again, since a bot may keep count of its moves.
        if not (self._decided and self._decided.step == turn.step):
            began, position = time.monotonic(), await self.session.fetch(GetPosition(), Position)
            if position.step != turn.step or position.seat != position.turn:
                return None
            thinking = self._bot.move(f"{table.code}/{table.game}", game_view(position), secrets.randbits(32))
            self._decided = cmd.Act(position.step, str((await asyncio.wrap_future(thinking)).action))
            # Like the table's other bots, it leaves people the time to hear each card.
            await asyncio.sleep(table.options.pace - (time.monotonic() - began))
        return self._decided

    def _hear(self, message: Update | Left | Refused) -> None:
        if isinstance(message, Left):
            self.left = message
        elif isinstance(message, Refused):
            self.console.screen.say(message.text)
        else:
            if message.whole:
                self.mirror = Mirror.of(message)
            else:
                self.mirror.apply(message)
            self.finished |= self.mirror.turn.phase == "finished" and self.mirror.you.seat is not None
            for line in message.lines:
                if line.kind in _TOLD and not line.hand:
                    self.console.screen.say(line.text)
        self._changed.set()
