"""Duplicate matches: one bot takes each seat of the same deals in turn, against a table of another, so luck cancels."""

import multiprocessing
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import fmean, stdev
from threading import Thread
from typing import NamedTuple

from barbu.bots import Bot
from barbu.bots.entrants import Entrant
from barbu.bots.levels import wait_for
from barbu.rules import (
    CLASSIC,
    CLASSIC_RULES,
    BarbuError,
    Contract,
    Family,
    Game,
    Mode,
    Round,
    Ruleset,
    Schedule,
    Scoresheet,
    Suit,
    Terms,
)
from barbu.rules.cards import shuffled_hands
from barbu.rules.contracts import variants
from barbu.rules.lists import ContractList, lists_for

# Four is the usual table, so it comes up most.
_TABLE_SIZES = (3, 4, 5, 4, 6, 4, 7)
_REVERSED_SHARE = 0.25
_MOST_TASKS = 1000
_MOST_WORKERS = 61  # The most worker processes that Windows allows.


@dataclass(frozen=True, kw_only=True)
class Match:
    bot: str
    rival: str
    count: int
    seed: int
    whole_games: bool = False
    """Whether ``count`` is of games, with the choice of contracts, or of single deals."""
    players: int | None = None
    """By default every size that the rules allow for deals, and their usual one for games."""
    mode: Mode | None = None
    """By default the whole library for deals, and classic for games."""
    contracts: int = len(CLASSIC)
    custom: ContractList = ()
    slam: bool = False
    rules: Ruleset = CLASSIC_RULES
    """If they have no modes, their own contracts are played."""


class Duplicate(NamedTuple):
    """One deal, or one game's deals, after the bot has played every seat."""

    subject: Family | Contract | None
    """A deal's family in the library, or else its contract."""
    players: int
    edge: float
    """How much better than the table's average the bot scored: in per cent of par for a deal, in points for a game."""
    seconds: tuple[float, ...]
    decisions: tuple[int, ...]
    leads: tuple[int, ...]
    """By how many points the bot beat each rival, in each of its seats."""


class Figure(NamedTuple):
    edge: float
    error: float | None
    """The standard error; ``None`` for a single duplicate."""
    duplicates: int


class Outcome(NamedTuple):
    overall: Figure
    by_family: dict[Family, Figure]
    by_contract: dict[Contract, Figure]
    by_players: dict[int, Figure]
    milliseconds: tuple[float, ...]
    """The CPU time that the bot, then its rival, took for a decision with more than one option."""


def _rules(match: Match, rng: Random) -> Ruleset:
    return match.rules.drawn(rng).with_slam(match.slam)


def _contract(match: Match, number: int, players: int, rng: Random) -> tuple[Contract, ContractList]:
    if match.mode:
        listed = lists_for(match.mode, players, match.contracts, rng, match.custom)[0]
        return listed[number % len(listed)], listed
    variant = rng.choice(variants(list(Family)[number % len(Family)]))
    return replace(variant, bonus=bool(number % 2), reversed=rng.random() < _REVERSED_SHARE), CLASSIC


def _opening(match: Match, number: int, rng: Random) -> Round:
    # The size changes after each turn through the families, so that each family meets every size.
    players = match.players or _TABLE_SIZES[number // len(Family) % len(_TABLE_SIZES)]
    contract, listed = _contract(match, number, players, rng)
    hands = shuffled_hands(CLASSIC_RULES.deck(players), players, rng)
    by_length = sorted(Suit, key=lambda suit: sum(card.suit is suit for card in hands[0]))
    trump = by_length[-1 if contract.bonus else 0] if contract.has_trump else None
    return Round.start(contract, hands, trump=trump, slam=_rules(match, rng).settings.slam, chooser_list=listed)


def _one_round(match: Match, number: int) -> Game:
    """A game that ends after one of the rules' contracts, with its trump or rank still to name and no doubles owed."""
    # Contracts that are drawn are drawn once for the match, so that each has one line in the report.
    rules = _rules(match, Random(match.seed))
    listed, sizes = rules.lists[0], [size for size in _TABLE_SIZES if size in rules.settings.players]
    turns, first = divmod(number, len(listed))
    settings = replace(rules.settings, schedule=Schedule.FIXED, doubles_owed=0)
    rules = replace(rules, lists=(listed[first:] + listed[:first],), settings=settings)
    return Game.from_sheet(Scoresheet.blank(rules, match.players or sizes[turns % len(sizes)], length=1))


def _whole_game(match: Match, rng: Random) -> Game:
    rules, players = _rules(match, rng), match.players or match.rules.usual_table
    if rules.has_modes:
        rules = replace(rules, lists=lists_for(match.mode or Mode.CLASSIC, players, match.contracts, rng, match.custom))
    return Game.of(rules, players=players)


def _par(terms: Terms) -> float:
    """A Domino's places count without their signs, since they may add up to nothing."""
    return (sum(map(abs, terms.places)) or abs(terms.total)) / terms.players


def _play_round(state: Round, seats: Sequence[tuple[Entrant, Bot]]) -> tuple[int, ...]:
    while not state.is_over:
        (entrant, bot), view = seats[state.turn], state.view(state.turn)
        state = state.play(entrant.move(partial(bot.choose_card, view), view))
    return state.scores


def _play_game(game: Game, deal_seed: int, seats: Sequence[tuple[Entrant, Bot]]) -> tuple[int, ...]:
    dealer = Random(deal_seed)
    while not game.is_over:
        if game.turn is None:
            game = game.deal(rng=dealer)
        else:
            (entrant, bot), view = seats[game.turn], game.view(game.turn)
            game = game.apply(entrant.move(partial(bot.act, view), view))
    return game.totals


def duplicate(match: Match, number: int) -> Duplicate:
    """Depends on the match's seed and this number alone, so a result does not depend on the number of cores."""
    rng = Random(f"{match.seed}/{number}")
    play: Callable[[Sequence[tuple[Entrant, Bot]]], tuple[int, ...]]
    subject: Family | Contract | None
    if match.whole_games:
        game = _whole_game(match, rng)
        players, subject, unit = game.players, None, 1.0
        play = partial(_play_game, game, rng.getrandbits(64))
    elif match.rules.has_modes:
        opening = _opening(match, number, rng)
        players, subject, unit = opening.players, Family(opening.contract.style), _par(opening.terms) / 100
        play = partial(_play_round, opening)
    else:
        game = _one_round(match, number)
        players, subject = game.players, game.rules.lists[0][0]
        play, unit = partial(_play_game, game, rng.getrandbits(64)), _par(game.sheet.terms(subject)) / 100
    seeds, edges, leads = [rng.getrandbits(32) for _ in range(players)], [], list[int]()
    # What a user's bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        bot, rival = sides = Entrant(match.bot), Entrant(match.rival)
        for side in sides:
            wait_for(side.name.lower())
        for own in range(players):
            entrants = [bot if seat == own else rival for seat in range(players)]
            scores = play([(entrant, entrant.seat(seed)) for entrant, seed in zip(entrants, seeds, strict=True)])
            edges.append(match.rules.settings.sign * (fmean(scores) - scores[own]))
            leads += (
                match.rules.settings.sign * (scores[seat] - scores[own]) for seat in range(players) if seat != own
            )
    return Duplicate(
        subject,
        players,
        fmean(edges) / unit,
        (bot.seconds, rival.seconds),
        (bot.decisions, rival.decisions),
        tuple(leads),
    )


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


def run(match: Match, *, jobs: int | None = None) -> Iterator[Duplicate]:
    """The match's duplicates in order, played on ``jobs`` processes: by default, one for each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers, play = min(jobs or cores, match.count, _MOST_WORKERS), partial(duplicate, match)
    if workers == 1:
        yield from map(play, range(match.count))
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            chunk = 1 + match.count // _MOST_TASKS
            batches = [range(first, min(first + chunk, match.count)) for first in range(0, match.count, chunk)]
            for future in [pool.submit(_play_all, match, batch) for batch in batches]:
                yield from future.result()
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise BarbuError("arena-worker-lost") from error
            raise


def _play_all(match: Match, numbers: range) -> list[Duplicate]:
    return [duplicate(match, number) for number in numbers]


def figure(edges: Sequence[float]) -> Figure:
    return Figure(fmean(edges), stdev(edges) / len(edges) ** 0.5 if len(edges) > 1 else None, len(edges))


def summarise(duplicates: Iterable[Duplicate]) -> Outcome:
    played = list(duplicates)
    by_subject, by_players = defaultdict(list), defaultdict(list)
    for each in played:
        by_subject[each.subject].append(each.edge)
        by_players[each.players].append(each.edge)
    return Outcome(
        figure([each.edge for each in played]),
        {family: figure(by_subject[family]) for family in Family if family in by_subject},
        {subject: figure(edges) for subject, edges in by_subject.items() if isinstance(subject, Contract)},
        {players: figure(by_players[players]) for players in sorted(by_players)},
        tuple(
            1000 * sum(each.seconds[side] for each in played) / max(1, sum(each.decisions[side] for each in played))
            for side in range(2)
        ),
    )
