"""``barbu arena``: duplicate matches between two bots or more."""

import json
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import click

from barbu.bots import LEVELS
from barbu.bots.arena import Duplicate, Match, league, run, summarise
from barbu.bots.entrants import Entrant
from barbu.bots.levels import DEFAULT_LEVEL, SEARCHING, is_accelerated
from barbu.cli import arena_losses, arena_report, options
from barbu.narration.voice import Voice
from barbu.rules import BarbuError, InputError, Mode, Ruleset
from barbu.rules.errors import excerpt
from barbu.rules.lists import ContractList

_DEFAULT_DEALS = 196
_DEFAULT_WORST = 10
_COUNT = click.IntRange(2, 1_000_000)


@click.command()
@click.argument("bot")
@click.argument("rivals", metavar="[RIVAL]...", nargs=-1)
@click.option("--deals", type=_COUNT, metavar="N")
@click.option("--games", type=_COUNT, metavar="N")
@options.players
@options.rules
@options.mode
@options.contracts
@options.contract_list
@options.slam
@options.seed
@click.option("--save-worst", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option("--worst", type=click.IntRange(1, 1000), metavar="N")
@click.option("--jobs", type=click.IntRange(1), metavar="N")
@click.option("--json", "as_json", is_flag=True)
@options.lang
def arena(
    bot: str,
    rivals: tuple[str, ...],
    deals: int | None,
    games: int | None,
    players: int | None,
    rules: Ruleset | None,
    mode: Mode | None,
    contracts: int | None,
    contract_list: ContractList | None,
    slam: bool,
    seed: int | None,
    save_worst: Path | None,
    worst: int | None,
    jobs: int | None,
    as_json: bool,
    lang: str,
) -> None:
    voice = Voice.of(lang)
    if deals and games:
        raise options.refusal(voice("usage-conflict", first="--deals", second="--games"))
    if worst and not save_worst:
        raise options.refusal(voice("usage-needs-flag", first="--worst", second="--save-worst"))
    game = options.game_options(voice, mode, contracts, contract_list, rules)
    if game.mode is Mode.CUSTOM and not game.custom:
        raise options.refusal(voice("usage-missing", name="--list"))
    names = [bot, *(rivals or [DEFAULT_LEVEL])]
    _check_bots(voice, names)
    match = Match(
        bot=bot,
        rival=names[1],
        count=games or deals or _DEFAULT_DEALS,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        whole_games=bool(games),
        players=players and options.table_size(game.rules, players),
        mode=game.mode if mode or contracts or contract_list else None,
        contracts=game.contracts,
        custom=game.custom,
        slam=slam,
        rules=game.rules,
        finds_losses=save_worst is not None,
    )
    matches = league.schedule(match, names) if names[2:] else [match]
    losses = arena_losses.WorstDeals(save_worst, worst or _DEFAULT_WORST) if save_worst else None
    played = losses.sift(run(*matches, jobs=jobs)) if losses else run(*matches, jobs=jobs)
    length, hidden = match.count * len(matches), not sys.stderr.isatty()
    with (
        _telling_where(voice, match),
        click.progressbar(played, length=length, file=sys.stderr, hidden=hidden) as progress,
    ):
        data, lines = _report(voice, matches, progress)
    try:
        if losses:
            saved = losses.save(voice, match)
            data["worst"] = arena_losses.as_data(saved)
            lines += arena_losses.as_text(voice, match, saved)
    finally:
        # A long match is not lost to a full disk.
        click.echo(json.dumps(data, indent=2) if as_json else "\n".join(lines))


@contextmanager
def _telling_where(voice: Voice, match: Match) -> Iterator[None]:
    """Before a bot's fault is told, gives its author what is needed to find it."""
    try:
        yield
    except BarbuError as error:
        frames, legal = error.details.get("frames"), error.details.get("legal")
        if isinstance(frames, tuple):
            click.echo("".join(frames), err=True, nl=False)
        if isinstance(legal, tuple):
            click.echo(voice("arena-position", legal=", ".join(map(str, legal)), seed=str(match.seed)), err=True)
        raise


def _report(voice: Voice, matches: list[Match], played: Iterable[Duplicate]) -> tuple[dict[str, object], list[str]]:
    match = matches[0]
    if len(matches) == 1:
        outcome = summarise(played)
        return arena_report.match_as_data(match, outcome), list(arena_report.match_as_text(voice, match, outcome))
    ranking = league.rank(matches, played)
    return arena_report.ranking_as_data(match, ranking), list(arena_report.ranking_as_text(voice, match, ranking))


def _check_bots(voice: Voice, names: list[str]) -> None:
    """Refuses a wrong name before any process starts. A user's bot may lie in the current folder."""
    entered = [name.lower() if name.lower() in LEVELS else name for name in names]
    if names[2:] and (twice := next((name for name in entered if entered.count(name) > 1), None)):
        raise InputError("arena-twice", text=excerpt(twice))
    if any(name.lower() not in LEVELS for name in names):
        sys.path.append(str(Path.cwd()))
    with redirect_stdout(sys.stderr):
        for name in names:
            Entrant(name).seat(0)
    if not is_accelerated() and any(name.lower() in SEARCHING for name in names):
        click.echo(voice("arena-not-accelerated"), err=True)
