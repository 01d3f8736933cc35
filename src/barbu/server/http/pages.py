"""Serves the browser client. Everything under ``/_/`` is between the page and the server of the same release."""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from html import escape
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from aiohttp import web

from barbu.links import table_code
from barbu.narration import options
from barbu.narration.errors import explain
from barbu.narration.labels import labels
from barbu.narration.voice import LANGUAGES, Voice, language_of
from barbu.protocol.options import Options
from barbu.records.rule_files import LINK_PATH
from barbu.rules import PLAYER_COUNTS, BarbuError, Family, InputError
from barbu.rules.contracts import variants
from barbu.rules.presets import USUAL_TABLE
from barbu.server.http import house, library, pasted, score
from barbu.server.qr import qr_svg
from barbu.server.settings import Settings

WEB = Path(__file__).parents[2] / "web"

_PUBLIC_URL = web.AppKey("public_url", str)
_PAGE_WORDS = web.AppKey[Callable[[Voice], "_Document"]]("page_words")
_LEVELS = web.AppKey[Sequence[str]]("levels")
_THINKING = web.AppKey("thinking", asyncio.Lock)
_LOADED_LATER = ("coach/", "house/", "score/", "worker/")
_COACH_AT_ONCE = ("coach/routes.js", "coach/table.js", "coach/kept.js")
_LONGEST_LINK = 300
_ACCEPTED_LANGUAGE = re.compile(r"([a-z]+)[\w-]*(?:\s*;\s*q=([01](?:\.\d*)?))?", re.IGNORECASE)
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
    "Vary": "Accept-Encoding, Accept-Language",
}


class _Document(NamedTuple):
    """Compressed once. aiohttp's ``FileResponse`` would do it for every request, and serves only files on disk."""

    body: bytes
    packed: bytes
    content_type: str
    etag: str

    @classmethod
    def of(cls, body: bytes, suffix: str) -> "_Document":
        return cls(body, gzip.compress(body, mtime=0), _TYPES[suffix], hashlib.sha256(body).hexdigest()[:20])

    def answer(self, request: web.Request, status: int = 200) -> web.Response:
        headers = {**_HEADERS, "ETag": f'W/"{self.etag}"'}
        if status == 200 and any(tag.value == self.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.content_type
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(self.packed) < len(self.body):
            return web.Response(status=status, body=self.packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(status=status, body=self.body, headers=headers)


def add_routes(app: web.Application, settings: Settings, levels: Sequence[str]) -> None:
    app[_PUBLIC_URL] = settings.public_url or ""
    words: Callable[[Voice], _Document] = cache(partial(_page_words, settings, levels))
    app[_PAGE_WORDS] = words
    app[_LEVELS] = levels
    app[_THINKING] = asyncio.Lock()
    app.router.add_get("/", _home)
    app.router.add_get(LINK_PATH, _home)
    app.router.add_get("/_/static/{name:.+}", _static)
    app.router.add_get("/_/labels", _labels)
    app.router.add_get("/_/worker.js", _worker)
    app.router.add_get("/_/plans", _plans)
    app.router.add_get("/_/families", _families)
    app.router.add_get("/_/contract", _contract)
    app.router.add_post("/_/read/{kind:code|list|game}", _read)
    app.router.add_post("/_/house/{kind:read|preview|book|plans}", _house)
    app.router.add_get("/_/qr", _qr)
    app.router.add_get("/{path:(?!_/).+}", _table_or_missing)


@cache
def _files() -> dict[str, Path]:
    """A request can only name one of these, so no path leads elsewhere."""
    return {path.relative_to(WEB).as_posix(): path for path in sorted(WEB.rglob("*")) if path.suffix in _TYPES}


@cache
def _file(name: str) -> _Document:
    path = _files()[name]
    return _Document.of(path.read_bytes(), path.suffix)


@lru_cache(maxsize=64)
def _index(voice: Voice, origin: str, kind: Literal["home", "table", "missing"]) -> _Document:
    """Whoever fetches a link for its preview learns nothing of the table, not even whether there is one."""
    invites = kind == "table"
    title = voice("web-invitation-title") if invites else "Barbu"
    description = voice("web-invitation-text" if invites else "web-tagline")
    preview = {"type": "website", "title": title, "description": description}
    preview["image"] = f"{origin}/_/static/art/icon-512.png"
    missing = f'<p>{escape(voice("web-missing-why"))} <a href="/">{escape(voice("web-back-home"))}</a></p>'
    # Naming the modules up front saves a round trip for each level of imports. The rarer screens load later.
    modules = [
        name
        for name in _files()
        if name.endswith(".js") and (not name.startswith(_LOADED_LATER) or name in _COACH_AT_ONCE)
    ]
    parts = {
        "preview": "".join(f'<meta property="og:{name}" content="{escape(text)}">' for name, text in preview.items()),
        "main": missing if kind == "missing" else "",
        "modules": "".join(f'<link rel="modulepreload" href="/_/static/{name}">' for name in modules),
        "noscript": "".join(f'<p lang="{lang}">{escape(Voice.of(lang)("web-noscript"))}</p>' for lang in LANGUAGES),
        "sprite": "".join((WEB / "art" / name).read_text("utf-8") for name in ("sprite.svg", "avatars.svg")),
    }
    page = (WEB / "index.html").read_text("utf-8").replace('<html lang="en">', f'<html lang="{voice.lang}">')
    for name, markup in parts.items():
        page = page.replace(f"<!-- {name} -->", markup)
    return _Document.of(page.encode(errors="replace"), ".html")


@cache
def _worker_script() -> _Document:
    """A browser installs it again whenever it differs, so it names this release's files and their digest."""
    names = [name for name in _files() if not name.startswith("worker/") and not name.endswith(".png")]
    digest = hashlib.sha256("".join(_file(name).etag for name in names).encode()).hexdigest()[:20]
    release = {"digest": digest, "files": [f"/_/static/{name}" for name in names if name != "index.html"]}
    return _Document.of(
        b"const RELEASE = %b;\n%b" % (msgspec.json.encode(release), _file("worker/worker.js").body), ".js"
    )


def _json(value: object) -> _Document:
    return _Document.of(msgspec.json.encode(value), ".json")


@cache
def _library(voice: Voice) -> _Document:
    return _json(library.families(voice))


@cache
def _preset_plans(voice: Voice) -> _Document:
    return _json(score.of_presets(voice))


def _page_words(settings: Settings, levels: Sequence[str], voice: Voice) -> _Document:
    """With what the first screen needs at once. The pace is among a player's own settings, away from any table."""
    pace = options.described(voice, Options(), 0)["pace"]
    games = house.on_offer(voice, settings.rules, levels, settings.level)
    return _json({"labels": labels(voice), "pace": pace, "games": games})


def _voice(request: web.Request) -> Voice:
    accepted = _ACCEPTED_LANGUAGE.findall(request.headers.get("Accept-Language", ""))
    tags = [request.query.get("lang"), *(tag for tag, _ in sorted(accepted, key=lambda each: -float(each[1] or 1)))]
    return Voice.of(next(filter(None, map(language_of, tags)), "en"), short=request.query.get("wording") == "short")


def _origin(request: web.Request) -> str:
    return request.app[_PUBLIC_URL] or f"{request.scheme}://{request.host}"


async def _home(request: web.Request) -> web.Response:
    return _index(_voice(request), _origin(request), "home").answer(request)


async def _table_or_missing(request: web.Request) -> web.Response:
    """A table's link may come in any case, or with the punctuation of the sentence around it."""
    path, mark, query = request.raw_path.partition("?")
    try:
        proper = f"/t/{table_code(f'http://localhost{path}')}"
    except InputError:
        return _index(_voice(request), _origin(request), "missing").answer(request, 404)
    if path != proper:
        raise web.HTTPFound(proper + mark + query)
    return _index(_voice(request), _origin(request), "table").answer(request)


async def _static(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in _files():
        raise web.HTTPNotFound
    return _file(name).answer(request)


async def _labels(request: web.Request) -> web.Response:
    return request.app[_PAGE_WORDS](_voice(request)).answer(request)


async def _worker(request: web.Request) -> web.Response:
    response = _worker_script().answer(request)
    response.headers["Service-Worker-Allowed"] = "/"
    return response


async def _plans(request: web.Request) -> web.Response:
    return (await asyncio.to_thread(_preset_plans, _voice(request))).answer(request)


async def _families(request: web.Request) -> web.Response:
    return _library(_voice(request)).answer(request)


async def _contract(request: web.Request) -> web.Response:
    query = request.query
    try:
        variant = variants(Family(query["family"]))[int(query["variant"])]
        chosen = replace(variant, bonus=bool(query.get("bonus")), reversed=bool(query.get("reversed")))
        return _json(library.contract(_voice(request), chosen, int(query["players"]))).answer(request)
    except (LookupError, ValueError):
        raise web.HTTPBadRequest from None


async def _read(request: web.Request) -> web.Response:
    voice, text = _voice(request), (await request.read()).decode(errors="replace")
    game = partial(pasted.requested_game, levels=request.app[_LEVELS])
    readers: dict[str, Callable[[Voice, str], object]] = {
        "code": pasted.table_code,
        "list": pasted.contract_list,
        "game": game,
    }
    try:
        return _json({"found": readers[request.match_info["kind"]](voice, text)}).answer(request)
    except BarbuError as error:
        return _json({"problem": explain(voice, error)}).answer(request)


async def _house(request: web.Request) -> web.Response:
    voice, body, players = _voice(request), await request.read(), request.query.get("players", "")
    size = int(players) if players in map(str, PLAYER_COUNTS) else USUAL_TABLE
    try:
        # One at a time and in a thread, so that long rule files hold up no table.
        async with request.app[_THINKING]:
            found = await asyncio.to_thread(house.ANSWERS[request.match_info["kind"]], voice, body, size)
    except BarbuError as error:
        return _json({"problem": explain(voice, error)}).answer(request)
    return _json({"found": found}).answer(request)


async def _qr(request: web.Request) -> web.Response:
    link = request.query.get("link", "")
    if not 0 < len(link.encode(errors="replace")) <= _LONGEST_LINK or not link.isprintable():
        raise web.HTTPBadRequest
    return _Document.of(qr_svg(link), ".svg").answer(request)
