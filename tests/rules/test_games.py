"""Whole games: who chooses, what is left, who wins, and what a seat sees."""

from random import Random

import pytest

from barbu import CLASSIC, Card, Contract, Game, IllegalMoveError, Phase
from barbu.records import Recorder, read_record, write_record
from barbu.rules import Mode
from barbu.rules.lists import lists_for
from tests.support.deals import choice, contracts, hands_with, notation, one_suit_each, random_game

SHORT = contracts("minimum barbu trump")


def dealt(lists=(SHORT,) * 4, hands=None, **options):
    return Game.start(lists, **options).deal(hands=(hands or one_suit_each()))


def finished_round(game, *chosen):
    game = game.apply(choice(*chosen))
    while game.phase is Phase.PLAYING:
        game = game.apply(game.legal_actions[0])
    return game


def refusal(game, action):
    with pytest.raises(IllegalMoveError) as caught:
        game.apply(action)
    return caught.value.code


@pytest.mark.parametrize(("players", "size", "rounds"), [(3, 3, 9), (4, 3, 12), (4, 8, 32), (7, 8, 56)])
def test_everybody_chooses_each_contract_once_in_clockwise_turns(players, size, rounds):
    rng = Random(rounds)
    lists = lists_for(Mode.INDIVIDUAL, players, size, rng)
    *_, game = random_game(lists, rng, first_chooser=2)
    assert [result.chooser for result in game.results] == [(2 + number) % players for number in range(rounds)]
    for seat in range(players):
        assert sorted(str(r.contract) for r in game.results if r.chooser == seat) == sorted(map(str, lists[seat]))
        assert game.totals[seat] == sum(result.scores[seat] for result in game.results)
    assert (game.turn, game.legal_actions, game.phase) == (None, (), Phase.OVER)
    assert {game.totals[seat] for seat in game.winners} == {min(game.totals)}


def test_the_chooser_sees_the_hand_names_a_trump_and_leads():
    game = dealt(first_chooser=3)
    assert (game.turn, list(game.view(3).hand)) == (3, one_suit_each()[3])
    assert list(game.legal_actions) == [choice("minimum"), choice("barbu"), *(choice("trump", suit) for suit in "CDHS")]
    game = game.apply(choice("trump", "D"))
    assert (game.turn, game.round.trump) == (3, "D")


def test_each_round_is_dealt_afresh():
    deals = [game.dealt for game in random_game([SHORT] * 3, Random(1)) if game.phase is Phase.CHOOSING]
    assert len(set(deals)) == 9
    assert Game.start([SHORT] * 3).deal().dealt != Game.start([SHORT] * 3).deal().dealt


def test_players_tied_for_lowest_share_the_win():
    # The leader takes every trick. Barber gives seats 0 and 1 a total of -65, and Barbu gives the others +55.
    lists = [contracts("maximum no-aces barber")] * 2 + [contracts("maximum no-aces barbu")] * 2
    game = Game.start(lists)
    while not game.is_over:
        assert game.winners == ()
        game = game.deal(hands=(one_suit_each()))
        game = finished_round(game, str(game.legal_actions[0].contract))
    assert (game.totals, game.winners) == ((-65, -65, 55, 55), (0, 1))
    assert [standing.place for standing in game.sheet.ranking] == [1, 1, 3, 3]


def test_barbu_takes_its_ban_from_the_choosers_whole_list_played_or_not():
    lists = [contracts("no-hearts barbu minimum")] + [contracts("salad barbu minimum")] * 2
    hands = hands_with("2H", "3H", "4H")
    game = Game.start(lists)
    for name in ("no-hearts", "minimum", "minimum"):
        game = finished_round(game.deal(hands=(hands)), name)
    assert refusal(game.deal(hands=(hands)).apply(choice("barbu")), Card.parse("2H")) == "lead-banned"
    game = finished_round(game.deal(hands=(hands)), "barbu").deal(hands=(hands))
    assert Card.parse("3H") in game.apply(choice("barbu")).legal_actions


def test_slam_is_an_option_of_the_game():
    assert finished_round(dealt(), "minimum").totals == (65, 0, 0, 0)
    assert finished_round(dealt(slam=True), "minimum").totals == (-65, 0, 0, 0)


def test_moves_out_of_place_are_refused_with_their_reason():
    game, card = dealt(), Card.parse("2C")
    assert refusal(game, card) == "choose-first"
    assert refusal(game, choice("salad")) == "contract-not-listed"
    assert refusal(game, choice("minimum/reversed")) == "contract-not-listed"
    assert refusal(game, choice("trump")) == "trump-needed"
    assert refusal(game, choice("minimum", "H")) == "trump-unwanted"
    assert refusal(game.apply(choice("minimum")), choice("barbu")) == "already-chosen"
    for _ in range(4):
        game = finished_round(game, "minimum")
        assert refusal(game, card) == "round-over"
        game = game.deal()
    assert refusal(game, choice("minimum")) == "contract-played"
    assert notation(game.view(1).contracts_left(0)) == "barbu trump"
    *_, over = random_game([SHORT] * 3, Random(1))
    assert refusal(over, card) == "game-over"


def test_a_seat_sees_no_other_hand_and_a_spectator_none():
    mine, theirs = dealt(hands=one_suit_each("CDHS")), dealt(hands=one_suit_each("CSDH"))
    for action in (choice("minimum"), Card.parse("2C"), None):
        assert mine.view(0) == theirs.view(0)
        assert mine.view(None) == theirs.view(None)
        assert mine.view(1) != theirs.view(1)
        assert mine.view(None).hand == mine.view(None).legal_actions == ()
        mine, theirs = (mine.apply(action), theirs.apply(action)) if action else (mine, theirs)


def test_only_the_seat_to_act_is_offered_actions():
    for game in random_game([CLASSIC[5:]] * 3, Random(3)):
        offered = [game.view(seat).legal_actions for seat in range(3)]
        assert offered == [game.legal_actions if seat == game.turn else () for seat in range(3)]


@pytest.mark.parametrize("players", range(3, 8))
def test_a_record_replays_to_the_same_game(players):
    """Between them, the five table sizes go through the whole library."""
    rng = Random(players)
    share = list(Contract.all()[players - 3 :: 5])
    share += share[: -len(share) % (8 * players)]
    while share:
        lists = [[share.pop() for _ in range(8)] for _ in range(players)]
        recorder = Recorder(Game.start(lists, first_chooser=rng.randrange(players), slam=rng.random() < 0.5))
        while not (game := recorder.game).is_over:
            recorder.deal(rng=rng) if game.turn is None else recorder.apply(rng.choice(game.legal_actions))
        played = recorder.played("ABCDEFG"[:players])
        assert read_record(write_record(played).encode()) == played
