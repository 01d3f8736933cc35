"""One run of ``barbu score``, with the sheets of this computer or of a server."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from barbu import program
from barbu.links import Address
from barbu.protocol.replies import SavedSheet
from barbu.protocol.sheets import GetSheet
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import Session
from barbu.terminal.connection.tokens import TokenFile
from barbu.terminal.connection.websocket import DialError, Socket
from barbu.terminal.io.console import Console, first_of
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.io.sheet_files import Copy, SheetFiles
from barbu.terminal.screens.introduction import ask_name, introduce
from barbu.terminal.screens.local import with_local_host
from barbu.terminal.screens.score.following import follow
from barbu.terminal.screens.score.keeping import Keeping
from barbu.terminal.screens.score.starting import Wanted, ask_sheet, pick_sheet
from barbu.terminal.screens.score.syncing import POLL_SECONDS, Link, Synced, new_sheet
from barbu.terminal.widgets.dialogue import Dialogue


@dataclass(frozen=True)
class ScoreVisit:
    address: Address | None
    sheet: str | None
    wanted: Wanted | None
    data: Path
    data_flags: Sequence[str]
    """What a command needs in order to use the same data folder."""

    async def run(self, console: Console) -> None:
        link = Link(console, SheetFiles(self.data, self.address and self.address.server))
        console.guide("term-welcome")
        if self.address:
            tried = asyncio.Event()
            await first_of(self._stay_connected(link, self.address, tried), self._keep(link, tried))
            return

        async def keep_here(dialogue: Dialogue) -> None:
            link.dialogue = dialogue
            await self._keep(link)

        await with_local_host(console, keep_here, data=self.data)

    async def _stay_connected(self, link: Link, address: Address, tried: asyncio.Event) -> None:
        """The sheet goes on without a server that cannot be reached yet."""
        console, dial = link.console, partial(Socket.dial, address.socket)
        while True:
            try:
                connection = Reconnecting(await dial(), dial, console)
                break
            except DialError as error:
                if not tried.is_set():
                    cause = console.voice(f"term-unreachable-{error.cause}", server=address.server, status=error.status)
                    console.screen.say(cause, YELLOW)
                    tried.set()
                await asyncio.sleep(POLL_SECONDS)
        session = Session(connection)

        async def greet() -> None:
            async def name() -> str | None:
                return None if tried.is_set() or self.sheet or console.piped else await ask_name(console)

            tokens = TokenFile(self.data, address.server)
            welcome = await introduce(console, session, tokens.read(), name, key=address.owner_key)
            # A follower needs no identity, and one without a name would spoil their first game there.
            if welcome.token and (address.owner_key or not self.sheet or link.files.read(self.sheet)):
                tokens.add(welcome.token)
            link.dialogue = Dialogue(console, session, address.server)
            tried.set()
            await asyncio.Future()

        try:
            await first_of(session.listen(), greet())
        finally:
            await connection.close()

    async def _keep(self, link: Link, tried: asyncio.Event | None = None) -> None:
        if tried:
            await tried.wait()
        sheet = self.sheet or (None if self.wanted else await pick_sheet(link))
        sheet = sheet or new_sheet(link, await ask_sheet(link.console, self.wanted or Wanted())).id
        if link.files.read(sheet) is None:
            saved = await link.connected().session.fetch(GetSheet(sheet), SavedSheet)
            if not saved.mine:
                await follow(link, saved)
                return
            link.files.write(sheet, Copy(saved.content, time.time(), saved.content, saved.version))
        with link.files.holding(sheet):
            copy = link.files.read(sheet)
            assert copy is not None
            synced = Synced(link, sheet, copy)
            try:
                await Keeping(synced).run()
            finally:
                if link.files.read(synced.id):
                    command = program.command("score", *[self.address.server] if self.address else [], *self.data_flags)
                    link.console.tell("term-pad-kept-unsent" if copy.is_unsaved else "term-pad-kept", command=command)
