"""Signals in the words of one listener."""

from typing import Any

import msgspec

from barbu.narration.voice import Voice
from barbu.protocol.commands import Request
from barbu.protocol.community import Befriend, GetClub, GetMessages, GetModeration
from barbu.protocol.contests import GetMatch
from barbu.protocol.lines import Kind, Line
from barbu.protocol.pages import Button
from barbu.protocol.replies import News
from barbu.protocol.requests import Join
from barbu.protocol.sheets import GetSheetClub
from barbu.store.community.signals import Signal

_KINDS = {
    "message": Kind.CHAT,
    "club-chat": Kind.CHAT,
    "invitation": Kind.INVITATION,
    "club-call": Kind.INVITATION,
    "game-found": Kind.INVITATION,
    "announcement": Kind.WARNING,
    "muted": Kind.WARNING,
}


def as_data(request: Request) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(request)
    return data


def marked(voice: Voice, name: str, *, is_guest: bool) -> str:
    return voice("guest-name", name=name) if is_guest else name


def duration(voice: Voice, hours: int) -> str:
    """0 is without end."""
    return voice("for-hours", count=hours) if hours % 24 else voice("for-days", count=hours // 24)


def worded(voice: Voice, signal: Signal) -> News:
    name = marked(voice, signal.name, is_guest=signal.is_guest)
    lasting = duration(voice, signal.hours) if signal.kind == "muted" else ""
    text = voice(f"news-{signal.kind}", name=name, club=signal.club_name, text=signal.text, duration=lasting)
    line = Line(_KINDS.get(signal.kind, Kind.PEOPLE), text, player=signal.player, private=signal.kind == "message")
    return News(signal.kind, [line], _button(voice, signal), signal.message)


def _button(voice: Voice, signal: Signal) -> Button | None:
    if signal.code:
        return Button(voice("do-join"), as_data(Join(signal.code)))
    if signal.match:
        return Button(voice("do-open"), as_data(GetMatch(signal.match)))
    if signal.sheet:
        return Button(voice("do-open"), as_data(GetSheetClub(signal.sheet)))
    if signal.club:
        return Button(voice("do-open"), as_data(GetClub(signal.club)))
    if signal.kind == "friend-request":
        return Button(voice("do-accept"), as_data(Befriend(signal.player or "")))
    if signal.kind == "message":
        return Button(voice("do-answer"), as_data(GetMessages(signal.player or "")))
    return Button(voice("do-open"), as_data(GetModeration())) if signal.kind == "report" else None
