"""Which language to speak, known before the command line is parsed so that its errors are in it too."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from barbu.narration.voice import language_of


def language_for(arguments: Sequence[str]) -> str:
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    asked = [language_of(value) for flag, value in pairwise(words) if flag == "--lang"]
    return (asked[-1] if asked else None) or system_language()


def system_language() -> str:
    """The variables count in the order that gettext gives them."""
    chosen = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if sys.platform == "win32" and not chosen:
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    tags = [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    return next(filter(None, map(language_of, tags)), "en")
