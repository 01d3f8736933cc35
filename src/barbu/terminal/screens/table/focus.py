"""Where the cursor is: on a card, on an answer to a question, or on a row of the custom menu."""

from dataclasses import dataclass, field
from typing import Literal

from barbu.protocol.view import HeldCard, PromptOption
from barbu.rules import Card
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.io.preferences import Preferences
from barbu.terminal.screens.table.hand_order import arranged
from barbu.terminal.widgets.menus import moved

Place = Literal["menu", "prompt", "hand"]


def place(mirror: Mirror) -> Place | None:
    """The list that the arrows move in."""
    if mirror.menu:
        return "menu"
    # After an ace in a Domino there are both: the cursor stays in the hand, and the pass has a key of its own.
    if mirror.turn.prompt and not mirror.turn.legal:
        return "prompt"
    return "hand" if mirror.hand and mirror.in_round else None


@dataclass
class Focus:
    row: int = 0
    """After the custom menu's rows come two entries: adding a row, and Start."""
    choice: int = 0
    suggested: str | None = None
    """The move that a hint has suggested."""
    card: Card | None = None
    deliberate: bool = False
    """The player put the cursor on this card."""
    _order: list[Card] = field(default_factory=list)
    """The hand as it was arranged when it came, so that no card changes place during a round."""

    def follow(self, mirror: Mirror, preferences: Preferences) -> None:
        """After each update: puts the mirror's hand in the player's order, and starts afresh with a new hand."""
        if not set(cards_held(mirror)) <= set(self._order):
            self.card, self.deliberate = None, False
            self._order = arranged(cards_held(mirror), preferences)
        mirror.hand.sort(key=lambda held: self._order.index(Card.parse(held.card)))

    def rearrange(self, mirror: Mirror, preferences: Preferences) -> None:
        self._order = arranged(self._order, preferences)
        self.follow(mirror, preferences)

    def held(self, mirror: Mirror) -> HeldCard:
        """The card under the cursor or, if that has been played, its neighbour."""
        onwards = self._order[self._order.index(self.card) :] if self.card in self._order else self._order
        return next((held for held in mirror.hand if Card.parse(held.card) in onwards), mirror.hand[-1])

    def option(self, mirror: Mirror) -> PromptOption:
        return mirror.answers[min(self.choice, len(mirror.answers) - 1)]

    def suggest(self, mirror: Mirror, action: str) -> None:
        self.suggested = action
        self.choice = next((n for n, option in enumerate(mirror.answers) if leads_to(option, action)), self.choice)

    def next_legal(self, mirror: Mirror) -> None:
        cards, here = cards_held(mirror), mirror.hand.index(self.held(mirror))
        self.card = next(card for card in [*cards[here + 1 :], *cards] if str(card) in mirror.turn.legal)
        self.deliberate = True

    def start_turn(self, mirror: Mirror) -> bool:
        """Puts the cursor on a legal card. Returns whether that took it from one that the player had picked."""
        held, legal = self.held(mirror).card, mirror.turn.legal
        if held in legal:
            return False
        was_picked = self.deliberate and held == str(self.card)
        self.card, self.deliberate = next(card for card in cards_held(mirror) if str(card) in legal), False
        return was_picked

    def step(self, mirror: Mirror, key: str) -> None:
        """Up, down, home or end."""
        if mirror.menu:
            self.row = moved(self.row, len(mirror.menu.rows) + 2, key)
        elif place(mirror) == "prompt":
            self.choice = moved(self.choice, len(mirror.answers), key)
        else:
            index = moved(mirror.hand.index(self.held(mirror)), len(mirror.hand), key)
            self.card, self.deliberate = Card.parse(mirror.hand[index].card), True

    def jump(self, mirror: Mirror, by: int) -> None:
        """To the first card of the next suit held, or of the one before."""
        firsts = list({card.suit: card for card in reversed(cards_held(mirror))}.values())[::-1]
        here = [card.suit for card in firsts].index(Card.parse(self.held(mirror).card).suit)
        self.card, self.deliberate = firsts[(here + by) % len(firsts)], place(mirror) == "hand"


def cards_held(mirror: Mirror) -> list[Card]:
    return [Card.parse(held.card) for held in mirror.hand]


def leads_to(option: PromptOption, action: str | None) -> bool:
    return any(leads_to(each, action) for each in option.then.options) if option.then else option.action == action


def option_label(option: PromptOption) -> str:
    return f"{option.label} ({option.detail})" if option.detail else option.label
