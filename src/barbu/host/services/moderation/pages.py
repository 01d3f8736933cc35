"""What moderators read."""

from collections.abc import Iterator

from msgspec.structs import replace

from barbu.host.community import rows, staff
from barbu.host.community.caller import Caller, page, reads
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.protocol import community as ask
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Button, Item, Section
from barbu.protocol.replies import Page
from barbu.store import lobby
from barbu.store.community import accounts, sanctions, site

router = Router[Session]()

_ENTRIES_IN_A_PAGE = 50
_USES = (1, 5, 20, 100)


@reads(router, ask.GetModeration)
def moderation(caller: Caller, request: ask.GetModeration) -> Page:
    staff.check_moderator(caller)
    connection, voice = caller.connection, caller.voice
    waiting, roles = staff.visible_reports(caller), accounts.staff(connection)
    known = caller.contacts({*roles, *(each.subject for each in waiting)})
    complaints = tuple(
        Item(
            str(each.id),
            caller.name_of(known[each.subject]),
            each.reason,
            as_data(ask.GetReport(each.id)),
            time=each.made_at,
        )
        for each in waiting
    )
    tools = (
        caller.button("do-find-player", ask.GetOnline(), caller.field("field-search", "search")),
        caller.button("do-log", ask.GetSanctions()),
    )
    announced = tuple(
        Item(
            str(each.id),
            each.text,
            buttons=(caller.button("do-withdraw", ask.WithdrawAnnouncement(each.id)),),
            time=each.made_at,
        )
        for each in site.standing_announcements(connection)
    )
    announce = caller.button("do-announce", ask.Announce(""), caller.field("field-announcement", "text"))
    tables = tuple(
        rows.table(
            caller,
            each,
            caller.button(
                "do-close-table",
                ask.CloseTable(each.code, ""),
                caller.field("field-reason", "reason"),
                warning=voice("close-table-warning"),
            ),
        )
        for each in lobby.public_tables(connection)
    )
    team = tuple(
        replace(row, opens=None) if player == caller.player else row
        for player, role in roles.items()
        for row in [rows.person(caller, known[player], detail=voice(f"role-{role}"))]
    )
    places = (voice("count-places", count=site.places_offered(connection)),) if caller.site.members_only else ()
    sections = [
        Section(
            "reports",
            voice("reports-title"),
            () if waiting else (voice("count-reports", count=0),),
            complaints,
            buttons=tools,
        ),
        Section("announcements", voice("announcements-title"), rows=announced, buttons=(announce,)),
        Section("server", voice("server-title"), places, team, buttons=tuple(_server_buttons(caller))),
        Section("tables", voice("public-tables-title"), rows=tables),
    ]
    return page(voice("do-moderation"), request, sections)


@reads(router, ask.GetReport)
def report(caller: Caller, request: ask.GetReport) -> Page:
    staff.check_moderator(caller)
    own, voice = staff.visible_reports(caller, request.report)[0], caller.voice
    known = caller.contacts([own.reporter, own.subject])
    subject = known[own.subject]
    lines = tuple(
        Item(str(number), voice(f"said-in-{each.place}-by"), each.text, time=each.said_at)
        for number, each in enumerate(own.lines)
    )
    buttons = staff.sanction_button(caller, subject), caller.button("do-close-report", ask.CloseReport(own.id))
    sections = [
        Section("reason", rows=(rows.person(caller, known[own.reporter], detail=own.reason, time=own.made_at),)),
        Section(
            "lines",
            voice("report-lines", name=caller.name_of(subject)),
            () if lines else (voice("report-no-lines"),),
            lines,
            is_log=True,
        ),
        Section("subject", rows=(rows.person(caller, subject),), buttons=buttons),
    ]
    return page(voice("report-title", name=caller.name_of(subject)), request, sections)


@reads(router, ask.GetSanctions)
def log(caller: Caller, request: ask.GetSanctions) -> Page:
    staff.check_moderator(caller)
    entries = sanctions.latest(caller.connection, _ENTRIES_IN_A_PAGE, before=request.before or None)
    is_full = len(entries) == _ENTRIES_IN_A_PAGE
    earlier = (caller.button("do-earlier", ask.GetSanctions(entries[-1].id)),) if is_full else ()
    text = () if entries else (caller.voice("no-sanctions"),)
    return page(
        caller.voice("do-log"),
        request,
        [Section("log", text=text, rows=staff.log_rows(caller, entries), buttons=earlier)],
    )


def _server_buttons(caller: Caller) -> Iterator[Button]:
    own = site.current(caller.connection)
    if caller.role == "host":
        yield caller.button(
            "do-configure-server",
            ask.ConfigureServer("", "", "", members_only=False),
            caller.field("field-server-name", "name", value=own.name, optional=True),
            caller.field("field-welcome", "welcome", "paragraphs", value=own.welcome, optional=True),
            caller.field("field-server-rules", "rules", "paragraphs", value=own.rules, optional=True),
            caller.field("field-members-only", "members_only", "switch", value=own.members_only),
        )
    if own.members_only:
        values = tuple(OptionValue(uses, str(uses)) for uses in _USES)
        yield caller.button(
            "do-issue-invitation",
            ask.IssueInvitation(),
            caller.field("field-uses", "uses", "choice", value=1, values=values),
        )
        yield caller.button(
            "do-cancel-invitations", ask.CancelInvitations(), warning=caller.voice("cancel-invitations-warning")
        )
