"""How good a hand looks before play, as a person would size it up. Lower is better."""

from math import sqrt

from barbu.rules import Card, Chosen, ContractKind, Hand, HouseContract, Rank, Suit, Terms

_LONG_TRUMP_TRICKS = 0.8
_SUIT_SIZE, _SHORT_SUIT_SIZE = 13, 8
_VALUED_SUIT_WEIGHT = 3.0
# In Domino, the share of the gap between first and last place that one standard deviation of a hand is worth.
_PLACES_A_DEVIATION = 0.2


def opening_rank(chosen: Chosen) -> Rank | None:
    """Of a Domino, whether the chooser names it or the rules do."""
    return chosen.choice.rank or (chosen.contract.start if isinstance(chosen.contract, HouseContract) else None)


def _power(terms: Terms, card: Card) -> float:
    """The chance that this card takes a trick."""
    size = _SUIT_SIZE if len(terms.deck) > len(Suit) * _SHORT_SUIT_SIZE else _SHORT_SUIT_SIZE
    weakest = 0 if terms.reversed else _SUIT_SIZE - size
    return float(((terms.strength(card) - weakest + 0.5) / size) ** (terms.players - 1))


def _long_trumps(trump: Suit | None, hand: Hand) -> float:
    return _LONG_TRUMP_TRICKS * (sum(card.suit is trump for card in hand) - len(hand) / 4) if trump else 0.0


def tricks(terms: Terms, trump: Suit | None, hand: Hand) -> float:
    """How many this hand should take."""
    return sum(_power(terms, card) for card in hand) + _long_trumps(trump, hand)


def _in_tricks(terms: Terms, trump: Suit | None, hand: Hand) -> float:
    """High cards count for more in a suit that carries points."""
    points = dict.fromkeys(Suit, 0)
    for card in terms.deck:
        points[card.suit] += terms.card_points[card.index]
    weights = [1 + _VALUED_SUIT_WEIGHT * points[card.suit] / terms.total for card in hand]
    par = 1 / terms.players
    excess = sum(weight * (_power(terms, card) - par) for weight, card in zip(weights, hand, strict=True))
    variance = (1 / (2 * terms.players - 1) - par**2) * (1 - par) * sum(weight**2 for weight in weights)
    variance += _LONG_TRUMP_TRICKS**2 * len(hand) * 3 / 16 * (1 - par) if trump else 0
    return (excess + _long_trumps(trump, hand)) / sqrt(variance) * (1 if terms.total > 0 else -1)


def arms(terms: Terms, opener: Card) -> tuple[Hand, Hand]:
    """The cards below and above the one that opens a row, each in the order in which they are laid."""
    suit = [card for card in terms.deck if card.suit is opener.suit]
    place = suit.index(opener)
    return tuple(reversed(suit[:place])), tuple(suit[place + 1 :])


def waits(arm: Hand, hand: Hand) -> int:
    """How many of these cards others must lay before this hand is rid of its own."""
    last = max((place for place, card in enumerate(arm) if card in hand), default=0)
    return sum(card not in hand for card in arm[:last])


def _in_domino(terms: Terms, start: Rank, hand: Hand) -> float:
    absent, excess = 1 - 1 / terms.players, 0.0
    for opener in (Card(start, suit) for suit in Suit):
        for arm in arms(terms, opener):
            usual = sum(absent * (1 - absent**beyond) for beyond in range(len(arm) + 1))
            excess += waits((opener, *arm), hand) - usual
    return excess / (0.1 * len(terms.deck)) * (1 if terms.rewards_going_out() else -1)


def standing(chosen: Chosen, hand: Hand) -> float:
    """Against an average hand, in about standard deviations."""
    start = opening_rank(chosen)
    return _in_domino(chosen.terms, start, hand) if start else _in_tricks(chosen.terms, chosen.trump, hand)


def over_par(chosen: Chosen, hand: Hand) -> float:
    """How many more points than an average hand this one should take."""
    terms = chosen.terms
    if chosen.contract.kind is ContractKind.DOMINO:
        return standing(chosen, hand) * _PLACES_A_DEVIATION * (max(terms.places) - min(terms.places))
    trumps = Suit if chosen.contract.kind is ContractKind.AUCTION and not chosen.trump else [chosen.trump]
    return min(terms.total * (tricks(terms, trump, hand) / len(hand) - 1 / terms.players) for trump in trumps)
