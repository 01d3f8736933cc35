"""Table codes, links and servers' addresses, out of whatever was typed or pasted around them."""

import ipaddress
import re
import secrets
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from barbu.rules import InputError
from barbu.rules.errors import excerpt

# No two of these look alike, and of each group that sounds alike (B D P T V, M N, F S) only one is kept.
ALPHABET = "23456789ACFHJKLMQRTUWXYZ"
TABLE_CODE_LENGTH = 6
# 73 bits, since such a link lasts and wrong ones are hardly counted.
SECRET_CODE_LENGTH = 16
LONGEST_PASTE = 2000

_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_DEFAULT_PORTS = {"http": 80, "https": 443}
_LOCAL_SUFFIXES = (".localhost", ".local", ".lan", ".internal", ".home.arpa")
# 100.64.0.0/10 is what private overlay networks use.
_LOCAL_RANGES = "127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 0.0.0.0/32"
_LOCAL_NETWORKS = [ipaddress.ip_network(each) for each in (*_LOCAL_RANGES.split(), "::/127", "fc00::/7", "fe80::/10")]

# Spaces, quotes, brackets and Markdown end a word, except the brackets of an IPv6 address.
_WORD = re.compile(r"""(?:\[[\da-f]*:[\da-f]*:[\w:.%]*\]|[^\s<>"'“”„‘’«»()\[\]{}|`*\\])+""", re.IGNORECASE)
_PUNCTUATION = ".,;:!?¡¿~"
_SCHEME = re.compile(r"(?:https?|wss?)(?:://|(?P<encoded>%(?:25)?3A))", re.IGNORECASE)
_HOST = re.compile(r"localhost\b|\[|[\w-]+:\d{2,5}(?:/|$)|[\w.-]+\.(?:[a-z]{2,}|\d+\.\d+)(?:[:/?#]|$)", re.IGNORECASE)
_TABLE_PATH = re.compile(r"/t/(?![^/?#]*/t/)(?P<code>[a-z\d]{1,4}(?:[- ][a-z\d]{1,3}){1,2}\b|[a-z\d]+)", re.IGNORECASE)
_SHEET = re.compile(rf"#score/([a-z0-9]{{{SECRET_CODE_LENGTH}}})", re.IGNORECASE | re.ASCII)
_GROUPINGS = [(TABLE_CODE_LENGTH,), (3, 3), (4, 2), (2, 2, 2), (1,) * TABLE_CODE_LENGTH]
_SPELLINGS = "|".join("[-\u2010-\u2015 ]".join(f"[{ALPHABET}]{{{size}}}" for size in sizes) for sizes in _GROUPINGS)
# A lookahead, so that matches may overlap: "at" may seem to begin a code.
_CODE = re.compile(rf"(?<![^\W_])(?=({_SPELLINGS})(?![^\W_]))", re.IGNORECASE)


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalized(typed: str) -> str:
    """A code in any case, with any spaces or dashes."""
    upper = unicodedata.normalize("NFKC", typed).upper()
    return "".join(character for character in upper if character.isascii() and character.isalnum())


def table_code(text: str) -> str:
    """The one code in the text, which need not be that of any table. Raises ``InputError``."""
    links, words = _split(text)
    codes = [normalized(found["code"]) for link in links if (found := _TABLE_PATH.search(unquote(link)))]
    prose = " ".join(words)
    if not links and (len(words) == 1 or len(normalized(prose)) == TABLE_CODE_LENGTH):
        codes = [normalized(unquote(prose))]
    else:
        codes += _marked_codes(prose)
    # Ordinary words such as "quarta" have the shape of a code too, so they count only when nothing else does.
    if code := _only(codes or [normalized(found) for found in _CODE.findall(prose)], "two-codes"):
        return code
    raise InputError("no-code", text=excerpt(text))


def shared_list(text: str) -> str | None:
    """The ``?list=`` of the link in the text. Raises ``InputError`` if there are two different ones."""
    return _only([listed for link in _split(text)[0] if (listed := _parameter(link, "list"))], "two-links")


class Address(NamedTuple):
    server: str
    """``https://host``, with any port and path prefix."""
    code: str | None
    contract_list: str | None
    owner_key: str | None = None
    club: str | None = None
    invitation: str | None = None
    match: str | None = None

    @property
    def socket(self) -> str:
        return "ws" + self.server.removeprefix("http") + "/ws"

    @property
    def is_secure(self) -> bool:
        """Whether a password may be sent there."""
        host = urlsplit(self.server).hostname or ""
        with suppress(ValueError):
            if ipaddress.ip_address(host).is_loopback:
                return True
        return host == "localhost" or self.server.startswith("https:")

    @classmethod
    def parse(cls, text: str) -> "Address":
        """The one link or address in the text. Raises ``InputError``."""
        links, words = _split(text)
        codes = _marked_codes(" ".join(words))
        if not links and (codes or _CODE.match(" ".join(words)) or (len(words) == 1 and words[0].isalnum())):
            raise InputError("code-without-server", text=excerpt(text))
        # A sentence may name other sites, or lack the space after a full stop.
        of_tables = [link for link in links if _TABLE_PATH.search(link)]
        links = of_tables or [link for link in links if "://" in link] or links
        try:
            first, *others = map(cls._of_link, links)
        except ValueError:
            raise InputError("bad-link", text=excerpt(text)) from None
        code = _only([each.code for each in (first, *others) if each.code] + codes, "two-codes")
        _only([each.server for each in (first, *others)], "two-links")
        return first._replace(code=code, contract_list=shared_list(text))

    @classmethod
    def _of_link(cls, link: str) -> "Address":
        parts = urlsplit(link if "://" in link.partition("?")[0] else f"//{link}")
        host, port, path = parts.hostname or "", parts.port, parts.path
        host.encode("idna")
        # The token goes in clear only where the player asked for that, or where there can be no certificate.
        assumed = "http" if port != _DEFAULT_PORTS["https"] and _is_local(host) else "https"
        scheme = _SCHEMES.get(parts.scheme or assumed)
        if not scheme or parts.username is not None or not re.fullmatch(r"[\w.:%-]+", host):
            raise ValueError(link)
        place = f"[{host}]" if ":" in host else host
        if port and port != _DEFAULT_PORTS[scheme]:
            place += f":{port}"
        table = _TABLE_PATH.search(unquote(path))
        prefix = (
            path[: path.lower().rfind("/t/")] if table else path.rstrip("/").removesuffix("/ws").removesuffix("/house")
        )
        code = normalized(table["code"]) if table else None
        return cls(
            f"{scheme}://{place}{prefix}",
            code,
            *(_parameter(link, name) for name in ("list", "key", "club", "invitation", "match")),
        )


def _split(text: str) -> tuple[list[str], list[str]]:
    """The links, and the other words."""
    if len(text) > LONGEST_PASTE:
        raise InputError("paste-too-long", limit=LONGEST_PASTE)
    # Chat apps add invisible direction marks, and emoji may touch a link.
    visible = "".join(
        {"Cf": "", "Mn": "", "So": " "}.get(unicodedata.category(character), character)
        for character in unicodedata.normalize("NFKC", text).replace("&amp;", "&")
    )
    links: list[str] = []
    words: list[str] = []
    for found in _WORD.findall(visible):
        # A key may end in an underscore, so that is taken for Markdown only when it also opens the word.
        bare = found.strip(_PUNCTUATION + "_" * found.startswith("_"))
        if word := _unwrapped(bare):
            is_link = "://" in word or "list=" in word or _TABLE_PATH.search(word) or _HOST.match(word)
            (links if is_link else words).append(word)
    return links, words


def _unwrapped(word: str) -> str:
    """The link itself, if it is glued to a label, percent-encoded, or inside a redirector's link."""
    for _, value in parse_qsl(word.partition("?")[2]):
        if _SCHEME.match(value) and (_TABLE_PATH.search(value) or "list=" in value):
            return _unwrapped(value)
    if scheme := _SCHEME.search(word.partition("?")[0]):
        return _unwrapped(unquote(word)) if scheme["encoded"] else word[scheme.start() :]
    return word


def _marked_codes(prose: str) -> list[str]:
    """Those that no word can be taken for: they mix letters and digits, or stand out in capitals."""
    return [
        normalized(found)
        for found in _CODE.findall(prose)
        if (found.isupper() and not prose.isupper())
        or (re.search(r"\d", found) and re.search("[A-Za-z]", found) and (found.isupper() or " " not in found))
    ]


def _parameter(link: str, name: str) -> str | None:
    return dict(parse_qsl(link.partition("#")[0].partition("?")[2])).get(name)


def _only(found: list[str], error: str) -> str | None:
    first, *others = dict.fromkeys(found or [""])
    if others:
        raise InputError(error, first=excerpt(first), second=excerpt(others[0]))
    return first or None


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        return any(address in network for network in _LOCAL_NETWORKS)
    # A name with no dot is a computer of this network, but a number is an IP address in disguise.
    return host.endswith(_LOCAL_SUFFIXES) or bool(re.fullmatch(r"(?!\d+$|0x)[\w-]+", host))


def secret_code(text: str) -> str:
    """The code of a club's link or of an invitation to a server, from the link or typed alone."""
    links, _ = _split(text)
    in_link = next(filter(None, (_parameter(link, name) for link in links for name in ("club", "invitation"))), None)
    return normalized(in_link or text)


def sheet_path(sheet: str) -> str:
    """What follows a server's address in a score sheet's link."""
    return f"/#score/{sheet}"


def sheet_in(text: str) -> str | None:
    """The score sheet that a link in the text names."""
    found = _SHEET.search(unquote(text[:LONGEST_PASTE]))
    return found[1].upper() if found else None
