"""A player's ratings and their strengths by contract, as the sections of a page."""

from collections.abc import Mapping

from barbu.coach.averages import Average, averages
from barbu.contests.rating import Rating
from barbu.host.community.caller import Caller
from barbu.narration.games import played_title
from barbu.narration.ratings import rating_text
from barbu.protocol.pages import Section
from barbu.store.results import results_of

_GAMES_READ, _FEWEST_ROUNDS, _MOST_CONTRACTS = 100, 3, 16


def ratings_section(caller: Caller, by_preset: Mapping[str, Rating]) -> Section:
    voice = caller.voice
    rows = [
        (voice(f"preset-{preset}"), rating_text(voice, rating), str(rating.games))
        for preset, rating in by_preset.items()
    ]
    headings = voice("field-game"), voice("column-rating"), voice("column-games")
    return Section("ratings", voice("ratings-title"), grid=(headings, *rows) if rows else ())


def strengths_section(caller: Caller, player: str) -> Section | None:
    """The strongest first, among the contracts that they have played most."""
    voice, results = caller.voice, results_of(caller.connection, player, _GAMES_READ)
    often = [each for each in averages(result.outcome for result in results) if each.rounds >= _FEWEST_ROUNDS]
    if not often:
        advice = Section("strengths", voice("strengths-title"), (voice("strengths-none", rounds=_FEWEST_ROUNDS),))
        return advice if results and player == caller.player else None

    def row(each: Average) -> tuple[str, ...]:
        game = [] if each.rules.is_from_library else [played_title(voice, each.rules)]
        about = ", ".join([*game, voice("term-players", count=each.players)])
        edge = round(_edge(each), 1)
        figures = (
            f"{'+' * (edge > 0)}{voice.decimal(edge + 0)}",
            voice.decimal(each.points),
            voice.decimal(each.par),
            str(each.rounds),
        )
        return voice("contract-variant", name=each.name(voice), variant=about), *figures

    rows = [row(each) for each in sorted(often[:_MOST_CONTRACTS], key=lambda each: -_edge(each) / _size(each))]
    headings = tuple(map(voice, ("csv-contract", "column-edge", "column-average", "column-par", "column-rounds")))
    method = voice("strengths-method", games=_GAMES_READ, rounds=_FEWEST_ROUNDS)
    return Section("strengths", voice("strengths-title"), (method,), grid=(headings, *rows))


def _edge(average: Average) -> float:
    """In points a round. Higher is better, whichever total wins."""
    return average.rules.settings.sign * (average.par - average.points)


def _size(average: Average) -> float:
    """So that a contract with few points can be somebody's best."""
    terms = average.rules.terms(average.contract, average.players)
    return terms.at_stake or 1
