"""What a player, an operator or a node's own sweep removes. Each function needs a transaction that can write."""

from sqlalchemy import Connection

from barbu.host.tables.amendments import close_table, withdraw
from barbu.store import bans, people, retention
from barbu.store.community import clubs


def erase_player(connection: Connection, player: str) -> None:
    """They leave their tables first. One at which they only chatted is loaded again too, and so forgets the chat."""
    for code in people.tables_that_know(connection, player):
        withdraw(connection, code, player)
    for club in clubs.of_player(connection, player):
        leave_club(connection, club.id, player)
    people.erase(connection, player)
    bans.retire_id(connection, player)


def leave_club(connection: Connection, club: str, player: str) -> None:
    """A club with no owner left passes to its longest-standing account, or else member. One with nobody is closed."""
    clubs.lock(connection, club)
    clubs.drop_member(connection, club, player)
    roles = {each: member.role for each, member in clubs.roll(connection, club).items() if member.role != "removed"}
    if not roles:
        clubs.remove(connection, club)
    elif "owner" not in roles.values():
        profiles = people.profiles(connection, roles)
        clubs.set_role(connection, club, max(roles, key=lambda each: profiles[each].has_account), "owner")


def discard_table(connection: Connection, code: str, now: float, days: int) -> bool:
    """Deletes a table if it is still abandoned. One that waits for a rematch is only closed, and keeps its games."""
    found = retention.lock_if_abandoned(connection, code, now, days)
    if found == "has-games":
        close_table(connection, code)
    elif found == "empty":
        retention.delete_table(connection, code)
    return found is not None
