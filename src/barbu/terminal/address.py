"""A table's link or a server's address, however it was typed."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from barbu.rules import InputError
from barbu.rules.errors import excerpt

_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_PATH = re.compile(r"(?P<prefix>.*?)(?:/t/(?P<code>[^/]+)|/ws)?/*")


class Address(NamedTuple):
    server: str
    """``https://host``, with any port and path prefix."""
    code: str | None
    contract_list: str | None

    @property
    def socket(self) -> str:
        return "ws" + self.server.removeprefix("http") + "/ws"

    @classmethod
    def parse(cls, text: str) -> "Address":
        text = text.strip().strip("<>")
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            host, port = parts.hostname or "", parts.port
            host.encode("idna")
        except ValueError:
            raise InputError("bad-link", text=excerpt(text)) from None
        scheme = _SCHEMES.get(parts.scheme) if parts.scheme else "http" if port or _is_nearby(host) else "https"
        path = _PATH.fullmatch(parts.path)
        if not scheme or not path or parts.username or not re.fullmatch(r"[\w.:%-]+", host):
            raise InputError("bad-link", text=excerpt(text))
        if not parts.scheme and not port and host != "localhost" and not re.search("[.:]", host):
            raise InputError("code-without-server", text=excerpt(text))
        place = f"[{host}]" if ":" in host else host
        if port and port != {"http": 80, "https": 443}[scheme]:
            place += f":{port}"
        listed = parse_qs(parts.query).get("list", [None])[0]
        return cls(f"{scheme}://{place}{path['prefix']}", path["code"], listed)


def _is_nearby(host: str) -> bool:
    """Such hosts have no certificate."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".local")
    return True
