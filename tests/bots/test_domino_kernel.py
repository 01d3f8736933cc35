from random import Random

import numpy as np

from barbu import Card, Game, Phase, Ruleset
from barbu.bots.domino import net
from barbu.bots.domino.position import DominoPosition
from barbu.bots.kernel.domino import rows
from barbu.bots.playouts import numbers_in, workspace
from barbu.bots.search.goals import final_scores
from barbu.bots.tricks.encoding import bits_of
from barbu.bots.warmup import plain_kernel
from barbu.rules import CARDS, ContractKind
from barbu.rules.settlement import settled
from tests.bots.positions import generated_round
from tests.support.rulesets import after


def domino_turns(seed):
    return [game for game in generated_round(Random(seed), ContractKind.DOMINO) if game.phase is Phase.DOMINO]


def guess(kernel, view, seed):
    (hands,) = DominoPosition(kernel, view).guess(1, workspace(kernel, seed * 0x9E3779B1))
    return [{CARDS[number] for number in numbers_in(int(bits))} for bits in hands[:-1]]


def test_the_kernel_plays_domino_as_the_rules_do(kernel):
    for seed in range(80 if kernel.is_compiled else 8):
        for game in domino_turns(seed):
            view = game.view(game.turn).domino
            position = DominoPosition(kernel, view)
            public = position._history[-1]
            assert (public[rows.TURN], public[rows.OUT]) == (game.turn, len(view.out))
            assert tuple(public[rows.HELD :][: game.players]) == view.held
            assert public[rows.PLAYABLE] == bits_of(view.terms, view.playable)
            assert set(position.moves) == set(game.legal_actions)
        (last,) = (place for place, move in enumerate(position.moves) if game.apply(move).turn is None)
        ended, sign = game.apply(position.moves[last]), view.terms.sign
        scores = [sign * points for points in ended.results[-1].scores]
        assert scores == [sign * points for points in settled(ended.domino.scores, game.stakes)]
        assert list(final_scores(game.view(game.turn), position.try_moves([last], 1, 0)).ravel()) == scores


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
            assert (fast.moves, list(fast.logits)) == (plain.moves, list(plain.logits))


def test_the_cards_laid_improve_the_guesses(compiled, monkeypatch):
    def cards_placed_right(game):
        guesses = (guess(compiled, game.view(game.turn).domino, seed) for seed in range(8))
        return sum(len(each[seat] & set(hand)) for each in guesses for seat, hand in enumerate(game.domino.hands))

    games = []
    for seed in range(150):
        game = after(Game.of(Ruleset.preset("family")).deal(rng=Random(seed)), "choose domino 8")
        for _ in range(28):
            game = game.apply(DominoPosition(compiled, game.view(game.turn).domino).moves[0])
        games.append(game)
    informed, blind = list(map(cards_placed_right, games)), np.zeros_like(net.trained())
    monkeypatch.setattr(net, "trained", lambda: blind)
    gains = np.subtract(informed, list(map(cards_placed_right, games)))
    assert np.mean(gains) > 3 * np.std(gains) / np.sqrt(len(gains))
