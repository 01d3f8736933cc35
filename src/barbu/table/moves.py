"""Decisions on the moves of a game."""

from barbu.rules import Action, Card, Choice, Game, Phase
from barbu.rules.phases.tricks import ends_round
from barbu.table import events as ev
from barbu.table.context import TableError
from barbu.table.seating import come_back, seat_of
from barbu.table.state import TableState


def move(game: Game, action: Action, by: ev.Mover) -> list[ev.Event]:
    """The events of a move by the seat that is to act; raises if the rules forbid it."""
    current = game.round
    # A card that cannot end the round need not be played twice, here and in ``apply``.
    if current and type(action) is Card and action in current.legal_cards and not ends_round(current, action):
        return [ev.CardPlayed(current.turn, str(action), by)]
    after, seat = game.apply(action), game.turn
    assert seat is not None
    if isinstance(action, Choice):
        return [ev.ContractChosen(seat, str(action.contract), action.trump.value if action.trump else None, by)]
    assert isinstance(action, Card)
    played = ev.CardPlayed(seat, str(action), by)
    return [played] if after.phase is Phase.PLAYING else [played, ev.RoundScored(after.results[-1].scores)]


def own_move(state: TableState, player: str, step: int, action: Action) -> list[ev.Event]:
    game = _game_to_act_in(state, player, step)
    return come_back(state.room, player) + move(game, action, ev.Mover.HINTED if state.room.hinted else ev.Mover.PERSON)


def hint(state: TableState, player: str, step: int) -> list[ev.Event]:
    if not state.room.hints_allowed:
        raise TableError("hints-off")
    _game_to_act_in(state, player, step)
    return [] if state.room.hinted else [ev.HintGiven(seat_of(state.room, player))]


def ready(state: TableState, player: str, step: int) -> list[ev.Event]:
    seat = seat_of(state.room, player)
    # The gap may run out while this is on its way, which is nobody's mistake.
    if step != state.step or state.stage != "between" or seat in state.room.ready:
        return []
    return [*come_back(state.room, player), ev.Readied(seat)]


def hold_gap(state: TableState, player: str, on: bool) -> list[ev.Event]:
    seat_of(state.room, player)
    if state.stage != "between":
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
