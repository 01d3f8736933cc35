"""Finding other people, befriending, blocking and inviting them."""

from barbu.host.services.people import pages, requests
from barbu.host.sessions.router import Router

router = Router(pages.router, requests.router)
