"""The training command."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import click

from barbu.bots import weights
from barbu.bots.tricks.hands import LAYOUT
from training import domino, habits, hands, parts, policy

# Foretelling a card is learnt far sooner than finding the best one.
_STEPS_A_STEP_OF_HABITS = 12

Net = TypeVar("Net")


def _last(nets: Iterator[Net], steps: int) -> Net:
    with click.progressbar(nets, length=steps, file=sys.stderr) as progress:
        *_, net = progress
    return net


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--steps", default=15000, type=click.IntRange(1), show_default=True, help="Steps of self-play.")
@click.option("--tables", default=80, type=click.IntRange(1), show_default=True, help="Tables for each hand model.")
@click.option(
    "--out", default=weights.FOLDER, type=click.Path(file_okay=False, path_type=Path), help="By default, the package."
)
@click.option("--only", type=click.Choice(["tricks", "habits", "domino"]), help="By default, all three.")
def main(seed: int, steps: int, tables: int, out: Path, only: str | None) -> None:
    """Trains the policy with its model of hands, the net of habits, and the net for Domino."""
    out.mkdir(parents=True, exist_ok=True)
    if only in (None, "tricks"):
        net = _last(parts.train(policy.practice, steps=steps, seed=seed), steps)
        parts.save(net, out / "policy.npz")
        weights.save(out / "hands.npz", hands.fit(net, tables=tables, seed=seed), LAYOUT)
    if only in (None, "habits"):
        fewer = max(1, steps // _STEPS_A_STEP_OF_HABITS)
        parts.save(_last(parts.train(habits.practice, steps=fewer, seed=seed), fewer), out / "habits.npz")
    if only in (None, "domino"):
        domino.save(_last(domino.train(steps=steps, seed=seed), steps), out / "domino.npz")


if __name__ == "__main__":
    main()
