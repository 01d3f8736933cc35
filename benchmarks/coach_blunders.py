"""How many planted blunders the review finds, and how many of expert's own plays it calls mistakes.

Experts play whole games. At their decisions a worse card is then planted, whose cost is known without the coach:

- exact: the seat plays last to a trick that ends the round, so the rules give the cost;
- played out: the rules engine and `casual` bots finish the round from both cards, over deals that fit what the seat
  has seen. This shares no code with the search that the review runs.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from barbu import bots
from barbu.coach import review, study
from barbu.coach.review import Decision, Grade
from barbu.records import PlayedGame, Recorder
from barbu.rules import Card, Game, Mode, Round, Suit
from barbu.rules.lists import lists_for

WORTH_FINDING = 15
SCREENING_DEALS = 5
MEASURING_DEALS = 100
SWAPS_BETWEEN_DEALS = 150
TABLES = [
    (Mode.CLASSIC, 4, 8, False),
    (Mode.RANDOM, 5, 3, True),
    (Mode.INDIVIDUAL, 3, 3, False),
    (Mode.RANDOM, 6, 3, False),
]
"""Mode, players, contracts and slam, taken in turn."""

casual = bots.create("casual")


def experts_game(number: int, rng: Random) -> PlayedGame:
    mode, players, contracts, slam = TABLES[number % len(TABLES)]
    recorder = Recorder(Game.start(lists_for(mode, players, contracts, rng, ()), slam=slam))
    expert = bots.create("expert", seed=rng.getrandbits(32))
    while not (game := recorder.game).is_over:
        if game.turn is None:
            recorder.deal(rng=rng)
        else:
            recorder.apply(expert.act(game.view(game.turn)))
    return recorder.played(list(map(str, range(players))))


def likely_deals(current: Round, rng: Random) -> Iterator[Round]:
    """The other hands, shuffled by swaps that respect every void shown so far."""
    voids: list[set[Suit]] = [set() for _ in current.hands]
    for (leader, lead), *rest in filter(None, [*(trick.plays for trick in current.tricks), current.trick]):
        if lead.suit is current.terms.banned_suit:
            voids[leader] |= set(Suit) - {lead.suit}
        for seat, card in rest:
            voids[seat] |= {lead.suit} - {card.suit}
    hands = [list(hand) for hand in current.hands]
    places = [(seat, index) for seat, hand in enumerate(hands) if seat != current.turn for index in range(len(hand))]
    while True:
        for _ in range(SWAPS_BETWEEN_DEALS):
            (first, i), (second, j) = rng.choice(places), rng.choice(places)
            if hands[first][i].suit not in voids[second] and hands[second][j].suit not in voids[first]:
                hands[first][i], hands[second][j] = hands[second][j], hands[first][i]
        yield replace(current, hands=tuple(tuple(sorted(hand)) for hand in hands))


def outcome(current: Round, card: Card) -> float:
    """The seat's score over the table's average."""
    seat, current = current.turn, current.play(card)
    while not current.is_over:
        legal = current.legal_cards
        current = current.play(legal[0] if len(legal) == 1 else casual.choose_card(current.view(current.turn)))
    return current.scores[seat] - fmean(current.scores)


def costs(current: Round, played: Card, others: Sequence[Card], deals: int, rng: Random) -> dict[Card, float]:
    sample = [deal for deal, _ in zip(likely_deals(current, rng), range(deals), strict=False)]
    base = fmean(outcome(deal, played) for deal in sample)
    return {card: fmean(outcome(deal, card) for deal in sample) - base for card in others}


def blunder(current: Round, played: Card, rng: Random) -> tuple[str, Card] | None:
    """A card that costs at least ``WORTH_FINDING`` more than the one played, and how that is known."""
    others = [card for card in current.legal_cards if card is not played]
    if all(current.play(card).is_over for card in current.legal_cards):
        exact = {card: outcome(current, card) - outcome(current, played) for card in others}
        return next((("exact", card) for card in others if exact[card] >= WORTH_FINDING), None)
    rough = costs(current, played, rng.sample(others, min(len(others), 2)), SCREENING_DEALS, rng)
    card = max(rough, key=rough.__getitem__)
    if rough[card] >= WORTH_FINDING and costs(current, played, [card], MEASURING_DEALS, rng)[card] >= WORTH_FINDING:
        return "played out", card
    return None


def share(grades: Sequence[Grade]) -> str:
    flagged = grades.count(Grade.MISTAKE)
    return f"{flagged} of {len(grades)} ({flagged / max(len(grades), 1):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=len(TABLES))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    own: list[Grade] = []
    planted: dict[str, list[Grade]] = {"exact": [], "played out": []}
    for number in range(options.games):
        record = experts_game(number, rng)
        for studied in (each for seat in range(len(record.names)) for each in study.study_of(record, seat).rounds):
            games = [game for place, (game, _) in enumerate(studied.positions()) if place in studied.own]
            for game, decision in zip(games, review.decisions(studied), strict=True):
                if (grade := review.judge(decision).grade) is Grade.FORCED:
                    continue
                own.append(grade)
                if (
                    game.round
                    and isinstance(decision.action, Card)
                    and (found := blunder(game.round, decision.action, rng))
                ):
                    planted[found[0]].append(review.judge(Decision(decision.trick, decision.view, found[1])).grade)
        found_text = "; ".join(f"{kind} {share(grades)}" for kind, grades in planted.items())
        print(
            f"After game {number + 1}. Blunders found: {found_text}. Expert's decisions flagged: {share(own)}.",
            flush=True,
        )


if __name__ == "__main__":
    main()
