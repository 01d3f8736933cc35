import threading
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mode

import numpy as np
import pytest

from barbu import Card, Round, Suit
from barbu.bots.kernel import tricks
from barbu.bots.kernel.rivals import FLOAT_ROWS, HABITUAL, SKILLED
from barbu.bots.levels import build
from barbu.bots.playouts import NO_PRIORS, numbers_in, workspace
from barbu.bots.search.goals import final_scores
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import card_of, encoded
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import plain_kernel
from barbu.rules import CARDS, ContractKind, Family
from tests.bots.positions import generated_round, random_opening, random_play
from tests.support.deals import hands_with, one_suit_each, played, start

SIZES = range(3, 8)


def cards_in(state, bits):
    return {card_of(state.terms, number) for number in numbers_in(int(bits))}


def guess(kernel, state, seed, deals=1):
    """The last of so many guessed deals."""
    guessed = Position(kernel, state.view(state.turn)).guess(deals, workspace(kernel, seed * 0x9E3779B1))
    return [cards_in(state, hand) for hand in guessed[-1][: state.players]]


def unequal_cards(state):
    """The legal cards, less each with a weaker neighbour and no live rival between, if neither is special."""
    strength = state.terms.strength
    traits = {card: (card.suit, state.terms.card_points[card.index], card in state.terms.shed) for card in CARDS}
    usual = {mode(traits[card] for card in CARDS if card.suit is suit) for suit in Suit}
    rivals = [card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand]
    rivals += [state.winning(state.trick).card] if state.trick else []
    legal = sorted(state.legal_cards, key=lambda card: (card.suit, strength(card)))
    return set(legal) - {
        high
        for low, high in pairwise(legal)
        if traits[low] == traits[high] in usual
        and not any(rival.suit is low.suit and strength(low) < strength(rival) < strength(high) for rival in rivals)
    }


@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("players", SIZES)
def test_the_kernel_plays_as_the_rules_do(kernel, family, players):
    rng = Random(f"{family}/{players}")
    for _ in range(12 if kernel.is_compiled else 4):
        for state in random_play(random_opening(family, players, rng), rng):
            assert_agrees(kernel, state)
        assert_scores_the_last_card(kernel, state)


def generated_tricks(seed):
    kind = ContractKind.TRICKS if seed % 5 else ContractKind.AUCTION
    return [game for game in generated_round(Random(seed), kind) if game.round]


def test_the_kernel_plays_generated_contracts_as_the_rules_do(kernel):
    for games in filter(None, map(generated_tricks, range(200 if kernel.is_compiled else 15))):
        for game in games:
            assert_agrees(kernel, game.round)
        assert_scores_the_last_card(kernel, game.round)
        last = next(card for card in game.legal_actions if game.apply(card).turn is None)
        sign, raw = game.rules.settings.sign, np.array(game.round.play(last).scores)
        settled = sign * final_scores(game.view(game.turn), sign * raw)
        assert tuple(settled) == game.apply(last).results[-1].scores


def test_a_guessed_deal_keeps_to_the_duties_of_generated_contracts(kernel):
    for seed in range(200 if kernel.is_compiled else 4):
        for game in generated_tricks(seed)[:: -4 if kernel.is_compiled else -15]:
            guessed = guess(kernel, game.round, seed, deals=1 + seed % 2)
            assert list(map(len, guessed)) == list(map(len, game.round.hands))
            assert set().union(*guessed) == set().union(*game.round.hands)
            for seat, card in game.round.plays:
                guessed[seat].add(card)
            again = Round.opening(game.chosen, tuple(tuple(sorted(hand)) for hand in guessed))
            for _, card in game.round.plays:
                again = again.play(card)


def assert_agrees(kernel, state):
    position, terms = Position(kernel, state.view(state.turn)), encoded(state.terms, state.trump).tolist()
    sign, public = terms[tricks.SIGN], list(map(int, position._history[-1]))
    assert public[tricks.TURN] == state.turn
    assert tuple(sign * points for points in public[tricks.TAKEN :][: state.players]) == state.taken
    assert sign * public[tricks.LEFT] == state.terms.total - sum(state.taken)
    assert cards_in(state, public[tricks.UNPLAYED]) == {card for hand in state.hands for card in hand}
    assert cards_in(state, tricks.legal(terms, public, position._hand)) == set(state.legal_cards)
    assert set(position.cards) == unequal_cards(state)


def assert_scores_the_last_card(kernel, state):
    position = Position(kernel, state.view(state.turn))
    endings = [card for card in state.legal_cards if state.play(card).is_over]
    assert endings
    for card in endings:
        raw = position.try_moves([position.place_of(card)], 1, 0).ravel()
        assert tuple(state.terms.sign * raw) == state.play(card).scores


@pytest.mark.parametrize("contract", ["minimum", "maximum", "no-hearts", "with-kings", "salad", "bonus-salad"])
@pytest.mark.parametrize("last_seat", [0, 3])
def test_the_kernel_scores_a_slam_as_the_rules_do(kernel, contract, last_seat):
    *_, state = random_play(start(contract, one_suit_each(), leader=last_seat, slam=True), Random(1))
    assert state.play(state.legal_cards[0]).slam_seat == last_seat
    assert_scores_the_last_card(kernel, state)


@pytest.mark.parametrize("family", Family)
def test_the_net_is_the_same_compiled_and_plain(compiled, family):
    rng = Random(family)
    for players in SIZES:
        for state in random_play(random_opening(family, players, rng), rng):
            fast, plain = (Position(each, state.view(state.turn)) for each in (compiled, plain_kernel()))
            assert (fast.cards, list(fast.logits)) == (plain.cards, list(plain.logits))


@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("players", SIZES)
def test_a_guessed_deal_could_have_led_to_the_same_plays(kernel, family, players):
    rng = Random(f"{family}/{players}")
    for _ in range(3 if kernel.is_compiled else 1):
        opening = random_opening(family, players, rng)
        for state in list(random_play(opening, rng))[:: -1 if kernel.is_compiled else -12]:
            guessed = guess(kernel, state, rng.getrandbits(16), deals=20 if kernel.is_compiled else 1)
            assert guessed[state.turn] == set(state.hands[state.turn])
            for seat, card in state.plays:
                guessed[seat].add(card)
            # The rules refuse a wrong deck, uneven hands, a revoke and a banned lead.
            again = opening.start(state.contract, guessed, leader=state.leader, trump=state.trump)
            for _, card in state.plays:
                again = again.play(card)


def test_a_lead_of_the_banned_suit_shows_a_hand_of_nothing_else(kernel):
    hands = hands_with("AC AD AS 2H 3H 4H 5H 6H 7H 8H 9H TH JH", "2C 2D 2S QH", "3C 3D 3S", "4C 4D 4S")
    state = played(start("no-hearts", hands), "AC 2C 3C 4C AD 2D 3D 4D AS 2S 3S 4S 2H")
    for seed in range(5):
        assert {card.suit for card in guess(kernel, state, seed)[0]} == {Suit.HEARTS}


def test_with_nothing_known_every_deal_is_as_likely(compiled):
    state, ace = start("minimum", one_suit_each()), Card.parse("AS")
    deals = (guess(compiled, state, seed) for seed in range(900))
    holders = Counter(seat for hands in deals for seat, hand in enumerate(hands) if ace in hand)
    assert [holders[seat] for seat in (1, 2, 3)] == pytest.approx([300] * 3, abs=50)


def test_the_plays_so_far_improve_the_guesses(compiled, monkeypatch):
    def cards_placed_right(state):
        guesses = (guess(compiled, state, seed) for seed in range(10))
        return sum(len(each[seat] & set(hand)) for each in guesses for seat, hand in enumerate(state.hands))

    rng, bot, states = Random(1), build("strong", seed=1, effort=0), []
    for _ in range(100):
        state = random_opening(Family.SALAD, 4, rng)
        for _ in range(24):
            state = state.play(bot.choose_card(state.view(state.turn)))
        states.append(state)
    informed, blind = list(map(cards_placed_right, states)), np.zeros_like(net.trained(net.kind_of(state.contract), 4))
    monkeypatch.setattr(net, "trained", lambda *_: blind)
    gains = np.subtract(informed, list(map(cards_placed_right, states)))
    assert np.mean(gains) > 3 * np.std(gains) / np.sqrt(len(gains))


@pytest.mark.parametrize(("level", "style"), [("strong", SKILLED), ("casual", HABITUAL)])
def test_the_plays_so_far_tell_the_style_of_the_rivals(compiled, level, style):
    rng, bot, styles = Random(1), build(level, seed=1, effort=0), []
    for _ in range(30):
        state = random_opening(Family.SALAD, 4, rng)
        for _ in range(32):
            state = state.play(bot.choose_card(state.view(state.turn)))
        guessed = Position(compiled, state.view(state.turn)).guess(64, workspace(compiled, 1))
        styles += [tricks.byte_of(int(each), (state.turn + 1) % 4) for each in guessed[:, -1]]
    assert styles.count(style) > 0.6 * len(styles)


def test_other_threads_run_while_the_kernel_does(compiled):
    position, deals = Position(compiled, start("salad", one_suit_each()).view(0)), np.zeros((400_000, 5), np.int64)
    known = *position._net, position._moves, position._hand, position._history, NO_PRIORS
    buffers = workspace(compiled, 1), np.zeros((FLOAT_ROWS, 52), np.float32), deals
    thinker, seen_midway = threading.Thread(target=compiled.tricks.guess, args=[*known, *buffers]), False
    thinker.start()
    while thinker.is_alive() and not seen_midway:
        seen_midway = deals[0].any() and not deals[-1].any()
    thinker.join()
    assert seen_midway
