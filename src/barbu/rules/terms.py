"""A contract as numbers for one table: all that play and the bots need to know of it."""

from dataclasses import dataclass, field
from functools import lru_cache

from barbu.rules.cards import CARDS, Card, Hand, Suit, deck_for
from barbu.rules.contracts import ContractKind
from barbu.rules.house import HouseContract, covers


@dataclass(frozen=True, slots=True)
class Terms:
    """Made by ``Ruleset.terms``. Whoever wins the game, points count here so that lower is better."""

    players: int
    deck: Hand = field(hash=False, repr=False)
    card_points: tuple[int, ...]
    """By ``Card.index``; 0 for a card that is not in the deck."""
    trick_points: tuple[int, ...]
    """One entry for each trick of a full round. A Domino has none."""
    total: int
    reversed: bool
    banned_suit: Suit | None
    slam: bool
    sign: int = 1
    """Points times this are the score sheet's: it is -1 where the highest total wins."""
    ban_until_broken: bool = False
    must_overtrump: bool = False
    must_trump: bool = False
    shed: frozenset[Card] = frozenset()
    places: tuple[int, ...] = ()
    """In a Domino, the points for each place in the order of going out."""
    ace_again: bool = False

    @property
    def at_stake(self) -> int:
        """All the points of a round without their signs, since a Domino's places may add up to nothing."""
        return sum(map(abs, self.places)) or abs(self.total)

    def rewards_going_out(self, place: int = 0) -> bool:
        """In a Domino, whether this place is better than those after it. House rules may reward staying in."""
        left = self.places[place:]
        return left[0] * len(left) <= sum(left)

    def strength(self, card: Card) -> int:
        """From 0 for the weakest card of a suit to 12 for the strongest."""
        return 12 - card.index % 13 if self.reversed else card.index % 13


@lru_cache(maxsize=2048)
def terms_of(contract: HouseContract, deck_size: int, players: int, sign: int, slam: bool) -> Terms:
    deck, is_domino = deck_for(deck_size, players), contract.kind is ContractKind.DOMINO
    valued = {card: sign * contract.points_of(card) for card in deck}
    card_points = tuple(valued.get(card, 0) for card in CARDS)
    trick_points = () if is_domino else tuple(sign * each for each in contract.trick_points(len(deck) // players))
    places = tuple(sign * each for each in (*contract.places, *[0] * players)[:players]) if is_domino else ()
    is_spread = all(trick_points) or sum(map(bool, card_points)) > 1
    return Terms(
        players,
        deck,
        card_points,
        trick_points,
        total=sum(card_points) + sum(trick_points) + sum(places),
        reversed=contract.reversed,
        banned_suit=contract.ban,
        slam=slam and contract.kind is ContractKind.TRICKS and not contract.trump and is_spread,
        sign=sign,
        ban_until_broken=contract.ban_until_broken and contract.ban is not None,
        must_overtrump=contract.must_overtrump,
        must_trump=contract.must_trump,
        shed=frozenset(card for card in deck if any(covers(cards, card) for cards in contract.shed)),
        places=places,
        ace_again=contract.ace_again,
    )
