"""Decisions on options, the custom menu and the start of a game."""

from typing import Literal

from barbu.protocol import commands as cmd
from barbu.protocol.options import FIXED_DURING_A_GAME, OptionChanges, changed, differences
from barbu.rules import Contract, Mode, shuffled_hands
from barbu.rules.lists import lists_for, parse_list
from barbu.table import events as ev
from barbu.table import menu
from barbu.table.apply import apply
from barbu.table.context import Context, TableError
from barbu.table.state import TableState


def configure(state: TableState, changes: OptionChanges) -> list[ev.Event]:
    options = changed(state.room.options, changes)
    different = differences(state.room.options, options)
    if state.game and any(name in FIXED_DURING_A_GAME for name in different):
        raise TableError("options-fixed")
    if state.solo and options.public:
        raise TableError("table-solo")
    return [ev.Configured(options, tuple(different))] if different else []


def change_menu(
    state: TableState, command: cmd.EditRow | cmd.AddRow | cmd.LoadList | cmd.DrawList | cmd.UndoDraw, context: Context
) -> list[ev.Event]:
    room = state.room
    if isinstance(command, cmd.LoadList):
        loaded = _menu_changed(menu.holding(parse_list(command.list)), "load")
        return [*configure(state, OptionChanges(mode=Mode.CUSTOM)), loaded]
    if room.options.mode is not Mode.CUSTOM:
        raise TableError("custom-only")
    match command:
        case cmd.EditRow():
            return [_menu_changed(menu.edited(room.menu, command.row, command.edit), "edit", command.row)]
        case cmd.AddRow():
            return [_menu_changed(menu.with_row(room.menu, Contract.parse(command.contract)), "edit", len(room.menu))]
        case cmd.DrawList():
            return [_menu_changed(menu.drawn(room.menu, context.rng_for(state, room.menu)), "draw")]
        case cmd.UndoDraw():
            if not room.earlier_menus:
                raise TableError("nothing-to-undo")
            return [_menu_changed(room.earlier_menus[-1], "undo")]


def _menu_changed(rows: menu.Menu, how: Literal["edit", "draw", "load", "undo"], row: int | None = None) -> ev.Event:
    return ev.MenuChanged(tuple((str(contract), on) for contract, on in rows), how, row)


def start(state: TableState, context: Context) -> list[ev.Event]:
    room, rng = state.room, context.rng_for(state, "start")
    if problem := room.start_problem:
        raise problem
    players = len(room.seats)
    lists = lists_for(room.options.mode, players, room.options.contracts, rng, menu.chosen(room.menu))
    notations = tuple(tuple(map(str, listed)) for listed in lists)
    started = ev.GameStarted(notations, room.options.slam, rng.randrange(players), players * room.list_size)
    return [started, deal(apply(state, started), context)]


def deal(state: TableState, context: Context) -> ev.Dealt:
    hands = shuffled_hands(len(state.room.seats), context.rng_for(state, "deal"))
    return ev.Dealt(tuple(" ".join(map(str, hand)) for hand in hands))


def rematch(state: TableState, context: Context) -> list[ev.Event]:
    offered = ev.RematchOffered()
    after = apply(state, offered)
    alone = after.room.people == [after.room.master] and not after.room.start_problem
    return [offered, *start(after, context)] if alone else [offered]
