"""Positions for the bots' tests."""

from dataclasses import replace

import pytest

from barbu import Game, Round, Ruleset, Suit
from barbu.bots.levels import is_accelerated
from barbu.rules.contracts import variants
from tests.support.deals import cards, random_hands, start
from tests.support.rulesets import random_keys

needs_numba = pytest.mark.skipif(not is_accelerated(), reason="without Numba the search is too short to see this")


def random_opening(family, players, rng, **fixed):
    traits = {"bonus": rng.random() < 0.5, "reversed": rng.random() < 0.5, **fixed}
    contract = replace(rng.choice(variants(family)), **traits)
    trump = rng.choice(list(Suit)) if contract.has_trump else None
    hands, leader = random_hands(players, rng), rng.randrange(players)
    return Round.start(contract, hands, leader=leader, trump=trump, slam=rng.random() < 0.5)


def random_play(state, rng):
    """Yields the round before each of its plays."""
    while not state.is_over:
        yield state
        state = state.play(rng.choice(state.legal_cards))


def turns(rules, rng, rounds=None):
    """Yields a game that is played at random, before each of its moves."""
    game = Game.of(rules, players=(players := rng.choice(rules.settings.players)), first_chooser=rng.randrange(players))
    while not game.is_over and len(game.results) != rounds:
        game = game.deal(rng=rng)
        while game.turn is not None:
            yield game
            game = game.apply(rng.choice(game.legal_actions))


def generated_round(rng, kind):
    """The turns of one round, of a generated contract of this kind."""
    while True:
        keys = random_keys(rng)
        if wanted := [each for each in keys["contracts"] if each.get("kind", "tricks") == kind]:
            return list(turns(Ruleset.from_keys(keys | {"contracts": wanted, "doubles_owed": 0}), rng, rounds=1))


def with_hidden_cards_shuffled(hands, seat, rng):
    hidden = [card for other, hand in enumerate(hands) if other != seat for card in hand]
    rng.shuffle(hidden)
    return tuple(hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(hands))


def after_tricks(contract, tricks, *rests, **options):
    """A round in which seat 0 led and took each of these tricks but an unfinished last one.

    ``rests`` are the cards that each seat has left.
    """
    rows = [cards(trick) for trick in tricks]
    hands = [[row[seat] for row in rows if seat < len(row)] + cards(rest) for seat, rest in enumerate(rests)]
    state = start(contract, hands, **options)
    for row in rows:
        for card in row:
            state = state.play(card)
    return state
