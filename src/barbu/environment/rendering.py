"""The table in a few lines of notation, from a spectator's view."""

from collections.abc import Iterable, Iterator

from barbu.rules import GameView


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def table_text(view: GameView) -> str:
    return "\n".join(_lines(view))


def _lines(view: GameView) -> Iterator[str]:
    waiting = "" if view.turn is None else f", {agent_name(view.turn)} to act"
    yield f"Round {view.round_number} of {view.sheet.length}: {view.phase}{waiting}"
    if chosen := view.chosen:
        yield f"Contract: {_by_agent([(chosen.chooser, chosen.choice)])}"
    if (called := view.auction or view.doubling) and called.calls:
        yield f"Calls: {_by_agent(called.calls)}"
    if tricks := view.round:
        if tricks.tricks:
            yield f"Last trick: {_by_agent(tricks.tricks[-1].plays)}; won by {agent_name(tricks.tricks[-1].winner)}"
        if tricks.trick:
            yield f"Trick: {_by_agent(tricks.trick)}"
        yield f"Taken: {_by_agent(enumerate(tricks.scores))}"
    if domino := view.domino:
        yield from (f"Row: {' '.join(map(str, row))}" for row in domino.rows.values() if row)
        yield f"Cards held: {_by_agent(enumerate(domino.held))}"
    if view.results:
        yield f"Last scores: {_by_agent(enumerate(view.results[-1].scores))}"
    yield f"Totals ({view.rules.settings.winner} wins): {_by_agent(enumerate(view.totals))}"


def _by_agent(pairs: Iterable[tuple[int, object]]) -> str:
    return ", ".join(f"{agent_name(seat)} {value}" for seat, value in pairs)
