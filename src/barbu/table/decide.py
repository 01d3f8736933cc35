"""Turns a command into events, or refuses it. Nothing here changes anything."""

from typing import assert_never

from msgspec import Struct

from barbu.protocol import commands as cmd
from barbu.records.played import Mover
from barbu.records.rule_files import rules_in
from barbu.rules import Action
from barbu.table import events as ev
from barbu.table import master, moves, permissions, seat_requests, seating, setup
from barbu.table.apply import load
from barbu.table.context import Context, TableError
from barbu.table.state import TableState


class Arrive(Struct, frozen=True):
    player: str
    watch: bool


class AutoMove(Struct, frozen=True):
    step: int
    action: Action
    by: Mover


class DealNext(Struct, frozen=True):
    step: int
    given: ev.Dealt | None = None
    """A match's cards. They are never in a table's state before they are dealt."""


class Begin(Struct, frozen=True):
    pass


class StandIn(Struct, frozen=True):
    player: str
    reason: ev.Absence


class PassRole(Struct, frozen=True):
    master: str


class Withdraw(Struct, frozen=True):
    """Leaving a table without being at it."""

    player: str


HostCommand = Arrive | AutoMove | DealNext | Begin | StandIn | PassRole | Withdraw


def decide(state: TableState, player: str, command: cmd.Command, context: Context) -> list[ev.Event]:
    """The events that follow from a person's command; raises ``BarbuError`` with the reason if there can be none."""
    room = state.room
    if permissions.is_masters(type(command)) and master.is_owed(room, player):
        back = seating.come_back(room, player)
        return back + decide(load(back, state), player, command, context)
    permissions.check(room, state.game, player, type(command))
    match command:
        case cmd.Play() | cmd.Choose() | cmd.Act():
            return moves.own_move(state, player, command)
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
        case cmd.LoadRules():
            return setup.load_rules(state, rules_in(command.house))
        case cmd.Start():
            return setup.start(state, context)
        case cmd.Rematch():
            return setup.rematch(state, context)
        case cmd.Pause():
            return [ev.HoldChanged("paused" if command.on else None)] if command.on != bool(room.hold) else []
        case cmd.Adjourn():
            return [ev.HoldChanged("adjourned")]
        case cmd.AddBot():
            return seating.add_bot(room, command.level or context.default_level, context.levels)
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
    if isinstance(command, Begin):
        return [] if state.game or set(room.people).isdisjoint(context.present) else setup.begin(state, context)
    if room.hold or not state.game or state.game.is_over:
        return []
    match command:
        case AutoMove() if command.step == state.step and state.game.turn is not None:
            seat = room.seats[state.game.turn]
            mover = Mover.BOT if seat.player is None else Mover.STAND_IN if seat.stand_in else Mover.CLOCK
            return moves.move(state.game, command.action, mover) if command.by is mover else []
        case DealNext() if command.step == state.step and state.game.turn is None:
            return [] if room.gap_held and seating.awaited(state) else [command.given or setup.deal(state, context)]
        case StandIn() if command.player in room.active:
            back = command.reason == "dropped" and command.player in context.present
            return [] if back else [ev.StoodIn(seating.seat_of(room, command.player), command.reason)]
        case _:
            return []


def _mute(state: TableState, player: str, command: cmd.Mute, context: Context) -> list[ev.Event]:
    room, listener = state.room, None if command.everyone else player
    if command.everyone and player != room.shown_master:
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
