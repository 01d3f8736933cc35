"""A club's own page, its door and its members."""

from collections.abc import Iterator

from msgspec.structs import replace

from barbu.host.community import rows
from barbu.host.community.caller import Caller, page, reads
from barbu.host.community.match_form import new_match
from barbu.host.community.matches import match_rows
from barbu.host.community.membership import Membership, as_member, by_link
from barbu.host.community.sheets import sheet_rows
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration import games, options
from barbu.protocol import community as ask
from barbu.protocol.options import HOUSE
from barbu.protocol.pages import Button, Field, Item, Link, Section
from barbu.protocol.replies import Page
from barbu.records.rule_files import read_rules, rules_link
from barbu.records.rules_data import RulesData
from barbu.rules import DEFAULT_PRESET
from barbu.store import lobby
from barbu.store.community import clubs, sheets
from barbu.store.community.contacts import Contact
from barbu.store.contests import matches
from barbu.table.options import changed
from barbu.table.state import picked_rules

router = Router[Session]()

_LINES_SHOWN, _SHEETS_SHOWN, _MATCHES_SHOWN = 50, 5, 5


@reads(router, ask.GetClubDoor)
def door(caller: Caller, request: ask.GetClubDoor) -> Page:
    found, voice = by_link(caller, request.link), caller.voice
    roles = {player: member.role for player, member in clubs.roll(caller.connection, found.id).items()}
    if roles.get(caller.player) in ("owner", "member"):
        return club(caller, ask.GetClub(found.id))
    count = sum(role != "removed" for role in roles.values())
    text = (*found.about.splitlines(), voice("club-door", count=count))
    join = caller.button("do-join-club", ask.JoinClub(found.code), primary=True)
    return page(found.name, request, [Section("door", text=text, buttons=(join,))])


@reads(router, ask.GetClub)
def club(caller: Caller, request: ask.GetClub) -> Page:
    membership, voice = as_member(caller, request.club), caller.voice
    own, lines = membership.club, clubs.chat(caller.connection, request.club)[-_LINES_SHOWN:]
    known = caller.contacts({*membership.members, *(line.player for line in lines)})
    here = [
        each for each in known.values() if each.is_online and each.id in membership.members and each.id != caller.player
    ]
    tables = tuple(rows.table(caller, each) for each in lobby.of_club(caller.connection, own.id))
    kept = sheets.of_club(caller.connection, own.id, _SHEETS_SHOWN)
    said = tuple(
        Item(str(line.id), caller.name_of(known[line.player]), line.text, time=line.said_at)
        for line in lines
        if line.player in known and not known[line.player].is_blocked
    )
    say = caller.button("do-send", ask.SayInClub(own.id, ""), caller.field("field-message", "text"), inline=True)
    game, change_game = _game(caller, membership)
    sections = [
        Section(
            "club",
            text=(*own.about.splitlines(), game),
            buttons=(
                caller.button("do-call-members", ask.CallClub(own.id), primary=True),
                caller.button("do-standings", ask.GetStandings(own.id)),
            ),
        ),
        Section("tables", voice("club-tables"), rows=tables),
        Section(
            "matches",
            voice("matches-title"),
            rows=match_rows(caller, matches.of_club(caller.connection, own.id, _MATCHES_SHOWN)),
            buttons=(_new_match(caller, own),) if caller.profile.has_account else (),
        ),
        Section("sheets", voice("club-sheets"), rows=sheet_rows(caller, kept, "sheet-kept-by")),
        Section(
            "here",
            voice("club-here"),
            () if here else (voice("club-nobody-here"),),
            tuple(rows.person(caller, each, detail="") for each in here),
            buttons=(caller.button("do-members", ask.GetMembers(own.id)),),
        ),
        Section("chat", voice("club-chat"), rows=said, is_log=True, buttons=(say,)),
        Section(
            "settings",
            voice("club-settings"),
            link=Link(voice("field-club-link"), f"/?club={own.code}"),
            buttons=tuple(_settings(caller, membership, change_game)),
        ),
    ]
    return page(own.name, request, sections)


@reads(router, ask.GetMembers)
def members(caller: Caller, request: ask.GetMembers) -> Page:
    membership, voice = as_member(caller, request.club), caller.voice
    found = {each.id: _member(caller, membership, each) for each in caller.contacts(membership.roll).values()}
    present = [row for player, row in found.items() if player in membership.members]
    removed = [row for player, row in found.items() if player not in membership.members and membership.is_owner]
    sections = [
        Section("members", text=(voice("count-members", count=len(present)),), rows=tuple(present)),
        Section("removed", voice("club-removed-title"), rows=tuple(removed)),
    ]
    return page(voice("members-title", club=membership.club.name), request, sections)


def _new_match(caller: Caller, own: clubs.Club) -> Button:
    """With the club's game filled in."""
    preset, house = changed(caller.config.options, own.opening.options).rules, own.opening.house
    return new_match(
        caller, own.id, DEFAULT_PRESET if preset == HOUSE else preset, rules_link(read_rules(house)) if house else ""
    )


def _member(caller: Caller, membership: Membership, contact: Contact) -> Item:
    role, voice, name = membership.roll[contact.id].role, caller.voice, caller.name_of(contact)

    def change(key: str, to: clubs.Rank, warning: str = "") -> Button:
        return caller.button(key, ask.SetMember(membership.club.id, contact.id, to), warning=warning)

    buttons = []
    if membership.is_owner and role == "removed":
        buttons.append(change("do-readmit", "member"))
    elif membership.is_owner and role == "owner":
        buttons += [change("do-make-member", "member")] * (
            sum(each.role == "owner" for each in membership.roll.values()) > 1
        )
    elif membership.is_owner:
        buttons += [change("do-make-owner", "owner", voice("make-owner-warning", name=name))] * contact.has_account
        buttons.append(change("do-remove-member", "removed", voice("remove-member-warning", name=name)))
    facts = {"role-owner": role == "owner", "is-online": contact.is_online and role != "removed"}
    row = rows.person(caller, contact, *buttons, detail=", ".join(voice(key) for key, holds in facts.items() if holds))
    return replace(row, opens=None) if contact.id == caller.player else row


def _game(caller: Caller, membership: Membership) -> tuple[str, Button]:
    """What its tables open with: in words, and as a form."""
    opening, voice = membership.club.opening, caller.voice
    chosen = changed(caller.config.options, opening.options)
    house = RulesData.of(read_rules(opening.house)) if opening.house else None
    rules = picked_rules(chosen, house)
    fields = [
        Field(
            f"options.{name}",
            info.label,
            "switch" if info.kind == "switch" else "choice",
            getattr(chosen, name),
            info.note,
            info.values,
        )
        for name, info in options.described(voice, chosen, rules.usual_table, house=house).items()
        if name != "public" and (name in ("mode", "contracts") or not info.hidden)
    ]
    fields += [
        caller.field("field-house", "house", "code", optional=True),
        caller.field("field-list", "list", "code", optional=True),
    ]
    differences = games.differences(voice, rules, rules.usual_table) if chosen.rules == HOUSE else ()
    text = " ".join([voice("club-plays", game=games.title(voice, rules)), *differences])
    return text, caller.button("do-club-game", ask.SetClubGame(membership.club.id), *fields)


def _settings(caller: Caller, membership: Membership, change_game: Button) -> Iterator[Button]:
    own, voice, is_quiet = membership.club, caller.voice, membership.own.quiet
    if membership.is_owner:
        name = caller.field("field-club-name", "name", value=own.name)
        about = caller.field("field-club-about", "about", "paragraphs", value=own.about, optional=True)
        yield caller.button("do-edit-club", ask.EditClub(own.id, "", ""), name, about)
        yield change_game
        yield caller.button("do-replace-link", ask.ReplaceClubLink(own.id), warning=voice("replace-link-warning"))
    yield caller.button("do-hear-club" if is_quiet else "do-quiet-club", ask.QuietClub(own.id, on=not is_quiet))
    warning = voice("leave-club-warning" if len(membership.members) > 1 else "close-club-warning")
    yield caller.button("do-leave-club", ask.LeaveClub(own.id), warning=warning)
