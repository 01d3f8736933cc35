"""What the pages of a daily deal and of a duplicate match share."""

from typing import NamedTuple

from barbu.contests.standings import Field
from barbu.host.community.caller import Caller
from barbu.host.host import Host
from barbu.narration.contract_names import contract_name
from barbu.protocol.contests import EnterMatch
from barbu.protocol.pages import Button
from barbu.protocol.requests import OpenReview
from barbu.store import clock
from barbu.store.contests import standings
from barbu.store.contests.entries import Entry
from barbu.store.contests.matches import Match
from barbu.store.contests.standings import Ranking


class Standing(NamedTuple):
    field: Field
    """With the entry in it."""
    merit: float
    place: int
    counts: bool
    """If not, the place is the one that it would have had."""


async def refresh(host: Host, match: Match) -> None:
    async def work_out() -> None:
        await host.store.write(standings.keep, match.id, await host.store.read(standings.worked_out, match))

    # Twice at most, since work that was already under way may have begun before the caller's own result.
    for _ in range(1 + host.is_under_way(("standings", match.id))):
        if await host.store.read(standings.is_due, match):
            await host.once(("standings", match.id), work_out)


def standing_of(caller: Caller, match: Match, ranking: Ranking, entry: Entry) -> Standing:
    counts = entry.ranked and standings.counts(match, entry.in_time, clock.now(caller.connection))
    scores = entry.scores[: entry.in_time] if counts else entry.scores
    field = ranking.field if counts and ranking.holds(entry) else ranking.field.joined_by(scores)
    merit = field.merit(scores)
    return Standing(field, merit, standings.place_of(caller.connection, match.id, merit) or field.entrants, counts)


def deal_names(caller: Caller, match: Match) -> list[str]:
    contracts, players = match.setup.blank.rules.in_order(), match.setup.players
    return [f"{number}. {contract_name(caller.voice, each, players)}" for number, each in enumerate(contracts, 1)]


def play_button(caller: Caller, match: str, own: Entry | None) -> Button:
    return caller.button("do-resume" if own else "do-play-match", EnterMatch(match), primary=True)


def review_button(caller: Caller, entry: Entry) -> Button:
    return caller.button("do-review-own" if entry.player == caller.player else "do-review-play", OpenReview(entry.code))
