"""What holds for every rule set, tried on generated ones and on the presets."""

import json
import pickle
from dataclasses import replace
from random import Random

import pytest

from barbu.records import Recorder, read_record, write_record
from barbu.records.rule_files import read_rules, rules_in, rules_link, write_rules
from barbu.records.rules_data import RulesData
from barbu.rules import PRESETS, Card, Game, Ruleset
from tests.rules.house_referee import HouseReferee
from tests.support.rulesets import played_out, random_keys, random_rules


def refereed(keys, rules, players, rng):
    """Plays the engine beside the referee. They must agree on every turn, legal move and score."""
    game = Game.of(rules, players=players)

    def deal(deck):
        nonlocal game
        cards = rng.sample(deck, len(deck))
        hands = [cards[seat::players] for seat in range(players)]
        game = game.deal(hands=[map(Card.parse, hand) for hand in hands])
        return hands

    def ask(seat, legal):
        nonlocal game
        ours = {str(action): action for action in game.legal_actions}
        assert (game.turn, sorted(ours)) == (seat, sorted(legal))
        # Passing is favoured, or few rounds would go undoubled and few auctions unsold.
        move = "pass" if "pass" in ours and rng.random() < 0.6 else rng.choice(sorted(ours))
        assert game.parse(move) == ours[move]
        game = game.apply(ours[move])
        return move

    for scores in HouseReferee(keys, players, ask, deal).rounds():
        assert (game.turn, list(game.results[-1].scores)) == (None, scores)
    assert game.is_over
    return game


@pytest.mark.parametrize("seed", range(6))
def test_the_engine_agrees_with_a_second_reading_of_generated_rules(seed):
    rng = Random(seed)
    for _ in range(40):
        keys = random_keys(rng)
        game = refereed(keys, Ruleset.from_keys(keys), rng.choice(keys["players"]), rng)
        best = (max if keys["winner"] == "highest" else min)(game.totals)
        assert game.winners == tuple(seat for seat, total in enumerate(game.totals) if total == best)


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "playroom"])
def test_the_engine_agrees_with_a_second_reading_of_each_preset(name):
    rng = Random(name)
    rules = Ruleset.preset(name, rng=rng)
    for players in rules.settings.players:
        refereed(rules.keys(players), rules, players, rng)


def test_a_round_without_a_slam_keeps_its_contracts_total():
    rng, kinds = Random(1), set()
    for _ in range(150):
        rules = random_rules(rng)
        players = rng.choice(rules.settings.players)
        game = played_out(Game.of(rules, players=players).deal(rng=rng), rng)
        choice, score = game.sheet.entries[-1]
        assert sum(score.scores) == rules.total(choice.contract, players) * (1 if score.slam is None else -1)
        kinds |= {choice.contract.kind, *(key for key, value in score._asdict().items() if value)}
    assert kinds >= {"tricks", "domino", "auction", "doubles", "sale", "nulos"}


def cards_in(value, seen):
    """Every card that can be reached from a value, apart from those that the terms name for all to know."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | frozenset):
        for each in value:
            yield from cards_in(each, seen)
    elif id(value) not in seen and hasattr(value, "__dataclass_fields__"):
        seen.add(id(value))
        public = ("deck", "shed", "playable", "cards")
        for name in value.__dataclass_fields__.keys() - public:
            yield from cards_in(getattr(value, name), seen)


def test_a_view_holds_no_card_of_another_hand():
    rng = Random(2)
    for _ in range(40):
        rules = random_rules(rng)
        players = rng.choice(rules.settings.players)
        game = Game.of(rules, players=players).deal(rng=rng)
        while game.turn is not None:
            seat = rng.choice([None, *range(players)])
            view, hidden = (
                game.view(seat),
                {c for other in range(players) if other != seat for c in game.view(other).hand},
            )
            reached = set(cards_in(view, set()))
            assert reached >= set(view.hand)
            assert not hidden & reached
            assert view.legal_actions == (game.legal_actions if seat == game.turn else ())
            game = game.apply(rng.choice(game.legal_actions))


def recorded(rules, players, rng):
    recorder = Recorder(Game.of(rules, players=players, first_chooser=rng.randrange(players)))
    while not recorder.game.is_over:
        if recorder.game.turn is None:
            recorder.deal(rng=rng)
        else:
            recorder.apply(rng.choice(recorder.game.legal_actions))
    return recorder.played([f"P{seat}" for seat in range(players)])


def test_a_record_of_generated_rules_replays():
    rng = Random(3)
    for _ in range(30):
        rules = random_rules(rng)
        played = recorded(rules, rng.choice(rules.settings.players), rng)
        assert read_record(write_record(played).encode()) == played


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_record_spells_out_its_rules_and_replays(name):
    rules = Ruleset.preset(name, rng=Random(1))
    played = recorded(rules, rules.settings.players[-1 if name == "quick" else 0], Random(4))
    document = json.loads(text := write_record(played))
    again = read_record(text.encode())
    assert (again.rounds, again.sheet.totals) == (played.rounds, played.sheet.totals)
    assert document["version"] == (1 if name == "playroom" else 2)
    if name != "playroom":
        assert "base" not in document["rules"]
        assert again.sheet.rules == rules or rules.draws


def test_rules_come_back_whole_from_a_file_a_link_a_log_and_another_process():
    rng = Random(5)
    on_a_base = ['base = "club"\nschedule = "once"', 'base = "family"\n[[contracts]]\nid = "barbu"\nban = "none"']
    for rules in [*(random_rules(rng) for _ in range(60)), *map(read_rules, on_a_base)]:
        assert read_rules(write_rules(rules)) == rules
        assert rules_in(f"Play with us: https://example.org{rules_link(rules)}!") == rules
        assert RulesData.of(rules).ruleset() == rules
        game = Game.of(rules, players=rules.usual_table).deal(rng=rng)
        game = game.apply(game.legal_actions[-1])
        assert (twin := pickle.loads(pickle.dumps(game))) == game
        assert hash(twin) == hash(game)


def test_a_stored_game_keeps_its_rules_when_its_preset_changes(monkeypatch):
    club = Ruleset.preset("club")
    stored = RulesData.of(replace(club, settings=replace(club.settings, name="Ours")))
    monkeypatch.setitem(PRESETS, "club", PRESETS["club"]._replace(keys=PRESETS["family"].keys))
    assert stored.ruleset().lists == club.lists
