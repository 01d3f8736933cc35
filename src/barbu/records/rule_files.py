"""House rules as a file to keep, and as a link to share."""

import base64
import re
import zlib
from functools import lru_cache

import tomli_w

from barbu.rules import InputError, Ruleset
from barbu.rules.files.reading import LARGEST_FILE, decoded, keys_in

LINK_PATH = "/house"
"""The rules follow a ``#``, so that no server limits their length or logs them."""

_IN_LINK = re.compile(rf"{LINK_PATH}/?#([\w-]+)", re.ASCII)


def read_rules(file: bytes | str) -> Ruleset:
    """As a table holds them before a game, with nothing drawn yet. Raises ``InputError``."""
    return Ruleset.from_keys(keys_in(file if isinstance(file, str) else decoded(file)))


def write_rules(rules: Ruleset) -> str:
    return tomli_w.dumps(rules.file_keys())


@lru_cache(maxsize=256)
def rules_token(rules: Ruleset) -> str:
    """The rules, packed so that an address can hold them."""
    return base64.urlsafe_b64encode(zlib.compress(write_rules(rules).encode(), 9)).decode().rstrip("=")


def rules_link(rules: Ruleset) -> str:
    """To follow a server's address."""
    return f"{LINK_PATH}#{rules_token(rules)}"


def rules_in(text: str) -> Ruleset:
    """From a rule file's text, or a link to one. Raises ``InputError``."""
    # A file may quote its own link in a comment, but only a file sets a key.
    is_file = len(text) > LARGEST_FILE or re.search(r"(?m)^\W?[ \t]*[a-z_]+[ \t]*=", text)
    return (None if is_file else linked_rules(text)) or read_rules(text)


def linked_rules(text: str) -> Ruleset | None:
    """From the link in the text, if it has one. Raises ``InputError``."""
    return token_rules(found[1]) if (found := _IN_LINK.search(text)) else None


def token_rules(token: str) -> Ruleset:
    unpacker = zlib.decompressobj()
    try:
        file = unpacker.decompress(base64.urlsafe_b64decode(token + "=="), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise InputError("rules-link-broken") from None
    if not unpacker.eof and len(file) <= LARGEST_FILE:
        raise InputError("rules-link-broken")
    return read_rules(file)
