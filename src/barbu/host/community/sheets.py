"""What the services of score sheets and of clubs share: finding a sheet, and counting it in its club's standings."""

from collections.abc import Mapping

from barbu.host.community.caller import Caller, CommunityError
from barbu.host.news import as_data
from barbu.protocol.pages import Item
from barbu.protocol.sheets import GetSheetClub
from barbu.rules import Scoresheet
from barbu.scorepad.scoring import repeats
from barbu.store.community import club_sheets, clubs, relations, sheets
from barbu.store.community.club_sheets import Answer, Column
from barbu.store.community.sheets import Listed, Stored


def existing(caller: Caller, sheet: str, *, lock: bool = False) -> Stored:
    if (stored := sheets.find(caller.connection, sheet, lock=lock)) is None:
        raise CommunityError("no-such-sheet")
    if not stored.body:
        raise CommunityError("sheet-deleted")
    return stored


def check_keeper(caller: Caller, stored: Stored) -> None:
    if stored.keeper != caller.player:
        raise CommunityError("keeper-only")


def is_final(sheet: Scoresheet) -> bool:
    return sheet.is_over and not repeats(sheet)


def after_change(caller: Caller, stored: Stored, before: Scoresheet, after: Scoresheet) -> None:
    """A member accepted a result, so one whose total or place the keeper has changed is asked again."""
    if club_sheets.club_of(caller.connection, stored.id) is None:
        return
    changed = {each.seat for each in set(before.ranking) ^ set(after.ranking)}
    columns = {
        player: Column(seat, "waiting" if answer == "accepted" and seat in changed else answer)
        for player, (seat, answer) in club_sheets.columns(caller.connection, stored.id).items()
    }
    recount(caller, stored, after, columns)


def recount(caller: Caller, stored: Stored, sheet: Scoresheet, given: Mapping[str, Column]) -> None:
    """Stores the columns, asks the members of a finished sheet, and counts those who have accepted."""
    connection, final = caller.connection, is_final(sheet)

    def next_answer(player: str, answer: Answer) -> Answer:
        if answer == "declined" or (final and answer == "accepted"):
            return answer
        return "waiting" if not final else "accepted" if player == stored.keeper else "asked"

    columns = {player: Column(seat, next_answer(player, answer)) for player, (seat, answer) in given.items()}
    club_sheets.set_columns(connection, stored.id, columns)
    accepted = {seat: player for player, (seat, answer) in columns.items() if answer == "accepted"}
    club_sheets.count(connection, stored.id, accepted, sheet if final else None)
    asked = {player for player, column in columns.items() if column.answer == "asked" != given[player].answer}
    if asked and (club := clubs.find(connection, club_sheets.club_of(connection, stored.id) or "")):
        members = {player for player, member in clubs.roll(connection, club.id).items() if member.role != "removed"}
        told = (asked & members) - relations.blockers_of(connection, caller.player)
        caller.signal("club-sheet", told, club_name=club.name, sheet=stored.id)


def sheet_rows(caller: Caller, listed: list[Listed], key: str) -> tuple[Item, ...]:
    """Less those whose keeper the caller has blocked. ``key`` names the message that is their title."""
    keepers = caller.contacts({each.keeper for each in listed}) if listed else {}
    return tuple(
        Item(
            each.id,
            caller.voice(key, name=caller.name_of(keepers[each.keeper])),
            f"{each.summary.titles[caller.voice.lang]}, "
            + caller.voice("pad-progress", played=each.summary.played, rounds=each.summary.rounds),
            as_data(GetSheetClub(each.id)),
            time=each.updated_at,
        )
        for each in listed
        if not keepers[each.keeper].is_blocked
    )
