"""A copy of a browser's tokens. Safari erases what a page stores after a week away, but not a server's cookie."""

import re
from typing import Annotated

import msgspec
from aiohttp import hdrs, web
from yarl import URL

from barbu.server.http.guards import Guards

# The longest that browsers allow. Each visit starts it afresh.
_LIFETIME_SECONDS = 400 * 24 * 3600
# The cookie goes with every request, so it holds only the latest.
_MOST_TOKENS = 10
_TOKEN = r"[A-Za-z0-9_-]{1,100}"

_decode = msgspec.json.Decoder(list[Annotated[str, msgspec.Meta(max_length=1000)]]).decode


class TokenCookie:
    def __init__(self, guards: Guards) -> None:
        self._guards = guards

    async def exchange(self, request: web.Request) -> web.Response:
        """Keeps the tokens that the page sends. A page that has none is given those that were kept."""
        if hdrs.ORIGIN not in request.headers or not self._guards.origin_is_ours(request):
            raise web.HTTPForbidden
        try:
            sent = _decode(await request.read())
        except (msgspec.DecodeError, UnicodeError):
            raise web.HTTPBadRequest from None
        # Every port of a machine shares its cookies, so another account's program could read the owner's.
        if self._guards.is_at_private_server(request):
            return web.json_response([])
        page = URL(request.headers[hdrs.ORIGIN])
        secure = page.scheme == "https"
        # With this prefix, a browser lets no other site of the same domain set it.
        name = f"{'__Host-' * secure}barbu-{page.port}"
        offered = sent or request.cookies.get(name, "").split(".")
        tokens = [token for token in offered if re.fullmatch(_TOKEN, token)][:_MOST_TOKENS]
        response = web.json_response([] if sent else tokens, headers={"Cache-Control": "no-store"})
        if tokens:
            value = ".".join(tokens)
            response.set_cookie(name, value, max_age=_LIFETIME_SECONDS, httponly=True, samesite="Strict", secure=secure)
        return response
