"""Every change of a table's state, in one place."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from barbu.protocol.options import HOUSE
from barbu.rules import Game
from barbu.table import events as ev
from barbu.table.state import STEPS_A_GAME, STEPS_A_ROUND, Room, Seat, TableState, wins

_UNDO_DEPTH = 20


class Transition(NamedTuple):
    event: ev.Event
    after: TableState


def load(events: Iterable[ev.Event], before: TableState | None = None) -> TableState:
    """The state after a whole log, or after those of its events that follow ``before``."""
    state = before
    for event in events:
        state = apply(state, event)
    assert state is not None
    return state


def transitions(before: TableState | None, events: Iterable[ev.Event]) -> list[Transition]:
    return [Transition(event, before := apply(before, event)) for event in events]


def apply(state: TableState | None, event: ev.Event) -> TableState:
    """Checks nothing and works no score out: what the log says happened is what happened."""
    if state is None:
        assert isinstance(event, ev.Opened)
        return TableState(Room(event.master, event.options, event.policy))
    return TableState(_room_after(state, event), *_game_after(state, event))


def _game_after(state: TableState, event: ev.Event) -> tuple[Game | None, int]:
    """With the step."""
    game, step = state.game, state.step
    match event:
        case ev.Acted() if game:
            return game.with_action(event.seat, game.parse(event.action)), step + 1
        case ev.Dealt() if game:
            return game.with_deal(event.parsed()), step + 1
        case ev.RoundScored() if game:
            return game.with_score(*event.parsed(game.rules)), _next_multiple(step, STEPS_A_ROUND)
        case ev.GameStarted():
            return Game.from_sheet(event.sheet(len(state.room.seats))), step
        case ev.RematchOffered():
            return None, _next_multiple(step, STEPS_A_GAME)
        case _:
            return game, step


def _next_multiple(step: int, size: int) -> int:
    return (step // size + 1) * size


def _room_after(state: TableState, event: ev.Event) -> Room:
    room = state.room
    match event:
        case ev.Acted() | ev.RoundScored():
            return replace(room, votes=frozenset(), hinted=False) if room.votes or room.hinted else room
        case ev.Dealt() | ev.RematchOffered():
            seats = room.seats
            if isinstance(event, ev.RematchOffered):
                counted = zip(seats, wins(room, state.game), strict=True)
                seats = tuple(
                    replace(seat, stand_in=False, vacated=False, wins=won) for seat, won in counted if not seat.gone
                )
                room = replace(room, seat_requests=())
            nobody: frozenset[int] = frozenset()
            return replace(room, seats=seats, ready=nobody, votes=nobody, hands_seen=nobody, gap_held=False)
        case ev.GameStarted():
            return replace(room, games=room.games + 1)
        case ev.Readied():
            return replace(room, ready=room.ready | {event.seat})
        case ev.HintGiven():
            return replace(room, hinted=True)
        case ev.Configured():
            return replace(room, options=event.options)
        case ev.RulesLoaded():
            return replace(room, house=event.rules, options=replace(room.options, rules=HOUSE))
        case ev.MenuChanged():
            return _with_menu(room, event)
        case ev.Sat():
            return _with_person(state, event)
        case ev.BotSeated():
            lent = event.seat < len(room.seats) and room.seats[event.seat].lent
            bot = Seat(level=event.level, bot_name=event.name, lent=lent, vacated=state.game is not None)
            return _with_seat(room, event.seat, bot)
        case ev.BotRemoved():
            return _without_seat(room, event.seat)
        case ev.Departed():
            return _without_player(state, event)
        case ev.MasterChanged():
            changed = replace(room, master=event.player, lender=room.owner, votes=frozenset())
            return changed if event.lent and event.player != room.owner else _with_no_loan(changed)
        case ev.RemovalTold():
            return replace(room, unaware=room.unaware - {event.player})
        case ev.SeatAsked():
            others = _without_request(room, event.player).seat_requests
            return replace(room, seat_requests=(*others, (event.player, event.seat)))
        case ev.SeatRefused():
            return _without_request(room, event.player)
        case ev.Voted():
            return replace(room, votes=room.votes | {(event.voter, event.player)})
        case ev.StoodIn() | ev.Returned():
            seat = replace(room.seats[event.seat], stand_in=isinstance(event, ev.StoodIn))
            votes = frozenset(vote for vote in room.votes if vote[1] != seat.player)
            return replace(_with_seat(room, event.seat, seat), votes=votes)
        case ev.HoldChanged():
            return replace(room, hold=event.hold, votes=frozenset())
        case ev.GapHeld():
            return replace(room, gap_held=event.on)
        case ev.Muted():
            mute = {(event.listener, event.player)}
            return replace(room, mutes=room.mutes | mute if event.on else room.mutes - mute)
        case ev.Closed():
            return replace(room, closed=True)
        case ev.Opened():
            return room
        case _:
            assert_never(event)


def _with_menu(room: Room, event: ev.MenuChanged) -> Room:
    earlier = room.earlier_menus
    if event.how == "undo":
        earlier = earlier[:-1]
    elif event.how != "edit":
        earlier = (*earlier, room.menu)[-_UNDO_DEPTH:]
    return replace(room, menu=event.rows, earlier_menus=earlier)


def _with_person(state: TableState, event: ev.Sat) -> Room:
    room = state.room
    before = room.seats[event.seat] if event.seat < len(room.seats) else Seat()
    if event.former:
        room = _without_hand(state, room, event.former, event.seat)
        room = replace(room, watchers=room.watchers | {event.former})
    seat = Seat(event.player, lent=before.lent or event.former == room.owner, wins=before.wins * bool(event.former))
    requests = tuple(asked for asked in room.seat_requests if event.player != asked[0] and event.seat != asked[1])
    return replace(_with_seat(room, event.seat, seat), seat_requests=requests, watchers=room.watchers - {event.player})


def _with_no_loan(room: Room) -> Room:
    return replace(room, lender=None, seats=tuple(replace(seat, lent=False) for seat in room.seats))


def _with_seat(room: Room, index: int, seat: Seat) -> Room:
    return replace(room, seats=(*room.seats[:index], seat, *room.seats[index + 1 :]))


def _without_seat(room: Room, index: int) -> Room:
    # Requests name seats by position, and the positions move.
    return replace(room, seats=room.seats[:index] + room.seats[index + 1 :], seat_requests=())


def _without_request(room: Room, player: str) -> Room:
    return replace(room, seat_requests=tuple(asked for asked in room.seat_requests if asked[0] != player))


def _without_player(state: TableState, event: ev.Departed) -> Room:
    player, seat = event.player, state.room.seat_of(event.player)
    room = _without_hand(state, _without_request(state.room, player), player, seat)
    if event.reason == "watching":
        room = replace(room, watchers=room.watchers | {player})
    else:
        room = replace(_with_no_loan(room) if player == room.lender else room, watchers=room.watchers - {player})
    if event.reason == "banned":
        room = replace(room, banned=room.banned | {player})
    if event.unaware:
        room = replace(room, unaware=room.unaware | {player})
    if seat is None:
        return room
    if state.game is None:
        return _without_seat(room, seat)
    return _with_seat(room, seat, replace(room.seats[seat], gone=True))


def _without_hand(state: TableState, room: Room, player: str, seat: int | None) -> Room:
    """What a person leaves behind with a seat: votes, readiness and a hint. The hand that they saw is remembered."""
    room = replace(room, votes=frozenset(vote for vote in room.votes if player not in vote))
    if seat is None or state.game is None:
        return room
    hinted = room.hinted and seat != state.game.turn
    return replace(room, hands_seen=room.hands_seen | {(player, seat)}, ready=room.ready - {seat}, hinted=hinted)
