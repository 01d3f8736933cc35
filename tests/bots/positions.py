"""Positions for the bots' tests."""

from dataclasses import replace

from barbu import Round, Suit
from barbu.rules.contracts import variants
from tests.support.deals import cards, random_hands, start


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
