"""Worked examples, and each ruling on a round."""

from random import Random

import pytest

from barbu import Card, IllegalMoveError
from barbu.rules import CLASSIC_RULES
from tests.support.deals import (
    cards,
    contracts,
    hands_with,
    notation,
    one_suit_each,
    played,
    played_out,
    random_hands,
    start,
    whole_suit,
)


def refusal(state, card):
    with pytest.raises(IllegalMoveError) as caught:
        state.play(Card.parse(card))
    return caught.value.code, *map(str, caught.value.details.values())


@pytest.mark.parametrize(
    ("players", "removed", "each", "salad"),
    [(3, "2C", 17, 270), (4, "", 13, 250), (5, "2C 2D", 10, 235), (6, "2C 2D 2H 2S", 8, 180), (7, "2C 2D 2S", 7, 180)],
)
def test_decks_and_salad_totals(players, removed, each, salad):
    assert set(CLASSIC_RULES.deck(4)) - set(CLASSIC_RULES.deck(players)) == set(cards(removed))
    assert len(CLASSIC_RULES.deck(players)) == players * each
    for name, total in [("salad", salad), ("salad/reversed", salad), ("bonus-salad", -salad)]:
        assert sum(played_out(start(name, random_hands(players, Random(1)))).scores) == total


def test_the_six_player_deck_has_twelve_hearts():
    assert sum(card.suit == "H" for card in CLASSIC_RULES.deck(6)) == 12
    assert sum(played_out(start("no-hearts", random_hands(6, Random(1)))).scores) == 60


@pytest.mark.parametrize(
    ("name", "small", "large"),
    [
        ("no-queens", 60, 40),
        ("with-tens", -60, -40),
        ("barbu", 60, 40),
        ("barber:AS", -60, -40),
        ("no-tricks:0:0:0:60", 60, 40),
        ("with-tricks:15:0:45:0", -60, -40),
        ("no-tricks:15:15:15:15", 60, 40),
    ],
)
def test_points_shrink_with_six_or_seven_players(name, small, large):
    totals = [sum(played_out(start(name, random_hands(players, Random(2)))).scores) for players in range(3, 8)]
    assert totals == [small, small, small, large, large]


def test_the_strongest_card_of_the_suit_led_takes_the_trick_and_leads():
    state = played(start("minimum", hands_with("5S", "KS", "AS", whole_suit("H"))), "5S KS AS AH")
    assert (state.turn, state.scores) == (2, (0, 0, 5, 0))


def test_a_player_must_follow_suit_but_need_not_beat():
    state = played(start("maximum", hands_with("9S", "2S AS 4H", "", "")), "9S")
    assert notation(state.legal_cards) == "2S AS"
    assert refusal(state, "4H") == ("must-follow", "S")
    assert refusal(state, "KS") == ("not-in-hand", "KS")


def test_there_is_no_duty_to_trump():
    state = played(start("trump", hands_with("9S", "4H 2D", "", ""), "H"), "9S")
    assert set(cards("4H 2D")) <= set(state.legal_cards)


def test_the_weakest_trump_beats_an_ace():
    assert played(start("trump", one_suit_each(), "H"), "AC AD 2H AS").scores == (0, 0, -5, 0)


@pytest.mark.parametrize(("name", "winner"), [("trump", 1), ("trump/reversed", 2)])
def test_reversed_order_holds_in_trumps_too(name, winner):
    hands = hands_with("2S", "AH", "3H", "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS")
    assert played(start(name, hands, "H"), "2S AH 3H AS").turn == winner


def test_reversed_order_leaves_the_points_on_the_same_cards():
    state = played(start("no-aces/reversed", hands_with("AS", "2S", "KS", "3S")), "AS 2S KS 3S")
    assert state.scores == (0, 15, 0, 0)


@pytest.mark.parametrize(("name", "score"), [("trump", -65), ("misery", 65)])
def test_trump_subtracts_and_misery_adds_and_neither_has_a_slam(name, score):
    assert played_out(start(name, one_suit_each(), "D", slam=True)).scores == (0, score, 0, 0)


def test_barbu_ends_when_the_trick_with_the_card_is_finished():
    state = played(start("barbu", one_suit_each("CHDS")), "2C KH")
    assert not state.is_over
    state = played(state, "2D 2S")
    assert (state.is_over, state.scores, state.legal_cards) == (True, (60, 0, 0, 0), ())
    assert refusal(state, "3C") == ("round-over",)


def test_no_queens_ends_with_the_fourth_queen():
    state = played(start("no-queens", one_suit_each()), "QC QD QH 2S 2C 2D 2H")
    assert not played(state, "3S").is_over
    assert played(state, "QS").is_over


def test_no_hearts_ends_with_the_last_heart():
    hands = hands_with(whole_suit("C"), "2H 3H 4H 5H 6H", "7H 8H 9H TH", "JH QH KH AH")
    state = played_out(start("no-hearts", hands), lambda legal: max(legal, key=lambda card: card.suit == "H"))
    assert (len(state.tricks), state.scores) == (5, (65, 0, 0, 0))


@pytest.mark.parametrize(
    ("spread", "points"),
    [
        ("60:0:0:0", [60]),
        ("15:45:0:0", [15, 45]),
        ("45:0:15:0", [45, *[0] * 10, 15]),
        ("15:15:15:15", [15, 15, *[0] * 9, 15, 15]),
    ],
)
def test_chosen_tricks_end_with_the_last_valued_one(spread, points):
    state = played_out(start(f"no-tricks:{spread}", one_suit_each()))
    assert [trick.points for trick in state.tricks] == points


@pytest.mark.parametrize(
    ("name", "chooser_list", "banned"),
    [
        ("no-spades", "", "S"),
        ("with-clubs/reversed", "", "C"),
        ("no-queens", "no-hearts", ""),
        ("minimum", "no-hearts", ""),
        ("salad:diamonds:queens:KH", "no-hearts", "D"),
        ("bonus-salad", "", "H"),
        ("barbu", "no-hearts", "H"),
        ("barber:AS", "with-spades/reversed no-hearts", "S"),
        ("barbu:AS", "no-hearts", ""),
        ("barbu", "salad no-queens", ""),
    ],
)
def test_which_suit_may_not_be_led(name, chooser_list, banned):
    state = start(name, hands_with("AC AD AH AS", "", "", ""), chooser_list=contracts(chooser_list))
    assert set("CDHS") - {card.suit for card in state.legal_cards} == set(banned)


def test_classic_barbu_bans_hearts():
    assert refusal(start("barbu", hands_with("2H", "", "", "")), "2H") == ("lead-banned", "H")


def test_a_discarded_heart_does_not_lift_the_ban():
    state = played(start("no-hearts", hands_with("AS 2H", "3H", "4H", "2S")), "AS 3H 4H 2S")
    assert refusal(state, "2H") == ("lead-banned", "H")


def test_a_hand_of_nothing_else_may_lead_the_banned_suit():
    assert notation(start("no-hearts", one_suit_each("HCDS")).legal_cards) == whole_suit("H")


@pytest.mark.parametrize(
    ("name", "plain", "with_slam"),
    [
        ("no-hearts", 65, -65),
        ("maximum", -65, 65),
        ("with-kings", -60, 60),
        ("salad", 250, -250),
        ("barbu", 60, 60),
        ("with-tricks:0:0:30:30", -60, -60),
    ],
)
def test_slam_is_off_by_default_and_turns_the_sign_where_it_applies(name, plain, with_slam):
    assert played_out(start(name, one_suit_each(), leader=1)).scores == (0, plain, 0, 0)
    assert played_out(start(name, one_suit_each(), leader=1, slam=True)).scores == (0, with_slam, 0, 0)


def test_slam_applies_only_once_the_round_is_over():
    assert played(start("maximum", one_suit_each(), slam=True), "2C 2D 2H 2S").scores == (-5, 0, 0, 0)


def test_a_salad_one_trick_short_is_no_slam():
    hands = hands_with(
        "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D",
        "2C 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
        "2S 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
        "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS AH",
    )
    first_out = cards("3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC QD QS " + whole_suit("H"))
    state = played_out(start("salad", hands, slam=True), lambda legal: max(legal, key=lambda card: card in first_out))
    assert state.scores == (245, 5, 0, 0)
