"""Properties of every contract at every table size."""

from random import Random

import pytest

from barbu import Card, Contract
from tests.rules.referee import Referee, library
from tests.support.deals import hands_with, notation, pack, played_out, random_hands, start

SIZES = range(3, 8)


def test_the_library_holds_the_1816_contracts():
    assert len(Contract.all()) == len(set(Contract.all())) == 1816
    assert sorted(map(str, Contract.all())) == sorted(library())


@pytest.mark.parametrize("players", SIZES)
def test_every_contract_plays_by_the_book_and_adds_up(players):
    rng = Random(players)
    for name in library():
        referee, hands = Referee(name, players), random_hands(players, rng)
        leader, slam = rng.randrange(players), rng.random() < 0.75
        trump = rng.choice("CDHS") if referee.has_trump else None
        plays, scores = referee.play([map(str, hand) for hand in hands], leader, trump, slam, rng)
        state = start(name, hands, trump, leader=leader, slam=slam)
        for seat, legal, card in plays:
            assert (state.turn, set(map(str, state.legal_cards))) == (seat, legal), name
            state = state.play(Card.parse(card))
        assert state.is_over, name
        assert list(state.scores) == scores, name
        total = referee.sign * referee.total(map(str, pack(players)))
        slammed = slam and referee.may_slam and sum(map(bool, scores)) == 1
        assert sum(state.scores) == (-total if slammed else total), name


@pytest.mark.parametrize("players", SIZES)
def test_taking_every_trick_is_a_slam_wherever_slam_applies(players):
    # Seat 0 holds the top of one suit (with three players, all of it and the top of another), and leads it out.
    size = len(pack(players)) // players
    for name in library()[players - 3 :: 5]:
        referee = Referee(name, players)
        by_strength = sorted(pack(players), key=lambda c: (c.suit, -referee.weakest_first.index(c.rank)))
        unbanned = [card for card in by_strength if card.suit != referee.banned]
        hands = hands_with(notation(unbanned[:size]), *[""] * (players - 1))
        trump = unbanned[0].suit if referee.has_trump else None
        state = played_out(start(name, hands, trump, slam=True), lambda legal, o=by_strength: min(legal, key=o.index))
        total = referee.sign * referee.total(map(str, pack(players)))
        assert list(state.scores) == [-total if referee.may_slam else total] + [0] * (players - 1), name


@pytest.mark.parametrize("players", SIZES)
def test_a_view_never_changes_when_the_hidden_cards_are_shuffled(players):
    rng, changed = Random(players), 0
    for contract in Contract.all():
        hands, trump = random_hands(players, rng), "S" if contract.has_trump else None
        state = start(str(contract), hands, trump)
        for _ in range(rng.randrange(3 * players)):
            state = state if state.is_over else state.play(rng.choice(state.legal_cards))
        viewer = rng.choice([None, *range(players)])
        other = start(str(contract), _shuffled_unseen(hands, state.plays, viewer, rng), trump)
        for _, card in state.plays:
            other = other.play(card)
        assert other.view(viewer) == state.view(viewer)
        assert other.view(viewer).legal_cards == state.view(viewer).legal_cards
        changed += other != state
    assert changed > 1800


def _shuffled_unseen(hands, plays, viewer, rng):
    """Cards move only within their suit, so that every play so far stays legal."""
    seen = {card for _, card in plays} | set([] if viewer is None else hands[viewer])
    swaps = {}
    for suit in "CDHS":
        hidden = [card for hand in hands for card in hand if card.suit == suit and card not in seen]
        swaps.update(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return [[swaps.get(card, card) for card in hand] for hand in hands]
