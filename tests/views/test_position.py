import re
from random import Random

import pytest

from barbu import Game, Ruleset
from barbu.protocol.codec import decode_reply, encode
from barbu.records.rules_data import RulesData
from barbu.rules import PRESETS, Mode
from barbu.rules.lists import lists_for
from barbu.views.position import game_view, position_of
from tests.support.rulesets import random_rules


def some_positions(rules):
    """Of a game as a table holds it: every call, a few cards, and the end of each round."""
    rng = Random(rules)
    if rules == "individual":
        rules, players = Ruleset(lists_for(Mode.INDIVIDUAL, 5, 3, rng)).with_slam(True), 5
    else:
        rules = Ruleset.preset(rules, rng=rng) if rules in PRESETS else random_rules(rng)
        players = rng.choice(rules.settings.players)
    game = Game.of(RulesData.of(rules).ruleset(), players=players, first_chooser=rng.randrange(players))
    while not game.is_over and len(game.results) < (10 if rules.base else 3):
        game = game.deal(rng=rng) if game.turn is None else game.apply(rng.choice(game.legal_actions))
        is_card = game.turn is not None and (game.round or (game.domino and not game.domino.may_stop))
        if not is_card or rng.random() < 0.1:
            yield game, rng.choice([None, game.turn, *range(players)])


@pytest.mark.parametrize("rules", [*PRESETS, "individual", *range(20)])
def test_a_view_comes_back_equal_and_its_message_holds_nothing_of_the_other_hands(rules):
    for game, seat in some_positions(rules):
        view = game.view(seat)
        frame = encode(position := position_of(view, 1))
        assert game_view(decode_reply(frame)) == view
        hands = game.phases[-1].cards_held(game.dealt)
        hidden = {str(card) for other, hand in enumerate(hands) if other != seat for card in hand}
        assert hidden.isdisjoint(re.findall(r"\w+", str([position.hand, position.moves])))
