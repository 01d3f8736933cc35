"""A bot's visit to a server: it says hello as a program, plays one game at one table, and leaves."""

from dataclasses import dataclass, replace
from pathlib import Path

from barbu import program
from barbu.bots.own_bot import OwnBot
from barbu.links import Address
from barbu.narration.names import level_name
from barbu.protocol.replies import Welcome
from barbu.protocol.requests import Join, Rename
from barbu.terminal.connection.bot_token import BotToken
from barbu.terminal.connection.dialling import connect
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.io.console import Console, first_of
from barbu.terminal.screens.bot.player import BotPlayer, Hosting
from barbu.terminal.screens.table.recording import check_free_for_table, keep_record
from barbu.terminal.widgets.dialogue import greeting
from barbu.text import NAME_LENGTH


@dataclass(frozen=True)
class BotVisit:
    address: Address
    bot: OwnBot
    data: Path
    data_flags: list[str]
    hosting: Hosting
    """For the table that it opens, if the address names none."""
    pace: float | None = None
    name: str | None = None
    record: Path | None = None

    async def play(self, console: Console) -> None:
        token = BotToken(self.data, self.address.server, self.bot.name)
        connection = await connect(self.address, console)
        session = Session(connection)
        try:
            await first_of(session.listen(), self._visit(console, session, token))
        finally:
            token.release()
            await connection.close()

    async def _visit(self, console: Console, session: Session, token: BotToken) -> None:
        code = self.address.code
        welcome = await self._introduce(console, session, token.claim(code) if code else None)
        player = BotPlayer(console, session, self.bot, None if code else self.hosting)
        if code:
            await check_free_for_table(session, code, self.record)
            await player.enter(Join(code))
        else:
            alone = replace(self.hosting.plan, players=1)
            await player.enter(
                alone.opening(pace=console.pace(self.pace), gap=0 if self.pace == 0 else None, start=False)
            )
            code = player.mirror.table.code
        if welcome.token:
            token.keep(code, welcome.token)
        console.tell("term-invitation", code=code, link=f"{welcome.share_url or self.address.server}/t/{code}")
        try:
            await first_of(keep_record(player, self.record), player.play())
        except RefusalError:
            if player.mirror.turn.phase == "setup":
                await player.leave()
            raise
        else:
            # Or a rematch would wait for it.
            await player.leave()
        finally:
            if player.has_seat:
                link, flags = f"{self.address.server}/t/{code}", ["--bot", self.bot.name, *self.data_flags]
                flags += ["--record", str(self.record)] if self.record else []
                console.tell("own-bot-seat-kept", command=program.command("join", link, *flags))
            else:
                token.forget()

    async def _introduce(self, console: Console, session: Session, token: str | None) -> Welcome:
        welcome = None
        if token:
            try:
                welcome = await session.fetch(greeting(console, token=token, program=True), Welcome)
            except RefusalError as refusal:
                if refusal.code != "unknown-token":
                    raise
        name = self.name or level_name(console.voice, self.bot.name)[:NAME_LENGTH]
        welcome = welcome or await session.fetch(greeting(console, name=name, program=True), Welcome)
        if not welcome.program:
            raise RefusalError(console.voice("own-bot-old-server", server=self.address.server))
        if self.name and self.name != welcome.name:
            await session.request(Rename(self.name))
        console.tell("term-connected", name=session.welcome.name, server=self.address.server)
        return welcome
