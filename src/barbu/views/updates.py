"""One change at a table, turned into an update for each person there.

Whatever holds no secret is built once for each language, from a spectator's view. A card concerns only its player and
the next to act, so everybody else is given the spectator's update itself, which is then also encoded only once.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from barbu.narration import answers, events, play_by_play
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Line
from barbu.protocol.view import TableInfo, TurnInfo, View
from barbu.rules import Phase
from barbu.table import events as ev
from barbu.table.apply import Transition
from barbu.table.state import NOBODY, TableState
from barbu.views import game, table
from barbu.views.table import Roster

T = TypeVar("T")
Content = tuple[list[Line], View]
Compose = Callable[[str, Voice], Content]
"""Gives what one player is to be sent in one voice."""

EVERYTHING = frozenset({"table", "you", "options", "menu", "round", "hand", "turn", "tally", "sheet"})
PRESENCE = frozenset({"table", "you", "turn"})

_TURN = frozenset({"turn"})
_END_OF_TRICK = _TURN | {"tally"}
_GIVING_A_TURN = (ev.Acted, ev.Dealt, ev.HoldChanged)
# What the frequent events change. Any other event sends everything.
_CHANGES: dict[type[ev.Event], frozenset[str]] = {
    ev.Acted: _TURN | {"round", "hand", "tally"},
    ev.Dealt: _TURN | {"round", "hand", "tally", "you"},
    ev.RoundScored: _TURN | {"tally", "latest-row", "you"},
    ev.Readied: _TURN,
    ev.GapHeld: _TURN,
    ev.HintGiven: frozenset(),
}


class Guide(Protocol):
    """Adds its own lines to the story of a table."""

    def introduction(self, scene: Scene) -> list[Line]: ...

    def comment(self, scene: Scene, event: ev.Event) -> list[Line]: ...

    def prompt(self, scene: Scene) -> list[Line]: ...


class Change(NamedTuple):
    before: TableState
    transitions: Sequence[Transition]


class UpdateBuilder:
    __slots__ = ("_code", "_guide", "_names", "_roster", "_seconds", "_shared", "_spectators", "_state")

    def __init__(
        self, code: str, state: TableState, roster: Roster, seconds: float | None, guide: Guide | None
    ) -> None:
        self._code, self._state, self._roster, self._seconds, self._guide = code, state, roster, seconds, guide
        self._names = roster.names_of(state.room.seats)
        self._spectators = state.view(NOBODY)
        self._shared: dict[tuple[Voice, str], Any] = {}

    def scene(self, player: str, voice: Voice) -> Scene:
        view = self._state.view(player) if player else self._spectators
        return Scene(view, voice, self._names, self._roster.people)

    def news(self, change: Change, sections: Collection[str] | None = None) -> Compose:
        """By default, with the sections that the change can have touched."""
        changed, card_players = _changed_sections(change)
        wanted, concerned = changed if sections is None else sections, self._concerned(change, card_players)
        if "round" in changed:
            concerned = None
        public: dict[Voice, Content] = {}

        def build(player: str, voice: Voice) -> Content:
            scene = self.scene(player, voice)
            view = self.view(scene, wanted)
            if scene.view.seat in card_players:
                view.hand = game.hand(scene)
            return self.lines(scene, change), view

        def compose(player: str, voice: Voice) -> Content:
            if concerned is None or player in concerned:
                return build(player, voice)
            if voice not in public:
                public[voice] = build(NOBODY, voice)
            return public[voice]

        return compose

    def lines(self, scene: Scene, change: Change) -> list[Line]:
        lines: list[Line] = []
        before, guide = change.before, self._guide
        for event, after in change.transitions:
            then = scene
            if after is not self._state:
                names = self._roster.names_of(after.room.seats)
                then = Scene(after.view(scene.view.player), scene.voice, names, scene.people)
            lines += events.tell(then, event, before.game.phase if before.game else None)
            if guide:
                lines += guide.comment(then, event)
            before = after
        if isinstance(event, _GIVING_A_TURN):
            if turn := play_by_play.your_turn(scene):
                lines += turn + guide.prompt(scene) if guide else turn
        elif scene.view.game and any(_seats(each, scene.view.seat) for each, _ in change.transitions):
            lines += self.recap(scene)
        return lines

    def recap(self, scene: Scene) -> list[Line]:
        lines, guide = answers.recap(scene), self._guide
        return guide.introduction(scene) + lines + guide.prompt(scene) if guide else lines

    def view(self, scene: Scene, sections: Collection[str]) -> View:
        view, voice = View(), scene.voice
        if "turn" in sections:
            view.turn = game.turn(scene, self._once(voice, self._public_turn))
        if sections == _TURN:
            return view
        if "hand" in sections:
            view.hand = game.hand(scene)
        if "tally" in sections:
            view.tally = self._once(voice, game.tally)
        if "round" in sections:
            view.round = game.round_info(scene, self._once(voice, game.lists_left))
        if "sheet" in sections or "latest-row" in sections:
            view.sheet = self._once(voice, game.sheet if "sheet" in sections else game.latest_row)
        if "table" in sections:
            view.table = self._once(voice, self._table)
        if "you" in sections:
            view.you = table.you(scene, self._roster.present)
        if "options" in sections:
            view.options = table.settings(scene)
        if "menu" in sections:
            view.menu = self._once(voice, table.custom_menu)
        return view

    def _concerned(self, change: Change, card_players: Sequence[int]) -> Collection[str | None] | None:
        """The people whose update may differ from a spectator's; ``None`` for everybody."""
        after = self._state
        if self._guide or not card_players or len(change.transitions) > 1 or not after.game or after.game.turn is None:
            return None
        return after.room.seats[card_players[0]].player, after.room.seats[after.game.turn].player

    def _public_turn(self, scene: Scene) -> TurnInfo:
        return game.public_turn(scene, self._seconds)

    def _table(self, scene: Scene) -> TableInfo:
        return table.table(scene, self._code, self._roster)

    def _once(self, voice: Voice, build: Callable[[Scene], T]) -> T:
        # By name, since a bound method as a key would make a cycle, and the server seldom collects those.
        key = (voice, build.__name__)
        if key not in self._shared:
            self._shared[key] = build(self.scene(NOBODY, voice))
        built: T = self._shared[key]
        return built


def _seats(event: ev.Event, seat: int | None) -> bool:
    return isinstance(event, ev.Sat | ev.Returned) and event.seat == seat


def _changed_sections(change: Change) -> tuple[frozenset[str], list[int]]:
    """Those that change for everybody, and the seats that played a card and so are sent their hand too."""
    before, changed, card_players = change.before, frozenset[str](), []
    for event, after in change.transitions:
        if type(event) is ev.Acted and before.game and before.game.phase is Phase.PLAYING:
            card_players.append(event.seat)
            current = after.game.round if after.game else None
            changed |= _TURN if current and current.trick else _END_OF_TRICK
            if current and not current.trick and current.terms.ban_until_broken:
                changed |= {"round"}
        else:
            changed |= _CHANGES.get(type(event), EVERYTHING)
        if before.room.votes != after.room.votes or (type(event) is ev.RoundScored and not after.in_game):
            changed |= {"table"}
        before = after
    return changed, card_players
