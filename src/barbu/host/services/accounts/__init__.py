"""Kept names: signing in, and what a player can do about their own data."""

from barbu.host.services.accounts import own, signing
from barbu.host.sessions.router import Router

router = Router(own.router, signing.router)
