"""Who may see a match and its plays, and matches as the rows of a page."""

from collections.abc import Sequence

from sqlalchemy import Connection

from barbu.contests.days import day_of
from barbu.host.community.caller import Caller, CommunityError
from barbu.host.news import as_data
from barbu.narration import games
from barbu.narration.voice import Voice
from barbu.protocol.contests import GetMatch
from barbu.protocol.pages import Item
from barbu.store import clock
from barbu.store.community import clubs
from barbu.store.contests import entries, matches
from barbu.store.contests.entries import Entry
from barbu.store.contests.matches import Match
from barbu.store.games import OwnGame, own_game


def visible(connection: Connection, player: str, match: str) -> Match:
    """A duplicate match, for whoever has its link. A club's is for its members, and for those who have entered it."""
    found = None if day_of(match) else matches.find(connection, match)
    if found and found.club and not entries.find(connection, match, player):
        member = clubs.roll(connection, found.club).get(player)
        if member is None or member.role == "removed":
            raise CommunityError("match-for-members")
    if found is None:
        raise CommunityError("no-such-match")
    return found


def is_closed(connection: Connection, match: Match) -> bool:
    return clock.now(connection) >= match.closes_at


def is_done(connection: Connection, match: Match, own: Entry | None) -> bool:
    """Whether the player has no deal of it left to play. Until then, even a score could tell of the cards."""
    return own.state != "playing" if own else is_closed(connection, match) and not day_of(match.id)


def readable_game(connection: Connection, player: str, code: str, number: int | None) -> OwnGame:
    """One that the player sat in, or somebody's attempt at a closed duplicate match, which is read as theirs."""
    entry = entries.at_table(connection, code)
    return own_game(
        connection, entry.player if entry and _is_open_to(connection, player, entry) else player, code, number
    )


def _is_open_to(connection: Connection, player: str, entry: Entry) -> bool:
    try:
        match = visible(connection, player, entry.match)
    except CommunityError:
        return False
    return is_closed(connection, match) and is_done(connection, match, entries.find(connection, match.id, player))


def title_of(voice: Voice, match: Match) -> str:
    return match.title or voice("match-kind")


def progress(voice: Voice, own: Entry | None, deals: int) -> str:
    if own is None:
        return voice("entry-none")
    if own.ranked and own.state == "finished" and not own.is_complete:
        return voice("entry-late", counted=own.in_time, deals=deals)
    return voice(f"entry-{own.state}", played=len(own.scores), deals=deals, total=str(sum(own.scores)))


def match_rows(caller: Caller, listed: Sequence[Match]) -> tuple[Item, ...]:
    voice = caller.voice
    own = entries.in_matches(caller.connection, caller.player, [each.id for each in listed]) if listed else {}

    def row(match: Match) -> Item:
        facts = (
            games.title(voice, match.setup.chosen_rules),
            progress(voice, own.get(match.id), match.setup.started.rounds),
        )
        detail = voice(
            "match-row-closed" if is_closed(caller.connection, match) else "match-row-open", facts=", ".join(facts)
        )
        return Item(match.id, title_of(voice, match), detail, as_data(GetMatch(match.id)), time=match.closes_at)

    return tuple(map(row, listed))
