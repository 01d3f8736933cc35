"""Serves the browser client. Everything under ``/_/`` is between the page and the server of the same release."""

import gzip
import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web

from barbu.narration.voice import LANGUAGES, Voice, language_of
from barbu.rules import Family
from barbu.rules.contracts import variants
from barbu.server import pages_data
from barbu.server.sharing import qr_svg

WEB = Path(__file__).with_name("web")

_LONGEST_LINK = 300
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # A table's address is its key, and must not follow a player to another site.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Checked at each load, so that an upgrade takes effect.
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}


class _Document(NamedTuple):
    body: bytes
    packed: bytes
    content_type: str
    etag: str

    @classmethod
    def of(cls, body: bytes, suffix: str) -> "_Document":
        return cls(body, gzip.compress(body, mtime=0), _TYPES[suffix], f'W/"{hashlib.sha256(body).hexdigest()[:20]}"')

    def answer(self, request: web.Request) -> web.Response:
        headers = {**_HEADERS, "ETag": self.etag}
        if self.etag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.content_type
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(self.packed) < len(self.body):
            return web.Response(body=self.packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self.body, headers=headers)


def add_routes(app: web.Application) -> None:
    for path in ("/", "/t/{code}", "/t/{code}/"):
        app.router.add_get(path, _page)
    app.router.add_get("/_/static/{name:.+}", _static)
    app.router.add_get("/_/labels", _labels)
    app.router.add_get("/_/rules", _rules)
    app.router.add_get("/_/contract", _contract)
    app.router.add_get("/_/list", _list)
    app.router.add_get("/_/qr", _qr)


@cache
def _files() -> dict[str, Path]:
    """A request can only name one of these, so no path leads elsewhere."""
    return {path.relative_to(WEB).as_posix(): path for path in sorted(WEB.rglob("*")) if path.suffix in _TYPES}


@cache
def _file(name: str) -> _Document:
    path = _files()[name]
    return _Document.of(path.read_bytes(), path.suffix)


@cache
def _index() -> _Document:
    # Naming every module up front saves a round trip for each level of imports. The coach's load when needed.
    modules = [name for name in _files() if name.endswith(".js") and not name.startswith("coach/")]
    parts = {
        "modules": "".join(
            f'<link rel="modulepreload" href="/_/static/{name}">' for name in [*modules, "coach/index.js"]
        ),
        "noscript": "".join(f'<p lang="{lang}">{escape(Voice.of(lang)("web-noscript"))}</p>' for lang in LANGUAGES),
        "sprite": "".join((WEB / "art" / name).read_text("utf-8") for name in ("sprite.svg", "avatars.svg")),
    }
    page = (WEB / "index.html").read_text("utf-8")
    for name, markup in parts.items():
        page = page.replace(f"<!-- {name} -->", markup)
    return _Document.of(page.encode(), ".html")


def _json(value: object) -> _Document:
    return _Document.of(msgspec.json.encode(value), ".json")


@cache
def _worded(make: Callable[[Voice], object], voice: Voice) -> _Document:
    return _json(make(voice))


def _voice(request: web.Request) -> Voice:
    return Voice.of(language_of(request.query.get("lang")) or "en", short=request.query.get("wording") == "short")


async def _page(request: web.Request) -> web.Response:
    return _index().answer(request)


async def _static(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in _files():
        raise web.HTTPNotFound
    return _file(name).answer(request)


async def _labels(request: web.Request) -> web.Response:
    return _worded(pages_data.labels, _voice(request)).answer(request)


async def _rules(request: web.Request) -> web.Response:
    return _worded(pages_data.rules, _voice(request)).answer(request)


async def _contract(request: web.Request) -> web.Response:
    query = request.query
    try:
        variant = variants(Family(query["family"]))[int(query["variant"])]
        chosen = replace(variant, bonus=bool(query.get("bonus")), reversed=bool(query.get("reversed")))
        return _json(pages_data.contract(_voice(request), chosen, int(query["players"]))).answer(request)
    except (LookupError, ValueError):
        raise web.HTTPBadRequest from None


async def _list(request: web.Request) -> web.Response:
    return _json(pages_data.shared_list(_voice(request), request.query.get("list", ""))).answer(request)


async def _qr(request: web.Request) -> web.Response:
    link = request.query.get("link", "")
    if not 0 < len(link.encode(errors="replace")) <= _LONGEST_LINK or not link.isprintable():
        raise web.HTTPBadRequest
    return _Document.of(qr_svg(link), ".svg").answer(request)
