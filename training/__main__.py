"""The training command."""

import sys
from pathlib import Path

import click

from barbu.bots import weights
from barbu.bots.tricks.hands import LAYOUT
from training import domino, hands, policy


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--steps", default=15000, type=click.IntRange(1), show_default=True, help="Steps of self-play.")
@click.option("--tables", default=80, type=click.IntRange(1), show_default=True, help="Tables for each hand model.")
@click.option(
    "--out", default=weights.FOLDER, type=click.Path(file_okay=False, path_type=Path), help="By default, the package."
)
@click.option("--only", type=click.Choice(["tricks", "domino"]), help="By default, both.")
def main(seed: int, steps: int, tables: int, out: Path, only: str | None) -> None:
    """Trains the nets for tricks and for Domino by self-play, and fits the hand model to the first one's play."""
    out.mkdir(parents=True, exist_ok=True)
    if only != "domino":
        with click.progressbar(policy.train(steps=steps, seed=seed), length=steps, file=sys.stderr) as progress:
            *_, parts = progress
        policy.save(parts, out / "policy.npz")
        weights.save(out / "hands.npz", hands.fit(parts, tables=tables, seed=seed), LAYOUT)
    if only != "tricks":
        with click.progressbar(domino.train(steps=steps, seed=seed), length=steps, file=sys.stderr) as nets:
            *_, trained = nets
        domino.save(trained, out / "domino.npz")


if __name__ == "__main__":
    main()
