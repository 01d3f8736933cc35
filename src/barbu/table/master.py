"""Decisions on who is table master.

The role has an owner, who alone can give it away. While the owner is absent or idle it is only lent, and whoever
borrows it can do nothing to keep the owner from coming back for it.
"""

from collections.abc import Collection

from barbu.table import events as ev
from barbu.table.context import TableError
from barbu.table.programs import is_program
from barbu.table.state import Room


def is_away(room: Room, present: Collection[str]) -> bool:
    return room.master not in present or any(seat.stand_in and seat.player == room.master for seat in room.seats)


def heir(room: Room, present: Collection[str]) -> str | None:
    """The next person round the table who is there to be master. Never a spectator, who could take the game over."""
    after = room.seat_of(room.master) or 0
    in_order = (seat.player for seat in room.seats[after:] + room.seats[:after])
    candidates = {player for player in room.active if player in present and not is_program(player)} - {room.master}
    return next((player for player in in_order if player in candidates), None)


def passing(room: Room, player: str) -> ev.MasterChanged:
    """The master gives up the role. A borrower passes on only the loan."""
    return ev.MasterChanged(player, lent=room.lender not in (None, player))


def hand_over(room: Room, player: str) -> list[ev.Event]:
    if player not in room.people:
        raise TableError("master-needs-seat")
    return [passing(room, player)] if player != room.master else []


def is_owed(room: Room, player: str) -> bool:
    return room.lender is not None and player != room.master and room.is_owner(player)


def take_back(room: Room, player: str) -> list[ev.Event]:
    return [passing(room, player)] if is_owed(room, player) else []


def check_may_sanction(room: Room, player: str) -> None:
    if player == room.master:
        raise TableError("not-yourself")
    if room.is_owner(player):
        raise TableError("role-only-lent")
