"""Who is really asking, and whether a web page elsewhere is behind it."""

import ipaddress
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address

from aiohttp import hdrs, web
from yarl import URL

from barbu.host.sessions.identity import Origin
from barbu.server.settings import Settings

Address = IPv4Address | IPv6Address

logger = logging.getLogger(__name__)


class Guards:
    def __init__(self, settings: Settings) -> None:
        self._private = settings.private
        self._proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in settings.trusted_proxies]
        self._public = URL(settings.public_url) if settings.public_url else None
        self._checks_host = settings.private or (is_loopback(settings.host) and not self._proxies)
        self._warned = settings.private

    @web.middleware
    async def check_host(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """A hostile site can point its own name at this machine; it cannot make a browser send ours."""
        if self._checks_host:
            name = _url(f"//{request.headers.get(hdrs.HOST, '')}").host or ""
            if not (name == "localhost" or _address(name) or (self._public and name == self._public.host)):
                raise web.HTTPMisdirectedRequest(text="Unknown host name. Behind a proxy, set --public-url.\n")
        return await handler(request)

    def origin_is_ours(self, request: web.Request) -> bool:
        """Browsers always say which page opens a socket; other clients need not."""
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is None:
            return True
        page = _url(origin)
        own = [_url(f"{page.scheme}://{request.headers.get(hdrs.HOST, '')}"), *filter(None, [self._public])]
        return page.host is not None and (page.scheme, page.host, page.port) in [
            (u.scheme, u.host, u.port) for u in own
        ]

    def is_at_private_server(self, request: web.Request) -> bool:
        """Whether it comes from the machine of a private server. That may be any account, or a tunnel."""
        return self._private and is_loopback(request.remote or "")

    def origin_of(self, request: web.Request) -> Origin:
        return self._address_of(request)._replace(is_secure=self._is_secure(request))

    def _is_secure(self, request: web.Request) -> bool:
        """Whether the whole way from the player is HTTPS or loopback. Barbu itself speaks only plain HTTP."""
        peer, headers = _address(request.remote or ""), request.headers
        if peer is None or not (peer.is_loopback or any(peer in network for network in self._proxies)):
            return False
        host = _url(f"//{headers.get(hdrs.HOST, '')}").host or ""
        if peer.is_loopback and is_loopback(host) and hdrs.X_FORWARDED_FOR not in headers:
            return True
        told = [headers.get(hdrs.X_FORWARDED_PROTO) or (self._public.scheme if self._public else None)]
        told.append(_url(headers[hdrs.ORIGIN]).scheme if hdrs.ORIGIN in headers else None)
        return {each.lower() for each in told if each} == {"https"}

    def _address_of(self, request: web.Request) -> Origin:
        peer = address = _address(request.remote or "")
        hops = [_address(hop.strip()) for hop in ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [])).split(",")]
        if peer and not self._proxies and (peer.is_loopback or not (peer.is_global or self._private)):
            # Probably a proxy missing from --trusted-proxies. Its header tells players apart, but loosens no limit.
            if hops[-1] or (self._public and peer.is_loopback):
                self._warn_of_proxy()
            return Origin(_counted_as(hops[-1] or peer), gateway=_counted_as(peer) if hops[-1] else None)
        # Only the entries that our own proxies appended, on the right, can be believed.
        while address and hops and hops[-1] and any(address in network for network in self._proxies):
            address = hops.pop()
        return Origin(_counted_as(address))

    def _warn_of_proxy(self) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "Players seem to come through a proxy. Name it in --trusted-proxies and have it set X-Forwarded-For,"
                " or they all share one allowance of wrong codes"
            )


def _counted_as(address: Address | None) -> str:
    """What limits are counted by: an IPv4 address, or the /64 that an IPv6 household shares."""
    if isinstance(address, IPv6Address) and int(address) >> 64:
        return str(ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def _address(text: str) -> Address | None:
    with suppress(ValueError):
        address = ipaddress.ip_address(text)
        return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
    return None


def _url(text: str) -> URL:
    try:
        url = URL(text)
        _ = url.host, url.port
    except ValueError:
        return URL()
    return url
