"""Setting a duplicate match, and its pages."""

import asyncio
from functools import partial
from itertools import zip_longest

from barbu.bots.levels import check_level
from barbu.contests import days
from barbu.contests.matches import drawn
from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, CommunityError, page, read, reads, write, writes
from barbu.host.community.match_form import LONGEST_DAYS, new_match
from barbu.host.community.matches import is_closed, is_done, match_rows, progress, title_of, visible
from barbu.host.community.membership import as_member, listeners
from barbu.host.news import as_data
from barbu.host.services.matches.entering import is_ranked
from barbu.host.services.matches.results import deal_names, play_button, refresh, review_button, standing_of
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import SECRET_CODE_LENGTH, new_code
from barbu.narration import games
from barbu.narration.names import level_name
from barbu.protocol import contests as ask
from barbu.protocol.pages import Button, Item, Link, Section
from barbu.protocol.replies import Done, Page
from barbu.records.rule_files import rules_in
from barbu.rules import InputError, Ruleset
from barbu.store import clock
from barbu.store.contests import entries, matches, standings
from barbu.store.contests.entries import Entry
from barbu.store.contests.matches import Match
from barbu.store.contests.standings import Ranking
from barbu.table.events import Dealt
from barbu.text import checked_title

router = Router[Session]()

_MATCHES_LISTED = 30


@reads(router, ask.GetMatches)
def own_matches(caller: Caller, request: ask.GetMatches) -> Page:
    voice, listed = caller.voice, matches.of_player(caller.connection, caller.player, _MATCHES_LISTED)
    text = (voice("matches-about"), *[voice("matches-need-account")] * (not is_ranked(caller)))
    about = Section("about", text=text, buttons=(new_match(caller),) if is_ranked(caller) else ())
    return page(voice("matches-title"), request, [about, Section("matches", rows=match_rows(caller, listed))])


@router.on(ask.CreateMatch, rate="changes")
async def create(session: Session, reply_to: ReplyTo, request: ask.CreateMatch) -> None:
    host, client = session.host, reply_to.client
    session.meter_game_read()
    rules = (
        await asyncio.to_thread(rules_in, request.house) if request.house.strip() else Ruleset.example(request.rules)
    )
    rules.check_size(request.players)
    check_level(request.level)
    title = checked_title(request.title) if request.title.strip() else ""
    closes_at = days.moment(request.closing_day, request.closing_hour, client.utc_offset)
    if not 0 < closes_at - host.store.clocks.wall() <= (LONGEST_DAYS + 1) * clock.DAY:
        raise InputError("closing-time", count=LONGEST_DAYS)
    host.meters.heavy.take(client.player, host.clock.time())
    setup, deals = await asyncio.to_thread(drawn, rules, request.players, request.deals, request.level, host.rng)
    match = Match(new_code(SECRET_CODE_LENGTH), client.player, request.club or None, title, closes_at, setup)
    await write(session, client, partial(_set, match=match, deals=deals), reply_to)


@writes(router, ask.DeleteMatch)
def delete(caller: Caller, request: ask.DeleteMatch) -> Done:
    if visible(caller.connection, caller.player, request.match).organiser != caller.player:
        raise CommunityError("organiser-only")
    if not matches.remove_if_unplayed(caller.connection, request.match):
        raise CommunityError("match-entered")
    return caller.done("match-deleted")


@router.on(ask.GetMatch, ask.GetMatchDeal, ask.GetEntrant, rate="pages")
async def show(session: Session, reply_to: ReplyTo, request: ask.GetMatch | ask.GetMatchDeal | ask.GetEntrant) -> Page:
    def find(caller: Caller) -> tuple[Match, bool]:
        match = visible(caller.connection, caller.player, request.match)
        return match, is_done(caller.connection, match, entries.find(caller.connection, match.id, caller.player))

    def draw(caller: Caller) -> Page:
        ranking = standings.current(caller.connection, match.id) if done else None
        if isinstance(request, ask.GetMatch):
            return _match_page(caller, request, match, ranking)
        if ranking is None:
            raise CommunityError("play-first")
        if isinstance(request, ask.GetMatchDeal):
            return _deal_page(caller, request, match, ranking)
        return _entrant_page(caller, request, match, ranking)

    match, done = await read(session, reply_to.client, find)
    if done:
        await refresh(session.host, match)
    return await read(session, reply_to.client, draw)


def _set(caller: Caller, match: Match, deals: list[Dealt]) -> Page:
    caller.check_may_speak()
    if not is_ranked(caller):
        raise CommunityError("account-needed")
    if match.club:
        membership = as_member(caller, match.club)
        caller.signal("club-match", listeners(caller, membership), club_name=membership.club.name, match=match.id)
    matches.create(caller.connection, match, deals)
    return _match_page(caller, ask.GetMatch(match.id), match, None)


def _match_page(caller: Caller, request: ask.GetMatch, match: Match, ranking: Ranking | None) -> Page:
    """With no ranking, the caller has deals left to play."""
    voice, setup, own = caller.voice, match.setup, entries.find(caller.connection, match.id, caller.player)
    rules, closed, closing = (
        setup.chosen_rules,
        is_closed(caller.connection, match),
        days.local_time(match.closes_at, caller.utc_offset),
    )
    text = [
        voice(
            "match-facts",
            game=games.title(voice, rules),
            count=setup.started.rounds,
            bots=setup.players - 1,
            level=level_name(voice, setup.level),
        ),
        *games.differences(voice, rules, setup.players),
        voice("match-closed-at" if closed else "match-closes-at", day=closing.date(), time=f"{closing:%H:%M}"),
        *([voice("entry-is", progress=progress(voice, own, setup.started.rounds))] if own else []),
    ]
    buttons = []
    if ranking is None:
        text += [
            voice("match-too-late" if closed else "match-one-attempt"),
            *[voice("unranked-guest")] * (not is_ranked(caller)),
        ]
        buttons.append(play_button(caller, match.id, own))
    if match.organiser == caller.player and own is None and not closed:
        buttons.append(
            caller.button("do-delete-match", ask.DeleteMatch(match.id), warning=voice("delete-match-warning"))
        )
    sections: list[Section | None] = [
        Section(
            "match", text=tuple(text), link=Link(voice("match-link"), f"/?match={match.id}"), buttons=tuple(buttons)
        )
    ]
    if ranking:
        sections += [
            _card(caller, match, ranking, own) if own and own.scores else None,
            _standings(caller, request, match, ranking),
        ]
        deals = (
            Item(str(number), name, opens=as_data(ask.GetMatchDeal(match.id, number)))
            for number, name in enumerate(deal_names(caller, match), 1)
        )
        sections.append(Section("deals", voice("deals-title"), rows=tuple(deals) if ranking.field.entrants else ()))
    return page(title_of(voice, match), request, sections)


def _standings(caller: Caller, request: ask.GetMatch, match: Match, ranking: Ranking) -> Section:
    voice, listed, size = (
        caller.voice,
        standings.page(caller.connection, match.id, request.page),
        ranking.field.entrants,
    )
    known = caller.contacts(row.player for row in listed)
    rows = (
        Item(
            row.player,
            f"{row.place}. {caller.name_of(known[row.player])}",
            voice("entrant-figures", percent=voice.decimal(row.merit), total=str(row.total)),
            as_data(ask.GetEntrant(match.id, row.player)),
        )
        for row in listed
        if row.player in known
    )
    turns = {"do-previous-page": request.page - 1, "do-next-page": request.page + 1}
    buttons = (
        Button(voice(key), as_data(ask.GetMatch(match.id, to)))
        for key, to in turns.items()
        if 0 <= to * standings.PAGE < size
    )
    state = voice("standings-final" if is_closed(caller.connection, match) else "standings-so-far")
    text = voice("count-entrants", count=size), state, voice("matchpoints-method")
    return Section("standings", voice("pad-do-standings"), text, tuple(rows), buttons=tuple(buttons))


def _card(caller: Caller, match: Match, ranking: Ranking, entry: Entry) -> Section:
    """One entrant's deals, with the matchpoints of each."""
    voice, (field, merit, place, counts) = caller.voice, standing_of(caller, match, ranking, entry)
    scores = entry.scores[: entry.in_time] if counts else entry.scores
    grid = [
        (
            name,
            voice("deal-missed") if score is None else str(score),
            voice.decimal(0 if score is None else field.percent(field.matchpoints(deal, score))),
            voice.decimal(field.average(deal)),
        )
        for deal, (name, score) in enumerate(zip_longest(deal_names(caller, match), scores))
    ]
    headings = tuple(map(voice, ("column-deal", "column-points", "column-matchpoints", "column-everybody")))
    text = (
        voice("place-is" if counts else "place-would-be", place=place, count=field.entrants),
        voice("percent-is", percent=voice.decimal(merit)),
    )
    is_own = entry.player == caller.player
    buttons = (review_button(caller, entry),) if is_own or is_closed(caller.connection, match) else ()
    return Section("card", voice("own-result-title") if is_own else "", text, grid=(headings, *grid), buttons=buttons)


def _deal_page(caller: Caller, request: ask.GetMatchDeal, match: Match, ranking: Ranking) -> Page:
    voice, field, deal = caller.voice, ranking.field, request.deal - 1
    if not 0 <= deal < len(field.tallies):
        raise InputError("no-such-round", count=len(field.tallies))
    grid = [
        (str(score), str(count), voice.decimal(field.percent(field.matchpoints(deal, score))))
        for score, count in sorted(field.tallies[deal].items(), key=lambda each: field.sign * each[0])
    ]
    headings = tuple(map(voice, ("column-points", "column-entrants", "column-matchpoints")))
    back = caller.button("do-to-match", ask.GetMatch(match.id))
    return page(deal_names(caller, match)[deal], request, [Section("deal", grid=(headings, *grid), buttons=(back,))])


def _entrant_page(caller: Caller, request: ask.GetEntrant, match: Match, ranking: Ranking) -> Page:
    entry = entries.find(caller.connection, match.id, request.player)
    if not (entry and entry.ranked and standings.counts(match, entry.in_time, clock.now(caller.connection))):
        raise CommunityError("nobody-such")
    name = caller.name_of(caller.contacts([entry.player])[entry.player])
    back = Section("back", buttons=(caller.button("do-to-match", ask.GetMatch(match.id)),))
    return page(name, request, [_card(caller, match, ranking, entry), back])
