"""A game against bots, on a host in this process."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import UNSET

from barbu import program
from barbu.protocol.commands import Configure
from barbu.protocol.contests import GetDaily, GetRatings
from barbu.protocol.options import OptionChanges
from barbu.protocol.replies import Lobby
from barbu.protocol.requests import ClientMessage, GetLobby, Join, Open
from barbu.rules import BarbuError, Mode
from barbu.table.programs import is_own_bot
from barbu.terminal.connection.session import Session
from barbu.terminal.io.console import Console, first_of
from barbu.terminal.screens import my_tables
from barbu.terminal.screens.setup import Plan, ask_plan
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.dialogue import Dialogue, greeting
from barbu.terminal.widgets.menus import Entry, pick

if TYPE_CHECKING:
    from barbu.bots.own_bot import OwnBot

Purpose = Literal["new", "resume", "guide", "lesson", "my-games", "daily", "ratings"]


async def with_local_host(
    console: Console,
    job: Callable[[Dialogue], Awaitable[None]],
    *,
    data: Path,
    name: str | None = None,
    seed: int | None = None,
    pace: float | None = None,
    level: str | None = None,
    own_bot: OwnBot | None = None,
) -> None:
    async def greet_and_run(session: Session) -> None:
        await session.request(greeting(console, name=name))
        await job(Dialogue(console, session, None, level, console.pace(pace)))

    from barbu.host.local import local_connection

    async with local_connection(data, seed=seed, own_bot=own_bot) as connection:
        session = Session(connection)
        await first_of(session.listen(), greet_and_run(session))


@dataclass(frozen=True)
class LocalGame:
    data: Path
    plan: Plan | None
    """``None`` to ask."""
    purpose: Purpose
    data_flags: Sequence[str]
    """What a command needs in order to use the same data folder."""
    name: str | None
    seed: int | None
    pace: float | None
    record: Path | None
    own_bot: OwnBot | None = None

    async def play(self, console: Console) -> None:
        plan = self.plan if self.purpose == "new" else None
        if self.purpose == "resume" and self.plan and not self._names_only_own_bot:
            console.tell("term-options-kept")
        if self.purpose == "new" and not plan:
            plan = await self._ask(console)
        if plan:
            console.guide("term-first-steps")
        job, level = partial(self._visit, plan=plan), plan.level if plan else None
        await with_local_host(
            console,
            job,
            data=self.data,
            name=self.name,
            seed=self.seed,
            pace=self.pace,
            level=level,
            own_bot=self.own_bot,
        )

    @property
    def _names_only_own_bot(self) -> bool:
        """Which a saved game needs in order to go on with it."""
        return self.own_bot is not None and self.plan == Plan(level=self.own_bot.name)

    async def _ask(self, console: Console) -> Plan:
        console.guide("term-welcome")
        if console.keyboard and console.screen.symbols:
            console.tell("term-plain-advice")
        if not any(self.data.glob("*.sqlite3")):
            console.tell("term-guide-advice", command=self._command("--guide"))
        # The store takes longer to import than all the rest, so that is done while the player answers.
        loading = asyncio.create_task(asyncio.to_thread(import_module, "barbu.host.local"))
        plan = await ask_plan(console)
        await loading
        return plan

    async def _visit(self, dialogue: Dialogue, plan: Plan | None) -> None:
        from barbu.terminal.screens.community.pages import TableWanted, perform
        from barbu.terminal.screens.controls import open_review

        dialogue.review = open_review
        going = self._begin(dialogue, plan)
        while True:
            try:
                if page := await going:
                    await perform(dialogue, page)
                return
            except TableWanted as wanted:
                dialogue.console.guide("term-first-steps")
                going = self._sit(TableClient.within(dialogue), wanted.request)

    async def _begin(self, dialogue: Dialogue, plan: Plan | None) -> ClientMessage | None:
        """Returns the request for a page that is to be shown next."""
        from barbu.terminal.screens.coach import my_games, practice
        from barbu.terminal.screens.controls import stay

        if self.purpose in ("daily", "ratings"):
            return GetDaily() if self.purpose == "daily" else GetRatings()
        if self.purpose == "guide":
            await practice.guide(dialogue, stay)
        elif self.purpose == "lesson":
            dialogue.console.guide("term-first-steps")
            await practice.lesson(dialogue, stay)
        elif self.purpose == "my-games":
            await my_games.browse(dialogue, stay)
        else:
            console = dialogue.console
            if plan and not self.plan and (waiting := len((await dialogue.session.fetch(GetLobby(), Lobby)).mine)):
                console.tell("term-unfinished", count=waiting, command=self._command("--resume"))
            return await self._sit(TableClient.within(dialogue), self._opening(console, plan) if plan else None)
        return None

    async def _sit(self, client: TableClient, request: ClientMessage | None) -> ClientMessage | None:
        """With no request, goes on with an unfinished game. Returns the page of results, if it is still to be shown."""
        from barbu.terminal.screens.controls import stay
        from barbu.terminal.screens.table.recording import keep_record

        console = client.console
        try:
            await (client.enter(request) if request else self._resume(client))
            await first_of(keep_record(client, self.record), stay(client))
        finally:
            if client.at_table and not client.finished and not client.gone.is_set():
                own = next(filter(is_own_bot, (seat.level for seat in client.mirror.table.seats)), None)
                console.tell("term-saved", command=self._command("--resume", *(["--bots", own] if own else [])))
        if not client.finished or client.lingers:
            return None
        if outcome := client.mirror.table.outcome:
            return client.request_of(outcome.request)
        if not console.piped:
            console.tell("term-review-later", command=self._command("--my-games"))
        return None

    def _command(self, *flags: str) -> str:
        return program.command("play", *flags, *self.data_flags)

    def _opening(self, console: Console, plan: Plan) -> Open:
        needs_menu = plan.mode is Mode.CUSTOM and not plan.custom
        return plan.opening(pace=console.pace(self.pace), gap=_gap(console, self.pace), start=not needs_menu)

    async def _resume(self, client: TableClient) -> None:
        from barbu.terminal.screens.table.recording import check_free_for_table

        console, session = client.console, client.session
        lobby = await session.fetch(GetLobby(), Lobby)
        if not lobby.mine and (console.piped or not lobby.finished):
            raise BarbuError("nothing-to-resume")
        console.guide("term-first-steps")
        if len(lobby.mine) == 1:
            await check_free_for_table(session, lobby.mine[0].code, self.record)
            await client.enter(Join(lobby.mine[0].code))
        while not client.at_table:
            code = await _pick_game(client)
            await check_free_for_table(session, code, self.record)
            with client.saying_refusals():
                await client.enter(Join(code))
        seated = [seat.level for seat in client.mirror.table.seats]
        if self._names_only_own_bot and self.own_bot and self.own_bot.name not in seated:
            console.tell("term-options-kept")
        if "configure" in client.mirror.you.commands:
            options = client.mirror.table.options
            pace = options.pace if self.pace is None else self.pace
            gap = _gap(console, pace)
            await session.request(Configure(OptionChanges(pace=pace, gap=gap if 0 in (gap, options.gap) else UNSET)))


async def _pick_game(dialogue: Dialogue) -> str:
    """The code of a table. Raises ``EOFError`` if the player backs out, or removes the last."""
    console, voice = dialogue.console, dialogue.voice
    while True:
        lobby = await dialogue.session.fetch(GetLobby(), Lobby)
        tables = [*lobby.mine, *lobby.finished]
        games = [Entry(table.code, my_tables.label(voice, table), words=[table.code]) for table in tables]
        removal = Entry("remove", voice("term-lobby-remove"), words=["remove"])
        if not tables or not (entry := await pick(console, voice("term-question-resume"), [*games, removal])):
            raise EOFError
        if entry is not removal:
            return entry.value
        with dialogue.saying_refusals():
            await my_tables.remove_one(dialogue, tables)


def _gap(console: Console, pace: float | None) -> int | None:
    return 0 if console.piped or pace == 0 else None
