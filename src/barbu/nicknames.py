"""Players' names among other people's: each can be told from the others, by eye and by ear."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from anyascii import anyascii

from barbu.rules.plain_text import clean
from barbu.text import NAME_LENGTH

# The narration says "You play…" to each listener, so nobody else may go by these.
_PRONOUNS = ("You", "Você", "Vous", "Tú", "Usted")
# What the table says after a name. "Ana says to you alone" and "Ana (table master)" would pass for Ana.
_TABLE_WORDS = re.compile(
    r"\W+(says|diz|(te )?dice|(vous )?dit|(a |juega un )?bot|(um )?robo|(un )?robot|table master|(chefe?|jefe) de"
    r"|away|ausente|hors ligne|watching|assistindo|mirando|regarde|gone|ja saiu|ya se fue|n'est plus la)\b"
)
_SAME_SHAPE = str.maketrans("i1|0", "lllo")
_SAME_SOUND = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("(?<![cs])h", ""),
        ("y", "i"),
        ("w", "v"),
        ("z|c(?=[ei])", "s"),
        ("qu?|c(?!h)", "k"),
        (r"([a-z])\1+", r"\1"),
    )
]
_CLAUSE_BREAK = re.compile(r"\s*[:;]\s+")
_LEFT_TO_RIGHT_MARK = "\u200e"
_AT_SIGNS = ("@", "＠")
_LONGEST_ADDRESS = 16
# With room for a number after it, and for signs around it.
_LONGEST_NAME = NAME_LENGTH + 10


def distinct(names: Iterable[str]) -> list[str]:
    """The names in order, with a number on each that looks or sounds like an earlier one."""
    taken = {key for pronoun in _PRONOUNS for key in _keys(pronoun)}
    copies: dict[str, int] = {}
    shown = []
    for wanted in names:
        name, keys = wanted, _keys(wanted) | _imitated(wanted)
        while not taken.isdisjoint(keys):
            copies[wanted] = copies.get(wanted, 1) + 1
            name = f"{wanted} ({copies[wanted]})"
            keys = _keys(name)
        taken.update(keys)
        shown.append(name)
    return shown


def alike(first: str, second: str) -> bool:
    return not _keys(first).isdisjoint(_keys(second))


@lru_cache(maxsize=4096)
def inline(name: str) -> str:
    """The name as it can stand in a sentence: it ends no clause, and does not pull the next number to its left."""
    shown = _CLAUSE_BREAK.sub(" ", clean(name)).strip() or "?"
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in shown)
    return shown + _LEFT_TO_RIGHT_MARK * right_to_left


def is_private(message: str) -> bool:
    return message.startswith(_AT_SIGNS)


def readings(message: str) -> list[tuple[str, str]]:
    """Each way to split ``@Name text`` into a name and a text, the longest name first."""
    words = message[1:].split(maxsplit=_LONGEST_ADDRESS)
    split = ((" ".join(words[:count]), " ".join(words[count:])) for count in range(len(words), 0, -1))
    return [(name, text) for name, text in split if len(name) <= _LONGEST_NAME]


def addressees(message: str, names: Iterable[tuple[str, str]]) -> tuple[dict[str, str], bool]:
    """Whom ``@Name text`` may be for, each with the text that they would get, and whether that is beyond doubt.

    ``names`` holds each person's id with a name of theirs. They may have several, and share one.
    """
    known = [(person, name_key(name)) for person, name in names]
    head, colon, rest = message[1:].strip().partition(": ")
    is_exact = bool(colon) and any(key == name_key(head) for _, key in known)
    # The shortest spelling of each name comes last and stays, so that "@Ana :)" keeps its smile.
    texts = {name_key(name): text.strip() for name, text in ([(head, rest)] if is_exact else readings(message))}
    found = {person: texts[key] for person, key in sorted(known, key=lambda each: len(each[1])) if key in texts}
    # In "@Ana (2): hello", all before the colon may be a name that its owner has since changed.
    return found, len(found) == 1 and (is_exact or not colon or "," in head)


def name_key(name: str) -> str:
    """The same for every way of typing a name: in any case, and with or without its accents and signs."""
    return "".join(filter(str.isalnum, anyascii(name).lower()))


def shape_and_sound(name: str) -> tuple[str, str]:
    """Two names are alike if they share either. Accounts store both, so a change here needs a migration."""
    keys = dict(_keys(name))
    return keys["shape"], keys["sound"]


def can_be_kept(name: str) -> bool:
    """It can be typed and spoken, and passes neither for "you" nor for what the table says of somebody else."""
    return bool(name_key(name)) and distinct([name]) == [name] and not _imitated(name) and inline(name).startswith(name)


@lru_cache(maxsize=4096)
def _keys(name: str) -> frozenset[tuple[str, str]]:
    shape = "".join(map(_prototype, unicodedata.normalize("NFKD", name))).casefold().translate(_SAME_SHAPE)
    sound = name_key(name)
    for spelling, spoken in _SAME_SOUND:
        sound = spelling.sub(spoken, sound)
    # A name of symbols alone has nothing else to be known by.
    letters = "".join(filter(str.isalnum, shape)).replace("rn", "m") or shape
    return frozenset({("shape", letters), ("sound", sound)})


@lru_cache(maxsize=4096)
def _imitated(name: str) -> frozenset[tuple[str, str]]:
    plain = anyascii(name).lower()
    words = _TABLE_WORDS.search(plain)
    return _keys(plain[: words.start()]) if words else frozenset()


@cache
def _prototype(character: str) -> str:
    """The one that stands for all the characters which Unicode lists as confusable with this one."""
    if character.isascii() or unicodedata.category(character)[0] in "CM":
        return character
    # Its table takes 50 ms to load, and most names never need it.
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    def neighbours(each: str) -> list[str]:
        return [entry["c"] for entry in confusables_data.get(each, ())]

    near = neighbours(character)
    family = {character, *near, *(far for each in near for far in neighbours(each))}
    return min(family, key=lambda each: (not each.isalpha(), each))
