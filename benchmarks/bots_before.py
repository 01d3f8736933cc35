"""Today's bots beside those of an earlier commit, in one run.

    python -m benchmarks.bots_before [speed | policy | expert ...] [--commit COMMIT] [--seed N] [--jobs N]

Fails unless playouts are twice as fast, and the policy alone and ``expert`` each win by three standard errors.
``expert`` is given no more CPU time than the earlier one takes.
"""

import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

import click

from barbu import Card, Contract, Round, RoundView, bots
from barbu.bots.arena import Match, Outcome, run, summarise
from barbu.rules import CLASSIC_RULES
from barbu.rules.cards import shuffled_hands

_EARLIER = "earlier_bots"
_EFFORT = "BARBU_BENCHMARK_EFFORT"
_SPEED_TARGET = 2
_OPENINGS, _PLAYOUTS = 200, 2000
_POLICY_DEALS, _PILOT_DEALS, _EXPERT_DEALS = 9800, 49, 980
# The pilot is short, and the times that count are those of the match.
_MARGIN = 0.93


def unpack(commit: str, folder: Path) -> None:
    """That commit's ``barbu.bots``, as a package of another name on today's rules."""
    archive = subprocess.check_output(["git", "archive", f"{commit}:src/barbu/bots"], cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / _EARLIER, filter="data")
    for source in (folder / _EARLIER).rglob("*.py"):
        source.write_text(re.sub(r"\bbarbu\.bots\b", _EARLIER, source.read_text("utf-8")), "utf-8")
    sys.path.append(str(folder))


class _Expert(bots.Bot):
    package, effort = "barbu.bots", 1.0

    def __init__(self, *, seed: int) -> None:
        levels = import_module(f"{self.package}.levels")
        levels.wait_for("expert")
        self._bot: bots.Bot = levels.build("expert", seed=seed, effort=self.effort)

    def choose_card(self, view: RoundView) -> Card:
        return self._bot.choose_card(view)


class EarlierExpert(_Expert):
    package = _EARLIER


class EarlierPolicy(EarlierExpert):
    effort = 0.0


class Policy(_Expert):
    effort = 0.0


class Expert(_Expert):
    def __init__(self, *, seed: int) -> None:
        self.effort = float(os.environ.get(_EFFORT, "1"))
        super().__init__(seed=seed)


def _rate(package: str, every_card: bool, view: RoundView) -> float:
    kernel = import_module(f"{package}.warmup").best_kernel(wait=True)
    position: Any = import_module(f"{package}.tricks.position").Position(kernel, view)
    places = range(len(position.cards) if every_card else 1)
    try_moves, deals = getattr(position, "try_moves", None) or position.try_cards, _PLAYOUTS // len(places)
    began = process_time()
    try_moves(places, deals, 1)
    return deals * len(places) / (process_time() - began)


def speed(seed: int, _jobs: int | None) -> bool:
    """From the first lead of a salad of four, which always runs to its 52nd card. Guessing the deals is timed too."""
    rng, ratios = Random(seed), []
    deals = (shuffled_hands(CLASSIC_RULES.deck(4), 4, rng) for _ in range(_OPENINGS))
    views = [Round.start(Contract.parse("salad"), hands).view(0) for hands in deals]
    for every_card, name in enumerate(("one card", "every card")):
        rates = ([_rate(package, bool(every_card), view) for package in ("barbu.bots", _EARLIER)] for view in views)
        now, then = map(median, zip(*rates, strict=True))
        print(f"Playouts a second, {name} on each deal: {now:,.0f} against {then:,.0f}, {now / then:.2f} times")
        ratios.append(now / then)
    return min(ratios) >= _SPEED_TARGET


def _match(name: str, count: int, seed: int, jobs: int | None) -> Outcome:
    bot, rival = (f"benchmarks.bots_before:{each}" for each in (name, f"Earlier{name}"))
    return summarise(run(Match(bot=bot, rival=rival, count=count, seed=seed), jobs=jobs))


def _wins(name: str, outcome: Outcome) -> bool:
    (edge, error, count), (now, then) = outcome.overall, outcome.milliseconds
    print(
        f"{name}: {edge:+.1f}% ± {error:.1f} of par over {count} deals, in {now:.1f} ms against {then:.1f}", flush=True
    )
    return error is not None and edge > 3 * error


def policy(seed: int, jobs: int | None) -> bool:
    return _wins("The policy alone", _match("Policy", _POLICY_DEALS, seed, jobs))


def expert(seed: int, jobs: int | None) -> bool:
    now, then = _match("Expert", _PILOT_DEALS, seed + 1, jobs).milliseconds
    os.environ[_EFFORT] = str(_MARGIN * then / now)
    outcome = _match("Expert", _EXPERT_DEALS, seed, jobs)
    return _wins("expert", outcome) and outcome.milliseconds[0] <= outcome.milliseconds[1]


_MEASURES = {each.__name__: each for each in (speed, policy, expert)}


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(list(_MEASURES)))
@click.option("--commit", default="4e0c1f6", show_default=True)
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(measures: tuple[str, ...], commit: str, seed: int, jobs: int | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        unpack(commit, Path(folder))
        passed = [_MEASURES[name](seed, jobs) for name in measures or _MEASURES]
    sys.exit(int(not all(passed)))


if __name__ == "__main__":
    main()
