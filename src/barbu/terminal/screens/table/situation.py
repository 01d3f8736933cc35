"""Where one person stands at a table, and how their hand and cursor are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from barbu.narration.names import hand_in_words
from barbu.protocol.commands import Play
from barbu.rules import Card
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.io.screen import BOLD, width
from barbu.terminal.screens.table.focus import Focus, cards_held, option_label, place
from barbu.terminal.widgets import display, menus
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry

_CARD_COLUMN = 20


@dataclass(kw_only=True)
class Situation(Dialogue):
    practice: bool = False
    mirror: Mirror = field(init=False)
    focus: Focus = field(default_factory=Focus)
    _away: bool = False
    _came_after_the_end: bool = False

    @property
    def at_table(self) -> bool:
        return hasattr(self, "mirror")

    @property
    def my_turn(self) -> bool:
        return bool(self.mirror.turn.legal or self.mirror.answers) and not self.mirror.table.paused

    @property
    def forced_move(self) -> Play | None:
        """The card that is to play itself. Never over a stand-in, since a move would take the seat back."""
        turn, wanted = self.mirror.turn, self.console.preferences.forced_card and not self.console.piped
        is_here = self.my_turn and not (self._away or self.mirror.you.stand_in)
        is_only = len(turn.legal) == 1 and not turn.prompt
        return Play(turn.step, turn.legal[0]) if wanted and is_here and is_only else None

    @property
    def awaited_between_rounds(self) -> bool:
        turn, seat = self.mirror.turn, self.mirror.you.seat
        waits = turn.phase == "between" and self.mirror.table.options.gap != 0 and not self.mirror.table.paused
        return waits and seat is not None and seat not in turn.ready

    @property
    def finished(self) -> bool:
        return self.mirror.turn.phase == "finished"

    @property
    def lingers(self) -> bool:
        """Whether to stay at a finished game, for its review, its sheet or a rematch."""
        if self.console.piped:
            return self.server is not None and not self.practice
        return (
            self.server is not None or self.practice or self._came_after_the_end or self.mirror.table.options.pace > 0
        )

    def show_menu(self) -> None:
        assert self.mirror.menu is not None
        menus.show_entries(self.console, [Entry(None, row.text) for row in self.mirror.menu.rows])

    def show_board(self) -> None:
        """For the eye only."""
        screen, board = self.console.screen, self.mirror.turn.board
        for row in display.board(screen, board, self.mirror.turn.legal) if board and screen.symbols else ():
            screen.show(row)

    def show_hand(self) -> None:
        self.show_cards("term-hand", cards_held(self.mirror))

    def show_cards(self, key: str, cards: Sequence[Card]) -> None:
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
        elif place(mirror) == "prompt":
            menus.show_focus(self.console, option_label(self.focus.option(mirror)))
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
        card, gap = Card.parse(held.card), " " * max(2, _CARD_COLUMN - width(label))
        strip = "" if barred else gap + display.hand(screen, cards_held(self.mirror), legal, card)
        screen.show(screen.paint("> ", BOLD) + display.about_card(screen, label, card) + strip)
