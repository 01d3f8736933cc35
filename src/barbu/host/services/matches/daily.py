"""The daily deal's page: the way in before it is played, and afterwards how it went."""

from datetime import date, timedelta

from barbu.coach.words import the_move
from barbu.contests import days
from barbu.contests.matches import DAILY_DEALS, SEAT, Attempt, parting
from barbu.host.client import ReplyTo
from barbu.host.community import rows
from barbu.host.community.caller import Caller, page, read
from barbu.host.community.matches import progress
from barbu.host.news import as_data
from barbu.host.services.matches.entering import check_day, is_playable, is_ranked
from barbu.host.services.matches.results import deal_names, play_button, refresh, review_button, standing_of
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables.replies import play_rival
from barbu.protocol.contests import GetDaily
from barbu.protocol.pages import Item, Link, Section
from barbu.protocol.replies import Page
from barbu.store import games
from barbu.store.community import relations
from barbu.store.contests import entries, matches, standings
from barbu.store.contests.entries import Entry
from barbu.store.contests.matches import Match
from barbu.store.contests.standings import Ranking

router = Router[Session]()

_DAYS_LISTED, _LEADERS, _FRIENDS = 7, 10, 50


@router.on(GetDaily, rate="pages")
async def daily(session: Session, reply_to: ReplyTo, request: GetDaily) -> Page:
    host, client = session.host, reply_to.client
    day, match = await read(session, client, lambda caller: _finished(caller, request.day or caller.today))
    if match:
        await host.once(("rival", match.id), lambda: play_rival(host, match))
        await refresh(host, match)
    return await read(session, client, lambda caller: _page(caller, request, day, match))


def _finished(caller: Caller, day: date) -> tuple[date, Match | None]:
    """With the day's match, if the caller has finished it."""
    if (own := entries.find(caller.connection, str(day), caller.player)) is None:
        check_day(caller, day)
    return day, matches.find(caller.connection, own.match) if own and own.state == "finished" else None


def _page(caller: Caller, request: GetDaily, day: date, match: Match | None) -> Page:
    connection, voice = caller.connection, caller.voice
    own, streak = (
        entries.find(connection, str(day), caller.player),
        days.streak(entries.days_played(connection, caller.player), caller.today),
    )
    sections = _results(caller, match, own, day, streak) if match and own else [_way_in(caller, day, own, streak)]
    return page(voice("daily-of", day=day), request, [*sections, _other_days(caller, day)])


def _way_in(caller: Caller, day: date, own: Entry | None, streak: int) -> Section:
    voice, may_play = caller.voice, own.state == "playing" if own else is_playable(caller, day)
    is_unranked = not own.ranked if own else day != caller.today or not is_ranked(caller)
    text = [voice("daily-about")]
    text += [voice("entry-is", progress=progress(voice, own, DAILY_DEALS))] if own else []
    text += [_why_unranked(caller, own)] * (is_unranked and may_play)
    text += [voice("error-day-too-old", count=days.DAYS_KEPT)] * (not own and not may_play)
    text += [voice("daily-streak", count=streak)] * bool(streak)
    buttons = [play_button(caller, str(day), own)] * may_play + (
        [review_button(caller, own)] if own and own.scores else []
    )
    return Section("daily", text=tuple(text), buttons=tuple(buttons))


def _why_unranked(caller: Caller, own: Entry | None) -> str:
    if not is_ranked(caller):
        return caller.voice("unranked-guest")
    return caller.voice("unranked-began-as-guest" if own and own.on_the_day else "unranked-day")


def _results(caller: Caller, match: Match, own: Entry, day: date, streak: int) -> list[Section | None]:
    voice, rival, ranking = (
        caller.voice,
        matches.rival(caller.connection, match.id),
        standings.current(caller.connection, match.id),
    )
    assert rival is not None
    assert ranking is not None
    standing, names = standing_of(caller, match, ranking, own), deal_names(caller, match)
    has_company = standing.field.entrants > 1
    averages = [ranking.field.average(deal) for deal in range(len(names))]
    grid = [
        (name, str(mine), str(theirs), *[voice.decimal(average)] * has_company)
        for name, mine, theirs, average in zip(
            [*names, voice("csv-total")],
            [*own.scores, sum(own.scores)],
            [*rival.scores, sum(rival.scores)],
            [*averages, sum(averages)],
            strict=True,
        )
    ]
    headings = tuple(map(voice, ("csv-round", "column-you", "column-expert", *["column-everybody"] * has_company)))
    text = [voice("daily-result", total=str(sum(own.scores)), rival=str(sum(rival.scores)))]
    text += [
        voice("place-is" if standing.counts else "place-would-be", place=standing.place, count=standing.field.entrants)
    ] * has_company
    text += [_why_unranked(caller, own)] * (not own.ranked)
    text += [voice("daily-streak", count=streak)] * bool(streak)
    share = Link(voice("daily-share"), "/#page/daily", _line_to_share(caller, day, own, rival, streak))
    return [
        Section("daily", text=tuple(text), grid=(headings, *grid), link=share, buttons=(review_button(caller, own),)),
        Section("parted", voice("parted-title"), tuple(_partings(caller, match, own, rival))),
        _friends(caller, own),
        _leaders(caller, match, ranking) if has_company else None,
    ]


def _line_to_share(caller: Caller, day: date, own: Entry, rival: Attempt, streak: int) -> str:
    """It names no contract, no score and no deal."""
    gaps = [mine - theirs for mine, theirs in zip(own.scores, rival.scores, strict=True)]
    counts = {"better": sum(gap < 0 for gap in gaps), "level": gaps.count(0), "worse": sum(gap > 0 for gap in gaps)}
    line = caller.voice("daily-line", day=day, **counts)
    return f"{line} {caller.voice('daily-streak', count=streak)}" if streak > 1 and own.on_the_day else line


def _partings(caller: Caller, match: Match, own: Entry, rival: Attempt) -> list[str]:
    voice, played = caller.voice, games.read(caller.connection, own.code)
    assert played is not None
    sheet, lines = match.setup.blank, []
    for name, own_round, entry, theirs in zip(
        deal_names(caller, match), played.game.rounds, played.game.sheet.entries, rival.moves, strict=True
    ):
        if parted := parting(sheet, own_round, theirs):
            view = parted.game.view(SEAT)
            moves = {
                "own": the_move(voice, match.setup.names, view, parted.own),
                "other": the_move(voice, match.setup.names, view, parted.other),
            }
            trick = len(view.round.tricks) + 1 if view.round else 0
            lines.append(voice("parted-card" if trick else "parted-choice", deal=name, trick=trick, **moves))
        else:
            lines.append(voice("parted-never", deal=name))
        sheet = sheet.with_round(*entry)
    return lines


def _friends(caller: Caller, own: Entry) -> Section:
    friends = relations.friends_of(caller.connection, [caller.player]).get(caller.player, [])
    theirs = [
        each for each in entries.of_players(caller.connection, own.match, friends).values() if each.state == "finished"
    ]
    best = sorted(theirs, key=lambda each: sum(each.scores))[:_FRIENDS]
    known = caller.contacts(each.player for each in best) if best else {}
    listed = (
        rows.person(
            caller,
            known[each.player],
            detail=caller.voice("total-is" if each.ranked else "total-unranked", total=str(sum(each.scores))),
        )
        for each in best
    )
    return Section("friends", caller.voice("do-friends"), rows=tuple(listed))


def _leaders(caller: Caller, match: Match, ranking: Ranking) -> Section:
    voice, best = caller.voice, standings.page(caller.connection, match.id, 0)[:_LEADERS]
    known = caller.contacts(row.player for row in best)
    grid = [(caller.name_of(known[row.player]), str(row.place), str(row.total)) for row in best if row.player in known]
    headings = voice("column-player"), voice("column-place"), voice("csv-total")
    return Section(
        "leaders",
        voice("leaders-title"),
        (voice("count-entrants", count=ranking.field.entrants),),
        grid=(headings, *grid),
    )


def _other_days(caller: Caller, shown: date) -> Section:
    """Today, and the week before the day that is shown."""
    earlier = (shown - timedelta(back) for back in range(1, _DAYS_LISTED + 1) if is_playable(caller, shown))
    listed = [day for day in (caller.today, *earlier) if day != shown and is_playable(caller, day)]
    own = entries.in_matches(caller.connection, caller.player, list(map(str, listed)))
    found = (
        Item(
            str(day),
            caller.voice("day-long", day=day),
            progress(caller.voice, own.get(str(day)), DAILY_DEALS),
            as_data(GetDaily(day)),
        )
        for day in dict.fromkeys(listed)
    )
    return Section("days", caller.voice("other-days-title"), rows=tuple(found))
