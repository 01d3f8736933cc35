"""What the bots do in positions where the right move is plain."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from barbu import Card, Game, Suit, bots
from barbu.bots.appraisal import appraise
from barbu.bots.levels import SEARCHING, decide
from barbu.rules import CLASSIC, CLASSIC_RULES, Family, Play
from tests.bots.positions import after_tricks, needs_numba, random_opening, random_play, with_hidden_cards_shuffled
from tests.support.deals import cards, contracts, hands_with

THOUGHTFUL = bots.LEVELS[1:]
AT_FULL_STRENGTH = [pytest.param(level, marks=[needs_numba] if level in SEARCHING else []) for level in THOUGHTFUL]


def barbu_positions(wanted, count=40):
    rng, found = Random(1), []
    while len(found) < count:
        opening = random_opening(Family.CARD, 3 + len(found) % 5, rng, bonus=False)
        found += [state for state in random_play(opening, rng) if len(state.legal_cards) > 1 and wanted(state)][:1]
    return found


def takes(state, card):
    return state.winning((*state.trick, Play(state.turn, card))).seat == state.turn


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_last_to_play_ducks_the_barbu(level):
    def may_duck_or_take(state):
        is_last = len(state.trick) == state.players - 1 and state.worth(state.trick)
        return is_last and len({takes(state, card) for card in state.legal_cards}) == 2

    for state in barbu_positions(may_duck_or_take):
        assert not takes(state, bots.create(level, seed=1).choose_card(state.view(state.turn)))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_barbu_is_discarded(level):
    def may_discard_it(state):
        barbu = state.contract.card
        return state.trick and barbu in state.legal_cards and barbu.suit is not state.trick[0].card.suit

    for state in barbu_positions(may_discard_it):
        assert bots.create(level, seed=1).choose_card(state.view(state.turn)) is state.contract.card


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_last_to_play_takes_the_barber(level):
    hands = "AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H 3H 5H", "KH", "AH 4H"
    state = Game.start([contracts("barber minimum maximum")] * 3).deal(hands=(hands_with(*hands)))
    state = state.apply(state.legal_actions[0]).apply(Card.parse("5H")).apply(Card.parse("KH"))
    assert str(decide(level, state.view(2), seed=1)) == "AH"


def move(level, state):
    return str(bots.create(level, seed=1).choose_card(state.view(state.turn)))


# Seat 0 takes them all. Left are two jacks and ten hearts.
TEN_TRICKS = [
    *("AC 2C 3C 4C", "KC 5C 6C 7C", "QC 8C 9C TC"),
    *("AD 2D 3D 4D", "KD 5D 6D 7D", "QD 8D 9D TD"),
    *("AS 2S 3S 4S", "KS 5S 6S 7S", "QS 8S 9S TS"),
    "JC 3H 4H 5H",
]


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize(("slam", "takes_it"), [(False, False), (True, True)])
def test_a_slam_is_stopped_at_the_price_of_a_trick(level, slam, takes_it):
    tricks = [*TEN_TRICKS, "JD 6H 7H 8H", "KH 9H TH"]
    state = after_tricks("minimum", tricks, "JS", "JH", "QH", "2H AH", slam=slam)
    # Taking with the ace leaves the 2 to lead; ducking leaves the ace, and seat 0 may then take the last trick too.
    assert move(level, state) == ("AH" if takes_it else "2H")


@pytest.mark.parametrize("level", AT_FULL_STRENGTH)
@pytest.mark.parametrize(("slam", "takes_it"), [(False, True), (True, False)])
def test_a_slam_is_avoided_in_a_bonus(level, slam, takes_it):
    state = last_queen("with-queens", slam)
    assert (move(level, state) == "AH") == takes_it


@pytest.mark.parametrize("level", THOUGHTFUL)
@pytest.mark.parametrize(("slam", "takes_it"), [(False, False), (True, True)])
def test_a_slam_is_taken_in_a_penalty(level, slam, takes_it):
    state = last_queen("no-queens", slam)
    assert (move(level, state) == "AH") == takes_it


@pytest.mark.parametrize("level", AT_FULL_STRENGTH)
@pytest.mark.parametrize(
    ("contract", "slam", "card"),
    [("no-queens", False, "2H"), ("no-queens", True, "AH"), ("with-queens", False, "AH"), ("with-queens", True, "2H")],
)
def test_the_last_queen_stops_a_rivals_slam_in_a_penalty_and_completes_it_in_a_bonus(level, contract, slam, card):
    state = after_tricks(contract, [*TEN_TRICKS, "JD 6H 7H 8H", "KH QH TH"], "JS", "JH", "9H", "2H AH", slam=slam)
    assert move(level, state) == card


def last_queen(contract, slam):
    """Seat 0 has taken three queens, and may take or duck the fourth."""
    state = after_tricks(contract, TEN_TRICKS, "AH 2H 6H", "QH KH 7H", "8H 9H JD", "TH JH JS", slam=slam)
    for card in cards("6H KH 8H TH QH 9H JH"):
        state = state.play(card)
    return state


def chooser_with(hand, listed=CLASSIC):
    return Game.start([listed] * 4).deal(hands=(hands_with(hand, "", "", ""))).view(0)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_contract_suits_the_hand(level):
    high, low = "AC KC QC AD KD JD AH KH QH AS KS QS JS", "2C 3C 5C 2D 3D 4D 2H 3H 4H 6H 2S 3S 4S"
    assert decide(level, chooser_with(high), seed=1).contract.bonus
    assert not decide(level, chooser_with(low), seed=1).contract.bonus


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_trump_is_the_long_suit_for_trump_and_the_void_for_misery(level):
    hand = "AS KS QS JS TS 9S 8S AH KH 2H AD 3D 2D"
    trump = decide(level, chooser_with(hand, contracts("trump minimum no-hearts")), seed=1)
    assert (str(trump.contract), trump.trump) == ("trump", Suit.SPADES)
    hand = "2S 3S 4S 5S 2H 3H 4H 6H 7H 2D 3D 4D 6D"
    misery = decide(level, chooser_with(hand, contracts("misery maximum with-hearts")), seed=1)
    assert (str(misery.contract), misery.trump) == ("misery", Suit.CLUBS)


def test_a_dear_contract_is_kept_for_a_better_hand():
    kept, played_now = [], []
    for seed in range(40):
        view = Game.start([CLASSIC] * 4).deal(rng=Random(seed)).view(0)
        gain, greedy = max(
            (CLASSIC_RULES.terms(each.action.contract, 4).total / 4 - each.points, str(each.action.contract))
            for each in appraise(view, seed=1, effort=0.1)
        )
        if greedy == "bonus-salad":
            is_played = str(decide("strong", view, seed=1).contract) == greedy
            (played_now if is_played else kept).append(gain)
    # In all these hands no contract gains more than the bonus salad, yet only the best are spent on it.
    assert len(kept) >= 3
    assert fmean(kept) < fmean(played_now)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("family", Family)
def test_a_move_does_not_depend_on_the_hidden_cards(level, family):
    rng = Random(family)
    for players in range(3, 8):
        state = rng.choice(list(random_play(random_opening(family, players, rng), rng)))
        other = replace(state, hands=with_hidden_cards_shuffled(state.hands, state.turn, rng))
        assert move(level, state) == move(level, other)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_choice_does_not_depend_on_the_hidden_cards(level):
    rng = Random(1)
    game = Game.start([CLASSIC] * 5).deal(rng=rng)
    other = replace(game, dealt=with_hidden_cards_shuffled(game.dealt, 0, rng))
    assert decide(level, game.view(0), seed=1) == decide(level, other.view(0), seed=1)
