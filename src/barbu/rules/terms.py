"""A contract as numbers for one table: all that trick play and the bots need to know of it."""

from dataclasses import dataclass, field

from barbu.rules.cards import Card, Hand, Suit


@dataclass(frozen=True, slots=True)
class Terms:
    """Made by ``Ruleset.terms``. Points carry their sign: they are negative in a bonus contract."""

    players: int
    deck: Hand = field(hash=False, repr=False)
    card_points: tuple[int, ...]
    """By ``Card.index``; 0 for a card that is not in the deck."""
    trick_points: tuple[int, ...]
    """One entry for each trick of a full round."""
    total: int
    reversed: bool
    banned_suit: Suit | None
    slam: bool

    def strength(self, card: Card) -> int:
        """From 0 for the weakest card of a suit to 12 for the strongest."""
        return 12 - card.index % 13 if self.reversed else card.index % 13
