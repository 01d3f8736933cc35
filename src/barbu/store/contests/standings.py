"""A match's standings, worked out now and then and stored by the page.

One more result changes everybody's matchpoints, so working the standings out costs as much as there are entrants. In a
small field that is done after every result. In a large one it waits until the field has grown by a twentieth, or some
minutes have passed, which makes its cost for each entrant the same at any size. The close makes them final.
"""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update

from barbu.contests.days import day_of
from barbu.contests.standings import Field, Row, ranked
from barbu.store import clock
from barbu.store.contest_schema import entries, match_pages, matches
from barbu.store.contests.entries import Entry, decode_scores
from barbu.store.contests.matches import Match
from barbu.store.events import as_json

PAGE = 20
_SMALL_FIELD, _GROWTH, _OLDEST_SECONDS = 200, 20, 300
# A result's time is taken before its commit, and by another node's clock.
_SLACK_SECONDS = 5

_decode_rows = msgspec.json.Decoder(list[Row]).decode


class Ranking(msgspec.Struct, frozen=True):
    field: Field
    made_at: float
    latest: float
    """The time of the latest result in it."""

    def holds(self, entry: Entry) -> bool:
        """Whether an entry that counts is in the field already."""
        in_time = entry.scores[: entry.in_time]
        is_known = all(score in tally for score, tally in zip(in_time, self.field.tallies, strict=False))
        return is_known and (entry.changed_at or 0) <= self.latest


class Worked(NamedTuple):
    ranking: Ranking
    pages: list[dict[str, object]]


def current(connection: Connection, match: str) -> Ranking | None:
    stored = connection.scalar(select(matches.c.ranking).where(matches.c.id == match))
    return msgspec.json.decode(stored, type=Ranking) if stored else None


def is_due(connection: Connection, match: Match) -> bool:
    if (ranking := current(connection, match.id)) is None:
        return True
    now, sure_until, size = clock.now(connection), ranking.made_at - _SLACK_SECONDS, ranking.field.entrants
    if now >= match.closes_at:
        is_final = sure_until >= match.closes_at
        is_just_made = ranking.made_at >= match.closes_at and ranking.made_at > now - _SLACK_SECONDS
        return not is_final and (size <= _SMALL_FIELD or not is_just_made)
    enough = 1 if size <= _SMALL_FIELD or now > ranking.made_at + _OLDEST_SECONDS else size // _GROWTH
    since = sure_until if enough == 1 else ranking.latest
    fresh = select(entries.c.changed_at).where(entries.c.match == match.id, entries.c.changed_at > since).limit(enough)
    return connection.scalar(select(func.count()).select_from(fresh.subquery())) == enough


def counts(match: Match, in_time: int, now: float) -> bool:
    """Whether a ranked attempt with so many deals is in the standings. Part of one counts once a match has closed."""
    is_partial_enough = in_time > 0 and now >= match.closes_at and not day_of(match.id)
    return in_time == match.setup.started.rounds or is_partial_enough


def worked_out(connection: Connection, match: Match) -> Worked:
    """It only reads, so that no move waits behind it."""
    now, blank = clock.now(connection), match.setup.blank
    query = select(entries.c.player, entries.c.scores, entries.c.in_time, entries.c.changed_at)
    found = connection.execute(query.where(entries.c.match == match.id, entries.c.ranked, entries.c.in_time > 0)).all()
    enough = {count: counts(match, count, now) for count in range(blank.length + 1)}
    scores = {player: decode_scores(text)[:in_time] for player, text, in_time, _ in found if enough[in_time]}
    field, rows = ranked(scores, blank.length, blank.rules.settings.sign, by_total=day_of(match.id) is not None)
    pages = (rows[start : start + PAGE] for start in range(0, len(rows), PAGE))
    return Worked(
        Ranking(field, now, max((changed_at or 0 for *_, changed_at in found), default=0)),
        [
            {"match": match.id, "page": number, "least_merit": page[-1].merit, "body": as_json(page)}
            for number, page in enumerate(pages)
        ],
    )


def keep(connection: Connection, match: str, worked: Worked) -> None:
    connection.execute(select(matches.c.id).where(matches.c.id == match).with_for_update(key_share=True))
    if (kept := current(connection, match)) and kept.made_at > worked.ranking.made_at:
        return
    connection.execute(update(matches).where(matches.c.id == match), {"ranking": as_json(worked.ranking)})
    connection.execute(delete(match_pages).where(match_pages.c.match == match))
    if worked.pages:
        connection.execute(insert(match_pages), worked.pages)


def page(connection: Connection, match: str, number: int) -> list[Row]:
    body = connection.scalar(
        select(match_pages.c.body).where(match_pages.c.match == match, match_pages.c.page == number)
    )
    return _decode_rows(body) if body else []


def place_of(connection: Connection, match: str, merit: float) -> int | None:
    """``None`` if it is below all."""
    query = select(match_pages.c.body).where(match_pages.c.match == match, match_pages.c.least_merit <= merit)
    body = connection.scalar(query.order_by(match_pages.c.least_merit.desc(), match_pages.c.page).limit(1))
    return next(row.place for row in _decode_rows(body) if row.merit <= merit) if body else None
