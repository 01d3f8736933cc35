"""House rules by menus: start from a game, change what differs, save them, and play."""

import re
from typing import Any

from barbu.narration import games, rule_form
from barbu.narration.errors import explain
from barbu.narration.rule_form import Field
from barbu.rules import PRESETS, InputError, Ruleset
from barbu.rules.errors import excerpt
from barbu.rules.files.keys import Keys
from barbu.terminal.io.console import Console
from barbu.terminal.io.saved_rules import named_rules
from barbu.terminal.io.screen import YELLOW
from barbu.terminal.widgets.menus import Entry, find, pick, yes_and_no

_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


def rules_entries(console: Console, players: int) -> list[Entry[Ruleset]]:
    """The presets, then the player's own."""
    voice, saved = console.voice, console.saved_rules.all().values() if console.saved_rules else ()
    entries = []
    for rules in (*map(Ruleset.example, PRESETS), *saved):
        name, about = games.title(voice, rules), games.about(voice, rules, players)
        entries.append(Entry(rules, f"{name}. {about}", about, [name, rules.base] if rules.is_preset else [name]))
    return entries


async def ask_house_rules(console: Console, players: int, server: str | None = None) -> Ruleset | None:
    """``None`` if the player backs out."""
    voice, other = console.voice, Entry[Ruleset | None](None, console.voice("term-house-open"), words=["file", "link"])
    entries: list[Entry[Any]] = [*rules_entries(console, players), other]
    while entry := await pick(console, voice("term-house-base"), entries):
        if (start := entry.value or await _opened(console)) and (rules := await _edit(console, start, players, server)):
            return rules
    return None


async def _opened(console: Console) -> Ruleset | None:
    try:
        return named_rules(text) if (text := await console.ask(console.voice("term-ask-house"))) else None
    except InputError as error:
        console.screen.say(explain(console.voice, error), YELLOW)
    except OSError:
        console.screen.say(console.voice("term-house-unreadable"), YELLOW)
    return None


async def _edit(console: Console, start: Ruleset, players: int, server: str | None) -> Ruleset | None:
    voice, draft, chosen = console.voice, rule_form.draft_of(start), None
    while True:
        preview = rule_form.preview(voice, draft, players)
        fields = [field for field in rule_form.form(voice).game if rule_form.is_shown(field, draft)]
        entries: list[Entry[Any]] = [
            Entry(field, _with_value(console, field, draft), words=[field.label]) for field in fields
        ]
        entries += [
            Entry(
                place,
                f"{each.name}. {voice('term-house-off') if keys.get('off') else each.total or each.text}",
                each.text,
                [each.name],
            )
            for place, (keys, each) in enumerate(zip(draft["contracts"], preview.contracts, strict=True))
        ]
        entries += [_command(console, name) for name in ("add", "differences", "save", "play", "back")]
        entry = await pick(console, preview.problem or f"{preview.title}. {preview.facts}", entries, chosen)
        match chosen := entry.value if entry else "back":
            case Field():
                await _change(console, chosen, draft)
            case int():
                await _edit_contract(console, draft, chosen, players)
            case "add" if added := await pick(
                console, voice("term-house-add"), [Entry(keys, label) for label, keys in preview.additions]
            ):
                draft["contracts"].append(added.value)
                await _edit_contract(console, draft, chosen := len(draft["contracts"]) - 1, players)
            case "back" if draft == rule_form.draft_of(start) or await _agrees(console, "term-house-discard"):
                return None
            case "differences" | "save" | "play" if preview.problem:
                console.screen.say(preview.problem, YELLOW)
            case "differences":
                for text in preview.differences or [voice("term-house-same")]:
                    console.screen.say(text)
            case "save":
                start = await _save(console, draft, players, server) or start
            case "play":
                return rule_form.rules_of(draft)


async def _edit_contract(console: Console, draft: Keys, place: int, players: int) -> None:
    voice, keys, chosen = console.voice, draft["contracts"][place], None
    while True:
        shown = rule_form.preview(voice, draft, players).contracts[place]
        fields = [
            each for each in rule_form.form(voice).contract[keys["kind"]] if rule_form.is_shown(each, draft, keys)
        ]
        entries: list[Entry[Any]] = [
            _command(console, "done"),
            _command(console, "turn-on" if keys.get("off") else "turn-off"),
        ]
        entries += [Entry(field, _with_value(console, field, keys), words=[field.label]) for field in fields]
        entry = await pick(
            console, " ".join(filter(None, [f"{shown.name}.", shown.text, shown.total])), entries, chosen
        )
        if not entry or entry.value == "done":
            return
        if isinstance(chosen := entry.value, Field):
            await _change(console, chosen, keys)
        else:
            keys["off"] = not keys.get("off")
            return


async def _change(console: Console, field: Field, keys: Keys) -> None:
    voice, current = console.voice, keys[field.key]
    values = [Entry(each.value, each.label, words=[str(each.value)]) for each in field.values]
    if field.kind in ("switch", "choice"):
        options: list[Entry[Any]] = values or yes_and_no(voice)
        keys[field.key] = entry.value if (entry := await pick(console, field.label, options, current)) else current
        return
    if (text := await console.ask(voice(f"term-house-ask-{field.kind}", label=field.label))) is None:
        return
    try:
        keys[field.key] = _read(console, field, values, text)
    except InputError as error:
        console.screen.say(explain(voice, error), YELLOW)


def _read(console: Console, field: Field, values: list[Entry[Any]], text: str) -> object:
    """A dash alone empties a field."""
    text = "" if text.strip() == "-" else text.strip().replace("−", "-")
    items = [item.strip() for item in re.split("[,;]", text) if item.strip()]

    def named(item: str) -> Any:
        if entry := find(values, item, by_number=False):
            return entry.value
        raise InputError("not-in-field", text=excerpt(item))

    match field.kind:
        case "text":
            return text
        case "number":
            return _number(text or "0")
        case "places":
            return [_number(each) for each in " ".join(items).split()]
        case "some":
            return [named(each) for each in (" ".join(items).split() if field.key == "players" else items)]
        case _:
            pairs = [re.split(r"[\s:=]+(?=\S+$)", item, maxsplit=1) for item in items]
            return {named(pair[0]): _number(pair[-1] if pair[1:] else "") for pair in pairs}


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InputError("needs-whole-number")
    return int(text)


def _with_value(console: Console, field: Field, keys: Keys) -> str:
    voice, value, labels = console.voice, keys[field.key], {each.value: each.label for each in field.values}
    if field.kind == "switch":
        shown = voice("term-yes" if value else "term-no")
    elif field.kind == "points":
        shown = ", ".join(f"{labels[item]} {points}" for item, points in value.items())
    else:
        shown = ", ".join(labels.get(each, str(each)) for each in (value if isinstance(value, list) else [value]))
    return voice("term-house-field", label=field.label, value=shown or voice("term-house-empty"))


def _command(console: Console, name: str) -> Entry[str]:
    return Entry(name, console.voice(f"term-house-{name}"), words=[name])


async def _agrees(console: Console, question: str) -> bool:
    entry = await pick(console, console.voice(question), yes_and_no(console.voice))
    return bool(entry and entry.value)


async def _save(console: Console, draft: Keys, players: int, server: str | None) -> Ruleset | None:
    """Gives the rules if they were saved."""
    voice = console.voice
    draft["name"] = draft["name"] or await console.ask(voice("term-house-ask-text", label=voice("form-name"))) or ""
    preview = rule_form.preview(voice, draft, players)
    if preview.problem or not console.saved_rules or not (rules := rule_form.rules_of(draft)).settings.name:
        console.screen.say(preview.problem or voice("term-cancelled"), YELLOW)
        return None
    try:
        console.tell("term-file-saved", path=str(console.saved_rules.save(rules)))
    except OSError:
        console.screen.say(voice("term-house-unsaved"), YELLOW)
        return None
    console.tell("term-house-link", link=f"{server or ''}{preview.link}")
    return rules
