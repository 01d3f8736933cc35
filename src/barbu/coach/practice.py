"""Practice tables: one deal against bots, which counts for nothing."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from barbu.coach.study import Study
from barbu.rules import Action, Deal, Game, Hand, InputError
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.moves import move
from barbu.table.seating import add_bot
from barbu.table.state import BOT_NAMES


class Exercise(NamedTuple):
    dealt: Game
    """Before the first contract is chosen."""
    seat: int
    actions: Sequence[Action]
    """Already made when the person sits down. The table closes with the round that they end in."""
    names: Sequence[str] = ()
    """Of those who first played the deal. A bot keeps its name; a person's is never lent to one."""


def again(study: Study, number: int, trick: int) -> Exercise:
    """From the seat's own play in a trick, counted from 1. With 0, from the start: a chooser chooses again.

    The earlier rounds come too, so that the contracts left, and with them the hints, are as they were.
    """
    studied = study.round(number)
    played = studied.played
    if not 0 <= trick <= len(played.tricks):
        raise InputError("no-such-trick", count=len(played.tricks))
    if trick:
        own_places = [place for place, play in enumerate(played.plays, 1) if play.seat == study.seat]
        made = own_places[trick - 1]
    else:
        made = 0 if played.leader == study.seat else 1
    earlier: list[Action] = []
    for finished, following in pairwise(study.rounds[:number]):
        earlier += [*finished.actions, Deal(following.dealt.dealt)]
    return Exercise(study.rounds[0].dealt, study.seat, [*earlier, *studied.actions[:made]], study.names)


def table_events(opened: ev.Opened, exercise: Exercise, level: str) -> list[ev.Event]:
    game, events = exercise.dealt, list[ev.Event]([opened])
    for seat, name in enumerate(_bot_names(exercise)):
        if seat == exercise.seat:
            events.append(ev.Sat(seat, opened.master))
        else:
            (seated,) = add_bot(load(events).room, level)
            events.append(replace(seated, name=name))
    rounds = 1 + sum(isinstance(action, Deal) for action in exercise.actions)
    events += [ev.GameStarted(tuple(map(_notations, game.lists)), game.slam, game.chooser, rounds), _dealt(game.dealt)]
    for action in exercise.actions:
        events += [_dealt(action.hands)] if isinstance(action, Deal) else move(game, action, ev.Mover.BOT)
        game = game.apply(action)
    return events


def _dealt(hands: Iterable[Hand]) -> ev.Dealt:
    return ev.Dealt(tuple(" ".join(_notations(hand)) for hand in hands))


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
