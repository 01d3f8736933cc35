"""A person's finished games and averages, in their language."""

from collections.abc import Iterable, Sequence

from barbu.coach import words
from barbu.coach.averages import Average, averages
from barbu.narration.games import played_title
from barbu.narration.voice import Voice
from barbu.protocol import coach as wire
from barbu.protocol.replies import MyGames
from barbu.table.history import Result

_MOST_CONTRACTS = 50


def my_games(voice: Voice, results: Sequence[Result], page: Iterable[tuple[Result, tuple[str, ...]]]) -> MyGames:
    """``page`` has the games to list, each with its players' names."""
    won = sum(result.outcome.is_win for result in results)
    return MyGames(
        played=len(results),
        won=won,
        text=voice("games-summary", count=len(results), won=won) if results else voice("games-none"),
        games=[_finished(voice, result, names) for result, names in page],
        contracts=[_average(voice, each) for each in averages(result.outcome for result in results)[:_MOST_CONTRACTS]],
    )


def _finished(voice: Voice, result: Result, names: tuple[str, ...]) -> wire.FinishedGame:
    code, finished_at, outcome = result
    players, rounds, total = len(outcome.totals), len(outcome.rounds), outcome.totals[outcome.seat]
    text = voice("games-game", place=outcome.place, players=players, points=words.points(voice, total), rounds=rounds)
    others = voice.listing(name for seat, name in enumerate(names) if seat != outcome.seat)
    text = f"{text} {voice('games-others', names=others)}"
    if outcome.rules:
        text = f"{played_title(voice, outcome.rules.ruleset())}. {text}"
    return wire.FinishedGame(code, outcome.game, finished_at, players, rounds, outcome.place, total, text, names)


def _average(voice: Voice, average: Average) -> wire.ContractAverage:
    contract, players, rounds = average.contract, average.players, average.rounds
    name, points, par = average.name(voice), words.plain(average.points), words.plain(average.par)
    if not average.rules.is_from_library:
        name = voice("contract-variant", name=name, variant=played_title(voice, average.rules))
    text = voice("games-contract", contract=name, players=players, average=points, par=par, count=rounds)
    return wire.ContractAverage(
        str(contract), name, rounds, points, par, text, players, average.rules.settings.sign < 0
    )
