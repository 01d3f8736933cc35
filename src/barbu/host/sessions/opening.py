"""Opening a table as a client asked."""

import asyncio

from msgspec.structs import replace

from barbu.host.client import ReplyTo
from barbu.host.host import Host
from barbu.host.limits import LimitError
from barbu.host.sessions.session import Session
from barbu.host.tables.live_table import LiveTable
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.options import HOUSE
from barbu.records.rule_files import rules_in, write_rules
from barbu.rules import DEFAULT_PRESET, PLAYER_COUNTS, InputError
from barbu.store import lobby, people
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.context import TableError
from barbu.table.decide import decide
from barbu.table.options import changed
from barbu.table.policy import TablePolicy


async def open_table(session: Session, reply_to: ReplyTo, request: req.Open, club: str | None = None) -> LiveTable:
    host, player = session.host, reply_to.client.player
    if request.house is not None:
        request = replace(request, house=await tidied(session, request.house))
    events, limit = opening_events(host, player, request, club), host.config.limits.tables_per_player
    if player != people.OWNER and len(await host.store.read(lobby.tables_of, player)) >= limit:
        raise LimitError("too-many-tables", limit=limit)
    await session.location.open(reply_to, events)
    return session.location.table(reply_to.client)


async def tidied(session: Session, house: str) -> str:
    """A long file is read in a thread, so that the table has only a short one to decide on."""
    session.meter_game_read()
    return write_rules(await asyncio.to_thread(rules_in, house))


def opening_events(host: Host, player: str, request: req.Open, club: str | None = None) -> list[ev.Event]:
    """All of the request is decided before anything is stored, so a bad one leaves no table behind."""
    if request.bots not in range(PLAYER_COUNTS[-1]):
        raise InputError("player-count", count=request.bots + 1)
    options, policy = changed(host.config.options, request.options), TablePolicy.ordinary(host.config.seed, club)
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
