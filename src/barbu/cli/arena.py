"""``barbu arena``: a duplicate match between two bots."""

import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

import click

from barbu.bots import LEVELS
from barbu.bots.arena import Figure, Match, Outcome, run, summarise
from barbu.bots.entrants import Entrant
from barbu.bots.levels import DEFAULT_LEVEL, SEARCHING, is_accelerated
from barbu.cli import options
from barbu.narration.contract_names import contract_name
from barbu.narration.names import level_name
from barbu.narration.voice import Voice
from barbu.rules import Mode, Ruleset
from barbu.rules.lists import ContractList

_DEFAULT_DEALS = 196
_COUNT = click.IntRange(2, 1_000_000)
_CLEAR_ERRORS = 3


@click.command()
@click.argument("bot")
@click.argument("rival", default=DEFAULT_LEVEL)
@click.option("--deals", type=_COUNT, metavar="N")
@click.option("--games", type=_COUNT, metavar="N")
@options.players
@options.rules
@options.mode
@options.contracts
@options.contract_list
@options.slam
@options.seed
@click.option("--jobs", type=click.IntRange(1), metavar="N")
@click.option("--json", "as_json", is_flag=True)
@options.lang
def arena(
    bot: str,
    rival: str,
    deals: int | None,
    games: int | None,
    players: int | None,
    rules: Ruleset | None,
    mode: Mode | None,
    contracts: int | None,
    contract_list: ContractList | None,
    slam: bool,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
    lang: str,
) -> None:
    voice = Voice.of(lang)
    if deals and games:
        raise options.refusal(voice("usage-conflict", first="--deals", second="--games"))
    game = options.game_options(voice, mode, contracts, contract_list, rules)
    if game.mode is Mode.CUSTOM and not game.custom:
        raise options.refusal(voice("usage-missing", name="--list"))
    _check_bots(voice, bot, rival)
    match = Match(
        bot=bot,
        rival=rival,
        count=games or deals or _DEFAULT_DEALS,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        whole_games=bool(games),
        players=players and options.table_size(game.rules, players),
        mode=game.mode if mode or contracts or contract_list else None,
        contracts=game.contracts,
        custom=game.custom,
        slam=slam,
        rules=game.rules,
    )
    hidden = not sys.stderr.isatty()
    with click.progressbar(run(match, jobs=jobs), length=match.count, file=sys.stderr, hidden=hidden) as progress:
        outcome = summarise(progress)
    click.echo(_as_json(match, outcome) if as_json else "\n".join(_as_text(voice, match, outcome)))


def _check_bots(voice: Voice, *names: str) -> None:
    """Refuses a wrong name before any process starts. A user's bot may lie in the current folder."""
    if any(name.lower() not in LEVELS for name in names):
        sys.path.append(str(Path.cwd()))
    with redirect_stdout(sys.stderr):
        for name in names:
            Entrant(name).seat(0)
    if not is_accelerated() and any(name.lower() in SEARCHING for name in names):
        click.echo(voice("arena-not-accelerated"), err=True)


def _as_json(match: Match, outcome: Outcome) -> str:
    def fields(figure: Figure) -> dict[str, float | None]:
        return {"edge": figure.edge, "error": figure.error, "count": figure.duplicates}

    report = {
        "bot": match.bot,
        "rival": match.rival,
        "seed": match.seed,
        "unit": "points" if match.whole_games else "percent-of-par",
        **fields(outcome.overall),
        "families": {family: fields(figure) for family, figure in outcome.by_family.items()},
        "contracts": {str(contract): fields(figure) for contract, figure in outcome.by_contract.items()},
        "players": {players: fields(figure) for players, figure in outcome.by_players.items()},
        "milliseconds": dict(zip(("bot", "rival"), outcome.milliseconds, strict=True)),
    }
    return json.dumps(report, indent=2)


def _as_text(voice: Voice, match: Match, outcome: Outcome) -> Iterator[str]:
    def number(value: float, sign: str = "") -> str:
        return f"{value:{sign}z.1f}".replace(".", voice("arena-decimal-mark"))

    def line(label: str, figure: Figure) -> str:
        error = "?" if figure.error is None else number(figure.error)
        return voice(
            f"arena-{unit}-line", label=label, edge=number(figure.edge, "+"), error=error, count=figure.duplicates
        )

    unit = "games" if match.whole_games else "deals"
    bot, rival = (
        level_name(voice, name.lower()) if name.lower() in LEVELS else name for name in (match.bot, match.rival)
    )
    yield voice(f"arena-{unit}-heading", bot=bot, rival=rival, seed=str(match.seed))
    for family, figure in outcome.by_family.items():
        yield line(voice(f"family-{family}"), figure)
    for contract, figure in outcome.by_contract.items():
        yield line(contract_name(voice, contract), figure)
    if len(outcome.by_players) > 1:
        for players, figure in outcome.by_players.items():
            yield line(voice("arena-players", count=players), figure)
    yield line(voice("arena-overall"), outcome.overall)
    edge, error, _ = outcome.overall
    is_clear = error is not None and abs(edge) > _CLEAR_ERRORS * error
    yield voice("arena-ahead", name=bot if edge > 0 else rival) if is_clear else voice("arena-level")
    bot_time, rival_time = map(number, outcome.milliseconds)
    yield voice("arena-time", bot=bot, rival=rival, bot_time=bot_time, rival_time=rival_time)
