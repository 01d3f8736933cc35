"""Each level against the one below over the whole library, and the levels against simple scripts over whole games.

    python -m benchmarks.bots_ladder [BOT ...]

Fails unless every bot wins its match by three standard errors.
"""

import sys

from barbu.bots.arena import Match, run, summarise

_NEWCOMER = "training.newcomer:Newcomer"
_CHANCE, _RANDOM_CHOOSER = (f"benchmarks.bots_rivals:{name}" for name in ("Chance", "RandomChooser"))
_MATCHES = (
    Match(bot="casual", rival="beginner", count=980, seed=1),
    Match(bot="strong", rival="casual", count=980, seed=1),
    Match(bot="expert", rival="strong", count=1960, seed=1),
    Match(bot="beginner", rival=_CHANCE, count=20, seed=1, whole_games=True),
    Match(bot=_NEWCOMER, rival="beginner", count=40, seed=1, whole_games=True),
    Match(bot="strong", rival=_RANDOM_CHOOSER, count=8, seed=1, whole_games=True),
)


def main(*only: str) -> int:
    failed = False
    for match in _MATCHES:
        if not only or match.bot in only:
            outcome = summarise(run(match))
            (edge, error, count), (took, _) = outcome.overall, outcome.milliseconds
            unit = f"points, {count} games" if match.whole_games else f"per cent of par, {count} deals"
            print(f"{match.bot} against {match.rival}: {edge:+.1f} ± {error:.1f} {unit}, {took:.1f} ms", flush=True)
            failed |= error is None or edge <= 3 * error
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
