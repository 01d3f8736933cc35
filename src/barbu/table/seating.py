"""Decisions on who sits where, and who stands in."""

from collections.abc import Sequence
from math import ceil

from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.table import events as ev
from barbu.table import master
from barbu.table.context import IDLE_MASTER_SECONDS, IDLE_SECONDS, Context, TableError
from barbu.table.programs import is_program
from barbu.table.state import BOT_NAMES, Room, TableState


def seat_of(room: Room, player: str) -> int:
    seat = room.seat_of(player)
    if seat is None:
        raise TableError("not-seated")
    return seat


def arrive(state: TableState, player: str, watch: bool) -> list[ev.Event]:
    room = state.room
    if room.closed:
        raise TableError("table-closed")
    if player in room.banned:
        raise TableError("banned-from-table")
    if room.policy.solo and player != room.master:
        raise TableError("table-solo")
    if player in room.unaware:
        return [ev.RemovalTold(player)]
    if room.seat_of(player) is not None or player == room.lender:
        return come_back(room, player)
    can_sit = state.game is None and len(room.seats) < room.most_seats and player not in room.watchers
    return sit(room, player) if can_sit and not (watch or room.policy.matched) else []


def sit(room: Room, player: str) -> list[ev.Event]:
    if room.seat_of(player) is not None:
        raise TableError("already-seated")
    check_may_sit(room, player)
    return [ev.Sat(_free_seat(room), player)]


def check_may_sit(room: Room, player: str) -> None:
    if room.is_contested and is_program(player):
        raise TableError("rated-own-bot")


def come_back(room: Room, player: str) -> list[ev.Event]:
    """Whatever was held for this person in their absence is theirs again."""
    events: list[ev.Event] = []
    if player == room.lender and room.seat_of(player) is None:
        kept = (index for index, seat in enumerate(room.seats) if seat.lent and not seat.gone)
        events += [taking(room, index, player) for index in kept]
    elif room.seats[seat := seat_of(room, player)].stand_in:
        events.append(ev.Returned(seat))
    return events + master.take_back(room, player)


def taking(room: Room, seat: int, player: str) -> ev.Sat:
    return ev.Sat(seat, player, room.seats[seat].bot_name, room.seats[seat].player or "")


def add_bot(room: Room, level: str, levels: Sequence[str]) -> list[ev.Event]:
    if level not in levels:
        raise InputError("unknown-level", text=excerpt(level), levels=levels)
    return [_bot(room, _free_seat(room), level)]


def remove_bot(room: Room, seat: int | None) -> list[ev.Event]:
    if not room.bot_seats or seat not in (None, *room.bot_seats):
        raise TableError("no-bot-there")
    seat = room.bot_seats[-1] if seat is None else seat
    return [ev.BotRemoved(seat, room.seats[seat].bot_name)]


def check_known(room: Room, player: str, context: Context) -> None:
    if not (player in room.members or player in context.present or player in context.names):
        raise TableError("no-such-player")


def depart(state: TableState, player: str, reason: ev.Departure, context: Context) -> list[ev.Event]:
    room, seat = state.room, state.room.seat_of(player)
    check_known(room, player, context)
    events: list[ev.Event] = [ev.Departed(player, reason, reason == "removed" and player not in context.present)]
    others = [other for other in room.people if other != player]
    plays = seat is not None and state.in_game
    if not others and (plays or room.members == (player,)):
        return [*events, ev.Closed()]
    if seat is not None and plays:
        events.append(_bot(room, seat, context.default_level))
    if player == room.master:
        events.append(master.passing(room, master.heir(room, context.present) or room.lender or others[0]))
    return events


def succeed(state: TableState, former: str, player: str, context: Context) -> list[ev.Event]:
    """Two identities have turned out to be one person, who goes on as ``player``."""
    room, seat = state.room, state.room.seat_of(former)
    if room.closed or former not in room.members:
        return []
    if player in room.banned:
        return depart(state, former, "left", context)
    events: list[ev.Event] = [ev.RemovalTold(player)] if player in room.unaware else []
    if seat is not None and room.seat_of(player) is None:
        events.append(taking(room, seat, player))
    elif seat is not None:
        events += [ev.Departed(former, "left"), *([_bot(room, seat, context.default_level)] if state.in_game else [])]
    if former in (room.master, room.lender):
        events.append(ev.MasterChanged(player, lent=former != room.owner))
    return events


def vote(state: TableState, voter: str, seat: int | None, context: Context) -> list[ev.Event]:
    """More than half of the other people who are playing must agree."""
    room = state.room
    if seat is not None and seat not in range(len(room.seats)):
        raise InputError("no-such-seat")
    player = room.master if seat is None else room.seats[seat].player
    if voter not in room.active:
        raise TableError("not-seated")
    if player is None or player == voter or player not in awaited(state):
        raise TableError("not-awaited")
    patience = IDLE_SECONDS if state.in_game and not room.hold else IDLE_MASTER_SECONDS
    if room.options.rated:
        patience = room.options.clock
    if context.waited < patience:
        raise TableError("not-idle-yet", seconds=ceil(patience - context.waited))
    electors = {other for other in room.active if other in context.present and other != player}
    in_favour = {who for who, whom in room.votes if whom == player and who in electors} | {voter}
    events: list[ev.Event] = [] if (voter, player) in room.votes else [ev.Voted(voter, player)]
    if 2 * len(in_favour) > len(electors):
        if state.in_game and player in room.active:
            events.append(ev.StoodIn(seat_of(room, player), "voted"))
        if player == room.master:
            events.append(ev.MasterChanged(master.heir(room, context.present) or voter, lent=True))
    return events


def awaited(state: TableState) -> list[str]:
    """The people without whom the table cannot go on."""
    room, game = state.room, state.game
    if game is None or game.is_over or room.hold:
        return [room.master]
    if game.turn is None:
        return [player for player in room.active if room.seat_of(player) not in room.ready]
    return [player for player in room.active if room.seat_of(player) == game.turn]


def _free_seat(room: Room) -> int:
    if len(room.seats) >= room.most_seats:
        raise TableError("table-full", limit=room.most_seats)
    return len(room.seats)


def _bot(room: Room, seat: int, level: str) -> ev.BotSeated:
    taken = {other.bot_name for other in room.seats}
    return ev.BotSeated(seat, level, next(name for name in BOT_NAMES if name not in taken))
