from collections import Counter
from itertools import combinations
from random import Random

import pytest

from barbu import CLASSIC, Game, IllegalMoveError, Ruleset, bots
from barbu.rules import PRESETS, Word
from tests.support.deals import one_suit_each, played, start
from tests.support.rulesets import random_rules

ACE_AGAIN = 'deck = 32\n[[contracts]]\nid = "d"\nkind = "domino"\nplaces = [-9, -5]\nstart = "K"\nace_again = true'
DUTIES = """deck = 32\n[[contracts]]\nid = "t"\ntrick = 1\ntrump = true\nmust_trump = true\nmust_overtrump = true
shed = ["Q"]\nban = "H"\nban_until_broken = true"""


def random_round(game, rng):
    """Each position of the next round, with the actions that led to it."""
    game, actions = game.deal(rng=rng), []
    while True:
        yield game, tuple(actions)
        if game.turn is None:
            return
        actions.append(Word.PASS if game.domino and game.domino.may_stop else rng.choice(game.legal_actions))
        game = game.apply(actions[-1])


def replayed(before, hands, actions):
    game = before.deal(hands=hands)
    for action in actions:
        game = game.apply(action)
    return game


@pytest.mark.parametrize("rules", [*PRESETS, *range(40)])
def test_the_game_drawn_has_the_same_view_and_follows_from_its_deal_by_the_same_moves(rules):
    rng = Random(rules)
    rules = Ruleset.preset(rules, rng=rng) if rules in PRESETS else random_rules(rng)
    before = Game.of(rules, players=rng.choice(rules.settings.players))
    assert bots.draw_deal(before.view(0)) == before
    for _ in range(min(2, before.sheet.length)):
        positions = list(random_round(before, rng))
        for game, actions in [positions[0], *rng.choices(positions, k=5), positions[-1]]:
            view = game.view(seat := rng.choice([None, *range(game.players)]))
            drawn = bots.draw_deal(view, rng=rng)
            assert drawn.view(seat) == view
            assert replayed(before, drawn.dealt, actions) == drawn
            if view.round:
                assert bots.draw_deal(view.round, rng=Random(1)) == bots.draw_deal(view, rng=Random(1)).round
        before = positions[-1][0]


def every_deal_that_fits(before, game, actions):
    """For seat 0 of three, by trying each way to share the other two hands."""
    held, found = (game.round or game.domino).hands, set()
    hidden = {*held[1], *held[2]}
    for second in combinations(hidden, len(held[1])):
        hands = [game.dealt[0], {*game.dealt[1]} - hidden | {*second}, ({*game.dealt[2]} | hidden) - {*second}]
        try:
            other = replayed(before, hands, actions)
        except IllegalMoveError:
            continue
        if other.view(0) == game.view(0):
            found.add(other.dealt)
    return found


@pytest.mark.parametrize("rules", [ACE_AGAIN, DUTIES], ids=["domino", "duties"])
def test_every_deal_that_fits_is_drawn_and_as_often_as_any_other(rules):
    before, sizes = Game.of(Ruleset.parse(rules), players=3), set()
    for seed in range(12):
        game, actions = next(
            (game, actions)
            for game, actions in random_round(before, Random(seed))
            if (play := game.round or game.domino) and (play.is_over or len(play.hands[1] + play.hands[2]) <= 6)
        )
        fitting, rng, view = every_deal_that_fits(before, game, actions), Random(seed), game.view(0)
        drawn = Counter(bots.draw_deal(view, rng=rng).dealt for _ in range(60 * len(fitting)))
        assert set(drawn) == fitting
        assert 30 < min(drawn.values()) <= max(drawn.values()) < 95
        sizes.add(len(fitting))
    assert len(sizes) > 3


def test_hands_that_the_play_has_given_away_are_found_at_once():
    state = played(start("minimum", one_suit_each()), "2C 2D 2H 2S")
    assert bots.draw_deal(state.view(1), rng=Random(1)).hands[0] == state.hands[0]


def test_a_seed_repeats_the_draw():
    view = Game.start([CLASSIC] * 7).deal(rng=Random(1)).view(3)
    first, again, other = (bots.draw_deal(view, rng=Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_only_a_view_is_taken():
    with pytest.raises(TypeError, match="expected RoundView or GameView, not Round"):
        bots.draw_deal(start("minimum", one_suit_each()))
    with pytest.raises(TypeError, match="expected Random, not int"):
        bots.draw_deal(start("minimum", one_suit_each()).view(0), rng=1)
