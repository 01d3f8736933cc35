from random import Random

import numpy as np
import pytest

from barbu import Card, Game, Phase, Ruleset
from barbu.bots.domino import net
from barbu.bots.domino.encoding import encoded, moves_in
from barbu.bots.domino.position import DominoPosition
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.entries import FLOAT_ROWS, HANDS_ROW
from barbu.bots.tricks.encoding import bits_of, numbers_in
from barbu.bots.tricks.position import NO_PRIORS, NO_STAKES, workspace
from barbu.bots.warmup import plain_kernel
from barbu.rules import CARDS, ContractKind
from barbu.rules.settlement import settled
from tests.bots.positions import generated_round
from tests.support.rulesets import after


def domino_turns(seed):
    return [game for game in generated_round(Random(seed), ContractKind.DOMINO) if game.phase is Phase.DOMINO]


def load(kernel, view):
    """The arguments that the kernel's search starts from, the last of which is the history."""
    terms, moves = kernel.ints(encoded(view.terms, view.start)), kernel.ints(moves_in(view))
    hand, history = bits_of(view.terms, view.hand), kernel.ints(np.zeros((len(moves) + 1, rows.STATE_SIZE)))
    leader = view.turns[0].seat if view.turns else view.turn
    kernel.survey_domino(terms, net.trained(), leader, moves, hand, history, np.zeros(rows.MOVES, np.float32))
    return terms, net.trained(), moves, hand, history


def guess(kernel, view, seed, weights=None):
    terms, trained, moves, hand, history = load(kernel, view)
    first, work = kernel.ints([view.legal_actions[0].index]), workspace(kernel, seed * 0x9E3779B1)
    buffers = work, np.zeros((FLOAT_ROWS, rows.MOVES), np.float32), np.zeros((2, 1, 1), np.float32)
    weights = trained if weights is None else weights
    kernel.try_domino(terms, weights, moves, hand, history, NO_PRIORS, kernel.ints(NO_STAKES), first, *buffers)
    return [{CARDS[number] for number in numbers_in(int(bits))} for bits in work[HANDS_ROW][: view.players]]


def test_the_kernel_plays_domino_as_the_rules_do(kernel):
    for seed in range(80 if kernel.is_compiled else 8):
        for game in domino_turns(seed):
            view = game.view(game.turn).domino
            public, position = load(kernel, view)[-1][-1], DominoPosition(kernel, view)
            assert (public[rows.TURN], public[rows.OUT]) == (game.turn, len(view.out))
            assert tuple(public[rows.HELD :][: game.players]) == view.held
            assert public[rows.PLAYABLE] == bits_of(view.terms, view.playable)
            assert set(position.moves) == set(game.legal_actions)
        (last,) = (place for place, move in enumerate(position.moves) if game.apply(move).turn is None)
        ended, sign = game.apply(position.moves[last]), view.terms.sign
        scores = [sign * points for points in ended.results[-1].scores]
        assert scores == [sign * points for points in settled(ended.domino.scores, game.stakes)]
        over_average, own = position.try_moves([last], 1, 0, stakes=game.stakes[game.turn]).ravel()
        assert (own, over_average) == pytest.approx((scores[game.turn], scores[game.turn] - np.mean(scores)), abs=0.01)


def test_a_guessed_deal_could_have_led_to_the_same_domino(kernel):
    for seed in range(60 if kernel.is_compiled else 3):
        for game in domino_turns(seed)[:: -3 if kernel.is_compiled else -15]:
            view = game.view(game.turn).domino
            hands = guess(kernel, view, seed)
            assert hands[game.turn] == set(view.hand)
            for seat, move in view.turns:
                hands[seat] |= {move} if isinstance(move, Card) else set()
            again = Game.from_sheet(game.sheet).deal(hands=hands)
            choice = [game.chosen.choice] if again.phase is Phase.CHOOSING else []
            calls = [call for _, call in game.doubling.calls] if game.doubling else []
            for action in (*choice, *calls, *(move for _, move in view.turns if move)):
                again = again.apply(action)
            assert again.view(game.turn).domino == view


def test_the_domino_net_is_the_same_compiled_and_plain(compiled):
    for seed in range(6):
        for game in domino_turns(seed):
            fast, plain = (DominoPosition(each, game.view(game.turn).domino) for each in (compiled, plain_kernel()))
            assert dict(zip(fast.moves, fast.logits, strict=True)) == pytest.approx(
                dict(zip(plain.moves, plain.logits, strict=True)), abs=1e-2
            )


def test_the_cards_laid_improve_the_guesses(compiled):
    gains, blind = [], np.zeros_like(net.trained())
    for seed in range(150):
        game = after(Game.of(Ruleset.preset("family")).deal(rng=Random(seed)), "choose domino 8")
        for _ in range(28):
            game = game.apply(DominoPosition(compiled, game.view(game.turn).domino).moves[0])
        view, hands = game.view(game.turn).domino, game.domino.hands
        guesses = [[guess(compiled, view, luck, weights) for luck in range(8)] for weights in (None, blind)]
        right = [
            sum(len(each[seat] & set(hand)) for each in some for seat, hand in enumerate(hands)) for some in guesses
        ]
        gains.append(right[0] - right[1])
    assert np.mean(gains) > 3 * np.std(gains) / np.sqrt(len(gains))
