"""Which of those who wait for a game sit down together, and the table that they get."""

from collections.abc import Collection, Sequence

from barbu.protocol.options import OptionChanges, Options
from barbu.table import events as ev
from barbu.table.options import changed
from barbu.table.policy import TablePolicy
from barbu.table.state import BOT_NAMES

Blocks = Collection[tuple[str, str]]

# Strangers cannot be left waiting for each other between rounds.
_GAP = 60


def company(player: str, waiting: Sequence[str], blocks: Blocks, seats: int) -> list[str]:
    """The player, and those who have waited longest. Nobody among them has blocked another."""
    group = [player]
    for other in waiting:
        is_apart = any((other, each) in blocks or (each, other) in blocks for each in group)
        if len(group) < seats and other not in group and not is_apart:
            group.append(other)
    return group


def full_table(waiting: Sequence[str], blocks: Blocks, seats: int) -> list[str] | None:
    groups = (company(player, waiting, blocks, seats) for player in waiting)
    return next((group for group in groups if len(group) == seats), None)


def table_events(people: Sequence[str], preset: str, seats: int, level: str, usual: Options) -> list[ev.Event]:
    pacing = Options(pace=usual.pace, gap=_GAP if usual.gap is None else usual.gap)
    options = changed(pacing, OptionChanges(rules=preset, rated=True))
    return [
        ev.Opened(people[0], options, TablePolicy(matched=True)),
        *(ev.Sat(seat, player) for seat, player in enumerate(people)),
        *(ev.BotSeated(seat, level, name) for seat, name in zip(range(len(people), seats), BOT_NAMES, strict=False)),
    ]
