"""Holds what the players were told against what the database ended up with."""

import json
from collections import Counter

from sqlalchemy import select

from barbu.records import read_record
from barbu.rules import BarbuError
from barbu.store import schema
from barbu.table import events as ev
from barbu.table.apply import apply


def log_of(query, code):
    return query(select(schema.events.c.seq, schema.events.c.body).filter_by(code=code).order_by("seq"))


def problems(query, tables, errands):
    """``query`` gives the rows of a statement."""
    found = errands.discrepancies(query)
    for table in tables:
        found += discrepancies(log_of(query, table.code), table.testimony)
        results = query(select(schema.results.c.game, schema.results.c.player).filter_by(code=table.code))
        due = [
            (game, player.session.welcome.player)
            for game in range(1, len(table.testimony.records) + 1)
            for player in table.players
        ]
        found += ["the results are not one for each player and game"] * (sorted(map(tuple, results)) != sorted(due))
        found += ["a player saw the table go back" for player in table.players if player.went_back]
    return found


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
