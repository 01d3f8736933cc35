"""A card by rules of thumb, in plain Python. They look no further than the trick on the table.

Points carry their sign, so one sum serves penalties and bonuses: what a card is likely to take now, less what it is
likely to take if it is kept.
"""

from collections.abc import Iterable

from barbu.bots.base import legal_cards
from barbu.rules import Card, Play, RoundView, Suit, Terms

# A card that carries points may end in its holder's own trick, even if it is weak.
_OWN_POINTS_RISK = 0.2
_LAST_OF_SUIT_POWER = 0.2
_LATER_WEIGHT = 0.7
_SHORT_SUIT_WEIGHT = 0.4
_DISCARD_RISK = 1.8
# How hard each later player tries to take a trick from us.
_RUFF_RIVALRY = 0.2
_PENALTY_RIVALRY = 0.6
_BONUS_RIVALRY = 2.4
# The chance of completing a slam is taken as the share of the points already held, to this power.
_SLAM_STEEPNESS = 14
_OVERTAKING_CHANCE = 0.5


def escapes(view: RoundView, card: Card) -> bool:
    """Whether this card leaves the last points of a penalty to someone else, which no other card can better."""
    terms, plays = view.terms, (*view.trick, Play(view.turn, card))
    is_last = terms.total > 0 and not terms.slam and sum(view.taken) + view.worth(plays) == terms.total
    return is_last and view.winning(plays).seat != view.turn


def _unseen(terms: Terms, seen: Iterable[Card]) -> dict[Suit, list[Card]]:
    known = set(seen)
    by_suit: dict[Suit, list[Card]] = {suit: [] for suit in Suit}
    for card in terms.deck:
        if card not in known:
            by_suit[card.suit].append(card)
    return by_suit


def _standing(terms: Terms, card: Card, rivals: list[Card]) -> float:
    """The share of its suit's unseen cards that this one beats."""
    strength = terms.strength(card)
    return sum(terms.strength(rival) < strength for rival in rivals) / len(rivals) if rivals else 1.0


def _slam_cost(view: RoundView, card: Card, holds: float) -> float:
    """What a slam is likely to cost this seat against the table's average. ``holds`` is the card's chance to win."""
    terms, scorers = view.terms, [seat for seat, points in enumerate(view.taken) if points]
    if not terms.slam or len(scorers) != 1:
        return 0.0
    (runner,), plays = scorers, (*view.trick, Play(view.turn, card))
    worth = view.worth(plays)
    if runner == view.turn:
        takes_trick = holds
    elif all(play.seat != runner for play in plays):
        takes_trick = (1 - holds) * _OVERTAKING_CHANCE
    else:
        takes_trick = view.winning(plays).seat == runner
    chance = (takes_trick if worth else 1) * ((view.taken[runner] + worth) / terms.total) ** _SLAM_STEEPNESS
    # A slam moves its maker's score by twice the total, and the table's average by a share of that.
    return chance * 2 * terms.total * (1 / view.players - (runner == view.turn))


def cheapest_card(view: RoundView, *, remembered: tuple[Play, ...], sees_slams: bool) -> Card:
    cards, terms, seat = legal_cards(view), view.terms, view.turn
    unseen = _unseen(terms, (*view.hand, *(play.card for play in remembered)))
    to_come = view.players - len(view.trick) - 1
    is_penalty = terms.total > 0
    later_trick = (terms.total - sum(view.taken) - view.worth(view.trick)) / max(1, len(view.hand) - 1)

    def if_kept(card: Card) -> float:
        rivals, own_points = unseen[card.suit], terms.card_points[card.index]
        standing = _standing(terms, card, rivals)
        # A suit that nobody else holds takes a trick only if its holder leads it.
        power = 0.5 + standing / 2 if card.suit is view.trump else standing**2 if rivals else _LAST_OF_SUIT_POWER
        points = power * later_trick * _LATER_WEIGHT + own_points * max(power, _OWN_POINTS_RISK)
        if not view.trick or card.suit is not view.trick[0].card.suit:
            # Emptying a short suit earns free discards, or ruffs.
            points += abs(later_trick) * _SHORT_SUIT_WEIGHT / sum(held.suit is card.suit for held in view.hand)
        return points

    def if_played(card: Card) -> float:
        plays = (*view.trick, Play(seat, card))
        if view.winning(plays).seat != seat:
            return _slam_cost(view, card, 0.0) if sees_slams else 0.0
        led = plays[0].card.suit
        rivals, followers = unseen[card.suit], unseen[led]
        eagerness = _RUFF_RIVALRY if card.suit is not led else _PENALTY_RIVALRY if is_penalty else _BONUS_RIVALRY
        holds = _standing(terms, card, rivals) ** (to_come * eagerness)
        slam = _slam_cost(view, card, holds) if sees_slams else 0.0
        # Those still to play add the suit's points or, when they cannot follow in a penalty, their worst card.
        added = sum(terms.card_points[each.index] for each in followers) / max(1, len(followers))
        if is_penalty:
            worst = max((terms.card_points[each.index] for suit in unseen.values() for each in suit), default=0)
            added += worst * _DISCARD_RISK * (1 - 1 / (view.players - 1)) ** len(followers)
        return float(holds * (view.worth(plays) + added * to_come) + slam)

    return min(cards, key=lambda card: (not escapes(view, card), if_played(card) - if_kept(card)))
