from random import Random

import pytest

from barbu.coach.reasons import SIMULATED, card_reasons, reason_for, reasons_for
from barbu.coach.words import reason_text
from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import (
    CLASSIC,
    CLASSIC_RULES,
    Card,
    Choice,
    Contract,
    Game,
    Play,
    RoundScore,
    RoundView,
    Suit,
    Trick,
)

CLUBS_BUT_2_AND_9 = "3C 4C 5C 6C 7C 8C TC JC QC KC AC"


def cards(text):
    return tuple(map(Card.parse, text.split()))


def seen(contract, hand, trick="", *, gone="", trump=None):
    """A view at a table of four. ``gone`` holds cards of earlier tricks."""
    contract, plays = Contract.parse(contract), tuple(Play(*play) for play in enumerate(cards(trick)))
    earlier = (Trick(tuple(Play(0, card) for card in cards(gone)), 0, 0),)
    terms, seat = CLASSIC_RULES.terms(contract, 4), len(plays)
    return RoundView(contract, terms, trump and Suit(trump), 0, seat, earlier, plays, (0,) * 4, seat, cards(hand))


# For each kind: a card and a position in which it is true, then near misses in which it must not be given.
CARD_CASES = {
    "only-card": [("4S", seen("minimum", "4S 9H", "7S")), ("4S", seen("minimum", "4S 9S", "7S"))],
    "all-equal": [
        ("4S", seen("minimum", "4S 6S", "9S", gone="5S")),
        ("4S", seen("minimum", "4S 6S", "5S")),
        ("JS", seen("no-queens", "JS QS", "AS")),
    ],
    "falls-under": [
        ("QS", seen("no-queens", "3S QS", "AS")),
        ("QS", seen("no-queens", "3S QS", "JS")),
        ("QS", seen("no-queens/reversed", "3S QS", "AS")),
        ("JS", seen("no-queens", "3S JS", "AS")),
        ("QS", seen("no-queens", "3S QS", "AH")),
    ],
    "sheds-points": [("QS", seen("no-queens", "3S QS", "2H")), ("3S", seen("no-queens", "3S QS", "2H"))],
    "ducks-high": [("9S", seen("minimum", "3S 9S AS", "JS")), ("3S", seen("minimum", "3S 9S AS", "JS"))],
    "ducks": [
        ("3S", seen("minimum", "3S AS", "JS")),
        ("AS", seen("minimum", "3S AS", "JS")),
        ("3S", seen("misery", "3S 9D", "JH", trump="S")),
    ],
    "discards-high": [
        ("AS", seen("minimum", "3S AS", "2H")),
        ("3S", seen("minimum", "3S AS", "2H")),
        ("AS", seen("minimum/reversed", "3S AS", "2H")),
        ("AS", seen("misery", "3D AS", "2H", trump="S")),
    ],
    "empties-suit": [
        ("9C", seen("minimum", "9C 3S 5S")),
        ("3S", seen("minimum", "9C 3S 5S")),
        ("9C", seen("minimum", "9C 3S 5S", gone=f"2C {CLUBS_BUT_2_AND_9}")),
    ],
    "free-trick": [
        ("AS", seen("no-queens", "3S AS", "4S 5S 6S")),
        ("AS", seen("no-queens", "3S AS", "4S 5S QH")),
        ("AS", seen("no-queens", "3S AS", "4S 5S")),
    ],
    "forced-high": [("AS", seen("minimum", "9S AS", "4S 5S 6S")), ("AS", seen("minimum", "3S AS", "4S 5S 6S"))],
    "likely-beaten": [("4S", seen("minimum", "4S AS", "3S")), ("KS", seen("minimum", "4S KS", "3S"))],
    "unloads": [("AS", seen("no-hearts", "3S AS", "9S")), ("AS", seen("no-hearts", "3S AS", "9S 2H"))],
    "leads-out-high": [("AS", seen("no-hearts", "3S AS")), ("AS", seen("minimum", "3S AS"))],
    "safe-lead": [
        ("3C", seen("minimum", "3C AS", gone="2C")),
        ("3C", seen("minimum", "3C AS")),
        ("2C", seen("minimum", "2C 9C AS", gone=CLUBS_BUT_2_AND_9)),
    ],
    "flushes": [
        ("JS", seen("no-queens", "JS 9D")),
        ("KS", seen("no-queens", "KS 9D")),
        ("JS", seen("no-queens", "JS 9D", gone="QS")),
    ],
    "risks-no-points": [("9D", seen("no-queens", "9D QS")), ("9D", seen("no-hearts", "9D QS AH"))],
    "takes-points": [
        ("AS", seen("maximum", "3S AS", "4S 5S 6S")),
        ("AS", seen("maximum", "3S AS", "4S 5S")),
        ("AS", seen("with-hearts", "3S AS", "4S 5S 6S")),
    ],
    "wins-cheaply": [("9S", seen("maximum", "9S AS", "4S 5S 6S")), ("AS", seen("maximum", "9S AS", "4S 5S 6S"))],
    "ruffs": [("3S", seen("trump", "3S 9D", "AH", trump="S")), ("3S", seen("trump", "3S 9D", "AH 4S", trump="S"))],
    "master": [
        ("KS", seen("maximum", "3S KS", gone="AS")),
        ("KS", seen("maximum", "3S KS")),
        ("AS", seen("trump", "3S AS", trump="H")),
        ("KS", seen("maximum", "3S KS", "AS")),
    ],
    "master-but-trumps": [
        ("AS", seen("trump", "3S AS", trump="C")),
        ("AS", seen("trump", "2C 9C AS", trump="C", gone=CLUBS_BUT_2_AND_9)),
    ],
    "keeps-points": [("3S", seen("with-queens", "3S QS", "AS")), ("3S", seen("with-queens", "3S QS", "JS"))],
    "loses-low": [("3S", seen("maximum", "3S 9S", "JS")), ("3S", seen("maximum", "3S AS", "JS"))],
    "keeps-high": [("3S", seen("maximum", "3S KS", "AS")), ("3S", seen("maximum", "3S 7S", "AS"))],
    "draws-trumps": [
        ("9C", seen("trump", "9C AS", trump="C")),
        ("9C", seen("trump", "2C 9C AS", trump="C", gone=CLUBS_BUT_2_AND_9)),
    ],
    "long-suit": [("3S", seen("maximum", "3S 5S 7S 9S 2D")), ("3S", seen("maximum", "3S 5S 7S 9S 2D 4D 6D 8D"))],
}

STRONG = "AC KC 2D AD 3H AH 4S 9S TS JS QS KS AS"
WEAK = "2C 3C 4C 5C 2D 3D 6D 2H 4H 7H 3S 5S 8S"
AVERAGE = "AC KC 2D AD 3H AH 4S 5S 6S 7S 8S 9S TS"
CHOICE_CASES = {
    "long-trump": [("trump", "S", STRONG), ("trump", "C", STRONG), ("misery", "S", STRONG)],
    "short-trump": [("misery", "C", STRONG), ("misery", "S", STRONG)],
    "harmless-suit": [("no-hearts", None, WEAK), ("no-hearts", None, STRONG), ("no-queens", None, WEAK)],
    "strong-hand": [
        ("maximum", None, STRONG),
        ("maximum", None, WEAK),
        ("maximum/reversed", None, STRONG),
        ("maximum", None, AVERAGE),
    ],
    "weak-hand": [("minimum", None, WEAK), ("minimum", None, STRONG), ("minimum/reversed", None, WEAK)],
}


def choosing(hand, contract):
    others = [card for card in CLASSIC_RULES.deck(4) if card not in cards(hand)]
    game = Game.start([[contract, Contract.parse("barber"), Contract.parse("salad")]] * 4)
    return game.deal(hands=((cards(hand), *(tuple(others[seat::3]) for seat in range(3))))).view(0)


def kinds(reasons):
    return {reason.kind for reason in reasons}


@pytest.mark.parametrize("kind", CARD_CASES)
def test_a_cards_reason_is_given_where_it_is_true(kind):
    notation, view = CARD_CASES[kind][0]
    (reason,) = (each for each in card_reasons(view, Card.parse(notation)) if each.kind == kind)
    assert len({reason_text(Voice.of(lang), reason, Card.parse(notation)) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(("kind", "case"), [(kind, case) for kind, (_, *cases) in CARD_CASES.items() for case in cases])
def test_a_cards_reason_is_not_given_where_it_is_false(kind, case):
    notation, view = case
    assert Card.parse(notation) in view.legal_cards
    assert kind not in kinds(card_reasons(view, Card.parse(notation)))


@pytest.mark.parametrize("kind", CHOICE_CASES)
def test_a_contracts_reason_is_given_only_where_it_is_true(kind):
    given = []
    for contract, trump, hand in CHOICE_CASES[kind]:
        choice = Choice(Contract.parse(contract), trump and Suit(trump))
        reasons = reasons_for(choosing(hand, choice.contract), choice)
        assert all(reason_text(Voice.of(lang), reason, choice) for lang in LANGUAGES for reason in reasons)
        given.append(kind in kinds(reasons))
    assert given == [True] + [False] * (len(given) - 1)


def test_only_the_last_contract_is_called_the_only_one():
    rng, game, given = Random(1), Game.start([CLASSIC[:3]] * 3), []
    while not game.is_over:
        game = game.deal(rng=rng)
        given.append(reason_for(game.view(game.turn), game.legal_actions[0]).kind == "only-contract")
        game = game.with_score(game.legal_actions[0], RoundScore((0, 0, 0)))
    assert given == [False] * 6 + [True] * 3


def test_the_simulation_is_the_reason_only_when_there_is_no_other():
    choice = Choice(Contract.parse("minimum"))
    assert reason_for(choosing(STRONG, choice.contract), choice) == SIMULATED
    assert reason_for(choosing(WEAK, choice.contract), choice) != SIMULATED
    # A reason that holds for the move played as well cannot explain why another was better.
    assert reason_for(choosing(WEAK, choice.contract), choice, unlike=Choice(Contract.parse("salad"))) == SIMULATED


def test_the_words_carry_the_facts():
    def said(kind):
        notation, view = CARD_CASES[kind][0]
        card = Card.parse(notation)
        return next(reason_text(Voice.of("en"), each, card) for each in card_reasons(view, card) if each.kind == kind)

    assert said("falls-under") == "The queen of spades falls under the ace, and goes to someone else."
    assert said("likely-beaten") == "Of the 10 spades that the others hold, 9 are stronger."
    assert said("takes-points") == "You play last, and it wins a trick that takes 5 points off your score."


@pytest.mark.parametrize(
    ("contract", "kind", "ranks", "fewest"), [("maximum", "strong-hand", "AK", 7), ("minimum", "weak-hand", "34", 8)]
)
def test_seventeen_cards_must_pass_the_average_by_a_whole_card(contract, kind, ranks, fewest):
    choice = Choice(Contract.parse(contract))
    game = Game.start([[choice.contract, Contract.parse("barber"), Contract.parse("salad")]] * 3)
    telling, middling = ([card for card in CLASSIC_RULES.deck(3) if card.rank in these] for these in (ranks, "89T"))
    for count in (fewest - 1, fewest):
        hand = (*telling[:count], *middling[: 17 - count])
        others = [card for card in CLASSIC_RULES.deck(3) if card not in hand]
        view = game.deal(hands=((hand, tuple(others[::2]), tuple(others[1::2])))).view(0)
        assert (kind in kinds(reasons_for(view, choice))) == (count == fewest)
