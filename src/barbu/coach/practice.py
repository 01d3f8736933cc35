"""Practice tables: one deal against bots, which counts for nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from barbu.bots import LEVELS
from barbu.coach.study import StudiedRound, Study
from barbu.records.played import Mover
from barbu.records.rules_data import RulesData
from barbu.rules import Action, Game, InputError
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.moves import move
from barbu.table.seating import add_bot
from barbu.table.state import BOT_NAMES


class Exercise(NamedTuple):
    dealt: Game
    """Before the contract is chosen. The table closes with this round."""
    seat: int
    actions: Sequence[Action]
    """Already made when the person sits down."""
    earlier: Sequence[StudiedRound] = ()
    """The rounds before it come too, so that the contracts left, and with them the hints, are as they were."""
    names: Sequence[str] = ()
    """Of those who first played the deal. A bot keeps its name; a person's is never lent to one."""


def again(study: Study, number: int, trick: int) -> Exercise:
    """From the seat's own play in a trick, counted from 1. With 0, from its choice or its first call."""
    studied = study.round(number)
    steps, actions = studied.steps(), [action for _, action in studied.actions]
    if not 0 <= trick <= max(steps, default=0):
        raise InputError("no-such-trick", count=max(steps, default=0))
    places = [place for place, step in enumerate(steps) if step == trick]
    own = [place for place in places if studied.actions[place][0] == study.seat]
    # A seat that has no move in this step is seated after the calls, or before a Domino's last turns.
    made = own[0] if own else places[0] if trick else len(places)
    return Exercise(studied.dealt, study.seat, actions[:made], study.rounds[: number - 1], study.names)


def table_events(opened: ev.Opened, exercise: Exercise, level: str, levels: Sequence[str] = LEVELS) -> list[ev.Event]:
    game, events = exercise.dealt, list[ev.Event]([opened])
    if not game.rules.has_modes:
        events.append(ev.RulesLoaded(RulesData.of(game.rules)))
    for seat, name in enumerate(_bot_names(exercise)):
        if seat == exercise.seat:
            events.append(ev.Sat(seat, opened.master))
        else:
            (seated,) = add_bot(load(events).room, level, levels)
            events.append(replace(seated, name=name))
    events.append(replace(ev.GameStarted.of(game.sheet), rounds=len(exercise.earlier) + 1))
    for studied in exercise.earlier:
        events.append(ev.Dealt.of(studied.dealt.dealt))
        events += [ev.Acted(seat, str(action), Mover.BOT) for seat, action in studied.actions]
        events.append(ev.RoundScored.of(*studied.entry))
    events.append(ev.Dealt.of(game.dealt))
    for action in exercise.actions:
        events += move(game, action, Mover.BOT)
        game = game.apply(action)
    return events


def _bot_names(exercise: Exercise) -> list[str]:
    """One for each seat, and none for the person's."""
    former = dict(enumerate(exercise.names))
    kept = {name: seat for seat, name in former.items() if name in BOT_NAMES and seat != exercise.seat}
    # The name of the bot whose seat the person takes is reused last, or that bot would seem to have changed seats.
    spare = iter(sorted((name for name in BOT_NAMES if name not in kept), key=lambda name: name in exercise.names))
    names = {seat: name for name, seat in kept.items()} | {exercise.seat: ""}
    return [names[seat] if seat in names else next(spare) for seat in range(exercise.dealt.players)]
