"""People and tables as the rows of a page."""

from barbu.host.community.caller import Caller
from barbu.host.news import as_data
from barbu.narration.games import contest_name, cost_of_leaving, game_name
from barbu.narration.voice import Voice
from barbu.nicknames import distinct, inline
from barbu.protocol import community as ask
from barbu.protocol.pages import Button, Item
from barbu.protocol.replies import LobbyEntry
from barbu.protocol.requests import Join
from barbu.store.community.contacts import Contact
from barbu.store.lobby import Listed


def standing(caller: Caller, contact: Contact) -> str:
    """What tells this person from a namesake."""
    is_here = caller.table is not None and contact.id in caller.table.here
    facts = {
        "is-online": contact.is_online,
        "is-here": is_here,
        "is-friend": contact.is_friend,
        "is-club-mate": contact.shares_club and not contact.is_friend,
        "is-blocked": contact.is_blocked,
    }
    return ", ".join(caller.voice(key) for key, holds in facts.items() if holds)


def person(
    caller: Caller, contact: Contact, *buttons: Button | None, detail: str | None = None, time: float | None = None
) -> Item:
    return Item(
        contact.id,
        caller.name_of(contact),
        standing(caller, contact) if detail is None else detail,
        as_data(ask.GetPerson(contact.id)),
        tuple(filter(None, buttons)),
        time,
        contact.avatar or "",
        contact.is_online,
    )


def invite_button(caller: Caller, contact: Contact) -> Button | None:
    """A block is no reason to hide it, since that would give the block away."""
    is_here = caller.table is not None and contact.id in caller.table.here
    may = contact._replace(is_blocking=False).is_reachable and not is_here
    return caller.button("do-invite", ask.Invite(contact.id)) if may else None


def friend_button(caller: Caller, contact: Contact) -> Button | None:
    if contact.is_asked or contact.is_blocked:
        return None
    return caller.button("do-accept-friend" if contact.is_asking else "do-befriend", ask.Befriend(contact.id))


def asking(caller: Caller, contact: Contact) -> Item:
    answers = (
        caller.button("do-accept", ask.Befriend(contact.id), primary=True),
        caller.button("do-decline", ask.Unfriend(contact.id)),
    )
    return person(caller, contact, *answers, detail=caller.voice("is-asking"))


def met(caller: Caller, contact: Contact) -> Item:
    """With the likeliest thing to do."""
    return person(
        caller,
        contact,
        (invite_button(caller, contact) if contact.is_online else None) or friend_button(caller, contact),
    )


def table(caller: Caller, listed: Listed, *buttons: Button, title: str = "") -> Item:
    entry = lobby_entry(listed, caller.voice, caller.player)
    key = "do-resume" if caller.player in listed.listing.members else "do-join" if entry.has_free_seat else "do-watch"
    join = caller.button(key, Join(listed.code), primary=True)
    detail = entry.text if title else f"{entry.game}, {entry.progress}"
    return Item(listed.code, title or caller.voice.listing(entry.names), detail, buttons=(join, *buttons))


def lobby_entry(listed: Listed, voice: Voice, player: str) -> LobbyEntry:
    code, listing, given, updated, _ = listed
    names, bots = distinct(map(inline, given)), listing.bots
    has_free_seat = listing.status == "setup" and listing.seats < listing.most_seats
    status = "full" if listing.status == "setup" and not has_free_seat else listing.status
    is_own_turn = listed.waits_for(player)
    progress = voice(f"lobby-{status}", round=listing.round, rounds=listing.rounds)
    progress = voice("lobby-your-turn", progress=progress) if is_own_turn else progress
    counts = [
        voice(key, count=count) for key, count in (("lobby-people", listing.people), ("lobby-bots", bots)) if count
    ]
    stake = contest_name(voice, listing.match, rated=listing.rated)
    game = ", ".join(filter(None, [stake, game_name(voice, listing.rules, listing.mode), voice.listing(counts)]))
    text = voice("lobby-table", names=voice.listing(names), game=game, progress=progress)
    figures = listing.seats, listing.round, listing.rounds, updated
    leaving = cost_of_leaving(voice, listing.match, rated=listing.rated)
    return LobbyEntry(code, listing.status, names, *figures, text, game, progress, has_free_seat, is_own_turn, leaving)
