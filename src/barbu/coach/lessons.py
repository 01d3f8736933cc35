"""The three deals of the first-game guide. The person sits in the first seat."""

from collections.abc import Sequence

from barbu.coach.practice import Exercise
from barbu.coach.reasons import Reason, card_reasons
from barbu.rules import CLASSIC, Card, Choice, Contract, Game, InputError, RoundView, Suit

BEST_CHOICE = Choice(Contract.parse("trump"), Suit.SPADES)
"""In the third lesson."""

# What a newcomer should do when they can, the best first.
_MAXIMS = (
    "only-card",
    *("falls-under", "sheds-points", "ducks-high", "ducks", "discards-high", "safe-lead", "free-trick"),
    *("wins-cheaply", "master", "ruffs", "master-but-trumps", "loses-low"),
)


def lesson(number: int) -> Exercise:
    lessons = [_following_suit, _avoiding_points, _choosing]
    if not 1 <= number <= len(lessons):
        raise InputError("no-such-lesson", count=len(lessons))
    return lessons[number - 1]()


def went_well(ended: RoundView) -> bool:
    """A learner who had the choice must have made the best one. Any other must have taken no points."""
    if ended.leader == ended.seat:
        return Choice(ended.contract, ended.trump) == BEST_CHOICE
    return ended.scores[0] == 0


def by_maxim(view: RoundView) -> tuple[Card, Reason] | None:
    """The card that a simple rule points to. The guide teaches rules, so it does not search."""
    options = [(card, reason) for card in reversed(view.legal_cards) for reason in card_reasons(view, card)]
    return next((option for kind in _MAXIMS for option in options if option[1].kind == kind), None)


def _following_suit() -> Exercise:
    """The last four tricks. Whatever is played, a chance comes to throw the king of hearts."""
    hands = [
        "2D 3D 7D 5H 7H 9H TH QH KH AH 3S 5S AS",
        "2C 3C 6C 9C JC QC KC 9D TD TS JS QS KS",
        "4C 5C 7C 8C TC AC 4D 8D KD AD 8H 8S 9S",
        "5D 6D JD QD 2H 3H 4H 6H JH 2S 4S 6S 7S",
    ]
    plays = (
        "2C 4C 2S 3S TC 4S 7H 9C 4D 5D 2D TD JC 8C 3H AH QC 7C 4H QH 3C AC 2H 5H 5C JH TH 6C KC 8H 6H 9H 9D 8D 6D 7D"
    )
    return Exercise(_dealt(hands, CLASSIC, chooser=1), 0, [Choice(Contract.parse("barbu")), *_cards(plays)])


def _avoiding_points() -> Exercise:
    """The last five tricks, with every queen still to fall. The maxims avoid them all."""
    hands = [
        "3C 5C 4D 5D 8D QD AD 2H 4H KH 3S JS QS",
        "4C 7C TC 6D KD 8H 9H TH JH 2S 4S KS AS",
        "2C 9C KC AC 2D 3D 9D 5H QH AH 7S 8S TS",
        "6C 8C JC QC 7D TD JD 3H 6H 7H 5S 6S 9S",
    ]
    plays = "9S JS 4S TS 3C TC 2C 6C 4C KC 8C 5C 2D TD 4D KD 6D 3D 7D AD 8D 2S 9D JD JC 5D 7C 9C 3H 2H 8H 5H"
    return Exercise(_dealt(hands, CLASSIC, chooser=3), 0, [Choice(Contract.parse("no-queens")), *_cards(plays)])


def _choosing() -> Exercise:
    """Six players make it short."""
    hands = [
        "AD KH AH 8S JS QS KS AS",
        "3C 9C QC 3D 8D 3H 9H 3S",
        "4C TC 4D 9D QD 4H TH 4S",
        "5C JC KC 5D TD 5H 5S 9S",
        "6C AC 6D JD 6H JH QH 6S",
        "7C 8C 7D KD 7H 8H 7S TS",
    ]
    listed = [Contract.parse("minimum"), Contract.parse("no-hearts"), BEST_CHOICE.contract]
    return Exercise(_dealt(hands, listed, chooser=0), 0, [])


def _dealt(hands: Sequence[str], listed: Sequence[Contract], *, chooser: int) -> Game:
    return Game.start([listed] * len(hands), first_chooser=chooser).deal(hands=map(_cards, hands))


def _cards(notations: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, notations.split()))
