"""A season's standings and its games, as a page and as CSV."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from barbu.host.community.caller import Caller, CommunityError, page, reads
from barbu.host.community.membership import as_member
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.nicknames import distinct
from barbu.protocol import community as ask
from barbu.protocol.pages import Button, Chart, Item, Section, Series
from barbu.protocol.replies import File, Page
from barbu.records.score_sheet import as_csv, as_text
from barbu.store.community import seasons
from barbu.store.community.seasons import FEWEST_MEMBERS, Placing

router = Router[Session]()

_COLUMNS = ("column-player", "column-place", "column-games", "column-wins", "column-points", "column-average")
_MOST_CHARTED, _MOST_GAMES_SHOWN = 7, 50


class Standing(NamedTuple):
    player: str
    place: int
    games: int
    wins: int
    points: float


class _Season(NamedTuple):
    number: int
    names: dict[int, str]
    placings: list[Placing]
    people: dict[str, str]


def ranked(placings: Sequence[Placing]) -> list[Standing]:
    """By points. Those who are level share a place."""
    own = defaultdict(list)
    for placing in placings:
        own[placing.player].append(placing)
    points = {player: round(sum(each.points for each in theirs), 1) for player, theirs in own.items()}
    best_first = sorted(points.values(), reverse=True)
    found = (
        Standing(
            player,
            best_first.index(points[player]) + 1,
            len(theirs),
            sum(each.place == 1 for each in theirs),
            points[player],
        )
        for player, theirs in own.items()
    )
    return sorted(found, key=lambda each: (each.place, each.games))


@reads(router, ask.GetStandings)
def standings(caller: Caller, request: ask.GetStandings) -> Page:
    membership, voice = as_member(caller, request.club), caller.voice
    season = _season(caller, request.club, request.season)
    table, games = ranked(season.placings), [list(each) for _, each in groupby(season.placings, attrgetter("game"))]
    download = caller.button("do-download-standings", ask.DownloadStandings(request.club, season.number))
    others = [
        Button(name, as_data(ask.GetStandings(request.club, number)))
        for number, name in reversed(season.names.items())
        if number != season.number
    ]
    if membership.is_owner:
        name = caller.field("field-season", "name", optional=True)
        others.append(
            caller.button("do-start-season", ask.StartSeason(request.club), name, warning=voice("season-warning"))
        )
    sections = [
        Section(
            "standings",
            season.names[season.number],
            (*[voice("no-standings")] * (not table), voice("standings-method", count=FEWEST_MEMBERS)),
            grid=_grid(caller, season, table) if table else (),
            chart=_chart(caller, season, table, games) if table else None,
            buttons=(download,) if table else (),
        ),
        Section(
            "games",
            voice("club-games"),
            rows=tuple(_game(caller, season, each) for each in games[: -_MOST_GAMES_SHOWN - 1 : -1]),
        ),
        Section("seasons", voice("seasons-title"), buttons=tuple(others)),
    ]
    return page(voice("standings-title", club=membership.club.name), request, sections)


@reads(router, ask.DownloadStandings)
def download(caller: Caller, request: ask.DownloadStandings) -> File:
    season = _season(caller, as_member(caller, request.club).club.id, request.season)
    headings, *rows = _grid(caller, season, ranked(season.placings))
    cells = [headings, *((as_text(name), *figures) for name, *figures in rows)]
    return File(f"barbu-standings-{season.number}.csv", as_csv(cells, caller.voice.lang))


def _season(caller: Caller, club: str, number: int) -> _Season:
    names = {
        each: name or caller.voice("season-number", number=each)
        for each, name in seasons.names(caller.connection, club).items()
    }
    if (number := number or max(names)) not in names:
        raise CommunityError("no-such-season")
    placings = seasons.placings(caller.connection, club, number)
    known = sorted(caller.contacts({each.player for each in placings}).values(), key=attrgetter("id"))
    people = dict(zip((each.id for each in known), distinct(map(caller.name_of, known)), strict=True))
    return _Season(number, names, [each for each in placings if each.player in people], people)


def _grid(caller: Caller, season: _Season, table: Sequence[Standing]) -> tuple[tuple[str, ...], ...]:
    decimal = caller.voice.decimal
    rows = (
        (season.people[player], str(place), str(games), str(wins), decimal(points), decimal(points / games))
        for player, place, games, wins, points in table
    )
    return (tuple(map(caller.voice, _COLUMNS)), *rows)


def _chart(caller: Caller, season: _Season, table: Sequence[Standing], games: Sequence[Sequence[Placing]]) -> Chart:
    def running(player: str) -> list[float]:
        gains = (sum(each.points for each in game if each.player == player) for game in games)
        return [round(total, 1) for total in accumulate(gains, initial=0.0)]

    series = [Series(season.people[each.player], running(each.player)) for each in table[:_MOST_CHARTED]]
    return Chart(caller.voice("standings-chart"), series)


def _game(caller: Caller, season: _Season, game: Sequence[Placing]) -> Item:
    places = (
        caller.voice("game-place", place=each.place, name=season.people[each.player], total=each.total) for each in game
    )
    return Item(str(game[0].finished_at), caller.voice.series(places), time=game[0].finished_at)
