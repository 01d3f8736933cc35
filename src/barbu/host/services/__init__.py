"""What answers requests. Each service registers its own with a router, and imports no other service."""

from barbu.host.services import (
    accounts,
    chat,
    clubs,
    history,
    home,
    lobby,
    matches,
    matchmaking,
    messages,
    moderation,
    people,
    profile,
    ratings,
    sheets,
    tables,
)
from barbu.host.services.coach import requests as coach
from barbu.host.sessions.router import Router

_AT_PLAY = (profile, lobby, tables, chat, history, coach, sheets)
_COMMUNITY = (home, accounts, people, messages, clubs, moderation)
_CONTESTS = (matches, ratings, matchmaking)

ROUTER = Router(*(service.router for service in (*_AT_PLAY, *_COMMUNITY, *_CONTESTS)))
