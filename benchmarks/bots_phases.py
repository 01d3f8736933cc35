"""What the search is worth in one phase, all else equal.

    python -m benchmarks.bots_phases [doubles | bids | domino ...] [--seed N] [--jobs N]

``expert`` sits at a table of bots that play as it does, except in that phase, where they follow the rule of thumb of
``casual``. Fails unless it wins every match by three standard errors.
"""

import sys
from functools import lru_cache

import click

from barbu import GameView, Phase, Ruleset, bots
from barbu.bots.arena import Match, run, summarise
from barbu.bots.levels import decide, rule_of_thumb
from barbu.rules import Action


# A seeded bot answers the same view alike, and the tables of a duplicate share most of their views.
@lru_cache(maxsize=4096)
def _move(level: str, view: GameView, seed: int) -> Action:
    return decide(level, view, seed=seed)


class Expert(bots.Bot):
    plain_in: Phase | None = None
    other_phases = "expert"

    def __init__(self, *, seed: int) -> None:
        self._seed = seed

    def act(self, view: GameView) -> Action:
        if view.phase is self.plain_in:
            return rule_of_thumb(view)
        return _move("expert" if view.phase is Phase.DOUBLING else self.other_phases, view, self._seed)


class ExpertDoubles(Expert):
    """Doubles need whole games, since some are owed. With quicker card play on both sides, many more fit."""

    other_phases = "strong"


class PlainDoubles(ExpertDoubles):
    plain_in = Phase.DOUBLING


class PlainBids(Expert):
    plain_in = Phase.AUCTION


class PlainDomino(Expert):
    plain_in = Phase.DOMINO


def only(preset: str, contract: str) -> Ruleset:
    others = [{"id": str(each), "off": True} for each in Ruleset.example(preset).contracts(0) if str(each) != contract]
    return Ruleset.from_keys({"base": preset, "doubles_owed": 0, "contracts": others})


# The phase, the two bots, the preset, the one contract that is dealt or else none for whole games, and how many.
_MATCHES = (
    ("doubles", "ExpertDoubles", "PlainDoubles", "club", None, 40),
    ("bids", "Expert", "PlainBids", "king", "festa", 300),
    ("domino", "Expert", "PlainDomino", "club", "domino", 160),
    ("domino", "Expert", "PlainDomino", "family", "domino", 160),
    ("domino", "Expert", "PlainDomino", "family-32", "domino", 240),
)


@click.command()
@click.argument("phases", nargs=-1)
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(phases: tuple[str, ...], seed: int, jobs: int | None) -> None:
    failed = False
    for phase, bot, rival, preset, contract, count in _MATCHES:
        if phases and phase not in phases:
            continue
        match = Match(
            bot=f"benchmarks.bots_phases:{bot}",
            rival=f"benchmarks.bots_phases:{rival}",
            count=count,
            seed=seed,
            whole_games=not contract,
            rules=only(preset, contract) if contract else Ruleset.example(preset),
        )
        edge, error, _ = summarise(run(match, jobs=jobs)).overall
        unit = f"per cent of par, {count} deals" if contract else f"points, {count} games"
        print(f"{phase} in {preset}: {edge:+.1f} ± {error:.1f} {unit}", flush=True)
        failed |= error is None or edge <= 3 * error
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
