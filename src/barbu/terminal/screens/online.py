"""A visit to a server: saying who we are, its lobby, and its tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from barbu import program
from barbu.links import Address, normalized, table_code
from barbu.protocol.community import GetClubDoor, GetHome
from barbu.protocol.contests import GetDaily, GetMatch, GetQueue, GetRatings
from barbu.protocol.pages import Button
from barbu.protocol.replies import Lobby, LobbyEntry, Page, PersonalCode
from barbu.protocol.requests import ClientMessage, GetLobby, GetPersonalCode, Join, Open, Rename
from barbu.terminal.connection.dialling import connect
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.connection.tokens import TokenFile
from barbu.terminal.io.console import Console, first_of
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.screens import my_tables
from barbu.terminal.screens.coach import my_games, practice
from barbu.terminal.screens.community import pages
from barbu.terminal.screens.community.news import Follower, tell_waiting
from barbu.terminal.screens.controls import open_review, stay
from barbu.terminal.screens.introduction import ask_name, introduce
from barbu.terminal.screens.setup import Plan
from barbu.terminal.screens.table.actions.company import invite
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.recording import check_free_for_table, keep_record
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry, pick

_PAGES: dict[str, ClientMessage] = {
    "community": GetHome(),
    "daily": GetDaily(),
    "ratings": GetRatings(),
    "find": GetQueue(),
}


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
        tokens = TokenFile(self.data, self.address.server)
        connection = await connect(self.address, console)
        session = Session(connection)
        try:
            await first_of(session.listen(), self._visit(console, session, tokens))
        finally:
            await connection.close()

    async def _visit(self, console: Console, session: Session, tokens: TokenFile) -> None:
        Follower(console, session, tokens.add)
        is_new = await self._introduce(console, session, tokens)
        dialogue = Dialogue(
            console, session, self.address.server, self.plan.level, console.pace(self.pace), review=open_review
        )
        if session.welcome.community:
            await self._come_in(dialogue, is_new=is_new)
        if self.address.code:
            await check_free_for_table(session, self.address.code, self.record)
            await self._sit(dialogue, Join(self.address.code, self.watch))
        elif self.open_at_once:
            await self._sit(dialogue, self._opening(console))
        else:
            console.guide("term-welcome")
            club, match = self.address.club, self.address.match
            linked = GetClubDoor(club) if club else GetMatch(normalized(match)) if match else None
            while True:
                with dialogue.saying_refusals():
                    door, linked = linked, None
                    try:
                        await (pages.perform(dialogue, door) if door else self._lobby(dialogue))
                    except pages.TableWanted as wanted:
                        await self._sit(dialogue, wanted.request)

    async def _come_in(self, dialogue: Dialogue, *, is_new: bool) -> None:
        """Offers the account whose name a newcomer gave, insists on one where it is needed, and says what waits."""
        console, session, asking = dialogue.console, dialogue.session, GetHome(self.address.invitation or "")
        home = await session.fetch(asking, Page)
        ways_in = next((section.buttons for section in home.sections if section.key == "guest"), ())
        is_outside = all(section.key != "people" for section in home.sections)
        if not ways_in or console.piped or not (is_outside or (is_new and session.welcome.namesake)):
            tell_waiting(console, session, home)
            return
        question = home.summary if is_outside else console.voice("term-name-kept", name=session.welcome.name)
        entries: list[Entry[Button | None]] = [Entry(each, each.label) for each in ways_in]
        entries.append(Entry(None, console.voice("term-do-quit" if is_outside else "term-as-guest")))
        default, drafts = next((each for each in ways_in if each.primary), ways_in[0]), dict[str, object]()
        while (
            not session.welcome.account and (entry := await pick(console, question, entries, default)) and entry.value
        ):
            with dialogue.saying_refusals():
                await pages.press(dialogue, entry.value, drafts)
        if is_outside and not session.welcome.account:
            raise EOFError
        tell_waiting(console, session, await session.fetch(asking, Page))

    def _opening(self, console: Console) -> Open:
        return self.plan.opening(pace=console.pace(self.pace), gap=0 if self.pace == 0 else None, start=False)

    async def _introduce(self, console: Console, session: Session, tokens: TokenFile) -> bool:
        """Whether the player is a new one."""

        async def name() -> str:
            return self.name or await ask_name(console)

        code, key = self.personal_code, self.address.owner_key
        welcome = await introduce(console, session, tokens.read(), name, code=code, key=key)
        if welcome.token:
            tokens.add(welcome.token)
        if self.name and self.name != welcome.name and not welcome.account:
            await session.request(Rename(self.name))
        console.tell("term-connected", name=session.welcome.name, server=self.address.server)
        return welcome.token is not None and not (code or key)

    async def _lobby(self, dialogue: Dialogue) -> None:
        console, session, voice = dialogue.console, dialogue.session, dialogue.voice
        try:
            lobby = await session.fetch(GetLobby(), Lobby)
        except RefusalError as refusal:
            if refusal.code != "members-only":
                raise
            console.screen.say(refusal.text)
            raise EOFError from None
        own = [*lobby.mine, *lobby.finished]

        def row(table: LobbyEntry) -> Entry[str | Join]:
            key, text = ("mine", my_tables.label(voice, table)) if table in own else ("public", table.text)
            label = voice(f"term-lobby-{key}", table=text, code=table.code)
            return Entry(Join(table.code, self.watch), label, words=[table.code])

        tables = [*lobby.mine, *lobby.public, *lobby.finished]
        others = ["open", "code", "refresh", "games", "guide", "device", *["remove"] * bool(own), "lesson"]
        others += [name for name in _PAGES if session.welcome.community or name in ("daily", "ratings")]
        entries = [row(table) for table in tables]
        entries += [Entry(name, voice(f"term-lobby-{name}"), words=[name]) for name in others]
        default = None if lobby.mine or lobby.public else "open"
        entry = await pick(
            console, voice("term-lobby", count=len(tables)), entries, default, aside=partial(pages.shortcut, dialogue)
        )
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
            case str(name) if name in _PAGES:
                await pages.perform(dialogue, _PAGES[name])
            case "device":
                console.screen.say((await session.fetch(GetPersonalCode(), PersonalCode)).text)

    async def _sit(self, dialogue: Dialogue, request: ClientMessage) -> None:
        """Returns once the player has left the table, or the last one that an invitation led them on to."""
        dialogue.console.guide("term-first-steps-online")
        way_back: Join | None = None
        while True:
            client = TableClient.within(dialogue)
            try:
                return await self._stay(client, request)
            except pages.TableWanted as wanted:
                request, way_back = wanted.request, Join(client.mirror.table.code, client.mirror.you.seat is None)
            except RefusalError as refusal:
                if refusal.choices:
                    request = await dialogue.ask_which(refusal)
                elif way_back and not client.at_table:
                    dialogue.console.screen.say(refusal.text, YELLOW)
                    request, way_back = way_back, None
                else:
                    raise

    async def _stay(self, client: TableClient, request: ClientMessage) -> None:
        console = client.console
        await client.enter(request)
        if isinstance(request, Open) and not request.start:
            await invite(client)
        try:
            await first_of(keep_record(client, self.record), stay(client))
        finally:
            mirror = client.mirror
            is_kept = not (client.finished or client.session.is_signed_out) and client.left_for in (None, "adjourned")
            if mirror.you.seat is not None and is_kept:
                flags = [*self.data_flags, *(["--record", str(self.record)] if self.record else [])]
                command = program.command("join", f"{self.address.server}/t/{mirror.table.code}", *flags)
                console.tell("term-seat-kept", command=command)
