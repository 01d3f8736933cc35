"""Opening, joining and leaving tables, and passing commands to the one that a connection is at."""

import asyncio
from typing import get_args

from msgspec.structs import replace

from barbu.host.client import ReplyTo
from barbu.host.host import Host
from barbu.host.limits import LimitError
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables import amendments
from barbu.host.tables.live_table import LiveTable
from barbu.links import table_code
from barbu.narration import answers
from barbu.narration.parsing import read_list
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.options import HOUSE
from barbu.protocol.replies import Description, Done
from barbu.records.rule_files import rules_in, write_rules
from barbu.rules import DEFAULT_PRESET, PLAYER_COUNTS, InputError
from barbu.store import lobby, people
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.context import TableError
from barbu.table.decide import Withdraw, decide
from barbu.table.options import changed
from barbu.table.policy import TablePolicy

router = Router[Session]()

_MOVES = (cmd.Play, cmd.Choose, cmd.Act, cmd.Ready)
_ANSWERED_APART = (*_MOVES, cmd.LoadList, cmd.LoadRules, cmd.Hint)


@router.on(*_MOVES, at_table=True, is_move=True)
@router.on(*(kind for kind in get_args(cmd.Command) if kind not in _ANSWERED_APART), at_table=True)
async def submit(session: Session, reply_to: ReplyTo, command: cmd.Command) -> None:
    await session.location.table(reply_to.client).submit(reply_to, command)


@router.on(cmd.LoadList, at_table=True)
async def load_list(session: Session, reply_to: ReplyTo, request: cmd.LoadList) -> None:
    listed = read_list(reply_to.client.voice, request.list)
    await submit(session, reply_to, cmd.LoadList(",".join(map(str, listed))))


@router.on(cmd.LoadRules, at_table=True)
async def load_rules(session: Session, reply_to: ReplyTo, request: cmd.LoadRules) -> None:
    await submit(session, reply_to, cmd.LoadRules(await _tidied(session, request.house)))


@router.on(req.Open)
async def open_table(session: Session, reply_to: ReplyTo, request: req.Open) -> None:
    host, player = session.host, reply_to.client.player
    if request.house is not None:
        request = replace(request, house=await _tidied(session, request.house))
    events, limit = _opening_events(host, player, request), host.config.limits.tables_per_player
    if player != people.OWNER and len(await host.store.read(lobby.tables_of, player)) >= limit:
        raise LimitError("too-many-tables", limit=limit)
    await session.location.open(reply_to, events)


@router.on(req.Join)
async def join(session: Session, reply_to: ReplyTo, request: req.Join) -> None:
    await session.location.join(reply_to, request)


@router.on(req.StepAway, at_table=True)
async def step_away(session: Session, reply_to: ReplyTo, _: req.StepAway) -> None:
    await session.location.table(reply_to.client).detach(reply_to.client, reply_to)


@router.on(req.LeaveTable)
async def leave_table(session: Session, reply_to: ReplyTo, request: req.LeaveTable) -> Done:
    host, player, code = session.host, reply_to.client.player, table_code(request.code)
    found = await host.find_table(code) if await host.store.read(lobby.is_member, code, player) else None
    if isinstance(found, LiveTable):
        await found.act(Withdraw(player))
    elif found and not found.address:
        raise TableError("table-busy")
    elif found:
        await host.store.write(amendments.withdraw, code, player)
    return Done()


@router.on(req.Recap, at_table=True)
async def recap(session: Session, reply_to: ReplyTo, _: req.Recap) -> None:
    table = session.location.table(reply_to.client)
    table.show(reply_to, table.recap)


@router.on(req.Describe, at_table=True)
async def describe(session: Session, reply_to: ReplyTo, request: req.Describe) -> Description:
    scene = session.location.table(reply_to.client).scene(reply_to.client)
    return Description(answers.any_contract(scene, request.contract))


async def _tidied(session: Session, house: str) -> str:
    """A long file is read in a thread, so that the table has only a short one to decide on."""
    session.meter_game_read()
    return write_rules(await asyncio.to_thread(rules_in, house))


def _opening_events(host: Host, player: str, request: req.Open) -> list[ev.Event]:
    """All of the request is decided before anything is stored, so a bad one leaves no table behind."""
    if request.bots not in range(PLAYER_COUNTS[-1]):
        raise InputError("player-count", count=request.bots + 1)
    options, policy = changed(host.config.options, request.options), TablePolicy.ordinary(host.config.seed)
    if policy.solo and options.public:
        raise TableError("table-solo")
    if request.house is not None and request.list is not None:
        raise InputError("list-with-rules")
    if options.rules == HOUSE:
        if request.house is None:
            raise TableError("no-house-rules")
        options = replace(options, rules=DEFAULT_PRESET)
    events: list[ev.Event] = [ev.Opened(player, options, policy), ev.Sat(0, player)]
    commands: list[cmd.Command] = [cmd.AddBot(request.level)] * request.bots
    if request.house is not None:
        commands.append(cmd.LoadRules(request.house))
    if request.list is not None:
        commands.append(cmd.LoadList(request.list))
    if request.start:
        commands.append(cmd.Start())
    for command in commands:
        events += decide(load(events), player, command, host.context([player]))
    return events
