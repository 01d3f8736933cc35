"""Decisions on who sits where, who stands in and who is master."""

from collections.abc import Collection
from math import ceil

from barbu.bots import LEVELS
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.table import events as ev
from barbu.table.context import IDLE_MASTER_SECONDS, IDLE_SECONDS, Context, TableError
from barbu.table.state import BOT_NAMES, MOST_SEATS, Room, TableState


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
    if state.solo and player != room.master:
        raise TableError("table-solo")
    if room.seat_of(player) is not None:
        return come_back(room, player)
    can_sit = state.game is None and len(room.seats) < MOST_SEATS and player not in room.watchers
    return sit(room, player) if can_sit and not watch else []


def sit(room: Room, player: str) -> list[ev.Event]:
    if room.seat_of(player) is not None:
        raise TableError("already-seated")
    return [ev.Sat(_free_seat(room), player)]


def come_back(room: Room, player: str) -> list[ev.Event]:
    seat = seat_of(room, player)
    return [ev.Returned(seat)] if room.seats[seat].stand_in else []


def add_bot(room: Room, level: str) -> list[ev.Event]:
    if level not in LEVELS:
        raise InputError("unknown-level", text=excerpt(level), levels=LEVELS)
    return [_bot(room, _free_seat(room), level)]


def remove_bot(room: Room, seat: int | None) -> list[ev.Event]:
    seat = _bot_seat(room, seat, default=-1)
    return [ev.BotRemoved(seat, room.seats[seat].bot_name)]


def depart(state: TableState, player: str, reason: ev.Departure, context: Context) -> list[ev.Event]:
    room, seat = state.room, state.room.seat_of(player)
    if seat is None and player != room.master and player not in context.present:
        raise TableError("no-such-player")
    events: list[ev.Event] = [ev.Departed(player, reason)]
    others = [other for other in room.people if other != player]
    if not others and (player == room.master or (seat is not None and state.in_game)):
        return [*events, ev.Closed()]
    if seat is not None and state.in_game:
        events.append(_bot(room, seat, context.default_level))
    if player == room.master:
        events.append(ev.MasterChanged(heir(room, context.present) or others[0]))
    return events


def master_is_away(room: Room, present: Collection[str]) -> bool:
    return room.master not in present or any(seat.stand_in and seat.player == room.master for seat in room.seats)


def heir(room: Room, present: Collection[str]) -> str | None:
    """The next person round the table who is there to be master. Never a spectator, who could take the game over."""
    after = room.seat_of(room.master) or 0
    in_order = (seat.player for seat in room.seats[after:] + room.seats[:after])
    candidates = {player for player in room.active if player in present} - {room.master}
    return next((player for player in in_order if player in candidates), None)


def hand_over(room: Room, player: str) -> list[ev.Event]:
    if player not in room.people:
        raise TableError("master-needs-seat")
    return [ev.MasterChanged(player)] if player != room.master else []


def ask_seat(state: TableState, player: str, seat: int | None) -> list[ev.Event]:
    room = state.room
    if room.seat_of(player) is not None:
        raise TableError("already-seated")
    if seat is None:
        seat = next((held for held in room.bot_seats if (player, held) in room.hands_seen), None)
    seat = _bot_seat(room, seat, default=0)
    _check_unseen(state, player, seat)
    if player == room.master:
        return [ev.Sat(seat, player, room.seats[seat].bot_name)]
    return [ev.SeatAsked(player, seat)] if (player, seat) not in room.seat_requests else []


def answer_seat(state: TableState, player: str, accept: bool) -> list[ev.Event]:
    seat = dict(state.room.seat_requests).get(player)
    if seat is None:
        raise TableError("no-seat-request")
    if not accept:
        return [ev.SeatRefused(player)]
    _check_unseen(state, player, seat)
    return [ev.Sat(seat, player, state.room.seats[seat].bot_name)]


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
    if context.waited < patience:
        raise TableError("not-idle-yet", seconds=ceil(patience - context.waited))
    electors = {other for other in room.active if other in context.present and other != player}
    in_favour = {who for who, whom in room.votes if whom == player and who in electors} | {voter}
    events: list[ev.Event] = [] if (voter, player) in room.votes else [ev.Voted(voter, player)]
    if 2 * len(in_favour) > len(electors):
        if state.in_game and player in room.active:
            events.append(ev.StoodIn(seat_of(room, player), "voted"))
        if player == room.master:
            events.append(ev.MasterChanged(heir(room, context.present) or voter))
    return events


def awaited(state: TableState) -> list[str]:
    """The people without whom the table cannot go on."""
    room, game = state.room, state.game
    if game is None or game.is_over or room.hold:
        return [room.master]
    if game.turn is None:
        return [player for player in room.active if room.seat_of(player) not in room.ready]
    return [player for player in room.active if room.seat_of(player) == game.turn]


def _check_unseen(state: TableState, player: str, seat: int) -> None:
    seen_another = any(who == player and held != seat for who, held in state.room.hands_seen)
    if seen_another and state.stage in ("choosing", "playing"):
        raise TableError("seen-another-hand")


def _free_seat(room: Room) -> int:
    if len(room.seats) >= MOST_SEATS:
        raise TableError("table-full", limit=MOST_SEATS)
    return len(room.seats)


def _bot_seat(room: Room, seat: int | None, default: int) -> int:
    if not room.bot_seats or (seat is not None and seat not in room.bot_seats):
        raise TableError("no-bot-there")
    return room.bot_seats[default] if seat is None else seat


def _bot(room: Room, seat: int, level: str) -> ev.BotSeated:
    taken = {other.bot_name for other in room.seats}
    return ev.BotSeated(seat, level, next(name for name in BOT_NAMES if name not in taken))
