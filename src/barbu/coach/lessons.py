"""The deals of the lessons: three for a first game, then Domino, doubling and the auction.

The person sits in the first seat.
"""

from collections.abc import Sequence

from barbu.coach.practice import Exercise
from barbu.coach.reasons import Reason, card_reasons
from barbu.coach.reasons.domino import domino_reasons
from barbu.rules import (
    CLASSIC,
    Action,
    Bid,
    Card,
    Choice,
    Contract,
    DominoView,
    Game,
    GameView,
    InputError,
    RoundView,
    Ruleset,
    Suit,
)
from barbu.rules.files.keys import Keys

BEST_CHOICE = Choice(Contract.parse("trump"), Suit.SPADES)
"""In the third lesson."""

# What a newcomer should do when they can, the best first.
_MAXIMS = (
    "only-card",
    *("falls-under", "sheds-points", "ducks-high", "ducks", "discards-high", "safe-lead", "free-trick"),
    *("wins-cheaply", "master", "ruffs", "master-but-trumps", "loses-low"),
)
_DOMINO_MAXIMS = ("goes-out", "only-card", "frees-own", "helps-nobody", "holds-back")


def lesson(number: int) -> Exercise:
    lessons = [_following_suit, _avoiding_points, _choosing, _domino, _doubling, _auction]
    if not 1 <= number <= len(lessons):
        raise InputError("no-such-lesson", count=len(lessons))
    return lessons[number - 1]()


def went_well(ended: GameView) -> bool:
    """A learner with a choice or a call must have made the one taught. Any other must have kept out of trouble."""
    choice, score = ended.sheet.entries[-1]
    if ended.domino:
        return ended.domino.order[-1] != ended.seat
    if ended.doubling:
        return any(by == ended.seat for by, _ in score.doubles)
    if ended.auction:
        return any(
            seat == ended.seat and isinstance(call, Bid) and not call.nulos for seat, call in ended.auction.calls
        )
    return choice == BEST_CHOICE if ended.results[-1].chooser == ended.seat else score.scores[0] == 0


def by_domino_maxim(view: DominoView) -> tuple[Card, Reason] | None:
    options = [(card, reason) for card in view.allowed(view.hand) for reason in domino_reasons(view, card)]
    return next((option for kind in _DOMINO_MAXIMS for option in options if option[1].kind == kind), None)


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


def _domino() -> Exercise:
    """32 cards make it short. The ten of spades blocks a row in which the learner has nothing else."""
    hands = ["TC JC QC 9D 8D JH AH TS", "7C KC TD JD 7H 8H 7S JS", "8C AC QD 9H QH 8S QS AS", "9C 7D KD AD TH KH 9S KS"]
    game = _by_rules({"base": "family-32"}, hands, chooser=1)
    return Exercise(game, 0, _moves(game, "choose domino T", "TD", "TH"))


def _doubling() -> Exercise:
    """The learner holds every seven and eight, and so cannot win a trick, while the chooser must."""
    hands = ["7C 8C 7D 8D 7H 8H 7S 8S", "9C JC 9D QD TH KH 9S JS", "TC QC TD JD 9H QH TS KS", "KC AC KD AD JH AH QS AS"]
    game = _by_rules({"base": "family-32", "doubling": "chooser"}, hands, chooser=3)
    return Exercise(game, 0, _moves(game, "choose minimum"))


def _auction() -> Exercise:
    """The learner speaks last, with eight sure tricks if spades are trump, and little to fear from nulos."""
    hands = [
        "2C 3C 2D 3D 2H 2S 3S 4S TS JS QS KS AS",
        "4C 7C TC KC 5D 8D JD AD 5H 8H JH AH 7S",
        "5C 8C JC AC 6D 9D QD 3H 6H 9H QH 5S 8S",
        "6C 9C QC 4D 7D TD KD 4H 7H TH KH 6S 9S",
    ]
    others = [{"id": str(each), "off": True} for each in Ruleset.example("king").lists[0][:-1]]
    game = _by_rules({"base": "king", "contracts": others}, hands, chooser=1)
    return Exercise(game, 0, _moves(game, "bid 2", "pass"))


def _by_rules(keys: Keys, hands: Sequence[str], *, chooser: int) -> Game:
    return Game.of(Ruleset.from_keys(keys), first_chooser=chooser).deal(hands=map(_cards, hands))


def _moves(game: Game, *notations: str) -> list[Action]:
    actions = []
    for notation in notations:
        actions.append(game.parse(notation))
        game = game.apply(actions[-1])
    return actions


def _dealt(hands: Sequence[str], listed: Sequence[Contract], *, chooser: int) -> Game:
    return Game.start([listed] * len(hands), first_chooser=chooser).deal(hands=map(_cards, hands))


def _cards(notations: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, notations.split()))
