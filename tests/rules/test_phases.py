"""Doubling, Domino and the auction, by example."""

from random import Random

import pytest

from barbu import Game, IllegalMoveError, Phase, Ruleset
from barbu.rules.settlement import settled, stakes_of
from tests.support.deals import cards, one_suit_each, random_hands
from tests.support.rulesets import after, dealt, moves, only, played_out

FESTA = only("king", "festa")


def refusal(game, notation):
    with pytest.raises(IllegalMoveError) as error:
        after(game, notation)
    return error.value.code


@pytest.mark.parametrize(
    ("raw", "doubles", "scores"),
    [
        ((-6, 0, -6, -12), [(1, 0), (1, 2), (1, 3), (2, 0), (0, 2)], (-12, 24, -12, -24)),
        ((100, 20, 80, 60), [(1, 0)], (180, -60, 80, 60)),
        ((100, 20, 80, 60), [(1, 0), (0, 1)], (260, -140, 80, 60)),
    ],
)
def test_pairs_settle_the_gap_between_their_scores(raw, doubles, scores):
    assert settled(raw, stakes_of(doubles, 4)) == scores


def test_an_undoubled_penalty_is_shared_out_unplayed():
    game = dealt("club", one_suit_each(), "choose minimum", "pass", "pass", "pass")
    assert (game.turn, game.totals, game.round) == (None, (1, -9, -9, -9), None)


def test_the_chooser_calls_last_and_may_only_redouble():
    game = dealt("club", one_suit_each(), "choose no-queens")
    assert moves(game) == ["pass", *(f"double {each}" for each in ("0", "2", "3", "0 2", "0 3", "2 3", "0 2 3"))]
    game = after(game, "double 2", "double 0 1", "pass")
    assert (game.turn, moves(game), refusal(game, "double 1")) == (0, ["pass", "double 2"], "cannot-double")
    assert after(game, "double 2").stakes == ((0, 0, 2, 0), (0, 0, 2, 0), (2, 2, 0, 0), (0, 0, 0, 0))


def test_in_a_bonus_only_the_chooser_is_doubled_and_it_is_played_undoubled():
    game = dealt("club", one_suit_each(), "choose trump C")
    assert moves(game) == ["pass", "double 0"]
    assert played_out(game).totals == (65, 0, 0, 0)


def test_doubles_that_are_owed_are_forced_in_the_choosers_last_rounds():
    game, forced = Game.of(Ruleset.preset("club")), []
    for number in range(8):
        game = game.deal(rng=Random(number))
        game = game.apply(game.legal_actions[0])
        forced.append("pass" not in moves(game))
        assert not forced[-1] or refusal(game, "pass") == "must-double"
        game = played_out(game)
    assert forced == [False] * 5 + [True, True, False]
    assert [result.chooser for result in game.results] == [0] * 7 + [1]


def test_a_doubled_domino_scores_as_in_the_manuals_record():
    hands = random_hands(4, Random(1))
    game = dealt("club", hands, "choose domino 8", "double 0", "pass", "pass", "pass")
    ended = played_out(game)
    raw = ended.domino.scores
    assert sorted(raw) == [-5, 5, 20, 45]
    assert ended.totals == (2 * raw[0] - raw[1], 2 * raw[1] - raw[0], raw[2], raw[3])


def test_whoever_cannot_lay_a_card_is_passed_over_without_a_move():
    hands = one_suit_each()
    hands[0][6], hands[1][0] = hands[1][0], hands[0][6]
    game = dealt("family", hands, "choose domino 8")
    assert (game.phase, game.turn, moves(game), game.domino.turns) == (Phase.DOMINO, 1, ["8C", "8D"], ((0, None),))
    assert [refusal(game, move) for move in ("pass", "9D", "8H")] == ["must-play", "does-not-fit", "not-in-hand"]


def test_rows_do_not_wrap_and_an_ace_may_play_again():
    game = dealt("family", one_suit_each(), "choose domino A", "AC")
    assert (game.turn, moves(game)) == (0, ["KC", "pass"])
    assert (after(game, "KC").turn, after(game, "pass").turn) == (1, 1)
    assert set(game.domino.playable) == set(cards("KC AD AH AS"))


def test_a_domino_opens_only_with_a_rank_that_all_four_suits_hold():
    game = dealt("family", random_hands(3, Random(1)))
    assert [move[-1] for move in moves(game) if "domino" in move] == list("3456789TJQKA")
    assert [refusal(game, f"choose domino {rank}") for rank in ("2", "")] == ["rank-not-allowed", "rank-needed"]


def test_a_bid_must_be_higher_unless_the_bidder_sits_nearer_the_owner():
    game = dealt(FESTA, one_suit_each(), "pass", "bid 3")
    assert (moves(game)[1], refusal(game, "bid 1 nulos")) == ("bid 4", "bid-too-low")
    game = after(game, "pass")
    assert (game.turn, moves(game)[1], "bid 1 nulos" in moves(game)) == (1, "bid 3", True)
    assert (after(game, "pass").turn, moves(after(game, "pass"))) == (0, ["accept", "refuse"])


@pytest.mark.parametrize(
    ("calls", "totals"),
    [
        ("pass, pass, pass, share", (100, 75, 75, 75)),
        ("bid 1, pass, pass, refuse, share", (100, 75, 75, 75)),
        ("pass, pass, pass, trump none", (325, 0, 0, 0)),
        ("pass, pass, pass, nulos", (-650, 325, 325, 325)),
        ("bid 4, pass, pass, accept, trump D", (100, 225, 0, 0)),
        ("bid 4, pass, pass, accept, trump H", (100, -100, 325, 0)),
        ("pass, bid 2 nulos, pass, pass, accept", (-500, 325, 175, 325)),
    ],
)
def test_a_festa_is_scored_and_paid_for(calls, totals):
    assert played_out(dealt(FESTA, one_suit_each(), *calls.split(", "))).totals == totals


def test_a_refused_bid_of_two_rules_out_sharing():
    assert refusal(dealt(FESTA, one_suit_each(), "bid 2", "pass", "pass", "refuse"), "share") == "cannot-share"


def test_terms_count_so_that_lower_is_better_while_scores_keep_the_sheets_sign():
    game = dealt("king", one_suit_each())
    assert (game.phase, game.view(0).round.terms.total) == (Phase.PLAYING, 260)
    ended = played_out(game)
    assert (ended.round.scores, ended.totals) == ((-260, 0, 0, 0),) * 2
    assert dealt(FESTA, one_suit_each(), "pass", "pass", "pass", "nulos").round.terms.total == 975


@pytest.mark.parametrize(
    ("name", "rounds", "total"),
    [
        ("club", 28, 0),
        ("king", 10, 0),
        ("family", 28, 2200),
        ("family-32", 28, -168),
        ("quick", 8, 120),
        ("bouillabaisse", 6, 595),
    ],
)
def test_a_preset_has_its_length_and_its_sum(name, rounds, total):
    game, rng = Game.of(Ruleset.preset(name)), Random(1)
    while not game.is_over:
        game = played_out(game.deal(rng=rng), rng)
    assert (len(game.results), sum(game.totals)) == (rounds, total)


def test_bouillabaisse_draws_its_suit_rank_and_card_and_its_salads_follow():
    drawn = [Ruleset.preset("bouillabaisse", rng=Random(seed)).keys(4)["contracts"] for seed in range(12)]
    for _, suit, rank, card, salad, bonus in drawn:
        assert salad["cards"] == suit["cards"] | rank["cards"] | card["cards"]
        assert bonus["cards"] == {key: -points for key, points in salad["cards"].items()}
    assert all(len({str(each[place]) for each in drawn}) > 1 for place in (1, 2, 3))
