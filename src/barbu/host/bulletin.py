"""One change at a table, turned into an update for each person there."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from barbu.host import sections
from barbu.narration import answers, happenings, play_by_play
from barbu.narration.lines import Line
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.view import View
from barbu.table import events as ev
from barbu.table.state import TableState

T = TypeVar("T")

EVERYTHING = frozenset({"table", "you", "menu", "round", "hand", "turn", "tally", "sheet"})
PRESENCE = frozenset({"table", "turn"})

# What the frequent events change. Any other event sends everything.
_CHANGES: dict[type[ev.Event], frozenset[str]] = {
    ev.CardPlayed: frozenset({"turn"}),
    ev.Dealt: frozenset({"turn", "round", "hand", "tally"}),
    ev.ContractChosen: frozenset({"turn", "round", "hand", "tally"}),
    ev.RoundScored: frozenset({"turn", "tally", "latest-row"}),
    ev.Readied: frozenset({"turn"}),
    ev.GapHeld: frozenset({"turn"}),
    ev.HintGiven: frozenset(),
}


class Step(NamedTuple):
    event: ev.Event
    after: TableState
    names: Sequence[str]
    """Of the seats, after the event."""


class Bulletin:
    """The sections that hold no secret are built once for each language."""

    def __init__(
        self,
        code: str,
        state: TableState,
        names: Sequence[str],
        people: Mapping[str, str],
        present: Collection[str],
        seconds: float | None,
    ) -> None:
        self._code, self._state, self._names, self._people = code, state, names, people
        self._present, self._seconds = present, seconds
        self._shared: dict[tuple[Voice, str], Any] = {}

    def scene(self, player: str, voice: Voice) -> Scene:
        return Scene(self._state.view(player), voice, self._names, self._people)

    def lines(self, scene: Scene, steps: Sequence[Step]) -> list[Line]:
        lines: list[Line] = []
        for event, after, names in steps:
            then = (
                scene
                if after is self._state
                else Scene(after.view(scene.view.player), scene.voice, names, scene.people)
            )
            lines += happenings.tell(then, event)
        match steps[-1].event:
            case ev.CardPlayed() | ev.ContractChosen() | ev.Dealt() | ev.Held():
                lines += play_by_play.your_turn(scene)
            case ev.Sat(seat=seat) | ev.Returned(seat=seat) if seat == scene.view.seat and scene.view.game:
                lines += answers.recap(scene)
        return lines

    def view(self, scene: Scene, changed: Collection[str], mover: int | None = None) -> View:
        """``mover`` is the seat that has just played a card, whose hand alone has changed."""
        view = View()
        if "turn" in changed:
            view.turn = sections.turn(scene, self._once(scene, "trick", sections.trick), self._seconds)
        if "hand" in changed or (mover is not None and mover == scene.view.seat):
            view.hand = sections.hand(scene)
        if "tally" in changed:
            view.tally = self._once(scene, "tally", sections.tally)
        if "round" in changed:
            view.round = sections.round_info(scene)
        if "sheet" in changed or "latest-row" in changed:
            latest_only = "sheet" not in changed
            view.sheet = self._once(scene, f"sheet {latest_only}", lambda s: sections.sheet(s, latest_only=latest_only))
        if "table" in changed:
            view.table = self._once(scene, "table", lambda s: sections.table(s, self._code, self._present))
        if "you" in changed:
            view.you = sections.you(scene)
        if "menu" in changed:
            view.menu = self._once(scene, "menu", sections.custom_menu)
        return view

    def _once(self, scene: Scene, name: str, build: Callable[[Scene], T]) -> T:
        key = (scene.voice, name)
        if key not in self._shared:
            # From a spectator's view, so that nobody's hand can reach the others.
            self._shared[key] = build(self.scene("", scene.voice))
        built: T = self._shared[key]
        return built


def changed_sections(before: TableState, steps: Sequence[Step]) -> frozenset[str]:
    changed: frozenset[str] = frozenset()
    for step in steps:
        changed |= _CHANGES.get(type(step.event), EVERYTHING)
    after = steps[-1].after
    if after.game and after.game.round and not after.game.round.trick and isinstance(steps[0].event, ev.CardPlayed):
        changed |= {"tally", "you"} if after.game.is_over else {"tally"}
    return changed | {"table"} if before.room.votes != after.room.votes else changed
