"""Where the cursor is: on a card, on a contract to choose, or on a row of the custom menu."""

from dataclasses import dataclass
from typing import Literal

from barbu.protocol.mirror import Mirror
from barbu.protocol.view import ContractInfo, HeldCard
from barbu.rules import Card, Suit
from barbu.terminal.menus import moved

Place = Literal["menu", "contracts", "hand"]


def place(mirror: Mirror) -> Place | None:
    """The list that the arrows move in."""
    if mirror.menu:
        return "menu"
    if mirror.turn.choices:
        return "contracts"
    return "hand" if mirror.hand and mirror.turn.phase in ("choosing", "playing") else None


@dataclass
class Focus:
    row: int = 0
    """After the custom menu's rows come two entries: adding a row, and Start."""
    choice: int = 0
    trump: Suit | None = None
    """The suit that a hint has suggested."""
    card: Card | None = None
    deliberate: bool = False
    """The player put the cursor on this card, so nobody else's move may take it away."""

    def held(self, mirror: Mirror) -> HeldCard:
        """The card under the cursor or, if that has been played, its neighbour."""
        after = (held for held in mirror.hand if self.card is None or Card.parse(held.card) >= self.card)
        return next(after, mirror.hand[-1])

    def contract(self, mirror: Mirror) -> ContractInfo:
        return mirror.turn.choices[min(self.choice, len(mirror.turn.choices) - 1)]

    def on_new_deal(self) -> None:
        self.choice, self.trump, self.card, self.deliberate = 0, None, None, False

    def on_turn(self, mirror: Mirror) -> None:
        held, legal = self.held(mirror).card, mirror.turn.legal
        self.deliberate = self.deliberate and held == str(self.card)
        if not self.deliberate and held not in legal:
            self.card = Card.parse(legal[0])

    def step(self, mirror: Mirror, key: str) -> None:
        """Up, down, home or end."""
        if mirror.menu:
            self.row = moved(self.row, len(mirror.menu.rows) + 2, key)
        elif mirror.turn.choices:
            self.choice = moved(self.choice, len(mirror.turn.choices), key)
        else:
            index = moved(mirror.hand.index(self.held(mirror)), len(mirror.hand), key)
            self.card, self.deliberate = Card.parse(mirror.hand[index].card), True

    def jump(self, mirror: Mirror, by: int) -> None:
        """To the first card of the next suit held, or of the one before."""
        firsts = list({card.suit: card for card in reversed(cards_held(mirror))}.values())[::-1]
        here = [card.suit for card in firsts].index(Card.parse(self.held(mirror).card).suit)
        self.card, self.deliberate = firsts[(here + by) % len(firsts)], not mirror.turn.choices


def cards_held(mirror: Mirror) -> list[Card]:
    return [Card.parse(held.card) for held in mirror.hand]
