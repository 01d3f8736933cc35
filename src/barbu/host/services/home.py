"""The community's part of the home page. Every query starts from the player, so its cost ignores the server's size."""

from barbu.host.community import forms, rows
from barbu.host.community.caller import Caller, page, reads
from barbu.host.community.sheets import sheet_rows
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import secret_code
from barbu.protocol import community as ask
from barbu.protocol.contests import GetMatches, GetQueue
from barbu.protocol.pages import Item, Section
from barbu.protocol.replies import Page
from barbu.store import lobby
from barbu.store.community import club_sheets, clubs, contacts, invitations, messages, reports, sheets, site
from barbu.store.community.contacts import Contact

router = Router[Session]()

_MOST_ROWS = 10


@reads(router, ask.GetHome, for_outsiders=True)
def home(caller: Caller, request: ask.GetHome) -> Page:
    title = caller.site.name or caller.voice("home-title")
    ways_in = forms.for_guests(caller, secret_code(request.invitation))
    if not caller.is_admitted:
        return page(title, request, [_welcome(caller), ways_in, _own(caller)], caller.voice("error-members-only"))
    circle = contacts.circle(caller.connection, caller.viewer)
    waiting, summary = _waiting(caller, circle)
    sections = [
        waiting,
        _welcome(caller),
        ways_in,
        _contests(caller),
        _people(caller, circle),
        _clubs(caller),
        _own(caller),
    ]
    return page(title, request, sections, summary)


@reads(router, ask.GetServerRules, for_outsiders=True)
def server_rules(caller: Caller, request: ask.GetServerRules) -> Page:
    rules = tuple(caller.site.rules.splitlines()) or (caller.voice("no-server-rules"),)
    return page(caller.voice("do-server-rules"), request, [Section("rules", text=rules)])


def _welcome(caller: Caller) -> Section:
    standing = site.standing_announcements(caller.connection) if caller.is_admitted else []
    return Section(
        "welcome",
        caller.site.name or caller.voice("server-title"),
        tuple(caller.site.welcome.splitlines()) or (caller.voice("server-welcome"),) * bool(caller.site.name),
        tuple(Item(str(each.id), each.text, time=each.made_at) for each in standing),
        buttons=(caller.button("do-server-rules", ask.GetServerRules()),) if caller.site.rules else (),
    )


def _waiting(caller: Caller, circle: list[Contact]) -> tuple[Section, str]:
    connection, voice = caller.connection, caller.voice
    invited, unread = (
        invitations.standing(connection, caller.player),
        messages.unread_by_sender(connection, caller.player),
    )
    senders = caller.contacts({*invited.values(), *unread}) if invited or unread else {}
    asking = [each for each in circle if each.is_asking and not (each.is_asked or each.is_blocked)]
    listed = {each.code: each for each in lobby.with_codes(connection, invited)} if invited else {}
    # A game against bots alone always waits, and is listed among the player's tables like any other.
    turns = [
        each
        for each in lobby.tables_of(connection, caller.player)
        if each.waits_for(caller.player) and each.listing.people > 1
    ]
    found = [rows.table(caller, each, title=voice("turn-waits")) for each in turns]
    found += [
        rows.table(
            caller,
            listed[code],
            caller.button("do-decline", ask.DeclineInvitation(code)),
            title=voice("invited-by", name=caller.name_of(senders[sender])),
        )
        for code, sender in invited.items()
    ]
    for sender, count in list(unread.items())[:_MOST_ROWS]:
        row = rows.person(
            caller,
            senders[sender],
            caller.button("do-read", ask.GetMessages(sender), primary=True),
            detail=voice("count-unread", count=count),
        )
        found.append(row)
    found += [rows.asking(caller, each) for each in asking[:_MOST_ROWS]]
    unanswered = club_sheets.asking(connection, caller.player)
    columns = sheet_rows(caller, sheets.with_ids(connection, unanswered), "sheet-asks") if unanswered else ()
    found += columns[:_MOST_ROWS]
    counts = {
        "count-turns": len(turns),
        "count-invitations": len(invited),
        "count-unread": sum(unread.values()),
        "count-requests": len(asking),
        "count-columns": len(columns),
    }
    things = voice.listing(voice(key, count=count) for key, count in counts.items() if count)
    return Section("waiting", voice("waiting-title"), rows=tuple(found)), things and voice(
        "waiting-summary", things=things
    )


def _contests(caller: Caller) -> Section:
    buttons = caller.button("queue-title", GetQueue(), primary=True), caller.button("matches-title", GetMatches())
    return Section("contests", caller.voice("contests-title"), (caller.voice("contests-about"),), buttons=buttons)


def _people(caller: Caller, circle: list[Contact]) -> Section:
    friends = [each for each in circle if each.is_friend]
    online = [rows.met(caller, each) for each in friends[:_MOST_ROWS] if each.is_online]
    return Section(
        "people",
        caller.voice("people-title"),
        () if online else (caller.voice("no-friend-online" if friends else "no-friends"),),
        tuple(online),
        buttons=(
            caller.button("do-online", ask.GetOnline()),
            caller.button("do-friends", ask.GetFriends()),
            caller.button("do-messages", ask.GetMessages()),
        ),
    )


def _clubs(caller: Caller) -> Section | None:
    if not caller.config.accounts:
        return None
    own = clubs.of_player(caller.connection, caller.player)
    found = tuple(
        Item(
            each.id,
            each.name,
            opens=as_data(ask.GetClub(each.id)),
            buttons=(caller.button("do-call", ask.CallClub(each.id)),),
        )
        for each in own
    )
    buttons = [caller.button("do-enter-club", ask.GetClubDoor(""), caller.field("field-club-link", "link", "code"))]
    if caller.profile.has_account:
        buttons.insert(0, caller.button("do-found-club", ask.FoundClub(""), caller.field("field-club-name", "name")))
    why = () if own else (caller.voice("clubs-why" if caller.profile.has_account else "clubs-why-guest"),)
    return Section("clubs", caller.voice("clubs-title"), why, found, buttons=tuple(buttons))


def _own(caller: Caller) -> Section:
    voice, has_account = caller.voice, caller.profile.has_account
    text = [voice("signed-in-as", name=caller.profile.name)] if has_account else []
    buttons = [caller.button("do-account" if has_account else "do-privacy", ask.GetAccount())]
    if caller.role:
        buttons.append(caller.button("do-moderation", ask.GetModeration()))
        text += [voice("count-reports", count=count)] if (count := reports.count(caller.connection)) else []
    return Section("own", voice("own-title"), tuple(text), buttons=tuple(buttons))
