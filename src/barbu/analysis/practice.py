"""Practice tables: one deal against bots, which counts for nothing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from barbu.analysis.study import Study
from barbu.rules import Action, Game, InputError
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.moves import move
from barbu.table.seating import add_bot
from barbu.table.state import BOT_NAMES


class Exercise(NamedTuple):
    dealt: Game
    """Before the contract is chosen."""
    seat: int
    actions: Sequence[Action]
    """Already made when the person sits down."""
    names: Sequence[str] = ()
    """Of those who first played the deal. A bot keeps its name; a person's is never lent to one."""


def again(study: Study, number: int, trick: int) -> Exercise:
    """From before a trick, counted from 1. With 0, a seat that chose the contract chooses again."""
    studied = study.round(number)
    played = studied.played
    if not 0 <= trick <= len(played.tricks):
        raise InputError("no-such-trick", count=len(played.tricks))
    made = 0 if trick == 0 and played.leader == study.seat else 1 + max(trick - 1, 0) * played.players
    return Exercise(studied.dealt, study.seat, studied.actions[:made], study.names)


def table_events(opened: ev.Opened, exercise: Exercise, level: str) -> list[ev.Event]:
    game, events = exercise.dealt, list[ev.Event]([opened])
    for seat, name in enumerate(_bot_names(exercise)):
        if seat == exercise.seat:
            events.append(ev.Sat(seat, opened.master))
        else:
            (seated,) = add_bot(load(events).room, level)
            events.append(replace(seated, name=name))
    events.append(ev.GameStarted(tuple(map(_notations, game.lists)), game.slam, game.chooser, rounds=1))
    events.append(ev.Dealt(tuple(" ".join(_notations(hand)) for hand in game.dealt)))
    for action in exercise.actions:
        events += move(game, action, ev.Mover.BOT)
        game = game.apply(action)
    return events


def _notations(items: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, items))


def _bot_names(exercise: Exercise) -> list[str]:
    """One for each seat, and none for the person's."""
    former = dict(enumerate(exercise.names))
    kept = {name: seat for seat, name in former.items() if name in BOT_NAMES and seat != exercise.seat}
    # The name of the seat that the person takes comes last, or it would seem to have moved.
    spare = iter(sorted((name for name in BOT_NAMES if name not in kept), key=lambda name: name in exercise.names))
    names = {seat: name for name, seat in kept.items()} | {exercise.seat: ""}
    return [names[seat] if seat in names else next(spare) for seat in range(exercise.dealt.players)]
