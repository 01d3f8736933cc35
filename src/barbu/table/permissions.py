"""Who may give each command, and when. The same table says what is refused and what a client offers."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from barbu.protocol import commands as cmd
from barbu.rules import Game, GameView
from barbu.table import master, seat_requests
from barbu.table.context import TableError
from barbu.table.state import Room, TableView


class When(Enum):
    BEFORE = auto()
    DURING = auto()
    AFTER = auto()


_BEFORE, _DURING, _AFTER = ((each,) for each in When)


class Permission(NamedTuple):
    when: tuple[When, ...] = tuple(When)
    master_only: bool = False
    lasting_tables_only: bool = False
    is_barred: Callable[[Room, When], bool] = lambda _room, _now: False
    """By the kind of table."""
    is_useful: Callable[[TableView], bool] = lambda _: True
    """Whether to offer it. If it is given all the same, the code that decides it says what is wrong."""


def _is_away(view: TableView) -> bool:
    return (view.seat is not None and view.player not in view.room.active) or master.is_owed(view.room, view.player)


def _may_have_hints(view: TableView) -> bool:
    return view.seat is not None and view.room.hints_allowed and _now(view.game) is When.DURING


def _is_matched(room: Room, _: When) -> bool:
    return room.policy.matched


def _is_rated_game(room: Room, now: When) -> bool:
    return room.policy.matched or (room.options.rated and now is When.DURING)


def _sets_others_pace(room: Room, now: When) -> bool:
    return _is_rated_game(room, now) and (len(room.people) > 1 or now is not When.DURING)


def _is_one_off(room: Room, _: When) -> bool:
    return room.policy.matched or room.policy.match is not None


_SETTING_UP = (cmd.EditRow, cmd.AddRow, cmd.LoadList, cmd.DrawList, cmd.UndoDraw, cmd.AddBot, cmd.RemoveBot, cmd.Start)
_UNFINISHED = _BEFORE + _DURING

# Moves are left out: the turn and the step decide who may make one.
PERMISSIONS: dict[type[cmd.Request], Permission] = {
    **dict.fromkeys((*_SETTING_UP, cmd.LoadRules), Permission(_BEFORE, master_only=True, is_barred=_is_matched)),
    cmd.Pause: Permission(_DURING, master_only=True, is_barred=_is_rated_game),
    cmd.Adjourn: Permission(_DURING, master_only=True, lasting_tables_only=True, is_barred=_is_rated_game),
    cmd.Configure: Permission(master_only=True, is_barred=_sets_others_pace),
    cmd.RemovePlayer: Permission(master_only=True, is_barred=_is_rated_game),
    cmd.HandOver: Permission(master_only=True, is_barred=_is_matched),
    cmd.Rematch: Permission(_AFTER, master_only=True, lasting_tables_only=True, is_barred=_is_one_off),
    cmd.Sit: Permission(
        _BEFORE,
        is_barred=_is_matched,
        is_useful=lambda view: view.seat is None and len(view.room.seats) < view.room.most_seats,
    ),
    cmd.Watch: Permission(_BEFORE, is_barred=_is_matched, is_useful=lambda view: view.seat is not None),
    cmd.AskSeat: Permission(
        _UNFINISHED, is_useful=lambda view: view.seat is None and bool(seat_requests.on_offer(view))
    ),
    cmd.AnswerSeat: Permission(_UNFINISHED, is_useful=lambda view: view.player == view.room.shown_master),
    cmd.VoteStandIn: Permission(is_useful=lambda view: view.player in view.room.active and len(view.room.people) > 1),
    cmd.Back: Permission(is_useful=_is_away),
    cmd.Hint: Permission(is_useful=_may_have_hints),
    cmd.Mute: Permission(),
    cmd.Leave: Permission(),
}


def check(room: Room, game: Game | None, player: str, command: type[cmd.Request]) -> None:
    if room.closed:
        raise TableError("table-closed")
    if command in PERMISSIONS and (code := _refusal(PERMISSIONS[command], room, _now(game), player)):
        raise TableError(code)


def offered(view: TableView, to_answer: Collection[str] = ()) -> list[type[cmd.Request]]:
    """``to_answer`` holds the requests for a seat that are this person's to answer, master or not."""
    now, is_master = _now(view.game), view.player == view.room.master
    return [
        command
        for command, permission in _in_question(now, is_master)
        if not _refusal(permission, view.room, now, view.player)
        and (permission.is_useful(view) or (command is cmd.AnswerSeat and to_answer))
    ]


def is_masters(command: type[cmd.Request]) -> bool:
    return command in PERMISSIONS and PERMISSIONS[command].master_only


@cache
def _in_question(now: When, is_master: bool) -> list[tuple[type[cmd.Request], Permission]]:
    return [
        (command, each) for command, each in PERMISSIONS.items() if now in each.when and is_master >= each.master_only
    ]


def _now(game: Game | GameView | None) -> When:
    return When.BEFORE if game is None else When.AFTER if game.is_over else When.DURING


def _refusal(permission: Permission, room: Room, now: When, player: str) -> str | None:
    if permission.is_barred(room, now):
        return "not-in-contest"
    if permission.master_only and player != room.master:
        return "master-only"
    if permission.lasting_tables_only and not room.policy.lasting:
        return "practice-only"
    if now in permission.when:
        return None
    if permission.when == _AFTER:
        return "after-game-only"
    return {When.BEFORE: "not-started", When.DURING: "already-started", When.AFTER: "game-over"}[now]
