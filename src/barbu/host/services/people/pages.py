"""The lists of people, and one person's page."""

from barbu.host.community import forms, rows, staff
from barbu.host.community.caller import Caller, page, reads
from barbu.host.community.strengths import ratings_section, strengths_section
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.nicknames import name_key
from barbu.protocol import community as ask
from barbu.protocol.pages import Button, Section
from barbu.protocol.replies import Page
from barbu.store.community import accounts, clubs, contacts, sanctions
from barbu.store.community.contacts import Contact
from barbu.store.contests import ratings
from barbu.text import checked_name

router = Router[Session]()

_MOST_LISTED = 50


@reads(router, ask.GetOnline, at_table=True)
def online(caller: Caller, request: ask.GetOnline) -> Page:
    connection, voice = caller.connection, caller.voice
    if request.search.strip():
        found = contacts.search(connection, caller.viewer, name_key(checked_name(request.search)), _MOST_LISTED)
        title, text = voice("found-title"), voice("count-found", count=len(found))
    else:
        friends = [each for each in contacts.circle(connection, caller.viewer) if each.is_friend and each.is_online]
        others = contacts.online(connection, caller.viewer, _MOST_LISTED + 1, forms.default_names())
        found = [*friends, *(each for each in others if not each.is_friend)]
        title = voice("do-online")
        text = voice("online-many") if len(others) >= _MOST_LISTED else voice("count-online", count=len(found))
    searching = caller.button(
        "do-search", ask.GetOnline(), caller.field("field-search", "search", optional=True), inline=True
    )
    listed = Section("people", text=(text,), rows=tuple(rows.met(caller, each) for each in caller.at_table(found)))
    return page(title, request, [listed, Section("search", buttons=(searching,))])


@reads(router, ask.GetFriends, at_table=True)
def friends(caller: Caller, request: ask.GetFriends) -> Page:
    connection, voice = caller.connection, caller.voice
    circle = [each for each in caller.at_table(contacts.circle(connection, caller.viewer)) if not each.is_blocked]
    own = tuple(rows.met(caller, each) for each in circle if each.is_friend)
    count = sum(row.online for row in own)
    met = [
        each
        for each in contacts.played_with(connection, caller.viewer)
        if not (each.is_asked or each.is_asking or each.is_blocked)
    ]
    sections = [
        Section(
            "asking",
            voice("asking-title"),
            rows=tuple(rows.asking(caller, each) for each in circle if not each.is_asked)[:_MOST_LISTED],
        ),
        Section(
            "friends",
            text=(voice("count-friends", count=len(own), online=count) if own else voice("no-friends"),),
            rows=own,
            buttons=(caller.button("do-befriend-by-name", ask.Befriend(), caller.field("field-name", "name")),),
        ),
        Section(
            "asked",
            voice("asked-title"),
            rows=tuple(
                rows.person(caller, each, caller.button("do-withdraw", ask.Unfriend(each.id)))
                for each in circle
                if not each.is_asking
            ),
        ),
        Section(
            "met",
            voice("met-title"),
            rows=tuple(rows.person(caller, each, rows.friend_button(caller, each)) for each in met),
        ),
        Section(
            "blocked",
            voice("blocked-title"),
            rows=tuple(
                rows.person(caller, each, _block_button(caller, each), detail="")
                for each in contacts.blocked(connection, caller.viewer)
            ),
        ),
    ]
    return page(voice("do-friends"), request, sections)


@reads(router, ask.GetInvitees, at_table=True)
def invitees(caller: Caller, request: ask.GetInvitees) -> Page:
    connection, voice = caller.connection, caller.voice
    mates = {
        player for club in clubs.of_player(connection, caller.player) for player in clubs.roll(connection, club.id)
    }
    known = {each.id: each for each in contacts.circle(connection, caller.viewer) if each.is_friend}
    for each in (*caller.contacts(mates - {caller.player}).values(), *contacts.played_with(connection, caller.viewer)):
        if each.is_online:
            known.setdefault(each.id, each)
    ordered = sorted(caller.at_table(known.values()), key=lambda each: not each.is_online)
    found = [rows.person(caller, each, button) for each in ordered if (button := rows.invite_button(caller, each))]
    by_name = caller.button("do-invite-by-name", ask.Invite(), caller.field("field-name", "name"), inline=True)
    listed = Section("people", text=() if found else (voice("no-invitees"),), rows=tuple(found[:_MOST_LISTED]))
    return page(voice("invite-title"), request, [listed, Section("by-name", buttons=(by_name,))])


@reads(router, ask.GetPerson, at_table=True)
def person(caller: Caller, request: ask.GetPerson) -> Page:
    contact, voice = caller.contact(request.player), caller.voice
    name, role = caller.name_of(contact), accounts.role_of(caller.connection, contact.id)
    facts = [rows.standing(caller, contact), voice(f"role-{role}") if role else ""]
    facts.append(voice("is-asked") if contact.is_asked and not contact.is_asking else "")
    reason = caller.field("field-complaint", "reason")
    buttons = [
        rows.invite_button(caller, contact),
        None if contact.is_blocked else caller.button("do-write", ask.GetMessages(contact.id)),
        rows.friend_button(caller, contact),
        caller.button("do-unfriend", ask.Unfriend(contact.id), warning=voice("unfriend-warning", name=name))
        if contact.is_friend
        else None,
        _block_button(caller, contact),
        caller.button("do-report", ask.Report(contact.id, ""), reason) if caller.config.accounts else None,
    ]
    text = tuple(filter(None, [", ".join(filter(None, facts))]))
    own = Section("person", text=text, buttons=tuple(filter(None, buttons)))
    record = [
        ratings_section(caller, ratings.of_player(caller.connection, contact.id)),
        strengths_section(caller, contact.id),
    ]
    return page(name, request, [own, *record, _for_moderators(caller, contact, role)])


def _block_button(caller: Caller, contact: Contact) -> Button:
    if contact.is_blocked:
        return caller.button("do-unblock", ask.Block(contact.id, on=False))
    return caller.button(
        "do-block", ask.Block(contact.id), warning=caller.voice("block-warning", name=caller.name_of(contact))
    )


def _for_moderators(caller: Caller, contact: Contact, role: ask.Role | None) -> Section | None:
    if not (own_role := caller.role) or role == "host":
        return None
    buttons = (
        []
        if role
        else [staff.sanction_button(caller, contact), caller.button("do-lift", ask.LiftSanctions(contact.id))]
    )
    if own_role == "host" and contact.has_account:
        buttons.append(caller.button("do-dismiss" if role else "do-appoint", ask.Appoint(contact.id, on=not role)))
        if caller.is_secure:
            asked = forms.password(caller, "field-current-password")
            buttons.append(caller.button("do-issue-recovery-code", ask.IssueRecoveryCode(contact.id, ""), asked))
    log = staff.log_rows(caller, sanctions.latest(caller.connection, _MOST_LISTED, subject=contact.id))
    return Section("moderation", caller.voice("do-moderation"), rows=log, buttons=tuple(buttons))
