"""What ``barbu arena`` prints: a match of two bots or a ranking of several, as text or as JSON."""

from collections.abc import Iterator, Sequence

from barbu.bots import LEVELS
from barbu.bots.arena import Figure, Match, Outcome
from barbu.bots.arena.league import Standing
from barbu.narration.contract_names import contract_name
from barbu.narration.names import level_name
from barbu.narration.voice import Voice

_CLEAR_ERRORS = 3
# From fewer deals, the standard error is itself so uncertain that equal bots would often be told apart.
_FEWEST_FOR_A_VERDICT = 10


def match_as_data(match: Match, outcome: Outcome) -> dict[str, object]:
    return {
        "bot": match.bot,
        "rival": match.rival,
        **_terms(match),
        **_fields(outcome.overall),
        "families": {family: _fields(figure) for family, figure in outcome.by_family.items()},
        "contracts": {str(contract): _fields(figure) for contract, figure in outcome.by_contract.items()},
        "players": {players: _fields(figure) for players, figure in outcome.by_players.items()},
        "milliseconds": dict(zip(("bot", "rival"), outcome.milliseconds, strict=True)),
    }


def ranking_as_data(match: Match, ranking: Sequence[Standing]) -> dict[str, object]:
    rows = [
        {
            "bot": each.name,
            **_fields(each.overall),
            "lead": each.lead and _fields(each.lead),
            "against": {name: _fields(figure) for name, figure in each.against.items()},
            "milliseconds": each.milliseconds,
        }
        for each in ranking
    ]
    return {**_terms(match), "count": match.count, "ranking": rows}


def _terms(match: Match) -> dict[str, object]:
    return {"seed": match.seed, "unit": "points" if match.whole_games else "percent-of-par"}


def _fields(figure: Figure) -> dict[str, float | None]:
    return {"edge": figure.edge, "error": figure.error, "count": figure.duplicates}


def match_as_text(voice: Voice, match: Match, outcome: Outcome) -> Iterator[str]:
    def line(label: str, figure: Figure) -> str:
        return voice(f"arena-{_unit(match)}-line", label=label, count=figure.duplicates, **_numbers(voice, figure))

    bot, rival = bot_name(voice, match.bot), bot_name(voice, match.rival)
    yield voice(f"arena-{_unit(match)}-heading", bot=bot, rival=rival, seed=str(match.seed))
    for family, figure in outcome.by_family.items():
        yield line(voice(f"family-{family}"), figure)
    for contract, figure in outcome.by_contract.items():
        yield line(contract_name(voice, contract), figure)
    if len(outcome.by_players) > 1:
        for players, figure in outcome.by_players.items():
            yield line(voice("arena-players", count=players), figure)
    yield line(voice("arena-overall"), outcome.overall)
    ahead = bot if outcome.overall.edge > 0 else rival
    if match.count < _FEWEST_FOR_A_VERDICT:
        yield voice("arena-too-few", count=_FEWEST_FOR_A_VERDICT)
    else:
        yield voice("arena-ahead", name=ahead) if _is_clear(outcome.overall) else voice("arena-level")
    bot_time, rival_time = (_number(voice, each) for each in outcome.milliseconds)
    yield voice("arena-time", bot=bot, rival=rival, bot_time=bot_time, rival_time=rival_time)


def ranking_as_text(voice: Voice, match: Match, ranking: Sequence[Standing]) -> Iterator[str]:
    """In sentences and not as a grid, which is hard to follow by ear."""

    def said(figure: Figure) -> str:
        return voice(f"arena-{_unit(match)}-figure", **_numbers(voice, figure))

    yield voice(f"arena-{_unit(match)}-ranking", count=match.count, seed=str(match.seed))
    for place, each in enumerate(ranking, 1):
        name, time = bot_name(voice, each.name), _number(voice, each.milliseconds)
        yield voice("arena-place", place=place, name=name, figure=said(each.overall), time=time)
        if each.lead and match.count >= _FEWEST_FOR_A_VERDICT:
            key = "arena-lead-clear" if _is_clear(each.lead) else "arena-lead-close"
            yield "   " + voice(key, name=bot_name(voice, ranking[place].name), figure=said(each.lead))
        pairs = (
            voice("arena-pair", name=bot_name(voice, other), figure=said(figure))
            for other, figure in each.against.items()
        )
        yield "   " + voice("arena-pairs", pairs=voice.series(pairs))
    if match.count < _FEWEST_FOR_A_VERDICT:
        yield voice("arena-too-few", count=_FEWEST_FOR_A_VERDICT)


def bot_name(voice: Voice, name: str) -> str:
    return level_name(voice, name.lower()) if name.lower() in LEVELS else name


def _unit(match: Match) -> str:
    return "games" if match.whole_games else "deals"


def _is_clear(figure: Figure) -> bool:
    return figure.error is not None and abs(figure.edge) > _CLEAR_ERRORS * figure.error


def _numbers(voice: Voice, figure: Figure) -> dict[str, str]:
    error = "?" if figure.error is None else _number(voice, figure.error)
    return {"edge": _number(voice, figure.edge, "+"), "error": error}


def _number(voice: Voice, value: float, sign: str = "") -> str:
    return f"{value:{sign}z.1f}".replace(".", voice("arena-decimal-mark"))
