"""One change at a table, turned into an update for each person there."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from barbu.narration import answers, events, play_by_play
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Line
from barbu.protocol.view import TableInfo, View
from barbu.table import events as ev
from barbu.table.state import NOBODY, TableState, TableView
from barbu.views import sections
from barbu.views.sections import Roster

T = TypeVar("T")
Content = tuple[list[Line], View]

EVERYTHING = frozenset({"table", "you", "menu", "round", "hand", "turn", "tally", "sheet"})
PRESENCE = frozenset({"table", "you", "turn"})

# What the frequent events change. Any other event sends everything.
_CHANGES: dict[type[ev.Event], frozenset[str]] = {
    ev.CardPlayed: frozenset({"turn"}),
    ev.Dealt: frozenset({"turn", "round", "hand", "tally", "you"}),
    ev.ContractChosen: frozenset({"turn", "round", "hand", "tally"}),
    ev.RoundScored: frozenset({"turn", "tally", "latest-row", "you"}),
    ev.Readied: frozenset({"turn"}),
    ev.GapHeld: frozenset({"turn"}),
    ev.HintGiven: frozenset(),
}


class Step(NamedTuple):
    event: ev.Event
    after: TableState
    names: Sequence[str]
    """Of the seats, after the event."""


class UpdateBuilder:
    """Whatever holds no secret is built once for each language, from a spectator's view."""

    __slots__ = ("_code", "_company", "_seconds", "_shared", "_state", "_views")

    def __init__(self, code: str, state: TableState, company: Roster, seconds: float | None) -> None:
        self._code, self._state, self._company, self._seconds = code, state, company, seconds
        self._views: dict[str, TableView] = {}
        self._shared: dict[tuple[Voice, str], Any] = {}

    def scene(self, player: str, voice: Voice) -> Scene:
        if player not in self._views:
            self._views[player] = self._state.view(player)
        return Scene(self._views[player], voice, self._company.names, self._company.people)

    def news(self, steps: Sequence[Step], changed: Collection[str], player: str, voice: Voice) -> Content:
        """What one person is sent after these events."""
        scene = self.scene(player, voice)
        if any(type(step.event) is ev.CardPlayed and step.event.seat == scene.view.seat for step in steps):
            changed = {*changed, "hand"}
        return self.lines(scene, steps), self.view(scene, changed)

    def readiness(self, awaited: Sequence[str], player: str, voice: Voice) -> Content:
        """Equal to ``news`` when somebody has said that they are ready. Only the last to be awaited is addressed."""
        return self._turn(self.scene(player, voice)) if awaited == [player] else self._once(voice, self._turn)

    def lines(self, scene: Scene, steps: Sequence[Step]) -> list[Line]:
        lines: list[Line] = []
        for event, after, names in steps:
            then = (
                scene
                if after is self._state
                else Scene(after.view(scene.view.player), scene.voice, names, scene.people)
            )
            lines += events.tell(then, event)
        match steps[-1].event:
            case ev.CardPlayed() | ev.ContractChosen() | ev.Dealt() | ev.Held():
                lines += play_by_play.your_turn(scene)
            case _ if scene.view.game and any(_seats(step.event, scene.view.seat) for step in steps):
                lines += answers.recap(scene)
        return lines

    def view(self, scene: Scene, changed: Collection[str]) -> View:
        view, voice = View(), scene.voice
        if "turn" in changed:
            view.turn = sections.turn(scene, self._once(voice, _on_table), self._seconds)
        if "hand" in changed:
            view.hand = sections.hand(scene)
        if "tally" in changed:
            view.tally = self._once(voice, sections.tally)
        if "round" in changed:
            view.round = sections.round_info(scene, self._once(voice, sections.lists_left))
        if "sheet" in changed or "latest-row" in changed:
            view.sheet = self._once(voice, sections.sheet if "sheet" in changed else sections.latest_row)
        if "table" in changed:
            view.table = self._once(voice, self._table)
        if "you" in changed:
            view.you = sections.you(scene, self._company.present)
        if "menu" in changed:
            view.menu = self._once(voice, sections.custom_menu)
        return view

    def _turn(self, scene: Scene) -> Content:
        return [], self.view(scene, ("turn",))

    def _table(self, scene: Scene) -> TableInfo:
        return sections.table(scene, self._code, self._company)

    def _once(self, voice: Voice, build: Callable[[Scene], T]) -> T:
        # By name, since a bound method as a key would make a cycle, and the server seldom collects those.
        key = (voice, build.__name__)
        if key not in self._shared:
            self._shared[key] = build(self.scene(NOBODY, voice))
        built: T = self._shared[key]
        return built


def _seats(event: ev.Event, seat: int | None) -> bool:
    return isinstance(event, ev.Sat | ev.Returned) and event.seat == seat


def _on_table(scene: Scene) -> sections.OnTable:
    return sections.trick(scene.voice, scene.names, scene.view.game.round if scene.view.game else None)


def changed_sections(before: TableState, steps: Sequence[Step]) -> frozenset[str]:
    """For everybody. Whoever has played a card is sent their hand too."""
    changed: frozenset[str] = frozenset()
    for event, after, _ in steps:
        changed |= _CHANGES.get(type(event), EVERYTHING)
        if type(event) is ev.CardPlayed and after.game and after.game.round and not after.game.round.trick:
            changed |= {"tally", "table"} if after.game.is_over else {"tally"}
    return changed | {"table"} if before.room.votes != steps[-1].after.room.votes else changed
