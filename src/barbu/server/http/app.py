"""The routes."""

from collections.abc import Callable

from aiohttp import web

from barbu.host.host import Host
from barbu.protocol.requests import VERSION
from barbu.server.cluster.relay import NODE_PATH
from barbu.server.http import pages
from barbu.server.http.guards import Guards
from barbu.server.http.sockets import Sockets
from barbu.server.http.token_cookie import TokenCookie
from barbu.server.settings import Settings, fingerprint

SETTINGS = web.AppKey("settings", Settings)
HOST = web.AppKey("host", Host)


def create_app(
    settings: Settings, host: Host, guards: Guards, sockets: Sockets, database_answers: Callable[[], bool]
) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        folder = {"folder": fingerprint(settings.data)} if guards.is_at_private_server(request) else {}
        return web.json_response({"product": "barbu", "protocol": VERSION, **folder})

    async def readiness(_: web.Request) -> web.Response:
        ready = database_answers() and not host.stopping
        return web.json_response({"ready": ready}, status=200 if ready else 503)

    app = web.Application(middlewares=[guards.check_host])
    app[SETTINGS], app[HOST] = settings, host
    app.router.add_get("/healthz", health)
    app.router.add_get("/readyz", readiness)
    app.router.add_get("/ws", sockets.client)
    app.router.add_get(NODE_PATH, sockets.node)
    app.router.add_post("/_/tokens", TokenCookie(guards).exchange)
    pages.add_routes(app, settings, host.config.levels)
    return app
