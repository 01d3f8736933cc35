"""Who is rated in a game, and in what order they finished. All of it follows from the game's log."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from barbu.contests.rating import Rating, after_game, anchors, of_bot
from barbu.records.played import Mover, PlayedGame
from barbu.table import events as ev
from barbu.table.state import MOST_SEATS, Room

LAPSE_DAYS = 3
"""A game that stands still for so long has been left by all, or a losing player could simply never come back."""

Ending = Literal["finished", "closed", "lapsed"]

_LAST = MOST_SEATS + 1


class Side(Struct, frozen=True, omit_defaults=True):
    """Somebody who began the game and has a rating. A guest is no side, nor is anybody who takes a seat later."""

    seat: int
    player: str | None = None
    anchor: int | None = None
    """A bot's rating at the time."""


def sides_of(room: Room, rated: Collection[str]) -> list[Side]:
    levels = anchors(room.options.rules)
    return [
        Side(index, seat.player, levels[seat.level] if seat.level else None)
        for index, seat in enumerate(room.seats)
        if seat.level or seat.player in rated
    ]


def forfeits(game: PlayedGame, events: Iterable[ev.Event]) -> set[str]:
    """Those who left, and those for whom a bot or the clock made more than a round's worth of moves."""
    left = {event.player for event in events if isinstance(event, ev.Departed)}
    away: dict[str, Fraction] = {}
    for played in game.rounds:
        moves = Counter(move.seat for move in played.moves)
        for move in played.moves:
            if move.player and move.by in (Mover.STAND_IN, Mover.CLOCK):
                away[move.player] = away.get(move.player, Fraction()) + Fraction(1, moves[move.seat])
    return left | {player for player, rounds in away.items() if rounds > 1}


def new_ratings(
    sides: Sequence[Side], game: PlayedGame, events: Iterable[ev.Event], ending: Ending, before: Mapping[str, Rating]
) -> dict[str, tuple[Rating, int]]:
    """Each with the player's place. In a game that never ended, only those who left it are rated."""
    if len(sides) < 2:
        return {}
    people = {side.player for side in sides if side.player}
    last = people if ending == "lapsed" else people & forfeits(game, events)
    forfeited = {side.seat for side in sides if side.player in last}
    stayed = {
        seat: place if ending == "finished" else 1 for place, seat, _ in game.sheet.ranking if seat not in forfeited
    }
    place_of = {seat: 1 + sum(other < own for other in stayed.values()) for seat, own in stayed.items()}
    places = [place_of.get(side.seat, _LAST) for side in sides]
    ratings = [before.get(side.player, Rating()) if side.player else of_bot(side.anchor or 0) for side in sides]
    return {
        side.player: (rating, min(place, game.sheet.players))
        for side, rating, place in zip(sides, after_game(ratings, places), places, strict=True)
        if side.player and (ending == "finished" or side.player in last)
    }
