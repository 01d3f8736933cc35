"""A score sheet in a club: its keeper says whose column is whose, and each of those members accepts theirs or not."""

from barbu.host.community.caller import Caller, CommunityError, page, reads, writes
from barbu.host.community.membership import as_member
from barbu.host.community.sheets import check_keeper, existing, is_final, recount
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import sheet_path
from barbu.narration import scorepad
from barbu.nicknames import distinct, name_key
from barbu.protocol import sheets as ask
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Button, Field, Link, Section
from barbu.protocol.replies import Done, Page
from barbu.rules import Scoresheet
from barbu.scorepad.scoring import scoresheet_of
from barbu.store.community import club_sheets, clubs
from barbu.store.community.club_sheets import Column
from barbu.store.community.clubs import Club
from barbu.store.community.seasons import FEWEST_MEMBERS
from barbu.store.community.sheets import Stored

router = Router[Session]()

_HEADINGS = ("column-player", "column-place", "csv-total", "sheet-member")


@reads(router, ask.GetSheetClub)
def sheet_page(caller: Caller, request: ask.GetSheetClub) -> Page:
    stored, voice = existing(caller, request.sheet), caller.voice
    club = clubs.find(caller.connection, club_sheets.club_of(caller.connection, stored.id) or "")
    if stored.keeper != caller.player:
        as_member(caller, club.id if club else "")
    sheet, names = scoresheet_of(stored.content), scorepad.names_of(stored.content)
    columns = club_sheets.columns(caller.connection, stored.id)
    known = caller.contacts(columns)
    members = {
        seat: voice(f"sheet-column-{answer}", name=caller.name_of(known[player]))
        for player, (seat, answer) in columns.items()
    }
    grid = [(names[seat], str(place), str(total), members.get(seat, "—")) for place, seat, total in sheet.ranking]
    counts = voice("sheet-counts-for", club=club.name) if club else voice("sheet-in-no-club")
    sections = [
        _own_column(caller, stored, sheet, columns.get(caller.player)),
        Section(
            "sheet",
            scorepad.title(voice, sheet.rules),
            (scorepad.turn(voice, names, sheet), *scorepad.warnings(voice, sheet), counts),
            grid=(tuple(map(voice, _HEADINGS)), *grid),
            link=Link(voice("sheet-link"), sheet_path(stored.id)),
        ),
        _keepers_part(caller, stored, club, columns) if stored.keeper == caller.player else None,
    ]
    return page(voice("sheet-club-title"), request, sections)


@writes(router, ask.SetSheetClub, rate="calls")
def set_club(caller: Caller, request: ask.SetSheetClub) -> Done:
    connection = caller.connection
    check_keeper(caller, stored := existing(caller, request.sheet, lock=True))
    if not request.club:
        club_sheets.set_club(connection, stored.id, None)
        return caller.done("sheet-in-no-club")
    caller.check_may_speak()
    membership, sheet = as_member(caller, request.club), scoresheet_of(stored.content)
    seats = {seat: player for seat, player in request.columns.items() if player and seat < sheet.players}
    if len(set(seats.values())) < len(seats):
        raise CommunityError("one-column-each")
    if not set(seats.values()) <= set(membership.members):
        raise CommunityError("nobody-such")
    if club_sheets.club_of(connection, stored.id) != request.club:
        club_sheets.set_club(connection, stored.id, request.club)
    kept = club_sheets.columns(connection, stored.id)
    columns = {
        player: kept[player] if player in kept and kept[player].seat == seat else Column(seat, "waiting")
        for seat, player in seats.items()
    }
    recount(caller, stored, sheet, columns)
    return caller.done("sheet-counts-for", club=membership.club.name)


@writes(router, ask.AnswerColumn)
def answer(caller: Caller, request: ask.AnswerColumn) -> Done:
    stored = existing(caller, request.sheet, lock=True)
    as_member(caller, club_sheets.club_of(caller.connection, stored.id) or "")
    columns, sheet = club_sheets.columns(caller.connection, stored.id), scoresheet_of(stored.content)
    if caller.player not in columns:
        raise CommunityError("no-column")
    if request.accept and (stored.version != request.version or not is_final(sheet)):
        raise CommunityError("sheet-changed" if is_final(sheet) else "sheet-unfinished")
    own = columns[caller.player]._replace(answer="accepted" if request.accept else "declined")
    recount(caller, stored, sheet, {**columns, caller.player: own})
    return caller.done("column-accepted" if request.accept else "column-declined")


def _own_column(caller: Caller, stored: Stored, sheet: Scoresheet, own: Column | None) -> Section | None:
    if own is None:
        return None
    place, _, total = next(each for each in sheet.ranking if each.seat == own.seat)
    text = caller.voice(
        "sheet-your-column", name=scorepad.names_of(stored.content)[own.seat], place=place, total=str(total)
    )
    accept = caller.button("do-accept-column", ask.AnswerColumn(stored.id, stored.version, True), primary=True)
    decline = caller.button("do-decline-column", ask.AnswerColumn(stored.id, stored.version, False))
    buttons = [accept] * (own.answer != "accepted" and is_final(sheet)) + [decline] * (own.answer != "declined")
    return Section("own", text=(text,), buttons=tuple(buttons))


def _keepers_part(caller: Caller, stored: Stored, present: Club | None, columns: dict[str, Column]) -> Section:
    voice, own = caller.voice, clubs.of_player(caller.connection, caller.player)
    if present:
        buttons = [
            _assigning(caller, stored, each, voice("do-change-columns"), columns) for each in own if each == present
        ]
        buttons.append(caller.button("do-take-back", ask.SetSheetClub(stored.id), warning=voice("take-back-warning")))
    else:
        buttons = [_assigning(caller, stored, each, voice("do-count-for", club=each.name), {}) for each in own]
    text = voice("sheet-club-method", count=FEWEST_MEMBERS) if buttons else voice("sheet-needs-club")
    return Section("club", voice("clubs-title"), (text,), buttons=tuple(buttons))


def _assigning(caller: Caller, stored: Stored, club: Club, label: str, columns: dict[str, Column]) -> Button:
    """At first, each column is offered to the one member who has its name."""
    members = sorted(caller.contacts(as_member(caller, club.id).members).values(), key=lambda each: name_key(each.name))
    values = [OptionValue("", caller.voice("sheet-no-member"))]
    values += map(OptionValue, (each.id for each in members), distinct(map(caller.name_of, members)))
    fields = []
    for seat, name in enumerate(scorepad.names_of(stored.content)):
        given = [player for player, column in columns.items() if column.seat == seat]
        likely = given if columns else [each.id for each in members if name_key(each.name) == name_key(name)]
        fields.append(
            Field(f"columns.{seat}", name, "choice", likely[0] if len(likely) == 1 else "", values=tuple(values))
        )
    return Button(label, as_data(ask.SetSheetClub(stored.id, club.id)), tuple(fields), primary=not columns)
