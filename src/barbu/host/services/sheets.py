"""Keeping score sheets for real cards, and reading them by their links."""

import asyncio
from functools import partial

from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, CommunityError, reads, write, writes
from barbu.host.community.sheets import after_change, check_keeper, existing
from barbu.host.limits import LimitError
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration import scorepad
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol import sheets as ask
from barbu.protocol.replies import Done, SavedSheet, Sheets
from barbu.protocol.sheets import KeptSheet, ListedSheet
from barbu.scorepad.checks import checked_sheet
from barbu.scorepad.merging import merged
from barbu.scorepad.scoring import scoresheet_of
from barbu.store.community import sheets
from barbu.store.community.sheets import Stored, Summary
from barbu.views.sheet_plan import sheet_plan

router = Router[Session]()


@router.on(ask.SaveSheet, rate="changes")
async def save(session: Session, reply_to: ReplyTo, request: ask.SaveSheet) -> None:
    host, client = session.host, reply_to.client
    if await host.store.read(sheets.find, request.sheet) is None:
        host.meters.creations.take(session.origin.address, host.clock.time())
    # Rules are read and worded here, so that the store's one writer finds them cached.
    mine = await asyncio.to_thread(checked_sheet, request.content)
    await asyncio.to_thread(sheet_plan, client.voice, mine.rules, len(mine.names))
    await write(session, client, partial(_merge_in, request=request, mine=mine), reply_to)


@reads(router, ask.GetSheet)
def get(caller: Caller, request: ask.GetSheet) -> SavedSheet | Done:
    stored = existing(caller, request.sheet)
    if request.version and not stored.has_had(request.version):
        raise CommunityError("sheet-behind")
    return Done() if stored.version == request.version else _reply(caller, stored, stored.content)


@reads(router, ask.GetSheets)
def own(caller: Caller, _: ask.GetSheets) -> Sheets:
    listed = [
        ListedSheet(sheet, version, about.titles[caller.voice.lang], about.names, about.played, about.rounds, updated)
        for sheet, _keeper, version, updated, about in sheets.of_player(caller.connection, caller.player)
    ]
    return Sheets(listed, sheets.deleted_by(caller.connection, caller.player))


@writes(router, ask.DeleteSheet)
def delete(caller: Caller, request: ask.DeleteSheet) -> Done:
    check_keeper(caller, stored := existing(caller, request.sheet, lock=True))
    if stored.version != request.version:
        raise CommunityError("sheet-changed")
    sheets.remove(caller.connection, stored.id)
    return caller.done("pad-deleted")


def _merge_in(caller: Caller, request: ask.SaveSheet, mine: KeptSheet) -> SavedSheet:
    check_keeper(caller, stored := sheets.claim(caller.connection, request.sheet, caller.player))
    if not stored.version:
        if sheets.count_of(caller.connection, caller.player) >= caller.limits.sheets_per_player:
            raise LimitError("too-many-sheets", limit=caller.limits.sheets_per_player)
        return _put(caller, stored, mine)
    if not stored.body:
        raise CommunityError("sheet-deleted")
    theirs = stored.content
    if (mine.rules, len(mine.names), mine.first) != (theirs.rules, len(theirs.names), theirs.first):
        raise CommunityError("pad-misfit")
    # A server that was restored from a backup may never have had the base. What it lacks was not undone.
    base = request.base if request.base and stored.has_had(request.base.version) else None
    prefer = request.prefer if request.seen == stored.version else None
    merge = merged(base, mine, theirs, mine_wins=prefer == "mine")
    if not prefer and (conflicts := scorepad.conflicts(caller.voice, merge, mine, theirs)):
        return _reply(caller, stored, theirs, conflicts)
    if merge.sheet == theirs:
        return _reply(caller, stored, theirs)
    after_change(caller, stored, scoresheet_of(theirs), scoresheet_of(merge.sheet))
    return _put(caller, stored, merge.sheet)


def _put(caller: Caller, stored: Stored, content: KeptSheet) -> SavedSheet:
    blank = scoresheet_of(content, 0)
    titles = {lang: scorepad.title(Voice.of(lang), blank.rules) for lang in LANGUAGES}
    summary = Summary(titles, content.names, len(content.rounds), blank.length)
    return _reply(caller, sheets.put(caller.connection, stored, content, summary), content)


def _reply(caller: Caller, stored: Stored, content: KeptSheet, conflicts: tuple[str, ...] = ()) -> SavedSheet:
    plan = sheet_plan(caller.voice, content.rules, len(content.names))
    return SavedSheet(stored.id, stored.version, content, plan, stored.keeper == caller.player, conflicts)
