"""The bots under rule sets made at random, and in the phases that the Playroom's game lacks."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from barbu import Card, Game, Phase, Ruleset, bots
from barbu.bots.appraisal import appraise
from barbu.bots.levels import SEARCHING, decide, rule_of_thumb
from barbu.bots.search import deals, priors
from barbu.bots.search.forecast import forecast_of
from barbu.bots.search.keeping import worth_of_keeping
from barbu.bots.warmup import plain_kernel
from barbu.rules import Double, Schedule
from tests.bots.positions import needs_numba, turns, with_hidden_cards_shuffled
from tests.support.deals import cards, hands_with
from tests.support.rulesets import after, dealt, random_rules

LOW = "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
HIGH = "AC KC QC AD KD QD AH KH QH AS KS QS JS"
SPADES = "AS KS QS JS TS 9S 8S 7S 2H 3H 2D 3D 2C"
THOUGHTFUL = bots.LEVELS[1:]


def move(level, game):
    return str(decide(level, game.view(game.turn), seed=1, for_place=False))


def with_hands(game, hands):
    """The same position, but for the cards that are held."""
    if hasattr(game.phases[-1], "hands"):
        return replace(game, phases=(*game.phases[:-1], replace(game.phases[-1], hands=hands)))
    return replace(game, dealt=hands)


@pytest.mark.parametrize("seed", range(10))
def test_every_level_finishes_a_game_of_generated_rules(seed):
    rng = Random(seed)
    rules, levels = random_rules(rng), ["first legal", *bots.LEVELS]
    game = Game.of(rules, players=rng.choice(rules.settings.players))
    while not game.is_over:
        if game.turn is None:
            game = game.deal(rng=rng)
            continue
        level, view = rng.choice(levels), game.view(game.turn)
        effort = 0.01 if level == "expert" else 0.3
        game = game.apply(decide(level, view, seed=1, effort=effort) if level in bots.LEVELS else bots.Bot().act(view))
    assert len(game.results) == rules.rounds(game.players)


@pytest.mark.parametrize("preset", ["club", "king", "family-32"])
def test_no_move_or_figure_depends_on_the_hidden_cards(preset):
    rng, by_phase = Random(preset), {}
    for game in turns(Ruleset.preset(preset), rng):
        if len(game.legal_actions) > 1:
            by_phase.setdefault(game.phase, []).append(game)
    for game in map(rng.choice, by_phase.values()):
        held = game.phases[-1].cards_held(game.dealt)
        other = with_hands(game, with_hidden_cards_shuffled(held, game.turn, rng))
        assert other != game
        for level in bots.LEVELS:
            assert len({decide(level, each.view(game.turn), seed=1) for each in (game, other)}) == 1
        figures = [appraise(each.view(game.turn), seed=1, effort=0.02) for each in (game, other)]
        assert figures[0] == figures[1]


@pytest.mark.parametrize("preset", ["club", "king"])
def test_every_phase_is_searched_without_numba_too(preset, monkeypatch):
    monkeypatch.setattr("barbu.bots.appraisal.best_kernel", lambda wait: plain_kernel())
    kept = {"club": "domino", "king": "festa"}[preset]
    others = [{"id": str(each), "off": True} for each in Ruleset.preset(preset).contracts(0) if str(each) != kept]
    rules = Ruleset.from_keys({"base": preset, "doubles_owed": 0, "contracts": others})
    for game in {game.phase: game for game in turns(rules, Random(1), rounds=1)}.values():
        appraisals = appraise(game.view(game.turn), seed=1, effort=0.01)
        assert {each.action for each in appraisals} == set(game.legal_actions)
        assert all(abs(each.points) < 1000 for each in appraisals)


def test_a_bot_that_only_chooses_cards_plays_every_phase():
    class Highest(bots.Bot):
        def choose_card(self, view):
            return view.legal_cards[-1]

    for preset in ("club", "king"):
        for game in turns(Ruleset.preset(preset), Random(1), rounds=7):
            assert Highest().act(game.view(game.turn)) == game.legal_actions[-1 if game.phase is Phase.PLAYING else 0]


@pytest.mark.parametrize("level", THOUGHTFUL)
@pytest.mark.parametrize(("hand", "call"), [(LOW, "double 0 2 3"), (HIGH, "pass")])
def test_a_good_hand_doubles_and_a_bad_one_passes(level, hand, call):
    assert move(level, dealt("club", hands_with("", hand, "", ""), "choose minimum")) == call


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_long_suit_is_bid_for_and_named_and_not_sold_cheaply(level):
    festa = (
        'players = [4]\nwinner = "highest"\nschedule = "fixed"\n[[contracts]]\nid = "f"\nkind = "auction"\ntrick = 25'
    )
    bidder = dealt(festa, hands_with("", "", "", SPADES), "pass", "bid 2")
    assert move(level, bidder) in {f"bid {count}" for count in range(3, 8)}
    assert move(level, after(bidder, "bid 3", "pass", "pass", "accept")) == "trump S"
    assert move(level, dealt(festa, hands_with(SPADES, "", "", ""), "bid 2", "pass", "pass")) == "refuse"
    assert move(level, dealt(festa, hands_with(LOW, "", "", ""), "pass", "pass", "pass")) == "nulos"


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_domino_opens_the_way_to_its_own_far_cards(level):
    game = dealt("family", hands_with("8C 2C 3C AC 8D 7H 9H 6H TH 7S 9S 6S TS", "", "", ""), "choose domino 8")
    assert move(level, game) == "8C"


@needs_numba
@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize(
    ("calls", "card"),
    [
        (("pass", "pass"), "KH"),
        (("double 0", "pass", "pass"), "KH"),
        (("double 2", "pass"), "TH"),
        (("pass", "double 1"), "TH"),
    ],
)
def test_the_barbu_is_saved_for_the_player_with_whom_there_is_a_stake(level, calls, card):
    rules = 'players = [3]\ndeck = 32\ndoubling = "all"\n[[contracts]]\nid = "barbu"\ncards = { KH = 30 }'
    plays = "AH 7H JH AD 7D TD KD 8D JD QD 9D QH AS 8S TS KS 9S JS QS 8H QC KC 9H JC AC"
    hands = [cards(plays)[seat::3] + cards(rest) for seat, rest in enumerate(["8C", "KH TH", "9C TC"])]
    # Only clubs are hidden, so seat 0 takes this trick, and seat 2 probably the last.
    assert move(level, dealt(rules, hands, "choose barbu", *calls, *plays.split())) == card


@needs_numba
def test_a_double_that_is_owed_is_made_sooner():
    def gain_of_doubling(owed):
        game = dealt(f'base = "club"\ndoubles_owed = {owed}', hands_with("", LOW, "", ""), "choose minimum")
        found = {each.action: each for each in appraise(game.view(1), seed=1, effort=0.05)}
        return found[Double((0, 2))].cost - found[Double((2,))].cost, found[Double((0, 2))].points - found[
            Double((2,))
        ].points

    (free_cost, free_points), (owed_cost, owed_points) = gain_of_doubling(0), gain_of_doubling(5)
    assert free_cost == pytest.approx(-free_points)
    assert owed_cost < -owed_points - 1


def test_calls_show_what_hands_hold(compiled):
    game = dealt("club", hands_with("", "", "", ""), "choose minimum", "double 0 2 3", "pass", "pass", "pass")
    shown = priors.in_game(compiled, game.view(0))
    two, ace = (Card.parse(card).index for card in ("2S", "AS"))
    assert shown[1, two] > 0 > shown[1, ace]
    assert shown[2, two] < 0 < shown[2, ace]


@pytest.mark.parametrize("choice", ["no-queens", "trump H", "domino 8"])
def test_a_forecast_foretells_fresh_deals(compiled, choice):
    chosen = dealt("club", hands_with("", "", "", ""), f"choose {choice}").chosen
    fresh = deals.draw(chosen.terms, 1000, np.random.default_rng(99))
    worth, scores = forecast_of(compiled, chosen).worth(fresh), deals.play(compiled, chosen, fresh, 99)
    assert np.polyfit(worth.ravel(), scores.ravel(), 1)[0] == pytest.approx(1, abs=0.2)
    assert np.corrcoef(worth.ravel(), scores.ravel())[0, 1] > 0.35


@pytest.mark.parametrize("count", [5, 16])
def test_a_contract_that_varies_more_is_worth_more_kept(count):
    worths = np.random.default_rng(1).normal(size=(count, 512)).astype(np.float32)
    worths[0] *= 4
    own, common = (worth_of_keeping(worths, schedule, 4) for schedule in (Schedule.BLOCKS, Schedule.ONCE))
    assert own[0] < own[1:].min() - 1
    # From a common list, what is kept will probably go to somebody else.
    assert common[0] > common[1:].min() - 1


def test_the_rule_of_thumb_is_always_the_same():
    for game in turns(Ruleset.preset("club"), Random(1), rounds=7):
        view = game.view(game.turn)
        assert rule_of_thumb(view) == rule_of_thumb(view) in game.legal_actions
