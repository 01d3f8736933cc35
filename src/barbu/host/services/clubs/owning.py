"""What a club's owners do."""

from msgspec.structs import replace

from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, CommunityError, read, write, writes
from barbu.host.community.membership import as_member, as_owner
from barbu.host.limits import LimitError
from barbu.host.sessions import opening
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import SECRET_CODE_LENGTH, new_code
from barbu.narration.parsing import read_list
from barbu.protocol import community as ask
from barbu.protocol.options import HOUSE
from barbu.protocol.replies import Done
from barbu.protocol.requests import Open
from barbu.rules import DEFAULT_PRESET, Mode
from barbu.store.community import clubs, invitations, seasons
from barbu.store.events import as_json
from barbu.table.options import changed
from barbu.text import checked_notice, checked_title

router = Router[Session]()


@writes(router, ask.EditClub)
def edit(caller: Caller, request: ask.EditClub) -> Done:
    as_owner(caller, request.club)
    caller.check_may_speak()
    clubs.change(caller.connection, request.club, name=checked_title(request.name), about=checked_notice(request.about))
    return caller.done("saved")


@router.on(ask.SetClubGame, rate="changes")
async def set_game(session: Session, reply_to: ReplyTo, request: ask.SetClubGame) -> Done:
    client, options = reply_to.client, replace(request.options, public=False)
    former = (await read(session, client, lambda caller: as_member(caller, request.club))).club.opening
    if request.house.strip():
        wanted = Open(replace(options, rules=HOUSE), house=await opening.tidied(session, request.house))
    elif request.list.strip():
        listed = ",".join(map(str, read_list(client.voice, request.list)))
        wanted = Open(replace(options, rules=DEFAULT_PRESET, mode=Mode.CUSTOM), listed)
    else:
        chosen = changed(session.host.config.options, options)
        is_custom = chosen.rules == DEFAULT_PRESET and chosen.mode == Mode.CUSTOM
        wanted = Open(
            options, former.list if is_custom else None, house=former.house if chosen.rules == HOUSE else None
        )
    # Tried now, so that it is the owner who hears what is wrong with it, and not whoever calls the next table.
    opening.opening_events(session.host, client.player, wanted)

    def save(caller: Caller) -> Done:
        clubs.change(caller.connection, as_owner(caller, request.club).club.id, opening=as_json(wanted))
        return caller.done("saved")

    return await write(session, client, save)


@writes(router, ask.SetMember)
def set_member(caller: Caller, request: ask.SetMember) -> Done:
    club, roll, _ = as_owner(caller, request.club)
    if request.player not in roll:
        raise CommunityError("nobody-such")
    contact = caller.contacts([request.player])[request.player]
    name, owners = caller.name_of(contact), {each for each, member in roll.items() if member.role == "owner"}
    if request.role == "owner" and not contact.has_account:
        raise CommunityError("has-no-account", name=contact.name)
    if request.role != "owner" and owners == {contact.id}:
        raise CommunityError("last-owner")
    clubs.set_role(caller.connection, club.id, contact.id, request.role)
    if request.role == "removed":
        invitations.remove_of_club(caller.connection, contact.id, club.id)
    if request.role != roll[contact.id].role and not contact.is_blocking:
        if request.role == "owner":
            caller.signal("club-owner", [contact.id], club=club.id, club_name=club.name)
        elif request.role == "removed":
            caller.signal("club-removed", [contact.id], club_name=club.name)
    return caller.done(f"now-{request.role}", name=name)


@writes(router, ask.ReplaceClubLink)
def replace_link(caller: Caller, request: ask.ReplaceClubLink) -> Done:
    clubs.change(caller.connection, as_owner(caller, request.club).club.id, code=new_code(SECRET_CODE_LENGTH))
    return caller.done("link-replaced")


@writes(router, ask.StartSeason)
def start_season(caller: Caller, request: ask.StartSeason) -> Done:
    as_owner(caller, request.club)
    caller.check_may_speak()
    if len(seasons.names(caller.connection, request.club)) >= (limit := caller.limits.seasons):
        raise LimitError("too-many-seasons", limit=limit)
    seasons.start(caller.connection, request.club, request.name.strip() and checked_title(request.name))
    return caller.done("season-started")
