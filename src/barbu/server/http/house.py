"""The games on offer, their rules, and the form for house rules, as the page asks for them. Nothing here is stored."""

from collections.abc import Callable, Sequence

import msgspec

from barbu.narration import games, rule_form
from barbu.narration.rulebook import book_title, rulebook
from barbu.narration.voice import Voice
from barbu.records.rule_files import rules_in, rules_link, write_rules
from barbu.rules import PRESETS, InputError, Ruleset
from barbu.rules.files.keys import Keys
from barbu.rules.files.reading import LARGEST_FILE, decoded
from barbu.rules.presets import NEWCOMERS_PRESET
from barbu.server.http import score

NEWCOMERS_LEVEL = "casual"


def on_offer(voice: Voice, first: Ruleset | None, levels: Sequence[str], level: str | None) -> dict[str, object]:
    """``first`` and ``level`` are the host's choice, if it has made one."""
    return {
        "presets": [offer(voice, Ruleset.example(name)) for name in PRESETS],
        "first": offer(voice, first or Ruleset.example(NEWCOMERS_PRESET)),
        "levels": levels,
        "level": level or NEWCOMERS_LEVEL,
    }


def offer(voice: Voice, rules: Ruleset) -> dict[str, object]:
    common = {"name": games.title(voice, rules), "minutes": games.lengths(rules)}
    if rules.is_preset:
        return common | {"preset": rules.base, "about": voice(f"preset-{rules.base}-about")}
    return common | {"toml": write_rules(rules), "link": rules_link(rules)}


def _rules(body: bytes) -> Ruleset:
    """A preset's name, a link or a rule file."""
    text = decoded(body)
    return Ruleset.example(text) if text in PRESETS else rules_in(text)


def _read(voice: Voice, body: bytes, _: int) -> object:
    return {"draft": rule_form.draft_of(_rules(body)), "form": rule_form.form(voice)}


def _preview(voice: Voice, body: bytes, players: int) -> object:
    # A draft spells out every key, and so is longer than its file.
    if len(body) > 2 * LARGEST_FILE:
        raise InputError("message-too-large", limit=2 * LARGEST_FILE)
    try:
        draft = msgspec.json.decode(body, type=Keys)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError("needs-contracts") from None
    return rule_form.preview(voice, draft, players)


def _book(voice: Voice, body: bytes, players: int) -> object:
    rules = _rules(body)
    size = players if players in rules.settings.players else None
    return {"title": book_title(voice, rules), "sections": rulebook(voice, rules, size), "library": rules.has_modes}


def _plans(voice: Voice, body: bytes, _: int) -> object:
    return score.plans(voice, _rules(body))


ANSWERS: dict[str, Callable[[Voice, bytes, int], object]] = {
    "read": _read,
    "preview": _preview,
    "book": _book,
    "plans": _plans,
}
"""Each takes a request's body and a size of table, and raises ``InputError``."""
