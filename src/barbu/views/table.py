"""The sections of a view that are about the table: its people, its options and its custom menu."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from barbu.contests.days import match_page
from barbu.narration import answers, events, games, options
from barbu.narration.errors import explain
from barbu.narration.names import level_name
from barbu.narration.scene import Scene
from barbu.protocol import commands as cmd
from barbu.protocol import view as wire
from barbu.protocol.contests import GetRatings
from barbu.protocol.options import HOUSE, OptionInfo
from barbu.protocol.pages import Button
from barbu.records.rule_files import rules_link
from barbu.rules import CLASSIC, Contract, Family, Winner
from barbu.rules.contracts import variants
from barbu.table import menu, permissions, seat_requests
from barbu.table.options import PACING, library_rules
from barbu.table.programs import is_program
from barbu.table.state import FEWEST_SEATS, Seat, wins
from barbu.views.game import contract_info

_ADDITIONS = tuple(next((c for c in CLASSIC if c.family is family), variants(family)[0]) for family in Family)


class Roster(NamedTuple):
    """What the host knows of the people at a table, and its log does not."""

    names_of: Callable[[Sequence[Seat]], Sequence[str]]
    people: Mapping[str, str]
    """Everybody's name as it is shown here, by player id."""
    present: Collection[str]
    avatars: Mapping[str, str | None]
    speakers: Collection[str]
    """Those who have spoken lately."""
    guests: Collection[str]
    """Those who are to be marked as having no account."""


def table(scene: Scene, code: str, roster: Roster) -> wire.TableInfo:
    room, voice, present = scene.view.room, scene.voice, roster.present
    won = wins(room, scene.view.game)
    asked = dict(room.seat_requests)
    problem = room.start_problem if scene.view.game is None and not room.policy.matched else None
    is_under_way = scene.view.game is not None and not scene.view.game.is_over
    has_unrated = room.options.rated and any(seat.player in roster.guests for seat in room.seats)
    return wire.TableInfo(
        code=code,
        game=room.games,
        master=room.shown_master,
        options=room.options,
        paused=room.hold is not None,
        practice=not room.policy.counts,
        lesson=room.policy.lesson,
        seats=[_seat(scene, index, roster, count) for index, count in enumerate(won)],
        spectators=[
            wire.Spectator(scene.name_of(player), player, asked.get(player), player in roster.guests)
            for player in present
            if room.seat_of(player) is None
        ],
        silenced=sorted(speaker for listener, speaker in room.mutes if listener is None),
        summary=" ".join([answers.options_summary(voice, room), *[voice("guests-unrated")] * has_unrated]),
        advice=options.advice(voice),
        problem=explain(voice, problem) if problem else None,
        owner=room.shown_master and room.owner,
        visitors=[
            wire.Visitor(scene.name_of(player), player)
            for player in dict.fromkeys(roster.speakers)
            if player not in present and player not in room.members and player not in room.banned
        ],
        series=answers.series(scene),
        rules=_rules(scene),
        outcome=_outcome(scene),
        leaving=games.cost_of_leaving(voice, room.policy.match, rated=room.options.rated) if is_under_way else "",
        solo=room.policy.solo,
    )


def you(scene: Scene, present: Collection[str]) -> wire.You:
    view, room = scene.view, scene.view.room
    to_answer = seat_requests.to_answer(view, view.player, present)
    return wire.You(
        player=view.player,
        seat=view.seat,
        master=view.player == room.shown_master,
        stand_in=view.seat is not None and room.seats[view.seat].stand_in,
        muted=sorted(speaker for listener, speaker in room.mutes if listener == view.player),
        commands=[str(command.__struct_config__.tag) for command in permissions.offered(view, to_answer)],
        to_answer=to_answer,
    )


def settings(scene: Scene) -> tuple[OptionInfo, ...]:
    view, room = scene.view, scene.view.room
    if cmd.Configure not in permissions.offered(view):
        return ()
    started = view.game is not None
    described = options.described(scene.voice, room.options, len(room.seats), started=started, house=room.house)
    is_fixed = started and room.is_contested
    return tuple(
        replace(info, hidden=True) if is_fixed and name not in PACING else info for name, info in described.items()
    )


def custom_menu(scene: Scene) -> wire.MenuInfo | None:
    room, voice = scene.view.room, scene.voice
    if scene.view.game or not room.is_custom:
        return None
    players, listed = max(len(room.seats), FEWEST_SEATS), menu.chosen(room.menu)

    def info(contract: Contract) -> wire.ContractInfo:
        return contract_info(voice, contract, library_rules(room.options, listed).terms(contract, players))

    def menu_row(row: menu.Row) -> wire.MenuRow:
        family, described = row.contract.family, info(row.contract)
        keys = "menu-keys-salad" if family is Family.SALAD else "menu-keys-variants"
        hint = f" {voice(keys)}" if len(variants(family)) > 1 else ""
        return wire.MenuRow(described, row.on, events.menu_row(voice, row, players), described.description + hint)

    rows = [menu_row(row) for row in room.menu]
    return wire.MenuInfo(
        tuple(rows), ",".join(map(str, listed)), bool(room.earlier_menus), tuple(map(info, _ADDITIONS))
    )


def _outcome(scene: Scene) -> Button | None:
    room = scene.view.room
    if match := room.policy.match:
        return Button(scene.voice("do-results"), to_builtins(match_page(match)))
    return (
        Button(scene.voice("ratings-title"), to_builtins(GetRatings(room.options.rules)))
        if room.options.rated
        else None
    )


def _rules(scene: Scene) -> wire.RulesInfo:
    room, rules = scene.view.room, scene.view.room.rules
    return wire.RulesInfo(
        name=games.title(scene.voice, rules),
        highest_wins=rules.settings.winner is Winner.HIGHEST,
        players=rules.settings.players,
        differences=answers.house_rules(scene.voice, room),
        link=rules_link(rules) if room.options.rules == HOUSE else "",
    )


def _seat(scene: Scene, index: int, roster: Roster, won: int) -> wire.SeatInfo:
    room, voice, name = scene.view.room, scene.voice, scene.names[index]
    seat = room.seats[index]
    here = seat.player is None or (seat.player in roster.present and not seat.gone)
    avatar = roster.avatars.get(seat.player or "")
    notes = [voice("seat-bot", level=level_name(voice, seat.level))] if seat.level else []
    program = is_program(seat.player)
    is_guest = seat.player in roster.guests and not program
    flags = {
        "seat-program": program,
        "seat-guest": is_guest,
        "seat-master": seat.player == room.shown_master,
        "seat-away": not here,
        "seat-stand-in": seat.stand_in,
    }
    notes += [voice(key) for key, applies in flags.items() if applies]
    votes = sum(player == seat.player for _, player in room.votes)
    text = f"{name} ({', '.join(notes)})" if notes else name
    return wire.SeatInfo(
        name, seat.player, seat.level, here, seat.stand_in, votes, text, avatar, won, is_guest, program
    )
