"""Decisions on a spectator's request for a seat: a bot's, or their own after a change of device."""

from collections.abc import Collection

from barbu.nicknames import alike
from barbu.rules import InputError
from barbu.table import events as ev
from barbu.table.context import Context, TableError
from barbu.table.seating import check_may_sit, taking
from barbu.table.state import Room, TableState, TableView, in_round


def on_offer(table: TableState | TableView) -> list[int]:
    """In a rated game, only the seats that people have left: nobody may play for somebody else, or for a rated bot."""
    room = table.room
    is_rated = room.policy.matched or (room.options.rated and table.game is not None)
    return [index for index, seat in enumerate(room.seats) if seat.vacated or not is_rated]


def ask(state: TableState, player: str, seat: int | None, context: Context) -> list[ev.Event]:
    room = state.room
    if room.seat_of(player) is not None:
        raise TableError("already-seated")
    check_may_sit(room, player)
    if seat is None:
        seat = (
            next(iter(on_offer(state)), 0) if room.options.rated and state.game else _likeliest(room, player, context)
        )
    if seat not in range(len(room.seats)):
        raise InputError("no-such-seat")
    if seat not in on_offer(state):
        raise TableError("rated-seat")
    _check_unseen(state, player, seat)
    if player == room.master and seat in room.bot_seats:
        return [taking(room, seat, player)]
    return [ev.SeatAsked(player, seat)] if (player, seat) not in room.seat_requests else []


def answer(state: TableState, judge: str, player: str, accept: bool, context: Context) -> list[ev.Event]:
    room = state.room
    seat, is_theirs = dict(room.seat_requests).get(player), player in to_answer(state, judge, context.present)
    if not is_theirs and judge != room.master:
        raise TableError("master-only")
    if seat is None:
        raise TableError("no-seat-request")
    if not is_theirs:
        raise TableError("seat-in-use")
    if not accept:
        return [ev.SeatRefused(player)]
    check_may_sit(room, player)
    _check_unseen(state, player, seat)
    events: list[ev.Event] = [taking(room, seat, player)]
    if (holder := room.seats[seat].player) in (room.master, room.owner):
        # The master's role moves to the new device too. It is only lent, unless the table's owner agreed in person.
        events.append(ev.MasterChanged(player, lent=not judge == holder == room.owner))
    return events


def to_answer(table: TableState | TableView, judge: str, present: Collection[str]) -> list[str]:
    """The spectators whose request this person may grant or refuse."""
    room = table.room

    def may_answer(index: int) -> bool:
        seat = room.seats[index]
        if index not in on_offer(table):
            return False
        if seat.player is None:
            return judge in room.active if room.options.rated and table.game else judge == room.master
        if judge == seat.player:
            return True
        if seat.player in present and (not seat.stand_in or room.is_owner(seat.player)):
            return False
        if room.master in present:
            return judge == room.master
        # A hand must not be given away while its holder, and perhaps the master, merely reload a page.
        return judge in room.active and bool(seat.stand_in or room.hold or not in_round(table.game))

    return [player for player, seat in room.seat_requests if may_answer(seat)]


def _likeliest(room: Room, player: str, context: Context) -> int:
    names = context.names
    held = {index: seat.player for index, seat in enumerate(room.seats) if seat.player}
    candidates = [
        *(index for index in range(len(room.seats)) if (player, index) in room.hands_seen),
        *(index for index, holder in held.items() if player in names and alike(names[player], names.get(holder, ""))),
        *room.bot_seats,
        *(index for index, holder in held.items() if holder not in context.present),
    ]
    if not candidates:
        raise TableError("which-seat")
    return candidates[0]


def _check_unseen(state: TableState, player: str, seat: int) -> None:
    seen_another = any(who == player and held != seat for who, held in state.room.hands_seen)
    if seen_another and in_round(state.game):
        raise TableError("seen-another-hand")
