"""One person at one table: keeps the view, says the news, and says what is wanted of them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from barbu.narration.lines import Kind, Line
from barbu.narration.names import hand_in_words
from barbu.narration.understanding import words_for
from barbu.narration.voice import Voice
from barbu.protocol.mirror import Mirror
from barbu.protocol.replies import Left, Refused, Update
from barbu.protocol.requests import ClientMessage
from barbu.rules import Card, Contract
from barbu.terminal import display, menus
from barbu.terminal.console import Console
from barbu.terminal.focus import Focus, cards_held, place
from barbu.terminal.menus import Entry
from barbu.terminal.screen import BOLD, YELLOW
from barbu.terminal.session import RefusalError, Session

T = TypeVar("T")

_HISTORY_LINES = 5000
_CARD_COLUMN = 20


@dataclass
class Client:
    console: Console
    session: Session
    server: str | None = None
    """The address from which to make the table's link; ``None`` for a game on this computer."""
    bot_level: str | None = None
    """Of the next bot added."""
    mirror: Mirror = field(init=False)
    focus: Focus = field(default_factory=Focus)
    history: deque[str] = field(default_factory=lambda: deque(maxlen=_HISTORY_LINES))
    history_back: int = 0
    awaiting_trump: tuple[int, Contract] | None = None
    """A typed contract whose suit is to be the next line, with the step at which it was typed."""
    aside: Callable[[str], Awaitable[bool]] | None = None
    """Answers a question key while a menu is open."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    gone: asyncio.Event = field(default_factory=asyncio.Event)
    _prompted: object = None
    _open_menus: int = 0

    @property
    def voice(self) -> Voice:
        return self.console.voice

    @property
    def at_table(self) -> bool:
        return hasattr(self, "mirror")

    @property
    def my_turn(self) -> bool:
        return bool(self.mirror.turn.legal or self.mirror.turn.choices) and not self.mirror.table.paused

    @property
    def awaited_between_rounds(self) -> bool:
        turn, seat = self.mirror.turn, self.mirror.you.seat
        waits = turn.phase == "between" and self.mirror.table.options.gap != 0 and not self.mirror.table.paused
        return waits and seat is not None and seat not in turn.ready

    async def enter(self, request: ClientMessage) -> None:
        self.session.listener = self._hear
        await self.session.request(request)
        await self.until(lambda: self.at_table)

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    def refusal(self, key: str, /, **arguments: object) -> RefusalError:
        return RefusalError(self.voice(key, **arguments))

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
        return (await self._modal(menus.pick(self.console, title, entries, default, aside=self.aside))).value

    async def ask(self, action: str, text: str = "") -> str:
        """The text typed after an action's word, or else a line."""
        if text:
            return text
        if not self.console.keyboard:
            raise self.refusal("term-needs-text", word=words_for(self.voice, action)[0])
        return await self._modal(self.console.ask(self.voice(f"term-ask-{action}")))

    async def _modal(self, answering: Awaitable[T | None]) -> T:
        self._open_menus += 1
        try:
            answer = await answering
        finally:
            self._open_menus -= 1
        if answer is None:
            raise self.refusal("term-cancelled")
        return answer

    def _hear(self, message: Update | Left | Refused) -> None:
        if isinstance(message, Update):
            self._update(message)
        else:
            self.console.screen.say(message.text, YELLOW)
            if isinstance(message, Left):
                self.gone.set()
        self.changed.set()

    def _update(self, update: Update) -> None:
        if self.at_table:
            self.mirror.apply(update)
        else:
            self.mirror = Mirror.of(update)
        if self.mirror.menu:
            self.focus.row = min(self.focus.row, len(self.mirror.menu.rows) + 1)
        for line in update.lines:
            self._say(line)
        if update.lines:
            self.history_back = 0
        self.prompt_if_due()

    def _say(self, line: Line) -> None:
        screen = self.console.screen
        self.history.append(line.text)
        if line.kind is Kind.DEAL:
            self.focus.on_new_deal()
            screen.gap()
        if screen.symbols and line.kind is Kind.TOTALS and self.mirror.turn.phase in ("between", "finished"):
            for row in display.scores(screen, self.voice, self.mirror):
                screen.show(row)
        else:
            screen.show(display.news(screen, self.voice, line))
        if line.kind is Kind.DEAL and self.mirror.hand:
            self.show_hand()

    def prompt_if_due(self) -> None:
        """Once for each new situation, and not while a menu has the keys."""
        mirror = self.mirror
        turn, in_charge = mirror.turn, mirror.you.master and (mirror.turn.phase == "setup" or mirror.table.paused)
        situation = (turn.phase, turn.step, self.my_turn, mirror.table.paused, in_charge, mirror.menu is None)
        if situation != self._prompted and not self._open_menus and not self.gone.is_set():
            self._prompted = situation
            self.prompt()

    def prompt(self) -> None:
        mirror, console = self.mirror, self.console
        if mirror.turn.phase == "setup":
            self._prompt_setup()
        elif mirror.turn.phase == "finished":
            if self.server or self.lingers:
                console.guide("term-over-online" if self.server else "term-over")
        elif mirror.table.paused:
            if mirror.you.master:
                console.guide("term-paused")
        elif mirror.turn.choices:
            self._prompt_contract()
        elif mirror.turn.legal:
            self.focus.on_turn(mirror)
            self._prompt_card()
        elif self.awaited_between_rounds and not console.piped:
            console.guide("term-next-round")

    @property
    def lingers(self) -> bool:
        """Whether to stay at a finished game on this computer, for its sheet or a rematch."""
        return not self.console.piped and self.mirror.table.options.pace > 0

    def _prompt_setup(self) -> None:
        mirror, console = self.mirror, self.console
        if mirror.menu:
            if console.screen.symbols or not console.keyboard:
                self.show_menu()
            if mirror.you.master:
                console.guide("term-custom")
            if console.keyboard:
                self.show_focus()
        else:
            console.guide("term-setup-master" if mirror.you.master else "term-setup-guest")

    def _prompt_contract(self) -> None:
        console, entries = self.console, [Entry(None, choice.name) for choice in self.mirror.turn.choices]
        if console.screen.symbols or not console.keyboard:
            menus.show_entries(console, entries)
        if console.keyboard:
            self.show_focus()
        else:
            console.tell("term-choose-typed")

    def _prompt_card(self) -> None:
        if self.console.keyboard:
            self.show_focus()
            return
        legal = [Card.parse(card) for card in self.mirror.turn.legal]
        if self.console.screen.symbols or len(legal) == len(self.mirror.hand):
            self.show_hand()
        if len(legal) < len(self.mirror.hand):
            self._show_cards("term-playable", legal)

    def show_menu(self) -> None:
        assert self.mirror.menu is not None
        menus.show_entries(self.console, [Entry(None, row.text) for row in self.mirror.menu.rows])

    def show_hand(self) -> None:
        self._show_cards("term-hand", cards_held(self.mirror))

    def _show_cards(self, key: str, cards: Sequence[Card]) -> None:
        screen = self.console.screen
        if screen.symbols:
            screen.show(self.voice(key, cards=display.hand(screen, cards, self.mirror.turn.legal)))
        else:
            screen.say(self.voice(key, cards=hand_in_words(self.voice, cards)) + ".")

    def show_focus(self) -> None:
        mirror = self.mirror
        if mirror.menu:
            labels = [*(row.text for row in mirror.menu.rows), self.voice("term-do-add"), self.voice("term-do-start")]
            menus.show_focus(self.console, labels[self.focus.row])
        elif place(mirror) == "contracts":
            menus.show_focus(self.console, self.focus.contract(mirror).name)
        elif place(mirror) == "hand":
            self._show_card()

    def _show_card(self) -> None:
        screen, held, legal = self.console.screen, self.focus.held(self.mirror), self.mirror.turn.legal
        barred = bool(legal) and held.card not in legal
        label = self.voice("term-unplayable", card=held.name) if barred else held.name
        if not screen.symbols:
            screen.say(label)
            return
        # The words come first, for those who listen without --plain.
        card, gap = Card.parse(held.card), " " * max(2, _CARD_COLUMN - display.width(label))
        strip = "" if barred else gap + display.hand(screen, cards_held(self.mirror), legal, card)
        screen.show(screen.paint("> ", BOLD) + display.with_card(screen, self.voice, label, card) + strip)
