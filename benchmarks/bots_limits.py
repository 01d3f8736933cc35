"""What limits the search: its guesses, or its time.

    python -m benchmarks.bots_limits [guesses | time ...] [--seed N] [--jobs N]

Both parts use deals from the whole library, at a table of ``casual``, which plays unlike the net.

``guesses`` seats searches of one size that differ only in the deals that they play out. ``time`` gives each budget the
same decisions, and values its cards by a much longer search on other deals. Whole rounds would drown such gaps.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

import click
import numpy as np

from barbu import Card, Round
from barbu.bots.arena import Match, figure
from barbu.bots.arena.deals import Deal, deal_of
from barbu.bots.drawing import draw_deal
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.levels import BUDGETS, build
from barbu.bots.playouts import workspace
from barbu.bots.search import priors
from barbu.bots.search.goals import Points
from barbu.bots.tricks.encoding import bits_of
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import best_kernel

_GUESSED_DEALS, _DEALS_A_CARD = 980, 400
_TIMED_DEALS, _REFEREES_DEALS = 245, 30_000
_EFFORTS = {
    "the policy alone": 0.0,
    "strong's playouts": BUDGETS["strong"].compiled / BUDGETS["expert"].compiled,
    "expert's playouts": 1.0,
    "ten times as many": 10.0,
}

Player = Callable[[Round], Card]


def _deal(seed: int, number: int) -> tuple[Deal, Round]:
    deal = deal_of(Match(bot="", rival="", count=1, seed=seed), number, Random(f"{seed}/{number}"))
    assert isinstance(deal.start, Round)
    return deal, deal.start


def _states(state: Round, seat: int, player: Player) -> Iterator[Round]:
    """Before each card, and at the end."""
    rival = build("casual", seed=0)
    while not state.is_over:
        yield state
        state = state.play(player(state) if state.turn == seat else rival.choose_card(state.view(state.turn)))
    yield state


def _searching(knows: str, state: Round) -> Card:
    kernel, view = best_kernel(wait=True), state.view(state.turn)
    position, ints = Position(kernel, view), workspace(kernel, len(state.plays))
    if len(position.cards) == 1:
        return position.cards[0]
    # The last column, with the rivals' styles, stays as it was guessed.
    deals = np.asarray(position.guess(_DEALS_A_CARD, ints, priors.in_round(kernel, view)))
    if knows == "the true hands":
        deals[:, :-1] = [bits_of(view.terms, hand) for hand in state.hands]
    elif knows == "the voids alone":
        rng = Random(len(state.plays))
        drawn = (draw_deal(view, rng=rng).hands for _ in range(_DEALS_A_CARD))
        deals[:, :-1] = [[bits_of(view.terms, hand) for hand in hands] for hands in drawn]
    raw = position.play(range(len(position.cards)), deals, ints)
    return position.cards[int(Points(view.turn).costs(raw).mean(axis=0).argmin())]


def _edge(seed: int, knows: str, number: int) -> float:
    deal, start = _deal(seed, number)
    ends = ([*_states(start, seat, partial(_searching, knows))][-1].scores for seat in range(start.players))
    return fmean(fmean(scores) - scores[seat] for seat, scores in enumerate(ends)) / deal.unit


def _gains(seed: int, number: int) -> list[float]:
    """For each budget, over one seat's round, what its cards gain on those of the budget before."""
    (deal, start), kernel, costs = _deal(seed, number), best_kernel(wait=True), np.zeros(len(_EFFORTS))
    seat, strong = Random(number).randrange(start.players), build("strong", seed=0)
    for state in _states(start, seat, lambda state: strong.choose_card(state.view(state.turn))):
        if state.is_over or state.turn != seat:
            continue
        view = state.view(seat)
        position = Position(kernel, view)
        cards = (build("expert", seed=1, effort=effort).choose_card(view) for effort in _EFFORTS.values())
        places = list(map(position.place_of, cards))
        if len(rivals := sorted(set(places))) > 1:
            luck = Random(number).getrandbits(SEED_BITS)
            raw = position.try_moves(rivals, _REFEREES_DEALS, luck, priors.in_round(kernel, view))
            costs += Points(seat).costs(raw).mean(axis=0)[list(map(rivals.index, places))]
    gains: list[float] = (-np.diff(costs) / deal.unit).tolist()
    return gains


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["guesses", "time"]))
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(parts: tuple[str, ...], seed: int, jobs: int | None) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        if not parts or "guesses" in parts:
            for knows in ("the voids alone", "the plays", "the true hands"):
                edge, error, count = figure(list(pool.map(partial(_edge, seed, knows), range(_GUESSED_DEALS))))
                print(f"Knowing {knows}: {edge:+.1f}% ± {error:.1f} of par over {count} deals", flush=True)
        if not parts or "time" in parts:
            by_budget = zip(*pool.map(partial(_gains, seed), range(_TIMED_DEALS)), strict=True)
            for name, (edge, error, count) in zip(list(_EFFORTS)[1:], map(figure, by_budget), strict=True):
                print(f"With {name}: another {edge:+.2f}% ± {error:.2f} of par over {count} rounds", flush=True)


if __name__ == "__main__":
    main()
