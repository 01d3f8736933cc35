"""Holds what the players were told against the log that the database ended up with."""

import json
from collections import Counter

from barbu.records import read_record
from barbu.rules import BarbuError
from barbu.table import events as ev
from barbu.table.apply import apply


def discrepancies(rows, testimony):
    """Of one table, in words. ``rows`` are its log's sequence numbers and bodies."""
    if [seq for seq, _ in rows] != list(range(1, len(rows) + 1)):
        return ["the log has a gap"]
    try:
        moves, positions, games = _replayed([ev.decode_event(body) for _, body in rows])
    except BarbuError as error:
        return [f"the log breaks the rules: {error}"]
    told = Counter(testimony.acknowledged)
    found = [
        f"{move} was acknowledged {times} times, and logged {moves[move]}"
        for move, times in told.items()
        if not times == moves[move] == 1
    ]
    found += [f"{position} was shown, and never happened" for position in testimony.seen - positions]
    if len(testimony.records) != len(games):
        found.append(f"{len(games)} games ended, and there are {len(testimony.records)} records")
    for record, totals in zip(testimony.records, games, strict=False):
        try:
            ending = read_record(json.dumps(record).encode()).sheet
            if not ending.is_over or ending.totals != totals:
                found.append("a record is not of the whole game")
        except BarbuError as error:
            found.append(f"a record is invalid: {error}")
    return found


def _replayed(events):
    state = apply(None, events[0])
    moves, positions, games = Counter(), set(), []
    for seq, event in enumerate(events[1:], 2):
        if isinstance(event, ev.Acted):
            # Loading a log checks nothing, so the rules are asked here.
            action = state.game.parse(event.action)
            if state.game.check(action) != event.seat:
                raise BarbuError("not-your-turn")
            moves[state.step, event.seat, str(getattr(action, "contract", action))] += 1
        before, state = state, apply(state, event)
        trick = state.game.round.trick if state.in_game and state.game.round else ()
        positions.add((seq, state.step, tuple(str(play.card) for play in trick)))
        if before.in_game and not state.in_game:
            games.append(state.game.totals)
    return moves, positions, games
