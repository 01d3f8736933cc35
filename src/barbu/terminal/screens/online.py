"""A visit to a server: saying who we are, its lobby, and its tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from barbu import program
from barbu.links import Address, table_code
from barbu.narration.errors import explain
from barbu.protocol.replies import Lobby, LobbyEntry, PersonalCode, Welcome
from barbu.protocol.requests import GetLobby, GetPersonalCode, Join, Open, Rename
from barbu.rules import InputError
from barbu.terminal.connection.reconnecting import Reconnecting, with_tokens
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.connection.tokens import TokenFile
from barbu.terminal.connection.websocket import DialError, Socket
from barbu.terminal.io.console import Console, first_of
from barbu.terminal.screens import my_tables
from barbu.terminal.screens.coach import my_games, practice
from barbu.terminal.screens.controls import stay
from barbu.terminal.screens.setup import Plan
from barbu.terminal.screens.table.actions.company import invite
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.recording import check_free_for_table, keep_record
from barbu.terminal.widgets.dialogue import Dialogue, greeting
from barbu.terminal.widgets.menus import Entry, pick
from barbu.text import checked_name


@dataclass(frozen=True)
class Visit:
    address: Address
    data: Path
    data_flags: Sequence[str]
    """What a command needs in order to use the same data folder."""
    plan: Plan
    """Of a table that the player opens."""
    pace: float | None
    open_at_once: bool
    name: str | None
    personal_code: str | None
    watch: bool
    record: Path | None

    async def play(self, console: Console) -> None:
        tokens, dial = TokenFile(self.data, self.address.server), partial(Socket.dial, self.address.socket)
        try:
            connection = Reconnecting(await dial(), dial, console)
        except DialError as error:
            cause = console.voice(f"term-unreachable-{error.cause}", server=self.address.server, status=error.status)
            raise RefusalError(cause) from None
        session = Session(connection)
        try:
            await first_of(session.listen(), self._visit(console, session, tokens))
        finally:
            await connection.close()

    async def _visit(self, console: Console, session: Session, tokens: TokenFile) -> None:
        await self._introduce(console, session, tokens)
        dialogue = Dialogue(console, session, self.address.server, self.plan.level, console.pace(self.pace))
        if self.address.code:
            await check_free_for_table(session, self.address.code, self.record)
            await self._sit(dialogue, Join(self.address.code, self.watch))
        elif self.open_at_once:
            await self._sit(dialogue, self._opening(console))
        else:
            console.guide("term-welcome")
            while True:
                with dialogue.saying_refusals():
                    await self._lobby(dialogue)

    def _opening(self, console: Console) -> Open:
        return self.plan.opening(pace=console.pace(self.pace), gap=0 if self.pace == 0 else None, start=False)

    async def _introduce(self, console: Console, session: Session, tokens: TokenFile) -> None:
        held, code, key, welcome = tokens.read(), self.personal_code, self.address.owner_key, None
        if held or code or key:
            hello = greeting(console, personal_code=code, owner_key=key, merge=bool(code or key))
            try:
                welcome = await session.fetch(with_tokens(hello, held), Welcome)
            except RefusalError as refusal:
                if refusal.code != "unknown-token":
                    raise
                console.screen.say(refusal.text)
        welcome = welcome or await session.fetch(greeting(console, name=self.name or await _ask_name(console)), Welcome)
        if welcome.token:
            tokens.add(welcome.token)
        if self.name and self.name != welcome.name:
            await session.request(Rename(self.name))
        console.tell("term-connected", name=session.welcome.name, server=self.address.server)

    async def _lobby(self, dialogue: Dialogue) -> None:
        console, session, voice = dialogue.console, dialogue.session, dialogue.voice
        lobby = await session.fetch(GetLobby(), Lobby)
        own = [*lobby.mine, *lobby.finished]

        def row(table: LobbyEntry) -> Entry[str | Join]:
            key, text = ("mine", my_tables.label(voice, table)) if table in own else ("public", table.text)
            label = voice(f"term-lobby-{key}", table=text, code=table.code)
            return Entry(Join(table.code, self.watch), label, words=[table.code])

        tables = [*lobby.mine, *lobby.public, *lobby.finished]
        others = ["open", "code", "refresh", "games", "guide", "device", *["remove"] * bool(own), "lesson"]
        entries = [row(table) for table in tables]
        entries += [Entry(name, voice(f"term-lobby-{name}"), words=[name]) for name in others]
        default = None if lobby.mine or lobby.public else "open"
        entry = await pick(console, voice("term-lobby", count=len(tables)), entries, default)
        if not entry:
            raise EOFError
        match entry.value:
            case Join() as request:
                await self._sit(dialogue, request)
            case "open":
                await self._sit(dialogue, self._opening(console))
            case "code" if code := await console.ask(voice("term-ask-code")):
                await self._sit(dialogue, Join(table_code(code), self.watch))
            case "remove":
                await my_tables.remove_one(dialogue, own)
            case "games":
                await my_games.browse(dialogue, stay)
            case "guide":
                await practice.guide(dialogue, stay)
            case "lesson":
                await practice.lesson(dialogue, stay)
            case "device":
                console.screen.say((await session.fetch(GetPersonalCode(), PersonalCode)).text)

    async def _sit(self, dialogue: Dialogue, request: Join | Open) -> None:
        console, client = dialogue.console, TableClient.within(dialogue)
        console.guide("term-first-steps-online")
        await client.enter(request)
        if isinstance(request, Open):
            await invite(client)
        try:
            await first_of(keep_record(client, self.record), stay(client))
        finally:
            mirror = client.mirror
            if mirror.you.seat is not None and not client.finished and client.left_for in (None, "adjourned"):
                command = program.command("join", f"{self.address.server}/t/{mirror.table.code}", *self.data_flags)
                console.tell("term-seat-kept", command=command)


async def _ask_name(console: Console) -> str:
    while True:
        name = await console.ask(console.voice("term-ask-name"))
        try:
            return checked_name(name or "")
        except InputError as error:
            console.screen.say(explain(console.voice, error))
