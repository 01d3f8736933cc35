"""Each level against the one below, over whole classic games of four players.

    python -m benchmarks.bots_ladder [BOT ...]

Fails unless every bot wins its match by three standard errors.
"""

import sys

from barbu.bots.arena import Match, run, summarise

_NEWCOMER = "training.newcomer:Newcomer"
_CHANCE, _RANDOM_CHOOSER = (f"benchmarks.bots_rivals:{name}" for name in ("Chance", "RandomChooser"))
# The bot, its rival, the games, and the contracts for each player. Short games suit the dearest match.
_MATCHES = (
    ("beginner", _CHANCE, 20, 8),
    (_NEWCOMER, "beginner", 40, 8),
    ("casual", "beginner", 20, 8),
    ("strong", "casual", 10, 8),
    ("strong", _RANDOM_CHOOSER, 8, 8),
    ("expert", "strong", 50, 3),
)


def main(*only: str) -> int:
    failed = False
    for bot, rival, games, contracts in _MATCHES:
        if not only or bot in only:
            match = Match(bot=bot, rival=rival, count=games, seed=1, whole_games=True, contracts=contracts)
            edge, error, _ = summarise(run(match)).overall
            print(f"{bot} against {rival}: {edge:+.1f} ± {error:.1f} points, {games} games of {contracts}", flush=True)
            failed |= error is None or edge <= 3 * error
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
