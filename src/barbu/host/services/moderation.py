"""What an operator, or a node's own sweep, removes. Each function needs a transaction that can write."""

from sqlalchemy import Connection

from barbu.host.tables.amendments import close_table, withdraw
from barbu.store import bans, people, retention


def erase_player(connection: Connection, player: str) -> None:
    """They leave their tables first. One at which they only chatted is loaded again too, and so forgets the chat."""
    for code in people.tables_that_know(connection, player):
        withdraw(connection, code, player)
    people.erase(connection, player)
    bans.retire_id(connection, player)


def discard_table(connection: Connection, code: str, now: float, days: int) -> bool:
    """Deletes a table if it is still abandoned. One that waits for a rematch is only closed, and keeps its games."""
    found = retention.lock_if_abandoned(connection, code, now, days)
    if found == "has-games":
        close_table(connection, code)
    elif found == "empty":
        retention.delete_table(connection, code)
    return found is not None
