"""OpenSpiel's ISMCTS bot at a table of ``expert``, with ten times its thinking time.

    python -m benchmarks.bots_ismcts [DEALS]

Fails unless ISMCTS loses by three standard errors. OpenSpiel's C++ bot cannot play a game defined in Python, so this
is its Python bot, on the kernel's bitboards.
"""

import os
import sys
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from barbu import Card, RoundView, bots
from barbu.bots.arena import Match, run, summarise
from barbu.bots.kernel import tricks
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.deals import deal_hidden
from barbu.bots.playouts import numbers_in
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, card_of, encoded, number_of
from training.selfplay import over_average

_SECONDS = "BARBU_ISMCTS_SECONDS"
# Returns are in stakes, so they spread about as widely as a win or a loss would.
_EXPLORATION = 1.0
_TYPE = pyspiel.GameType(
    short_name="barbu",
    long_name="Barbu",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=7,
    min_num_players=3,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class _Game(pyspiel.Game):
    """The rest of one round, from one seat's view."""

    def __init__(self, view: RoundView, rng: Random) -> None:
        super().__init__(_TYPE, pyspiel.GameInfo(52, 0, view.players, -100.0, 100.0, 0.0, 52), {})
        self.terms, self.stake = encoded(view.terms, view.trump).tolist(), net.stake(view.terms)
        self.hand, self.rng = bits_of(view.terms, view.hand), [rng.getrandbits(SEED_BITS)]
        self.public = [0] * tricks.STATE_SIZE
        tricks.start(self.terms, self.public, view.leader)
        for play in view.plays:
            tricks.play(self.terms, self.public, number_of(view.terms, play.card))

    def new_initial_state(self) -> "_State":
        return _State(self, list(self.public), [0] * tricks.SEATS, "")

    def guess(self, *_: object) -> "_State":
        """A deal that fits every known void."""
        state = self.new_initial_state()
        deal_hidden(self.terms, self.public, self.hand, state.hands, self.rng)
        return state


class _State(pyspiel.State):
    def __init__(self, game: _Game, public: list[int], hands: list[int], plays: str) -> None:
        super().__init__(game)
        self.game, self.public, self.hands, self.plays = game, public, hands, plays

    def clone(self) -> "_State":
        return _State(self.game, list(self.public), self.hands, self.plays)

    def is_terminal(self) -> bool:
        return not self.public[tricks.LEFT]

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.public[tricks.TURN]

    def _legal_actions(self, player: int) -> list[int]:
        return numbers_in(tricks.legal(self.game.terms, self.public, self.hands[player] & self.public[tricks.UNPLAYED]))

    def _apply_action(self, action: int) -> None:
        tricks.play(self.game.terms, self.public, action)
        self.plays += f" {action}"

    def information_state_string(self, player: int | None = None) -> str:
        return f"{self.hands[self.current_player() if player is None else player]}{self.plays}"

    def returns(self) -> list[float]:
        terms = self.game.terms
        return [-over_average(terms, self.public, seat) / self.game.stake for seat in range(terms[tricks.PLAYERS])]


class Ismcts(bots.Bot):
    def __init__(self, *, seed: int) -> None:
        self._rng, self._numpy_rng = Random(seed), np.random.RandomState(seed)

    def choose_card(self, view: RoundView) -> Card:
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        deadline = process_time() + float(os.environ[_SECONDS])
        game = _Game(view, self._rng)
        bot = ISMCTSBot(game, RandomRolloutEvaluator(1, self._numpy_rng), _EXPLORATION, 2, random_state=self._numpy_rng)
        bot.set_resampler(game.guess)
        root = game.guess()
        bot.run_search(root)
        # The bot counts simulations; it is kept going here until its time is up.
        while process_time() < deadline:
            bot.run_simulation(bot.sample_root_state(root))
        action, _ = max(bot.get_final_policy(root, bot.lookup_node(root)), key=lambda pair: pair[1])
        return card_of(view.terms, action)


def main(deals: int = 28) -> int:
    pilot = summarise(run(Match(bot="expert", rival="casual", count=14, seed=1, players=4)))
    # With a margin, since the pilot is short. The ratio that counts is the one measured in the match.
    os.environ[_SECONDS] = str(12 * pilot.milliseconds[0] / 1000)
    outcome = summarise(run(Match(bot="benchmarks.bots_ismcts:Ismcts", rival="expert", count=deals, seed=1, players=4)))
    (edge, error, _), (theirs, ours) = outcome.overall, outcome.milliseconds
    print(f"ISMCTS at a table of expert: {edge:+.1f}% ± {error:.1f} of par over {deals} deals")
    print(f"{theirs:.0f} ms a decision against {ours:.0f} ms: {theirs / ours:.1f} times as long")
    return int(error is None or edge > -3 * error or theirs < 10 * ours)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
