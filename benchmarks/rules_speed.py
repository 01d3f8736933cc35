"""Random four-player rounds a second, through the public API alone.

Each round is shuffled, checked, played to its end with random legal cards and scored, on one core.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Sequence
from random import Random

from barbu import CLASSIC, Card, Contract, Round, Suit

TARGET = 1000
PACK = [Card.parse(rank + suit) for suit in "CDHS" for rank in "23456789TJQKA"]


def rounds_a_second(contracts: Sequence[Contract], rounds: int, rng: Random) -> float:
    began = time.process_time()
    for _ in range(rounds):
        contract, shuffled = rng.choice(contracts), rng.sample(PACK, len(PACK))
        trump = rng.choice(list(Suit)) if contract.has_trump else None
        state = Round.start(contract, [shuffled[seat::4] for seat in range(4)], trump=trump)
        while not state.is_over:
            state = state.play(rng.choice(state.legal_cards))
        assert any(state.scores)
    return rounds / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="in each run")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}; rounds per CPU-second, target {TARGET}")
    for name, contracts in {"the classic eight": CLASSIC, "the whole library": Contract.all()}.items():
        rates = [rounds_a_second(contracts, arguments.rounds, Random(run)) for run in range(arguments.runs)]
        print(f"{name}: median {statistics.median(rates):.0f}, from {min(rates):.0f} to {max(rates):.0f}")


if __name__ == "__main__":
    main()
