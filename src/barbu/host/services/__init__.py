"""What answers requests. Each service registers its own with a router, and imports no other service."""

from barbu.host.services import chat, history, lobby, profile, tables
from barbu.host.services.coach import requests as coach
from barbu.host.sessions.router import Router

ROUTER = Router(*(service.router for service in (profile, lobby, tables, chat, history, coach)))
