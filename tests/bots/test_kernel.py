import threading
from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from barbu import Card, Round, Suit
from barbu.bots.kernel import tricks
from barbu.bots.kernel.entries import FLOAT_ROWS, HANDS_ROW, INT_ROWS, SEED_ROW
from barbu.bots.levels import build
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, card_of, encoded, number_of, numbers_in
from barbu.bots.tricks.position import NO_PRIORS, NO_STAKES, Position
from barbu.bots.warmup import plain_kernel
from barbu.rules import ContractKind, Family
from barbu.rules.settlement import settled, stakes_of
from tests.bots.positions import generated_round, random_opening, random_play
from tests.support.deals import hands_with, one_suit_each, played, start

SIZES = range(3, 8)


class Loaded:
    """A position in the kernel's own buffers, which a test can look into."""

    def __init__(self, kernel, state):
        self.kernel, self.terms, self.ints = kernel, state.terms, kernel.ints
        self.table = self.ints(encoded(state.terms, state.trump))
        self.weights = net.trained(net.kind_of(state.contract, state.trump), state.players)
        self.plays = self.ints([number_of(state.terms, play.card) for play in state.plays])
        self.hand = bits_of(state.terms, state.hands[state.turn])
        self.history = self.ints(np.zeros((len(self.plays) + 1, tricks.STATE_SIZE)))
        logits = np.zeros(52, np.float32)
        self.distinct = kernel.survey(
            self.table, self.weights, state.leader, self.plays, self.hand, self.history, logits
        )
        self.public = self.history[-1]

    def cards(self, bits):
        return {card_of(self.terms, number) for number in numbers_in(int(bits))}

    def try_card(self, results, seed=1):
        """Plays out one card, and returns the last deal that was guessed."""
        work = self.ints(np.zeros((INT_ROWS, tricks.STATE_SIZE)))
        work[SEED_ROW][0] = seed
        card, floats = self.ints(numbers_in(self.distinct)[:1]), np.zeros((FLOAT_ROWS, 52), np.float32)
        self.kernel.try_cards(
            self.table,
            self.weights,
            self.plays,
            self.hand,
            self.history,
            NO_PRIORS,
            self.ints(NO_STAKES),
            card,
            work,
            floats,
            results,
        )
        return [self.cards(hand) for hand in work[HANDS_ROW][: self.terms.players]]

    def guess(self, seed, deals=1):
        return self.try_card(np.zeros((2, deals, 1), np.float32), seed * 0x9E3779B1)


def unequal_cards(state):
    """The legal cards, less each that has a weaker neighbour with the same points and no live rival between them."""
    strength, points = state.terms.strength, state.terms.card_points
    rivals = [card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand]
    rivals += [state.winning(state.trick).card] if state.trick else []
    legal = sorted(state.legal_cards, key=lambda card: (card.suit, strength(card)))
    return set(legal) - {
        high
        for low, high in pairwise(legal)
        if low.suit is high.suit
        and points[low.index] == points[high.index]
        and (low in state.terms.shed) == (high in state.terms.shed)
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
        assert_scores_the_last_card(kernel, game.round, game.stakes)


def test_a_guessed_deal_keeps_to_the_duties_of_generated_contracts(kernel):
    for seed in range(200 if kernel.is_compiled else 4):
        for game in generated_tricks(seed)[:: -4 if kernel.is_compiled else -15]:
            guessed = Loaded(kernel, game.round).guess(seed, deals=1 + seed % 2)
            assert list(map(len, guessed)) == list(map(len, game.round.hands))
            assert set().union(*guessed) == set().union(*game.round.hands)
            for seat, card in game.round.plays:
                guessed[seat].add(card)
            again = Round.opening(game.chosen, tuple(tuple(sorted(hand)) for hand in guessed))
            for _, card in game.round.plays:
                again = again.play(card)


def assert_agrees(kernel, state):
    loaded = Loaded(kernel, state)
    sign, public = loaded.table[tricks.SIGN], loaded.public
    assert public[tricks.TURN] == state.turn
    assert tuple(sign * points for points in public[tricks.TAKEN :][: state.players]) == state.taken
    assert sign * public[tricks.LEFT] == state.terms.total - sum(state.taken)
    assert loaded.cards(public[tricks.UNPLAYED]) == {card for hand in state.hands for card in hand}
    assert loaded.cards(tricks.legal(loaded.table, public, loaded.hand)) == set(state.legal_cards)
    assert loaded.cards(loaded.distinct) == unequal_cards(state)


def assert_scores_the_last_card(kernel, state, stakes=None):
    stakes = stakes or stakes_of((), state.players)
    position = Position(kernel, state.view(state.turn))
    endings = [card for card in state.legal_cards if state.play(card).is_over]
    assert endings
    for card in endings:
        scores = [state.terms.sign * points for points in settled(state.play(card).scores, stakes)]
        over_average, own = position.try_cards([position.place_of(card)], 1, 0, stakes=stakes[state.turn]).ravel()
        assert own == pytest.approx(scores[state.turn])
        assert over_average == pytest.approx(own - np.mean(scores), abs=1e-4, rel=1e-5)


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
            assert dict(zip(fast.cards, fast.logits, strict=True)) == pytest.approx(
                dict(zip(plain.cards, plain.logits, strict=True)), abs=1e-2
            )


@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("players", SIZES)
def test_a_guessed_deal_could_have_led_to_the_same_plays(kernel, family, players):
    rng = Random(f"{family}/{players}")
    for _ in range(3 if kernel.is_compiled else 1):
        opening = random_opening(family, players, rng)
        for state in list(random_play(opening, rng))[:: -1 if kernel.is_compiled else -12]:
            guessed = Loaded(kernel, state).guess(rng.getrandbits(16), deals=20 if kernel.is_compiled else 1)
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
        assert {card.suit for card in Loaded(kernel, state).guess(seed)[0]} == {Suit.HEARTS}


def test_with_nothing_known_every_deal_is_as_likely(compiled):
    loaded, ace = Loaded(compiled, start("minimum", one_suit_each())), Card.parse("AS")
    holders = Counter(seat for seed in range(900) for seat, hand in enumerate(loaded.guess(seed)) if ace in hand)
    assert [holders[seat] for seat in (1, 2, 3)] == pytest.approx([300] * 3, abs=50)


def test_the_plays_so_far_improve_the_guesses(compiled):
    def cards_placed_right(loaded, state):
        guesses = (loaded.guess(seed) for seed in range(10))
        return sum(len(guess[seat] & set(hand)) for guess in guesses for seat, hand in enumerate(state.hands))

    rng, bot, gains = Random(1), build("strong", seed=1, effort=0), []
    for _ in range(100):
        state = random_opening(Family.SALAD, 4, rng)
        for _ in range(24):
            state = state.play(bot.choose_card(state.view(state.turn)))
        informed, blind = Loaded(compiled, state), Loaded(compiled, state)
        blind.weights = np.zeros_like(blind.weights)
        gains.append(cards_placed_right(informed, state) - cards_placed_right(blind, state))
    assert np.mean(gains) > 3 * np.std(gains) / np.sqrt(len(gains))


def test_other_threads_run_while_the_kernel_does(compiled):
    loaded, results = Loaded(compiled, start("salad", one_suit_each())), np.full((2, 40_000, 1), np.nan, np.float32)
    thinker, seen_midway = threading.Thread(target=loaded.try_card, args=[results]), False
    thinker.start()
    while thinker.is_alive() and not seen_midway:
        seen_midway = not np.isnan(results[0, 0, 0]) and np.isnan(results[0, -1, 0])
    thinker.join()
    assert seen_midway
