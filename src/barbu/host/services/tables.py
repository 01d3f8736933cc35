"""The first events of a new table."""

from barbu.host.host import Host
from barbu.protocol import commands as cmd
from barbu.protocol.options import changed
from barbu.protocol.requests import Open
from barbu.rules import PLAYER_COUNTS, InputError
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.context import TableError
from barbu.table.decide import decide


def opening_events(host: Host, player: str, request: Open) -> list[ev.Event]:
    """All of the request is decided before anything is stored, so a bad one leaves no table behind."""
    if request.bots not in range(PLAYER_COUNTS[-1]):
        raise InputError("player-count", count=request.bots + 1)
    options, seed = changed(host.config.options, request.options), host.config.seed
    if seed is not None and options.public:
        raise TableError("table-solo")
    events: list[ev.Event] = [ev.Opened(player, options, seed), ev.Sat(0, player)]
    commands: list[cmd.Command] = [cmd.AddBot(request.level)] * request.bots
    if request.list is not None:
        commands.append(cmd.LoadList(request.list))
    if request.start:
        commands.append(cmd.Start())
    for command in commands:
        events += decide(load(events), player, command, host.context([player]))
    return events
