"""Every reason that the coach could give is held against the cards, over seeded random games."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from barbu import Ruleset
from barbu.coach.reasons import SIMULATED, reasons_for
from barbu.coach.words import reason_text
from barbu.narration.voice import LANGUAGES, Voice, message_files
from barbu.rules import CLASSIC, CLASSIC_RULES, Card, Choice, Contract, Family, Game, RoundScore
from barbu.rules.contracts import variants
from tests.coach.reason_checks import CARD_CHECKS, CHOICE_CHECKS, Chosen, Played
from tests.support.rulesets import after, random_rules

SIGNS_AND_ORDERS = list(product((False, True), repeat=2))


def contracts(rng):
    """One of each family, sign and order."""
    for family, (bonus, is_reversed) in product(Family, SIGNS_AND_ORDERS):
        yield replace(rng.choice(variants(family)), bonus=bonus, reversed=is_reversed)


def started(contract, players, *, slam=False):
    return Game.start([[contract, *[each for each in CLASSIC if each != contract][:2]]] * players, slam=slam)


def checked(game, action):
    """The reasons for this move, once each has passed its check."""
    checks, facts = (CARD_CHECKS, Played(game.round, action)) if game.round else (CHOICE_CHECKS, Chosen(game, action))
    reasons = reasons_for(game.view(game.turn), action)
    for reason in reasons:
        assert checks[reason.kind](facts, reason), (reason, action, game)
    return {reason.kind: (reason, action) for reason in reasons}


def assert_worded(given, checks):
    assert set(given) == set(checks)
    for reason, action in given.values():
        assert len({reason_text(Voice.of(lang), reason, action) for lang in LANGUAGES}) == len(LANGUAGES)


def _fitting(state):
    return {card for hand in state.hands for card in state.allowed(hand)}


def _waits_for(state, card, blocker):
    """Whether the card can never be laid while the blocker is held, found by laying everything else."""
    while others := [each for each in _fitting(state) if each is not blocker]:
        state = state.apply(next(seat for seat, hand in enumerate(state.hands) if others[0] in hand), others[0])
    return card not in state.laid and card is not blocker


def _blocked_by(state, blocker):
    return [
        card for hand in state.hands for card in hand if card.suit is blocker.suit and _waits_for(state, card, blocker)
    ]


DOMINO_CHECKS = {
    "only-card": lambda state, move, _: state.legal_actions == (move,),
    "goes-out": lambda state, move, _: state.turn in state.apply(state.turn, move).out,
    "frees-own": lambda state, move, why: why.rival in state.hands[state.turn] and _waits_for(state, why.rival, move),
    "helps-nobody": lambda state, move, _: (
        _fitting(state.apply(state.turn, move)) - _fitting(state) <= set(state.hands[state.turn])
    ),
    "holds-back": lambda state, move, why: (
        why.rival in set(state.legal_actions) - {move}
        and len(blocked := _blocked_by(state, why.rival)) == why.amount
        and set(blocked).isdisjoint(state.hands[state.turn])
    ),
}


def test_every_reason_in_a_domino_is_true():
    rng, given = Random(1), {}
    for players, rank in ((3, "J"), (4, "A"), (5, "8")):
        game = after(Game.of(Ruleset.preset("family-32"), players=players).deal(rng=rng), f"choose domino {rank}")
        while game.turn is not None:
            move = rng.choice(game.legal_actions)
            for reason in reasons_for(game.view(game.turn), move):
                assert DOMINO_CHECKS[reason.kind](game.domino, move, reason), (reason, move, game)
                given[reason.kind] = reason, move
            game = game.apply(move)
    assert_worded(given, DOMINO_CHECKS)


def test_every_reason_for_a_card_stays_true_under_generated_rules():
    rng = Random(2)
    for _ in range(25):
        rules = random_rules(rng)
        game = Game.of(rules, players=rng.choice(rules.settings.players)).deal(rng=rng)
        while game.turn is not None:
            move = rng.choice(game.legal_actions)
            if game.round:
                checked(game, move)
            elif not game.domino:
                kinds = [reason.kind for reason in reasons_for(game.view(game.turn), move)]
                assert bool({"only-call", "only-contract"} & set(kinds)) == (len(game.legal_actions) == 1)
            game = game.apply(move)


def test_every_reason_in_the_catalogue_has_a_check():
    worded = {
        key.removeprefix("reason-").removesuffix("-highest") for key in message_files("en") if key.startswith("reason-")
    }
    # The simulation is the reason only for the search's own pick, and says nothing of the cards.
    assert worded == {*CARD_CHECKS, *CHOICE_CHECKS, *DOMINO_CHECKS, "only-call", SIMULATED.kind}


def random_round(contract, players, rng, *, slam):
    """Each card, with the game before it."""
    game = started(contract, players, slam=slam).deal(rng=rng)
    game = game.apply(rng.choice([each for each in game.legal_actions if each.contract == contract]))
    while game.turn is not None:
        card = rng.choice(game.legal_actions)
        yield game, card
        game = game.apply(card)


def card_that_makes_a_slam(rng):
    """Too rare to count on meeting it."""
    while True:
        *_, (game, card) = random_round(Contract.parse("no-queens"), 3, rng, slam=True)
        if game.round.play(card).slam_seat == game.turn:
            return game, card


def test_every_reason_for_a_card_is_true():
    rng = Random(1)
    given = checked(*card_that_makes_a_slam(rng))
    for players, slam in product(range(3, 8), (False, True)):
        for contract in (each for each in contracts(rng) if each.allows_slam or not slam):
            for game, card in random_round(contract, players, rng, slam=slam):
                given |= checked(game, card)
    assert_worded(given, CARD_CHECKS)


@pytest.mark.parametrize("players", range(3, 8))
def test_every_reason_for_a_contract_is_true(players):
    rng, given = Random(players), {}
    for contract in [each for _ in range(4) for each in contracts(rng)]:
        game = started(contract, players)
        # Up to the first chooser's last contract.
        for _ in range(2 * players + 1):
            game = game.deal(rng=rng)
            for choice in game.legal_actions:
                given |= checked(game, choice) if choice.contract == contract else {}
            game = game.with_score(game.legal_actions[-1], RoundScore((0,) * players))
    assert_worded(given, CHOICE_CHECKS)


def test_without_the_twos_the_six_is_one_of_the_four_strongest_in_reverse():
    hand = tuple(map(Card.parse, ["4C", "9C", "KC", "8D", "6H", "KH", "4S", "QS"]))
    others, choice = (
        [card for card in CLASSIC_RULES.deck(6) if card not in hand],
        Choice(Contract.parse("no-hearts/reversed")),
    )
    game = started(choice.contract, 6).deal(hands=((hand, *(tuple(others[seat::5]) for seat in range(5)))))
    assert "harmless-suit" not in checked(game, choice)
