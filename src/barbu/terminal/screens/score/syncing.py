"""Keeps this computer's copy of a sheet and the server's alike, in the way that ``web/score/sync.js`` explains."""

import time
from dataclasses import dataclass
from typing import Literal

from msgspec import structs

from barbu.links import SECRET_CODE_LENGTH, new_code
from barbu.narration import scorepad
from barbu.protocol.replies import SavedSheet, ServerMessage
from barbu.protocol.requests import ClientMessage
from barbu.protocol.sheets import GetSheet, KeptSheet, SaveSheet
from barbu.scorepad.merging import base_of
from barbu.terminal.connection.session import OFFLINE, RefusalError
from barbu.terminal.io.console import Console
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.io.sheet_files import Copy, SheetFiles
from barbu.terminal.widgets.dialogue import Dialogue

POLL_SECONDS = 3
PASSING = (OFFLINE, "too-fast", "too-many-new", "store-failed", "internal")


@dataclass
class Link:
    """To the host that keeps the sheets. There is no dialogue until it has first been reached."""

    console: Console
    files: SheetFiles
    dialogue: Dialogue | None = None

    def connected(self) -> Dialogue:
        if self.dialogue is None:
            raise RefusalError(self.console.voice("term-not-sent"), OFFLINE)
        return self.dialogue

    async def request(self, message: ClientMessage) -> ServerMessage:
        return await self.connected().session.request(message)


class Synced:
    def __init__(self, link: Link, sheet: str, copy: Copy) -> None:
        self.link, self.id, self.copy = link, sheet, copy
        self.conflict: SavedSheet | None = None
        self._refusal = ""

    def change(self, content: KeptSheet) -> None:
        self.copy.content, self.copy.updated = content, time.time()
        self._write()

    def settle(self, prefer: Literal["mine", "theirs"]) -> None:
        seen, self.conflict = self.conflict.version if self.conflict else 0, None
        self.copy.sending = structs.replace(self._request(), prefer=prefer, seen=seen)

    async def exchange(self) -> None:
        """Sends what is new here, or fetches what is new there. Raises ``RefusalError`` if the sheet was deleted."""
        console = self.link.console
        try:
            if not self.copy.is_unsaved:
                await self._fetch()
            while self.copy.is_unsaved and not self.conflict:
                await self._send()
        except RefusalError as refusal:
            if refusal.code == "sheet-deleted":
                await self._outlive(refusal)
            elif self.copy.is_unsaved and refusal.code != self._refusal:
                self._refusal, voice = refusal.code, console.voice
                is_passing = refusal.code in PASSING
                console.screen.say(
                    voice("term-pad-unsent") if is_passing else voice("pad-refused", reason=refusal.text), YELLOW
                )
            return
        if self._refusal and not self.conflict:
            console.tell("term-pad-sent")
        self._refusal = ""

    async def _outlive(self, deletion: RefusalError) -> None:
        """Rounds that the deleting device never saw go on as a new sheet."""
        deleted = self.id
        if is_kept := self.copy.is_unsaved:
            self.id, self.copy.saved = new_code(SECRET_CODE_LENGTH), None
            self._write()
        self.link.files.remove(deleted)
        if not is_kept:
            raise deletion
        self.link.console.screen.say(self.link.console.voice("term-pad-outlived"), YELLOW)
        await self.exchange()

    async def _fetch(self) -> None:
        try:
            reply = await self.link.request(GetSheet(self.id, self.copy.version))
        except RefusalError as refusal:
            if refusal.code not in ("no-such-sheet", "sheet-behind"):
                raise
            # The server has lost the sheet or its latest rounds. A save with no base undoes nothing.
            self.copy.saved = None
            return
        if isinstance(reply, SavedSheet):
            self._adopt(reply)

    async def _send(self) -> None:
        copy = self.copy
        request = copy.sending = copy.sending or self._request()
        self._write()
        try:
            reply = await self.link.request(request)
        except RefusalError as refusal:
            copy.sending = request if refusal.code in PASSING else None
            raise
        assert isinstance(reply, SavedSheet)
        copy.sending = None
        if reply.conflicts:
            self.conflict = reply if copy.content == request.content else None
        elif copy.content == request.content:
            self._adopt(reply)
        else:
            copy.saved, copy.version = request.content, reply.version
        self._write()

    def _request(self) -> SaveSheet:
        copy = self.copy
        return SaveSheet(self.id, copy.content, base_of(copy.version, copy.saved, copy.content) if copy.saved else None)

    def _adopt(self, reply: SavedSheet) -> None:
        console, copy = self.link.console, self.copy
        if lines := scorepad.changes(console.voice, copy.content, reply.content):
            console.screen.say(" ".join([console.voice("pad-elsewhere"), *lines]), YELLOW)
        copy.content, copy.saved, copy.version = reply.content, reply.content, reply.version
        self._write()

    def _write(self) -> None:
        self.link.files.write(self.id, self.copy)


def new_sheet(link: Link, content: KeptSheet) -> Synced:
    synced = Synced(link, new_code(SECRET_CODE_LENGTH), Copy(content, 0))
    synced.change(content)
    return synced
