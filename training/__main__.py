"""The training command. Its defaults made the weights that ship."""

import sys
from pathlib import Path

import click

from barbu.bots import weights
from barbu.bots.tricks.hands import LAYOUT
from training import hands, policy


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--steps", default=16000, type=click.IntRange(1), show_default=True, help="Steps of self-play.")
@click.option("--tables", default=80, type=click.IntRange(1), show_default=True, help="Tables for each hand model.")
@click.option(
    "--out", default=weights.FOLDER, type=click.Path(file_okay=False, path_type=Path), help="By default, the package."
)
def main(seed: int, steps: int, tables: int, out: Path) -> None:
    """Trains the policy net by self-play, then fits the hand model to its play."""
    out.mkdir(parents=True, exist_ok=True)
    with click.progressbar(policy.train(steps=steps, seed=seed), length=steps, file=sys.stderr) as progress:
        *_, parts = progress
    policy.save(parts, out / "policy.npz")
    weights.save(out / "hands.npz", hands.fit(parts, tables=tables, seed=seed), LAYOUT)


if __name__ == "__main__":
    main()
