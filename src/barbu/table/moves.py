"""Decisions on the moves of a game."""

from barbu.protocol import commands as cmd
from barbu.records.played import Mover
from barbu.rules import Action, Card, Choice, Game, IllegalMoveError, Phase, Suit
from barbu.table import events as ev
from barbu.table.context import TableError
from barbu.table.seating import come_back, seat_of
from barbu.table.state import TableState


def move(game: Game, action: Action, by: Mover) -> list[ev.Event]:
    """The events of a move by the seat that is to act; raises if the rules forbid it."""
    seat = game.check(action)
    acted, after = ev.Acted(seat, str(action), by), game.with_action(seat, action)
    if (score := after.score_due) and (chosen := after.chosen):
        return [acted, ev.RoundScored.of(chosen.choice, score)]
    return [acted]


def own_move(state: TableState, player: str, command: cmd.Play | cmd.Choose | cmd.Act) -> list[ev.Event]:
    game = _game_to_act_in(state, player, command.step)
    action: Action
    if isinstance(command, cmd.Play):
        action = Card.parse(command.card)
    elif isinstance(command, cmd.Choose):
        if game.phase is not Phase.CHOOSING:
            raise IllegalMoveError("already-chosen")
        action = Choice(
            game.rules.contract(command.contract), None if command.trump is None else Suit.parse(command.trump)
        )
    else:
        action = game.parse(command.action)
    return come_back(state.room, player) + move(game, action, Mover.HINTED if state.room.hinted else Mover.PERSON)


def hint(state: TableState, player: str, step: int) -> list[ev.Event]:
    if not state.room.hints_allowed:
        raise TableError("no-hints-here" if state.room.is_contested else "hints-off")
    _game_to_act_in(state, player, step)
    return [] if state.room.hinted else [ev.HintGiven(seat_of(state.room, player))]


def ready(state: TableState, player: str, step: int) -> list[ev.Event]:
    seat = seat_of(state.room, player)
    # A late request is ignored and not refused, since the gap may have run out while it was on its way.
    if step != state.step or not state.between_rounds or seat in state.room.ready:
        return []
    return [*come_back(state.room, player), ev.Readied(seat)]


def hold_gap(state: TableState, player: str, on: bool) -> list[ev.Event]:
    seat_of(state.room, player)
    if not state.between_rounds:
        raise TableError("not-between-rounds")
    return [ev.GapHeld(player, on)] if on != state.room.gap_held else []


def _game_to_act_in(state: TableState, player: str, step: int) -> Game:
    seat, game = seat_of(state.room, player), state.game
    if game is None:
        raise TableError("not-started")
    if step != state.step:
        raise TableError("stale-move")
    if state.room.hold:
        raise TableError("game-paused")
    if (turn := game.turn) is None:
        raise TableError("game-over" if game.is_over else "round-over")
    if turn != seat:
        raise TableError("not-your-turn")
    return game
