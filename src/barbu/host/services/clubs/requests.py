"""What any member does: found or join a club, call it to a table, talk there, and leave."""

from barbu.host.client import ReplyTo
from barbu.host.community import removal, writing
from barbu.host.community.caller import Caller, CommunityError, read, write_aside, writes
from barbu.host.community.membership import as_member, by_link, listeners
from barbu.host.limits import LimitError
from barbu.host.services.clubs import pages
from barbu.host.sessions import opening
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import SECRET_CODE_LENGTH, new_code
from barbu.nicknames import is_private
from barbu.protocol import community as ask
from barbu.protocol.replies import Done, News, Page
from barbu.protocol.requests import Join, Open
from barbu.store import lobby
from barbu.store.community import clubs, invitations
from barbu.text import checked_chat, checked_title

router = Router[Session]()


@writes(router, ask.FoundClub, "heavy")
def found(caller: Caller, request: ask.FoundClub) -> Page:
    caller.check_may_speak()
    # A guest's club would be lost with their browser's storage.
    if not caller.profile.has_account:
        raise CommunityError("account-needed")
    _check_room(caller)
    code = new_code(SECRET_CODE_LENGTH)
    club = clubs.create(caller.connection, caller.player, checked_title(request.name), code, Open())
    return pages.club(caller, ask.GetClub(club))


@writes(router, ask.JoinClub, "calls")
def join(caller: Caller, request: ask.JoinClub) -> Page:
    club, limit = by_link(caller, request.link), caller.limits.club_members
    clubs.lock(caller.connection, club.id)
    roll = clubs.roll(caller.connection, club.id)
    if caller.player not in roll:
        _check_room(caller)
        if sum(member.role != "removed" for member in roll.values()) >= limit:
            raise LimitError("club-full", limit=limit)
        clubs.set_role(caller.connection, club.id, caller.player, "member")
        owners = [each for each in listeners(caller, as_member(caller, club.id)) if roll[each].role == "owner"]
        caller.signal("club-joined", owners, club=club.id, club_name=club.name)
    elif roll[caller.player].role == "removed":
        raise CommunityError("removed-from-club")
    return pages.club(caller, ask.GetClub(club.id))


@router.on(ask.CallClub, rate="calls")
async def call(session: Session, reply_to: ReplyTo, request: ask.CallClub) -> None:
    """A club table at which the caller already waits is used again, so that a second press opens no second one."""
    client = reply_to.client

    def prepare(caller: Caller) -> tuple[Open, str | None]:
        caller.check_may_speak()
        usual, tables = as_member(caller, request.club).club.opening, lobby.of_club(caller.connection, request.club)
        own = (each.code for each in tables if each.listing.status == "setup" and client.player in each.listing.members)
        return usual, next(own, None)

    usual, code = await read(session, client, prepare)
    if code:
        await session.location.join(reply_to, Join(code, id=reply_to.id))
    else:
        code = (await opening.open_table(session, reply_to, usual, request.club)).lease.code
    await write_aside(session, client, lambda caller: _call(caller, request.club, code))


@writes(router, ask.SayInClub, "chat", at_table=True)
def say(caller: Caller, request: ask.SayInClub) -> Done | News:
    membership, text = as_member(caller, request.club), checked_chat(request.text)
    if is_private(text):
        return writing.send_addressed(caller, text)
    caller.check_may_speak()
    clubs.add_line(caller.connection, request.club, caller.player, text)
    hearing = [each for each in listeners(caller, membership) if not membership.roll[each].quiet]
    caller.signal("club-chat", hearing, text=text, club=request.club, club_name=membership.club.name)
    return caller.done("said-in-club", text=text)


@writes(router, ask.QuietClub)
def quiet(caller: Caller, request: ask.QuietClub) -> Done:
    clubs.set_quiet(caller.connection, as_member(caller, request.club).club.id, caller.player, request.on)
    return caller.done("club-quiet" if request.on else "club-heard")


@writes(router, ask.LeaveClub)
def leave(caller: Caller, request: ask.LeaveClub) -> Done:
    club = as_member(caller, request.club).club
    removal.leave_club(caller.connection, club.id, caller.player)
    return caller.done("club-left", club=club.name)


def _check_room(caller: Caller) -> None:
    if len(clubs.of_player(caller.connection, caller.player)) >= (limit := caller.limits.clubs_per_player):
        raise LimitError("too-many-clubs", limit=limit)


def _call(caller: Caller, club: str, code: str) -> Done:
    membership = as_member(caller, club)
    seated = {player for each in lobby.with_codes(caller.connection, [code]) for player in each.listing.members}
    called = [each for each in listeners(caller, membership) if each not in seated]
    invitations.add(caller.connection, caller.player, code, called)
    caller.signal("club-call", called, code=code, club_name=membership.club.name)
    return caller.done("club-called", club=membership.club.name)
