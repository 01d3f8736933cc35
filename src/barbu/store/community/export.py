"""All that the server holds about one player, for that player."""

from typing import Any

import msgspec
from sqlalchemy import Column, Connection, select

from barbu.store import community_schema as community
from barbu.store import contest_schema as contests
from barbu.store import people
from barbu.store.schema import chat, members, players, results, secrets

# Under each heading: the column that refers to the player, and the columns to give.
EXPORTED: dict[str, tuple[Column[Any], str]] = {
    "player": (players.c.id, "id name avatar created_at address invisible reach left_at"),
    "account": (community.accounts.c.player, "role"),
    "devices": (secrets.c.player, "kind label used_at expires_at"),
    "settings": (community.preferences.c.player, "name value"),
    "tables": (members.c.player, "code"),
    "games": (results.c.player, "code game finished_at outcome"),
    "table_chat": (chat.c.player, "code text said_at"),
    "friends_or_asked": (community.friends.c.player, "other"),
    "friends_or_asking": (community.friends.c.other, "player"),
    "blocked": (community.blocks.c.player, "other"),
    "messages_sent": (community.messages.c.sender, "recipient text sent_at"),
    "messages_received": (community.messages.c.recipient, "sender text sent_at unread"),
    "invitations_sent": (community.invitations.c.sender, "player code sent_at"),
    "invitations_received": (community.invitations.c.player, "sender code sent_at"),
    "clubs": (community.club_members.c.player, "club role joined_at quiet"),
    "club_chat": (community.club_chat.c.player, "club text said_at"),
    "club_results": (community.club_results.c.player, "club season game finished_at place total points"),
    "score_sheets": (community.sheets.c.player, "id version updated_at body"),
    "score_sheet_columns": (community.sheet_columns.c.player, "sheet seat answer"),
    "matches_set": (contests.matches.c.organiser, "id title closes_at"),
    "matches_entered": (contests.entries.c.player, "match code ranked state scores"),
    "ratings": (contests.ratings.c.player, "preset games mean deviation place rated_at"),
    "waiting_for": (contests.queue.c.player, "preset since"),
    "announcements": (community.announcements.c.author, "text made_at"),
    "reports_made": (community.reports.c.reporter, "subject reason made_at"),
    "sanctions_received": (community.sanctions.c.subject, "kind reason made_at until"),
    "sanctions_given": (community.sanctions.c.actor, "subject kind reason made_at until"),
    "muted": (community.mutes.c.player, "expires_at"),
}
_JSON = ("value", "outcome", "body", "scores")
_PEOPLE = ("player", "other", "sender", "recipient", "subject")


def of_player(connection: Connection, player: str) -> dict[str, Any]:
    """Who has blocked or reported them is other people's business, and is left out."""
    found: dict[str, Any] = {}
    for heading, (key, columns) in EXPORTED.items():
        rows = connection.execute(select(*(key.table.c[name] for name in columns.split())).where(key == player))
        found[heading] = [
            {name: msgspec.json.decode(value) if value and name in _JSON else value for name, value in row.items()}
            for row in rows.mappings()
        ]
    mentioned = {row[name] for rows in found.values() for row in rows for name in _PEOPLE if row.get(name)}
    return {**found, "names": people.names(connection, mentioned)}
