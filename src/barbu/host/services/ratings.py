"""A player's own ratings: their history, and the way to a rated game."""

from itertools import pairwise

from msgspec.structs import replace

from barbu.contests.rating import PROVISIONAL_GAMES, Rating, anchors
from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, page, read
from barbu.host.community.match_form import levels, presets
from barbu.host.community.strengths import ratings_section, strengths_section
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.names import level_name
from barbu.narration.ratings import change_text, rating_text
from barbu.protocol.contests import GetQueue, GetRatings
from barbu.protocol.options import OptionChanges
from barbu.protocol.pages import Button, Chart, Item, Section, Series
from barbu.protocol.replies import Page
from barbu.protocol.requests import Open
from barbu.rules.presets import NEWCOMERS_PRESET, USUAL_TABLE, find_preset
from barbu.store.contests import ratings

router = Router[Session]()

_GAMES_CHARTED, _GAMES_LISTED = 100, 10


@router.on(GetRatings, rate="pages")
async def own_ratings(session: Session, reply_to: ReplyTo, request: GetRatings) -> Page:
    if not session.host.config.community:
        # A terminal's own host does no housekeeping.
        await session.host.store.write(ratings.lapse_idle)
    return await read(session, reply_to.client, lambda caller: _page(caller, request))


def _page(caller: Caller, request: GetRatings) -> Page:
    voice, own = caller.voice, ratings.of_player(caller.connection, caller.player)
    preset = find_preset(request.preset).name if request.preset else next(iter(own), NEWCOMERS_PRESET)
    rating, bots = own.get(preset, Rating()), anchors(preset)
    nearest = min(bots, key=lambda level: abs(bots[level] - rating.mean))
    play = caller.button(
        "do-play-rated",
        Open(OptionChanges(rated=True), bots=USUAL_TABLE - 1, start=True),
        caller.field("field-game", "options.rules", "choice", value=preset, values=presets(voice)),
        caller.field("field-level", "level", "choice", value=nearest, values=levels(voice)),
        primary=True,
    )
    is_rated = ratings.is_rated(caller.player, has_account=caller.profile.has_account)
    text = (voice("ratings-about", count=PROVISIONAL_GAMES), *[voice("ratings-need-account")] * (not is_rated))
    buttons = (play, *[caller.button("queue-title", GetQueue())] * caller.config.community)
    others = tuple(Button(voice(f"preset-{each}"), as_data(GetRatings(each))) for each in own if each != preset)
    sections = [
        Section("about", text=text, buttons=buttons),
        replace(ratings_section(caller, own), title=""),
        _history(caller, preset, others),
        strengths_section(caller, caller.player),
    ]
    return page(voice("ratings-title"), request, sections)


def _history(caller: Caller, preset: str, others: tuple[Button, ...]) -> Section:
    voice, steps = caller.voice, ratings.history(caller.connection, caller.player, preset, _GAMES_CHARTED + 1)
    latest_first = [*(step.rating for step in steps), Rating()][: _GAMES_CHARTED + 1]
    rows = (
        Item(
            str(now.games),
            rating_text(voice, now),
            voice("rating-step", place=step.place, change=change_text(now, before)),
            time=step.rated_at,
        )
        for step, (now, before) in zip(steps[:_GAMES_LISTED], pairwise(latest_first), strict=False)
    )
    name = voice(f"preset-{preset}")
    chart = Chart(
        voice("rating-chart"), [Series(name, [round(each.mean) for each in reversed(latest_first)])], from_zero=False
    )
    bots = voice.series(f"{level_name(voice, level)} {mean}" for level, mean in anchors(preset).items())
    return Section(
        "history",
        name,
        (voice("bots-ratings", ratings=bots),),
        tuple(rows),
        chart=chart if steps else None,
        buttons=others,
    )
