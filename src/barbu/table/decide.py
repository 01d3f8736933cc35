"""Turns a command into events, or refuses it. Nothing here changes anything."""

from collections.abc import Collection
from functools import reduce
from typing import NamedTuple, assert_never

from barbu.protocol import commands as cmd
from barbu.rules import Action, Card, Choice, Contract, Suit
from barbu.table import events as ev
from barbu.table import master, moves, seat_requests, seating, setup
from barbu.table.apply import apply
from barbu.table.context import Context, TableError
from barbu.table.state import MOST_SEATS, Stage, TableState, TableView


class Arrive(NamedTuple):
    player: str
    watch: bool


class AutoMove(NamedTuple):
    step: int
    action: Action
    by: ev.Mover


class DealNext(NamedTuple):
    step: int


class StandIn(NamedTuple):
    player: str
    reason: ev.Absence


class PassRole(NamedTuple):
    master: str


class Withdraw(NamedTuple):
    """Leaving a table without being at it."""

    player: str


HostCommand = Arrive | AutoMove | DealNext | StandIn | PassRole | Withdraw

_BEFORE: tuple[Stage, ...] = ("setup",)
_DURING: tuple[Stage, ...] = ("choosing", "playing", "between")
_AFTER: tuple[Stage, ...] = ("finished",)
_ALWAYS = _BEFORE + _DURING + _AFTER

_MASTER_COMMANDS: dict[type[cmd.Request], Collection[Stage]] = {
    **dict.fromkeys((cmd.EditRow, cmd.AddRow, cmd.LoadList, cmd.DrawList, cmd.UndoDraw), _BEFORE),
    **dict.fromkeys((cmd.AddBot, cmd.RemoveBot, cmd.Start), _BEFORE),
    **dict.fromkeys((cmd.Pause, cmd.Adjourn), _DURING),
    **dict.fromkeys((cmd.Configure, cmd.RemovePlayer, cmd.HandOver), _ALWAYS),
    cmd.Rematch: _AFTER,
}
_STAGES: dict[type[cmd.Request], Collection[Stage]] = {
    **_MASTER_COMMANDS,
    cmd.Sit: _BEFORE,
    cmd.Watch: _BEFORE,
    **dict.fromkeys((cmd.AskSeat, cmd.AnswerSeat), _BEFORE + _DURING),
}


def decide(state: TableState, player: str, command: cmd.Command, context: Context) -> list[ev.Event]:
    """The events that follow from a person's command; raises ``BarbuError`` with the reason if there can be none."""
    room = state.room
    if type(command) in _MASTER_COMMANDS and master.is_owed(room, player):
        back = seating.come_back(room, player)
        return back + decide(reduce(apply, back, state), player, command, context)
    _check_role(state, player, command, context)
    match command:
        case cmd.Play():
            return moves.own_move(state, player, command.step, Card.parse(command.card))
        case cmd.Choose():
            trump = None if command.trump is None else Suit.parse(command.trump)
            return moves.own_move(state, player, command.step, Choice(Contract.parse(command.contract), trump))
        case cmd.Ready():
            return moves.ready(state, player, command.step)
        case cmd.HoldGap():
            return moves.hold_gap(state, player, command.on)
        case cmd.Hint():
            return moves.hint(state, player, command.step)
        case cmd.Configure():
            return setup.configure(state, command.options)
        case cmd.EditRow() | cmd.AddRow() | cmd.LoadList() | cmd.DrawList() | cmd.UndoDraw():
            return setup.change_menu(state, command, context)
        case cmd.Start():
            return setup.start(state, context)
        case cmd.Rematch():
            return setup.rematch(state, context)
        case cmd.Pause():
            return [ev.Held("paused" if command.on else None)] if command.on != bool(room.hold) else []
        case cmd.Adjourn():
            return [ev.Held("adjourned")]
        case cmd.AddBot():
            return seating.add_bot(room, command.level or context.default_level)
        case cmd.RemoveBot():
            return seating.remove_bot(room, command.seat)
        case cmd.RemovePlayer():
            master.check_may_sanction(room, command.player)
            return seating.depart(state, command.player, "banned" if command.ban else "removed", context)
        case cmd.Leave():
            return seating.depart(state, player, "left", context)
        case cmd.HandOver():
            return master.hand_over(room, command.player)
        case cmd.Sit():
            return seating.sit(room, player)
        case cmd.Watch():
            seating.seat_of(room, player)
            return [ev.Departed(player, "watching")]
        case cmd.AskSeat():
            return seat_requests.ask(state, player, command.seat, context)
        case cmd.AnswerSeat():
            return seat_requests.answer(state, player, command.player, command.accept, context)
        case cmd.VoteStandIn():
            return seating.vote(state, player, command.seat, context)
        case cmd.Back():
            return seating.come_back(room, player)
        case cmd.Mute():
            return _mute(state, player, command, context)
        case _:
            assert_never(command)


def decide_for_host(state: TableState, command: HostCommand, context: Context) -> list[ev.Event]:
    """Timers and bots race with people, so a command that has been overtaken simply yields nothing."""
    room = state.room
    if isinstance(command, Arrive):
        return seating.arrive(state, command.player, command.watch)
    if room.closed:
        return []
    if isinstance(command, Withdraw):
        return seating.depart(state, command.player, "left", context) if command.player in room.members else []
    if isinstance(command, PassRole):
        heir = master.heir(room, context.present)
        due = room.master == command.master and master.is_away(room, context.present)
        return [ev.MasterChanged(heir, lent=True)] if heir and due else []
    if room.hold or not state.game or state.game.is_over:
        return []
    match command:
        case AutoMove() if command.step == state.step and state.game.turn is not None:
            seat = room.seats[state.game.turn]
            mover = ev.Mover.BOT if seat.player is None else ev.Mover.STAND_IN if seat.stand_in else ev.Mover.CLOCK
            return moves.move(state.game, command.action, mover) if command.by is mover else []
        case DealNext() if command.step == state.step and state.game.turn is None:
            return [] if room.gap_held and seating.awaited(state) else [setup.deal(state, context)]
        case StandIn() if command.player in room.active:
            back = command.reason == "dropped" and command.player in context.present
            return [] if back else [ev.StoodIn(seating.seat_of(room, command.player), command.reason)]
        case _:
            return []


def open_commands(view: TableView, to_answer: Collection[str] = ()) -> list[type[cmd.Request]]:
    """What a client should offer this person now, the moves aside."""
    room, stage, seated = view.room, view.stage, view.seat is not None
    conditions: dict[type[cmd.Request], bool] = {
        **dict.fromkeys(_MASTER_COMMANDS, view.player == room.master),
        cmd.Sit: not seated and len(room.seats) < MOST_SEATS,
        cmd.Watch: seated,
        cmd.AskSeat: not seated and bool(room.seats),
        cmd.AnswerSeat: view.player == room.master or bool(to_answer),
        cmd.VoteStandIn: view.player in room.active and len(room.people) > 1,
        cmd.Back: (seated and view.player not in room.active) or master.is_owed(room, view.player),
        cmd.Hint: seated and room.hints_allowed and stage in _DURING,
        cmd.Mute: True,
        cmd.Leave: True,
    }
    if room.practice:
        del conditions[cmd.Rematch], conditions[cmd.Adjourn]
    return [command for command, holds in conditions.items() if holds and stage in _STAGES.get(command, _ALWAYS)]


def _check_role(state: TableState, player: str, command: cmd.Command, context: Context) -> None:
    if state.room.closed:
        raise TableError("table-closed")
    is_masters = type(command) in _MASTER_COMMANDS or (
        isinstance(command, cmd.AnswerSeat)
        and command.player not in seat_requests.to_answer(state.room, state.stage, player, context.present)
    )
    if is_masters and player != state.room.master:
        raise TableError("master-only")
    if state.room.practice and isinstance(command, cmd.Rematch | cmd.Adjourn):
        raise TableError("practice-only")
    stages = _STAGES.get(type(command), _ALWAYS)
    if state.stage not in stages:
        if stages == _AFTER:
            raise TableError("after-game-only")
        raise TableError("not-started" if state.game is None else "already-started" if state.in_game else "game-over")


def _mute(state: TableState, player: str, command: cmd.Mute, context: Context) -> list[ev.Event]:
    room, listener = state.room, None if command.everyone else player
    if command.everyone and player != room.master:
        raise TableError("master-only")
    if command.on == ((listener, command.player) in room.mutes):
        return []
    if command.player == player and command.on:
        raise TableError("not-yourself")
    if command.on:
        seating.check_known(room, command.player, context)
        if command.everyone:
            master.check_may_sanction(room, command.player)
    return [ev.Muted(listener, command.player, command.on)]
