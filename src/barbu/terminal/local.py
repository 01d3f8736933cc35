"""A game against bots, on a host in this process."""

import asyncio
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from msgspec import UNSET

from barbu.protocol.replies import Lobby
from barbu.protocol.requests import VERSION, GetLobby, Hello, Join, Open
from barbu.rules import BarbuError, Mode
from barbu.table.commands import Configure
from barbu.table.options import OptionChanges, Options
from barbu.terminal.client import Client
from barbu.terminal.console import Console, first_of
from barbu.terminal.menus import Entry, pick
from barbu.terminal.session import RefusalError, Session
from barbu.terminal.setup import Plan, ask_plan


@dataclass(frozen=True)
class LocalGame:
    data: Path
    plan: Plan | None
    """``None`` to ask."""
    resume: bool
    resume_command: str
    name: str | None
    seed: int | None
    pace: float | None
    record: Path | None

    async def play(self, console: Console) -> None:
        plan = None if self.resume else self.plan
        if self.resume and self.plan:
            console.tell("term-options-kept")
        if not plan and not self.resume:
            console.guide("term-welcome")
            if console.keyboard and console.screen.symbols:
                console.tell("term-plain-advice")
            # The store takes longer to import than all the rest, so that is done while the player answers.
            loading = asyncio.create_task(asyncio.to_thread(import_module, "barbu.host.local"))
            plan = await ask_plan(console)
            await loading
        from barbu.host.local import local_connection

        async with local_connection(self.data, seed=self.seed) as connection:
            session = Session(connection)
            await first_of(session.listen(), self._sit(console, session, plan))

    async def _sit(self, console: Console, session: Session, plan: Plan | None) -> None:
        from barbu.terminal.controls import stay
        from barbu.terminal.recording import keep_record

        await session.request(Hello(VERSION, name=self.name, lang=console.voice.lang))
        client = Client(console, session, bot_level=plan.level if plan else None)
        try:
            if plan:
                if not self.plan and (waiting := len((await session.fetch(GetLobby(), Lobby)).mine)):
                    console.tell("term-unfinished", count=waiting, command=self.resume_command)
                console.guide("term-first-steps")
                await client.enter(self._opening(console, plan))
            else:
                await self._resume(client)
            await first_of(keep_record(client, self.record), stay(client))
        finally:
            if client.at_table and client.mirror.turn.phase != "finished" and not client.gone.is_set():
                console.tell("term-saved", command=self.resume_command)

    def _opening(self, console: Console, plan: Plan) -> Open:
        pace = Options().pace if self.pace is None else self.pace
        needs_menu = plan.mode is Mode.CUSTOM and not plan.custom
        return plan.opening(pace=pace, gap=_gap(console, pace), start=not needs_menu)

    async def _resume(self, client: Client) -> None:
        console, session = client.console, client.session
        games = [
            Entry(game.code, game.text, words=[game.code]) for game in (await session.fetch(GetLobby(), Lobby)).mine
        ]
        if not games:
            raise BarbuError("nothing-to-resume")
        while not client.at_table:
            game = games[0] if len(games) == 1 else await pick(console, console.voice("term-question-resume"), games)
            if not game:
                raise EOFError
            try:
                console.guide("term-first-steps")
                await client.enter(Join(game.value))
            except RefusalError as refusal:
                if len(games) == 1:
                    raise
                console.screen.say(refusal.text)
        if client.mirror.you.master:
            options = client.mirror.table.options
            pace = options.pace if self.pace is None else self.pace
            gap = _gap(console, pace)
            await session.request(Configure(OptionChanges(pace=pace, gap=gap if 0 in (gap, options.gap) else UNSET)))


def _gap(console: Console, pace: float) -> int | None:
    return 0 if console.piped or pace == 0 else None
