"""Ratings in words."""

from collections.abc import Sequence

from barbu.contests.rating import Rating
from barbu.narration.contract_rules import signed
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line


def rating_text(voice: Voice, rating: Rating) -> str:
    figure = str(round(rating.mean))
    return voice("rating-provisional", rating=figure) if rating.is_provisional else figure


def change_text(now: Rating, before: Rating) -> str:
    return signed(round(now.mean) - round(before.mean))


def rating_news(latest_first: Sequence[Rating], scene: Scene) -> list[Line]:
    now, before, *_ = *latest_first, Rating()
    text = scene.voice("rating-now", rating=rating_text(scene.voice, now), change=change_text(now, before))
    return [Line(Kind.RATING, text)]
