"""Finding a game: waiting for a preset with others, and being given a rated table."""

from functools import partial

from barbu.bots.levels import check_level
from barbu.contests.matchmaking import company, full_table, table_events
from barbu.host.client import ReplyTo
from barbu.host.community import rows
from barbu.host.community.caller import Caller, CommunityError, page, read, write, writes
from barbu.host.community.match_form import levels
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.games import minutes
from barbu.protocol import contests as ask
from barbu.protocol.options import OptionChanges
from barbu.protocol.pages import Item, Section
from barbu.protocol.replies import Done, Page
from barbu.protocol.requests import Join, Open
from barbu.rules import PRESETS, Ruleset
from barbu.rules.presets import USUAL_TABLE, find_preset
from barbu.store import clock, lobby, log
from barbu.store.contests import queue, ratings
from barbu.store.contests.queue import Place

router = Router[Session]()


@router.on(ask.GetQueue, rate="pages")
async def show(session: Session, reply_to: ReplyTo, request: ask.GetQueue) -> Page:
    """Somebody who comes back online can fill a table too, and only this request would notice."""
    if preset := await read(session, reply_to.client, _can_be_seated):
        await write(session, reply_to.client, partial(_seat_full_table, preset=preset))
    return await read(session, reply_to.client, lambda caller: _page(caller, request))


@writes(router, ask.JoinQueue, "calls")
def join(caller: Caller, request: ask.JoinQueue) -> Done:
    preset, own = find_preset(request.preset).name, queue.find(caller.connection, caller.player)
    if caller.config.seed is not None:
        raise CommunityError("rated-seeded")
    queue.lock(caller.connection, preset)
    if not (own and own.preset == preset and own.code is None):
        queue.join(caller.connection, caller.player, preset)
    _seat_full_table(caller, preset)
    own = queue.find(caller.connection, caller.player)
    return Done(" ".join(_wait(caller, own)) if own and own.code is None else "")


@writes(router, ask.LeaveQueue)
def leave(caller: Caller, _: ask.LeaveQueue) -> Done:
    queue.leave(caller.connection, caller.player)
    return caller.done("queue-left")


@router.on(ask.FillSeats, rate="calls")
async def fill(session: Session, reply_to: ReplyTo, request: ask.FillSeats) -> None:
    def table(caller: Caller) -> str:
        if own := queue.find(caller.connection, caller.player):
            queue.lock(caller.connection, own.preset)
        if (own := queue.find(caller.connection, caller.player)) is None:
            raise CommunityError("not-waiting")
        return own.code or _seat(caller, _company(caller, own.preset), own.preset, request.level, is_going=True)

    check_level(request.level)
    session.host.check_room()
    code = await write(session, reply_to.client, table)
    await session.location.join(reply_to, Join(code, id=reply_to.id))


def _waiting(caller: Caller, preset: str) -> tuple[list[str], set[tuple[str, str]]]:
    people = queue.waiting(caller.connection, preset, caller.viewer.nodes, caller.player)
    return people, queue.blocks_among(caller.connection, [*people, caller.player]) if people else set()


def _company(caller: Caller, preset: str) -> list[str]:
    return company(caller.player, *_waiting(caller, preset), USUAL_TABLE)


def _can_be_seated(caller: Caller) -> str | None:
    own = queue.find(caller.connection, caller.player)
    return own.preset if own and not own.code and full_table(*_waiting(caller, own.preset), USUAL_TABLE) else None


def _seat_full_table(caller: Caller, preset: str) -> None:
    queue.lock(caller.connection, preset)
    if people := full_table(*_waiting(caller, preset), USUAL_TABLE):
        queue.note_wait(caller.connection, preset, people)
        _seat(caller, people, preset, caller.config.level)


def _seat(caller: Caller, people: list[str], preset: str, level: str, *, is_going: bool = False) -> str:
    code = log.create_asleep(caller.connection, table_events(people, preset, USUAL_TABLE, level, caller.config.options))
    queue.seat(caller.connection, people, code)
    caller.signal("game-found", [each for each in people if not (is_going and each == caller.player)], code=code)
    return code


def _wait(caller: Caller, own: Place) -> list[str]:
    voice, usual = caller.voice, queue.usual_wait(caller.connection, own.preset)
    waited = int(clock.now(caller.connection) - own.since) // 60
    return [
        voice(
            "queue-waiting",
            game=voice(f"preset-{own.preset}"),
            here=len(_company(caller, own.preset)),
            seats=USUAL_TABLE,
        ),
        *[voice("queue-waited", count=waited)] * bool(waited),
        voice("queue-no-estimate") if usual is None else voice("queue-estimate", count=max(1, round(usual / 60))),
    ]


def _page(caller: Caller, request: ask.GetQueue) -> Page:
    voice, own = caller.voice, queue.find(caller.connection, caller.player)
    is_rated = ratings.is_rated(caller.player, has_account=caller.profile.has_account)
    about = Section("about", text=(voice("queue-about"), *[voice("ratings-need-account")] * (not is_rated)))
    if own and own.code is None:
        level = caller.field("field-level", "level", "choice", value=caller.config.level, values=levels(voice))
        buttons = (
            caller.button("do-meanwhile", Open(OptionChanges(rules=own.preset), bots=USUAL_TABLE - 1, start=True)),
            caller.button("do-fill-seats", ask.FillSeats(), level),
            caller.button("do-leave-queue", ask.LeaveQueue()),
        )
        return page(
            voice("queue-title"), request, [Section("waiting", text=tuple(_wait(caller, own)), buttons=buttons), about]
        )
    given = lobby.with_codes(caller.connection, [own.code]) if own and own.code else []
    ready = (
        rows.table(caller, each, title=voice("queue-ready"))
        for each in given
        if each.listing.status == "setup" and caller.player in each.listing.members
    )
    offered = (
        Item(
            preset,
            voice(f"preset-{preset}"),
            voice(
                "queue-row",
                count=len(_company(caller, preset)) - 1,
                minutes=minutes(Ruleset.example(preset), USUAL_TABLE),
            ),
            buttons=(caller.button("do-join-queue", ask.JoinQueue(preset)),),
        )
        for preset in PRESETS
    )
    return page(
        voice("queue-title"),
        request,
        [Section("ready", rows=tuple(ready)), about, Section("games", rows=tuple(offered))],
    )
