"""``barbu arena --save-worst``: the deals in which a bot lost most, as records to review."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from barbu import program
from barbu.bots.arena import Duplicate, Loss, Match
from barbu.cli.arena_report import bot_name
from barbu.narration.voice import Voice
from barbu.records import PlayedGame, Recorder, write_record
from barbu.rules import Double, Game, InputError
from barbu.table.state import BOT_NAMES

T = TypeVar("T")


class Saved(NamedTuple):
    path: Path
    loss: Loss


class WorstDeals:
    def __init__(self, folder: Path, most: int) -> None:
        """Refuses a folder that cannot be written to now, rather than after the match."""
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError("arena-folder", path=str(folder))
        self._folder, self._most = folder, most
        self._worst: list[Loss] = []

    def sift(self, duplicates: Iterable[Duplicate]) -> Iterator[Duplicate]:
        """Passes them on without their losses, and keeps the greatest of those."""
        for each in duplicates:
            if each.loss:
                self._worst = sorted([*self._worst, each.loss], key=lambda loss: -loss.points)[: self._most]
            yield each._replace(loss=None)

    def save(self, voice: Voice, match: Match) -> list[Saved]:
        name, kind = re.split("[.:]", bot_name(voice, match.bot))[-1], "game" if match.whole_games else "deal"
        saved = []
        for place, loss in enumerate(self._worst, 1):
            path = self._folder / f"{place:0{len(str(self._most))}}-{kind}-{loss.number + 1}.json"
            saved.append(Saved(_write_new(path, write_record(_from_first_seat(loss, name))), loss))
        return saved


def as_data(saved: Sequence[Saved]) -> list[dict[str, object]]:
    return [{"file": str(path), "rival": loss.rival, "lost": loss.points} for path, loss in saved]


def as_text(voice: Voice, match: Match, saved: Sequence[Saved]) -> Iterator[str]:
    name = bot_name(voice, match.bot)
    if not saved:
        yield voice("arena-no-losses", name=name)
        return
    yield voice("arena-losses", name=name)
    for path, loss in saved:
        yield voice("arena-loss", path=str(path), count=loss.points, rival=bot_name(voice, loss.rival))
    yield voice("arena-review", command=program.command("review", str(saved[0].path)))


def _from_first_seat(loss: Loss, name: str) -> PlayedGame:
    """With the table turned so that the bot has the first seat, which is the one that a review opens at."""
    players, rules = loss.start.players, loss.start.rules

    def turned(by_seat: Sequence[T]) -> tuple[T, ...]:
        return (*by_seat[loss.seat :], *by_seat[: loss.seat])

    chooser = (loss.start.sheet.first_chooser - loss.seat) % players
    recorder = Recorder(Game.of(replace(rules, lists=turned(rules.lists)), players=players, first_chooser=chooser))
    for hands, actions in loss.rounds:
        recorder.deal(hands=turned(hands))
        for action in actions:
            if isinstance(action, Double):
                action = Double(tuple(sorted((seat - loss.seat) % players for seat in action.seats)))
            recorder.apply(action)
    return recorder.played([name, *[each for each in BOT_NAMES if each != name][: players - 1]])


def _write_new(path: Path, record: str) -> Path:
    """To a numbered file beside ``path``, if that exists."""
    for number in count(1):
        copy = path.with_stem(f"{path.stem}-{number}") if number > 1 else path
        with suppress(FileExistsError), copy.open("xb") as file:
            file.write(record.encode())
            break
    return copy
