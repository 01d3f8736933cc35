"""What the search is worth in one phase, all else equal.

    python -m benchmarks.bots_phases [doubles | bids | domino ...] [--seed N] [--jobs N]

``expert`` sits at a table of bots that are ``expert`` too, except in that phase, where they follow the rule of thumb of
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
def _experts_move(view: GameView, seed: int) -> Action:
    return decide("expert", view, seed=seed)


class Expert(bots.Bot):
    plain_in: Phase | None = None

    def __init__(self, *, seed: int) -> None:
        self._seed = seed

    def act(self, view: GameView) -> Action:
        return rule_of_thumb(view) if view.phase is self.plain_in else _experts_move(view, self._seed)


class PlainDoubles(Expert):
    plain_in = Phase.DOUBLING


class PlainBids(Expert):
    plain_in = Phase.AUCTION


class PlainDomino(Expert):
    plain_in = Phase.DOMINO


def only(preset: str, contract: str) -> Ruleset:
    others = [{"id": str(each), "off": True} for each in Ruleset.example(preset).contracts(0) if str(each) != contract]
    return Ruleset.from_keys({"base": preset, "doubles_owed": 0, "contracts": others})


# The phase, the rival, the preset, the one contract that is dealt or else none for whole games, and how many.
_MATCHES = (
    ("doubles", "PlainDoubles", "club", None, 6),
    ("bids", "PlainBids", "king", "festa", 300),
    ("domino", "PlainDomino", "club", "domino", 160),
    ("domino", "PlainDomino", "family", "domino", 160),
    ("domino", "PlainDomino", "family-32", "domino", 240),
)


@click.command()
@click.argument("phases", nargs=-1)
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(phases: tuple[str, ...], seed: int, jobs: int | None) -> None:
    failed = False
    for phase, rival, preset, contract, count in _MATCHES:
        if phases and phase not in phases:
            continue
        match = Match(
            bot="benchmarks.bots_phases:Expert",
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
