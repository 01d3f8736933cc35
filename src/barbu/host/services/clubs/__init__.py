"""Clubs: their members, tables, chat and standings."""

from barbu.host.services.clubs import owning, pages, requests, sheets, standings
from barbu.host.sessions.router import Router

router = Router(owning.router, pages.router, requests.router, sheets.router, standings.router)
