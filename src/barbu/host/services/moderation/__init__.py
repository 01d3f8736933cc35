"""Reports from players, and what moderators and hosts do from the page."""

from barbu.host.services.moderation import pages, requests
from barbu.host.sessions.router import Router

router = Router(pages.router, requests.router)
