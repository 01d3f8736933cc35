"""Turns a command into events, or refuses it. Nothing here changes anything."""

from collections.abc import Collection
from typing import NamedTuple, assert_never

from barbu.rules import Action, Card, Choice, Contract, Suit
from barbu.table import commands as cmd
from barbu.table import events as ev
from barbu.table import moves, seating, setup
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


HostCommand = Arrive | AutoMove | DealNext | StandIn | PassRole

_BEFORE: tuple[Stage, ...] = ("setup",)
_DURING: tuple[Stage, ...] = ("choosing", "playing", "between")
_AFTER: tuple[Stage, ...] = ("finished",)
_ALWAYS = _BEFORE + _DURING + _AFTER

_MASTER_COMMANDS: dict[type[cmd.Request], Collection[Stage]] = {
    **dict.fromkeys((cmd.EditRow, cmd.AddRow, cmd.LoadList, cmd.DrawList, cmd.UndoDraw), _BEFORE),
    **dict.fromkeys((cmd.AddBot, cmd.RemoveBot, cmd.Start), _BEFORE),
    **dict.fromkeys((cmd.Pause, cmd.Adjourn), _DURING),
    **dict.fromkeys((cmd.Configure, cmd.RemovePlayer, cmd.HandOver), _ALWAYS),
    cmd.AnswerSeat: _BEFORE + _DURING,
    cmd.Rematch: _AFTER,
}
_STAGES: dict[type[cmd.Request], Collection[Stage]] = {
    **_MASTER_COMMANDS,
    cmd.Sit: _BEFORE,
    cmd.Watch: _BEFORE,
    cmd.AskSeat: _BEFORE + _DURING,
}


def decide(state: TableState, player: str, command: cmd.Command, context: Context) -> list[ev.Event]:
    """The events that follow from a person's command; raises ``BarbuError`` with the reason if there can be none."""
    room = state.room
    _check_role(state, player, command)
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
            if command.player == player:
                raise TableError("not-yourself")
            return seating.depart(state, command.player, "banned" if command.ban else "removed", context)
        case cmd.Leave():
            return seating.depart(state, player, "left", context)
        case cmd.HandOver():
            return seating.hand_over(room, command.player)
        case cmd.Sit():
            return seating.sit(room, player)
        case cmd.Watch():
            seating.seat_of(room, player)
            return [ev.Departed(player, "watching")]
        case cmd.AskSeat():
            return seating.ask_seat(state, player, command.seat)
        case cmd.AnswerSeat():
            return seating.answer_seat(state, command.player, command.accept)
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
    if isinstance(command, PassRole):
        heir = seating.heir(room, context.present)
        due = room.master == command.master and seating.master_is_away(room, context.present)
        return [ev.MasterChanged(heir)] if heir and due else []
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


def open_commands(view: TableView) -> list[type[cmd.Request]]:
    """What a client should offer this person now, the moves aside."""
    room, stage, seated = view.room, view.stage, view.seat is not None
    conditions: dict[type[cmd.Request], bool] = {
        **dict.fromkeys(_MASTER_COMMANDS, view.player == room.master),
        cmd.Sit: not seated and len(room.seats) < MOST_SEATS,
        cmd.Watch: seated,
        cmd.AskSeat: not seated and bool(room.bot_seats),
        cmd.VoteStandIn: view.player in room.active and len(room.people) > 1,
        cmd.Back: seated and view.player not in room.active,
        cmd.Hint: seated and room.hints_allowed and stage in _DURING,
        cmd.Mute: True,
        cmd.Leave: True,
    }
    if room.practice:
        del conditions[cmd.Rematch], conditions[cmd.Adjourn]
    return [command for command, holds in conditions.items() if holds and stage in _STAGES.get(command, _ALWAYS)]


def _check_role(state: TableState, player: str, command: cmd.Command) -> None:
    if state.room.closed:
        raise TableError("table-closed")
    if type(command) in _MASTER_COMMANDS and player != state.room.master:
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
    if command.on and command.player not in context.present and command.player not in room.people:
        raise TableError("no-such-player")
    return [ev.Muted(listener, command.player, command.on)]
