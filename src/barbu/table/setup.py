"""Decisions on options, the custom menu and the start of a game."""

from random import Random

from barbu.protocol import commands as cmd
from barbu.protocol.options import HOUSE, OPTIONS_OF_GAME, OptionChanges
from barbu.records.rules_data import RulesData
from barbu.rules import Contract, Mode, Ruleset, Scoresheet
from barbu.rules.lists import lists_for, parse_list
from barbu.table import events as ev
from barbu.table import menu, seating
from barbu.table.apply import apply, load
from barbu.table.context import Context, TableError
from barbu.table.options import PACING, changed, differences, library_rules
from barbu.table.state import Room, TableState


def configure(state: TableState, changes: OptionChanges) -> list[ev.Event]:
    options = changed(state.room.options, changes)
    different = differences(state.room.options, options)
    if state.game and any(name in OPTIONS_OF_GAME for name in different):
        raise TableError("options-fixed")
    if state.game and state.room.is_contested and not set(different) <= set(PACING):
        raise TableError("options-fixed")
    if options.rules == HOUSE and state.room.house is None:
        raise TableError("no-house-rules")
    if state.room.policy.solo and options.public:
        raise TableError("table-solo")
    return [ev.Configured(options, tuple(different))] if different else []


def load_rules(state: TableState, rules: Ruleset) -> list[ev.Event]:
    if rules.is_preset:
        return configure(state, OptionChanges(rules=rules.base))
    return [ev.RulesLoaded(RulesData.of(rules))]


def change_menu(
    state: TableState, command: cmd.EditRow | cmd.AddRow | cmd.LoadList | cmd.DrawList | cmd.UndoDraw, context: Context
) -> list[ev.Event]:
    room = state.room
    if isinstance(command, cmd.LoadList):
        loaded = ev.MenuChanged(menu.holding(parse_list(command.list)), "load")
        return [*configure(state, OptionChanges(mode=Mode.CUSTOM)), loaded]
    if not room.is_custom:
        raise TableError("custom-only")
    match command:
        case cmd.EditRow():
            return [ev.MenuChanged(menu.edited(room.menu, command.row, command.edit), "edit", command.row)]
        case cmd.AddRow():
            return [ev.MenuChanged(menu.with_row(room.menu, Contract.parse(command.contract)), "edit", len(room.menu))]
        case cmd.DrawList():
            return [ev.MenuChanged(menu.drawn(room.menu, context.rng_for(state, room.menu)), "draw")]
        case cmd.UndoDraw():
            if not room.earlier_menus:
                raise TableError("nothing-to-undo")
            return [ev.MenuChanged(room.earlier_menus[-1], "undo")]


def start(state: TableState, context: Context) -> list[ev.Event]:
    room, rng = state.room, context.rng_for(state, "start")
    if problem := room.start_problem:
        raise problem
    players, rules = len(room.seats), rules_for(room, rng)
    started = ev.GameStarted.of(Scoresheet.blank(rules, players, rng.randrange(players)))
    return [started, deal(apply(state, started), context)]


def begin(state: TableState, context: Context) -> list[ev.Event]:
    """At a table that matchmaking made. Bots take the places of those who have not come."""
    events: list[ev.Event] = []
    for player in (each for each in state.room.people if each not in context.present):
        events += seating.depart(load(events, state), player, "left", context)
    while len((room := load(events, state).room).seats) < room.rules.usual_table:
        events += seating.add_bot(room, context.default_level, context.levels)
    return events + start(load(events, state), context)


def rules_for(room: Room, rng: Random) -> Ruleset:
    """The one place where a table's options become the rules of a game."""
    options = room.options
    if not room.rules.has_modes:
        return room.rules.drawn(rng).with_slam(options.slam)
    lists = lists_for(Mode(options.mode), len(room.seats), options.contracts, rng, menu.chosen(room.menu))
    return library_rules(options, *lists)


def deal(state: TableState, context: Context) -> ev.Dealt:
    assert state.game is not None
    return ev.Dealt.of(state.game.deal(rng=context.rng_for(state, "deal")).dealt)


def rematch(state: TableState, context: Context) -> list[ev.Event]:
    offered = ev.RematchOffered()
    after = apply(state, offered)
    alone = after.room.people == [after.room.master] and not after.room.start_problem
    return [offered, *start(after, context)] if alone else [offered]
