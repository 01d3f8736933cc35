"""Telling friends of a new table."""

from contextlib import suppress

from barbu.host.client import Client
from barbu.host.community.caller import Caller, read, write
from barbu.host.sessions.session import Session
from barbu.host.tables.live_table import LiveTable
from barbu.rules import BarbuError
from barbu.store.community import relations


async def tell_friends(session: Session, client: Client, table: LiveTable) -> None:
    """Only a public table's code goes with the news. The table is open whatever happens here, so nothing is refused."""
    host, room = session.host, table.state.room
    if room.policy.solo or not host.config.community:
        return
    with suppress(BarbuError):
        if friends := await read(session, client, _audience):
            host.meters.calls.take(client.player, host.clock.time())
            code = table.lease.code if room.options.public else ""
            await write(session, client, lambda caller: caller.signal("opened-table", friends, code=code))


def _audience(caller: Caller) -> list[str]:
    friends = relations.friends_of(caller.connection, [caller.player]).get(caller.player, [])
    return [] if friends and relations.privacy_of(caller.connection, caller.player)[0] else friends
