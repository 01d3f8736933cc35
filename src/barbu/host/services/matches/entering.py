"""Sitting down to a match: one attempt for each player, begun in one transaction with its table."""

from contextlib import suppress
from datetime import date, timedelta

from barbu.contests import days
from barbu.contests.matches import DAILY_DEALS, DAILY_LEVEL, DAILY_RULES, drawn, table_events
from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, CommunityError, write
from barbu.host.community.matches import is_closed, visible
from barbu.host.host import Host
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables.replies import play_rival
from barbu.protocol.contests import EnterMatch
from barbu.protocol.options import OptionChanges, Options
from barbu.protocol.requests import Join
from barbu.rules import BarbuError, Ruleset
from barbu.store import log
from barbu.store.contests import entries, matches
from barbu.store.contests.matches import Match
from barbu.table.options import changed

router = Router[Session]()


@router.on(EnterMatch, rate="changes")
async def enter(session: Session, reply_to: ReplyTo, request: EnterMatch) -> None:
    host, client = session.host, reply_to.client
    pacing = (
        host.config.options if request.pace is None else changed(host.config.options, OptionChanges(pace=request.pace))
    )
    if await host.store.read(entries.find, request.match, client.player) is None:
        host.check_room()
        session.location.meter_creation(client)
    match, code = await write(session, client, lambda caller: _attempt(caller, host, request.match, pacing))
    await session.location.join(reply_to, Join(code, id=reply_to.id))
    if days.day_of(match.id):
        host.spawn(_prepare_rival(host, match))


def is_ranked(caller: Caller) -> bool:
    """Where there are no accounts, there is nobody to tell from a guest."""
    return caller.profile.has_account or not caller.config.accounts


def check_day(caller: Caller, day: date) -> None:
    if day > caller.today:
        raise CommunityError("day-to-come")


def is_playable(caller: Caller, day: date) -> bool:
    return day >= caller.today - timedelta(days.DAYS_KEPT)


async def _prepare_rival(host: Host, match: Match) -> None:
    """While the entrant plays. If it fails, the page of results tries again."""
    with suppress(BarbuError):
        await host.once(("rival", match.id), lambda: play_rival(host, match))


def _attempt(caller: Caller, host: Host, match_id: str, pacing: Options) -> tuple[Match, str]:
    connection, day = caller.connection, days.day_of(match_id)
    own = entries.find(connection, match_id, caller.player, lock=True)
    if own and own.state == "left":
        raise CommunityError("attempt-used")
    if day and not own:
        _deal_day(caller, host, day)
    match = matches.find(connection, match_id) if day else visible(connection, caller.player, match_id)
    assert match is not None
    if own:
        return match, own.code
    if not day and is_closed(connection, match):
        raise CommunityError("match-closed")
    events = table_events(match.id, match.setup, matches.deal(connection, match.id, 1), caller.player, pacing)
    code, is_today = log.create_asleep(connection, events), day == caller.today
    entries.add(
        connection,
        match.id,
        caller.player,
        code,
        ranked=is_ranked(caller) and (is_today or not day),
        on_the_day=is_today,
    )
    return match, code


def _deal_day(caller: Caller, host: Host, day: date) -> None:
    check_day(caller, day)
    if not is_playable(caller, day):
        raise CommunityError("day-too-old", count=days.DAYS_KEPT)
    if matches.find(caller.connection, str(day)) is None:
        rules = Ruleset.example(DAILY_RULES)
        setup, deals = drawn(rules, rules.usual_table, DAILY_DEALS, DAILY_LEVEL, host.rng)
        matches.create(caller.connection, Match(str(day), None, None, "", days.closing(day), setup), deals)
