"""A person's own name, picture, language and devices."""

from barbu.host import codes
from barbu.host.client import Client, ReplyTo
from barbu.host.community.caller import Caller, CommunityError, write
from barbu.host.community.forms import check_keepable
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables.live_table import LiveTable
from barbu.links import new_code
from barbu.narration import talk
from barbu.narration.voice import Voice, language_of
from barbu.protocol import requests as req
from barbu.protocol.codec import encode
from barbu.protocol.replies import Done, PersonalCode
from barbu.store import devices, people
from barbu.store.community import accounts
from barbu.text import checked_name
from barbu.views.updates import EVERYTHING

router = Router[Session]()


@router.on(req.Ping, for_outsiders=True)
async def ping(session: Session, reply_to: ReplyTo, _: req.Ping) -> Done:
    return Done()


@router.on(req.Prefer, for_outsiders=True)
async def prefer(session: Session, reply_to: ReplyTo, request: req.Prefer) -> Done | None:
    client, location = reply_to.client, session.location
    short = client.voice.short if request.wording is None else request.wording == "short"
    client.voice = Voice.of(language_of(request.lang) or client.voice.lang, short=short)
    if location.relay:
        await location.relay.send(encode(request))
    elif table := location.table_if_any(client):
        table.show(reply_to, lambda _: [])
    else:
        return Done()
    return None


@router.on(req.Rename, rate="changes")
async def rename(session: Session, reply_to: ReplyTo, request: req.Rename) -> None:
    client, name = reply_to.client, checked_name(request.name)
    if table := session.location.table_if_any(client):
        # A new name is announced, so it must not be a way round the limits on chat.
        table.check_may_speak(client)
    await _show_change(
        session, reply_to, await write(session, client, lambda caller: _rename(caller, name)), req.Rename(name)
    )


def _rename(caller: Caller, name: str) -> people.Profile:
    caller.check_may_speak()
    if caller.profile.has_account:
        check_keepable(name)
        if not accounts.rename(caller.connection, caller.player, name):
            raise CommunityError("name-taken")
    else:
        people.rename(caller.connection, caller.player, name)
    return people.with_namesakes(caller.connection, {caller.player: caller.profile._replace(name=name)})[caller.player]


@router.on(req.SetAvatar, rate="changes")
async def set_avatar(session: Session, reply_to: ReplyTo, request: req.SetAvatar) -> None:
    client, avatar = reply_to.client, request.avatar
    await session.host.store.write(people.set_avatar, client.player, avatar)
    await _show_change(session, reply_to, client.profile._replace(avatar=avatar), req.SetAvatar(avatar))


@router.on(req.GetPersonalCode, rate="changes")
async def personal_code(session: Session, reply_to: ReplyTo, _: req.GetPersonalCode) -> PersonalCode:
    client, code, minutes = reply_to.client, new_code(codes.PERSONAL_CODE_LENGTH), codes.PERSONAL_CODE_MINUTES
    if client.profile.has_account:
        # It would be a way into the account that asks for no password.
        raise CommunityError("sign-in-instead")
    await session.host.store.write(devices.set_code, client.player, "personal-code", code, 60 * minutes)
    shown = codes.grouped(code)
    return PersonalCode(shown, minutes, client.voice("personal-code", code=shown, minutes=minutes))


async def _show_change(
    session: Session, reply_to: ReplyTo, profile: people.Profile, change: req.Rename | req.SetAvatar
) -> None:
    """To the player, and to their table."""
    client, location = reply_to.client, session.location
    client.profile = profile
    reply_to.send(session.welcome(client))
    if location.relay:
        await location.relay.send(encode(change))
    elif table := location.table_if_any(client):
        await _show_to_table(table, client)


async def _show_to_table(table: LiveTable, client: Client) -> None:
    async with table.lock:
        audience, player = table.audience, client.player
        known, profile = audience.profiles[player], table.profile_of(client)
        if known != profile:
            former, renamed = audience.roster(table.state.room.seats).people[player], known.name != profile.name
            audience.introduce(player, profile)
            table.publish(lambda scene: talk.renaming(scene, player, former) if renamed else [], EVERYTHING)
