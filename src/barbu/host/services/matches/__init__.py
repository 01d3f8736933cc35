"""Duplicate matches, and the daily deal, which is a match that the server sets."""

from barbu.host.services.matches import daily, duplicate, entering
from barbu.host.sessions.router import Router

router = Router(daily.router, duplicate.router, entering.router)
