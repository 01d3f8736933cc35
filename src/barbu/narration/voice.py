"""Messages from the Fluent catalogues, in one language and wording."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from barbu.program import command

LANGUAGES = ("pt", "en", "fr", "es")
LOCALES = Path(__file__).with_name("locales")

_MESSAGE_START = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)
# Spanish says "Ana e Inés" and "Ana e Hilda", but "Ana y Yago" and "Ana y Hierro".
_I_SOUND = re.compile("h?[ií](?![aeouáéóú])", re.IGNORECASE)
_HOLE = re.compile("\0(\\w+)\0")

Pieces = tuple[str, ...]
"""A sentence that lacks one argument: ``text.join(pieces)`` completes it."""


def language_of(tag: str | None) -> str | None:
    """Our language for a tag such as ``pt_BR.UTF-8`` or ``fr-CA``."""
    language = re.split(r"[^a-z]", (tag or "").strip().lower())[0]
    return language if language in LANGUAGES else None


class Voice:
    """Words messages in one language. With short wording, ``key-short`` is preferred to ``key``.

    An argument that is a plain ``str`` is put in after Fluent has done its work, so it cannot select a variant.
    That keeps players' text out of the formatter, and lets one cached template serve every name.
    """

    def __init__(self, lang: str, short: bool) -> None:
        self.lang = lang
        self.short = short
        self._plain: dict[str, str] = {}

    @staticmethod
    def of(lang: str, *, short: bool = False) -> Voice:
        """Raises ``KeyError`` on a message that the language lacks; there is no fallback to hide it."""
        return _voice(lang, short)

    def __call__(self, key: str, /, **arguments: object) -> str:
        for argument in arguments.values():
            if type(argument) is not str:
                shape = [(name, None if type(value) is str else value) for name, value in arguments.items()]
                return _template(self, key, *shape).format_map(arguments)
        if key not in self._plain:
            self._plain[key] = _template(self, key, *((name, None) for name in arguments))
        return self._plain[key].format_map(arguments)

    def around(self, missing: str, key: str, /, **arguments: object) -> Pieces:
        return tuple(self(key, **{missing: "\0"}, **arguments).split("\0"))

    def has(self, key: str) -> bool:
        return key in message_files(self.lang)

    def series(self, items: Iterable[str]) -> str:
        """``a; b; c``, for items that hold commas or colons."""
        return self._semicolon.join(items)

    def listing(self, items: Iterable[str]) -> str:
        """``a, b and c``. Babel's lists lack the Spanish rule."""
        *others, last = list(items) or [""]
        key = "list-pair-before-i" if _I_SOUND.match(last) else "list-pair"
        return self(key, first=", ".join(others), last=last) if others else last

    def alternatives(self, items: Iterable[str]) -> str:
        """``a, b or c``."""
        *others, last = list(items)
        return self("list-either", first=", ".join(others), last=last) if others else last

    def decimal(self, value: float) -> str:
        """With no mark between thousands, which a spreadsheet could take for the decimal one."""
        return f"{value:.1f}".replace(".", "." if self.lang == "en" else ",")

    @cached_property
    def _semicolon(self) -> str:
        return f"{self('semicolon')} "


@cache
def _voice(lang: str, short: bool) -> Voice:
    return Voice(lang, short)


@cache
def message_files(lang: str) -> dict[str, Path]:
    """Where each message is. Parsing every file to find out would double the time to the first prompt."""
    files = sorted((LOCALES / lang).glob("*.ftl"))
    return {key: path for path in files for key in _MESSAGE_START.findall(path.read_text("utf-8"))}


@cache
def _bundle(path: Path) -> FluentBundle:
    functions: dict[str, Any] = {"BARBU": command}
    # Isolation marks would reach the speech and the braille line.
    bundle = FluentBundle([path.parent.name], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle


@lru_cache(maxsize=16384)
def _template(voice: Voice, key: str, *shape: tuple[str, object]) -> str:
    if voice.short and voice.has(f"{key}-short"):
        key = f"{key}-short"
    bundle = _bundle(message_files(voice.lang)[key])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {name: f"\0{name}\0" if v is None else v for name, v in shape})
    if errors:
        raise KeyError(f"{voice.lang}/{key}: {errors[0]}")
    return _HOLE.sub(r"{\1}", str(text).replace("{", "{{").replace("}", "}}"))
