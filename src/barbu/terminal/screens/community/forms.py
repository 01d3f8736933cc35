"""Asks for the fields behind one of the server's buttons."""

from copy import deepcopy
from typing import Any

from barbu.host.passwords import check_length
from barbu.links import Address
from barbu.protocol.pages import Button, Field
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry, pick, yes_and_no

_NOTHING = "-"


async def filled(dialogue: Dialogue, button: Button, drafts: dict[str, Any]) -> dict[str, Any]:
    """The request, once agreed to. ``drafts`` keeps the answers, passwords aside, to offer again after a refusal."""
    console, request = dialogue.console, deepcopy(button.request)
    is_secure = dialogue.server is not None and Address(dialogue.server, None, None).is_secure
    if not is_secure and any(field.kind.endswith("password") for field in button.fields):
        raise dialogue.refusal("error-password-unsafe")
    if button.warning:
        sure = await pick(console, dialogue.voice("term-sure", warning=button.warning), yes_and_no(dialogue.voice))
        if not (sure and sure.value):
            raise dialogue.refusal("term-cancelled")
    for field in button.fields:
        if field.note:
            console.screen.say(field.note)
        if field.kind.endswith("password"):
            value = await _password(dialogue, field)
        else:
            value = drafts[field.name] = await _answer(dialogue, field, drafts.get(field.name, field.value))
        outer, _, inner = field.name.partition(".")
        request[outer] = request.get(outer, {}) | {inner: value} if inner else value
    return request


async def _answer(dialogue: Dialogue, field: Field, current: Any) -> Any:
    console, voice = dialogue.console, dialogue.voice
    if field.kind in ("switch", "choice"):
        entries: list[Entry[Any]] = [
            Entry(each.value, each.label, each.note, [str(each.value)] * isinstance(each.value, int))
            for each in field.values
        ]
        if entry := await pick(console, field.label, entries or yes_and_no(voice), current):
            return entry.value
    else:
        key = "term-field" if not current else "term-field-optional" if field.optional else "term-field-kept"
        text = await console.ask_or_skip(voice(key, label=field.label, value=str(current)))
        if text is not None and (text or current or field.optional):
            return "" if field.optional and text == _NOTHING else text or current or ""
    raise dialogue.refusal("term-cancelled")


async def _password(dialogue: Dialogue, field: Field) -> str:
    """A new one is asked for twice, since it is not shown."""
    console, voice = dialogue.console, dialogue.voice
    while password := await console.ask_or_skip(voice("term-field", label=field.label), secret=True):
        if field.kind == "password":
            return password
        with dialogue.saying_refusals():
            check_length(password)
            if password == await console.ask_or_skip(voice("term-password-again"), secret=True):
                return password
            console.tell("term-passwords-differ")
    raise dialogue.refusal("term-cancelled")
