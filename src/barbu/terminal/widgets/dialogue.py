"""What the table, the lobby and a review all need: a player to ask things of, and a host."""

import platform
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import msgspec

from barbu.narration.errors import explain
from barbu.narration.parsing import words_for
from barbu.narration.voice import Voice
from barbu.protocol.replies import ServerMessage
from barbu.protocol.requests import VERSION, ClientMessage, Hello, Wording
from barbu.rules import InputError
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.io.console import Console
from barbu.terminal.io.lines import UndecodableError
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.widgets import menus
from barbu.terminal.widgets.menus import Entry

T = TypeVar("T")


def greeting(console: Console, **identity: Any) -> Hello:
    wording: Wording = "short" if console.voice.short else "full"
    device = f"Terminal, {platform.system().replace('Darwin', 'Mac')}"
    offset = time.localtime().tm_gmtoff // 60
    return Hello(
        VERSION, lang=console.voice.lang, wording=wording, news=True, device=device, utc_offset=offset, **identity
    )


@contextmanager
def saying_refusals(console: Console) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        if refusal.text:
            console.screen.say(refusal.text, YELLOW)
    except UndecodableError:
        raise
    except InputError as error:
        console.screen.say(explain(console.voice, error), YELLOW)


@dataclass
class Dialogue:
    console: Console
    session: Session
    server: str | None = None
    """The address from which to make a table's link; ``None`` for games on this computer."""
    bot_level: str | None = None
    """Of the next bot added, and of those at a practice table."""
    pace: float | None = None
    """For a practice table."""
    before_leaving: Callable[[], Awaitable[None]] | None = None
    """Set while the player is at a table, and awaited before they are taken to another. It may refuse."""
    review: Callable[["Dialogue", str], Awaitable[None]] | None = None
    """Opens a table's game for review. It is passed in, since a page leads to a review, and that to a table's pages."""
    aside: Callable[[str], Awaitable[bool]] | None = field(default=None, init=False)
    """Answers a question key while a menu is open."""
    open_menus: int = field(default=0, init=False)
    input_at: float = field(default=0, init=False)
    """When the key or line came that is being acted on."""
    last_action: str = field(default="", init=False)
    repeats: int = field(default=0, init=False)
    """How many times in a row the action in hand was done just before."""

    @classmethod
    def within(cls, outer: "Dialogue", **own: Any) -> Self:
        shared = outer.console, outer.session, outer.server, outer.bot_level, outer.pace
        return cls(*shared, outer.before_leaving, outer.review, **own)

    @property
    def voice(self) -> Voice:
        return self.console.voice

    def refusal(self, key: str, /, **arguments: object) -> RefusalError:
        return RefusalError(self.voice(key, **arguments))

    def saying_refusals(self) -> AbstractContextManager[None]:
        return saying_refusals(self.console)

    @contextmanager
    def modal(self) -> Iterator[None]:
        """Something else has the keys meanwhile."""
        self.open_menus += 1
        try:
            yield
        finally:
            self.open_menus -= 1

    async def choose(
        self, action: str, entries: Sequence[Entry[T]], text: str = "", *, default: T | None = None, question: str = ""
    ) -> T:
        """What an action needs: from the text typed after its word, or else from a menu.

        Typed play opens no menu, so that a bare digit stays a key. Raises ``RefusalError`` when nothing is chosen.
        """
        if not entries:
            raise self.refusal("term-nothing-to-choose")
        if text and (entry := menus.find(entries, text)):
            return entry.value
        if text or not self.console.keyboard:
            self.console.tell("term-name-one", word=words_for(self.voice, action)[0])
            menus.show_entries(self.console, entries)
            raise RefusalError("")
        title = question or self.voice(f"term-do-{action}")
        return (await self._answer(menus.pick(self.console, title, entries, default, aside=self.aside))).value

    async def ask(self, action: str, text: str = "", *, question: str = "") -> str:
        """The text typed after an action's word, or else a line."""
        if text:
            return text
        if not self.console.keyboard:
            raise self.refusal("term-needs-text", word=words_for(self.voice, action)[0])
        return await self._answer(self.console.ask(question or self.voice(f"term-ask-{action}")))

    async def send(self, request: ClientMessage) -> ServerMessage:
        """Where a name in it may mean several people, asks which."""
        try:
            return await self.session.request(request)
        except RefusalError as refusal:
            if not refusal.choices:
                raise
            return await self.send(await self.ask_which(refusal))

    async def ask_which(self, refusal: RefusalError) -> ClientMessage:
        entries: list[Entry[dict[str, Any] | None]] = [Entry(each.request, each.label) for each in refusal.choices]
        if self.console.piped:
            raise RefusalError(f"{refusal.text} {self.voice.series(each.label for each in entries)}")
        # Enter alone takes the default, which must send nothing.
        entries.append(Entry(None, self.voice("term-nobody")))
        picked = await self._answer(menus.pick(self.console, refusal.text, entries))
        if picked.value is None:
            raise self.refusal("term-cancelled")
        return self.request_of(picked.value)

    def request_of(self, data: dict[str, Any]) -> ClientMessage:
        try:
            request: ClientMessage = msgspec.convert(data, ClientMessage)
        except msgspec.ValidationError:
            raise self.refusal("term-too-old") from None
        return request

    async def confirm(self, question: str, *, default: bool = False) -> None:
        """A key may be a slip; a typed word is not. Raises ``RefusalError`` on no."""
        entries = menus.yes_and_no(self.voice)
        if self.console.keyboard and not await self.choose("", entries, default=default, question=question):
            raise self.refusal("term-cancelled")

    async def _answer(self, answering: Awaitable[T | None]) -> T:
        with self.modal():
            answer = await answering
        if answer is None:
            raise self.refusal("term-cancelled")
        return answer
