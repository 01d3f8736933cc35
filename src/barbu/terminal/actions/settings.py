"""The table's options, and the player's own."""

import math
from collections.abc import Awaitable, Callable
from typing import Any

from barbu.narration.understanding import read_yes_or_no
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol.requests import Prefer, Rename
from barbu.rules.errors import excerpt
from barbu.table.commands import Configure
from barbu.table.options import OptionChanges
from barbu.terminal import setup
from barbu.terminal.actions.action import Condition, allowed, allowed_online, both
from barbu.terminal.client import Client
from barbu.terminal.menus import Entry, yes_and_no
from barbu.terminal.repertoire import Action

Reading = Callable[[Client, str, str], Awaitable[object]]


def _option(name: str, read: Reading, offered: Condition, argument: str) -> Action[Client]:
    async def run(client: Client, text: str) -> None:
        changes: dict[str, Any] = {name: await read(client, name, text)}
        if changes[name] == getattr(client.mirror.table.options, name):
            raise client.refusal("term-unchanged")
        await client.session.request(Configure(OptionChanges(**changes)))

    return Action(name, run, (), offered, argument, in_menu=False)


def _from_list(entries: Callable[[Client], list[Entry[Any]]]) -> Reading:
    async def read(client: Client, name: str, text: str) -> object:
        return await client.choose(name, entries(client), text, default=getattr(client.mirror.table.options, name))

    return read


def _seconds(off: int | None, *, whole: bool = True) -> Reading:
    async def read(client: Client, name: str, text: str) -> object:
        text = await client.ask(name, text)
        if read_yes_or_no(client.voice, text) is False:
            return off
        try:
            seconds = float(text.replace(",", "."))
        except ValueError:
            seconds = math.nan
        if not abs(seconds) < 1e6:
            raise client.refusal("term-not-seconds", text=excerpt(text))
        return math.ceil(seconds) if whole else seconds

    return read


def _players(client: Client) -> int:
    return max(len(client.mirror.table.seats), 3)


async def _options(client: Client, _: str) -> None:
    client.console.screen.say(client.mirror.table.summary)
    entries = [Entry(one, client.voice(f"term-do-{one.name}")) for one in _OPTIONS if one.offered(client)]
    if entries and client.console.keyboard:
        await (await client.choose("options", entries)).run(client, "")


async def _language(client: Client, text: str) -> None:
    entries = [Entry(lang, Voice.of(lang)("language-name"), words=[lang]) for lang in LANGUAGES]
    lang = await client.choose("language", entries, text, default=client.voice.lang)
    await client.session.request(Prefer(lang=lang))
    client.console.voice = Voice.of(lang, short=client.voice.short)
    client.console.tell("language-name")


async def _brief(client: Client, text: str) -> None:
    short = await client.choose("brief", yes_and_no(client.voice), text, default=client.voice.short)
    await client.session.request(Prefer(wording="short" if short else "full"))
    client.console.voice = Voice.of(client.voice.lang, short=short)
    client.console.tell("term-brief-on" if short else "term-brief-off")


async def _rename(client: Client, text: str) -> None:
    await client.session.request(Rename(await client.ask("name", text)))
    client.console.tell("term-renamed", name=client.session.welcome.name)


_before = both(allowed("configure"), lambda client: client.mirror.turn.phase == "setup")
_sized = both(_before, lambda client: client.mirror.menu is None)
_on_or_off = _from_list(lambda client: yes_and_no(client.voice))
_OPTIONS = (
    _option("mode", _from_list(lambda client: setup.modes(client.voice)), _before, "mode"),
    _option("contracts", _from_list(lambda client: setup.sizes(client.voice, _players(client))), _sized, "number"),
    _option("slam", _on_or_off, _before, "yes-or-no"),
    _option("pace", _seconds(0, whole=False), allowed("configure"), "seconds"),
    _option("clock", _seconds(0), allowed_online("configure"), "seconds"),
    _option("gap", _seconds(None), allowed("configure"), "seconds"),
    _option("public", _on_or_off, allowed_online("configure"), "yes-or-no"),
    _option("hints", _on_or_off, allowed_online("configure"), "yes-or-no"),
)

ACTIONS: tuple[Action[Client], ...] = (
    Action("options", _options, ("o",)),
    *_OPTIONS,
    Action("language", _language, argument="language"),
    Action("brief", _brief, argument="yes-or-no"),
    Action("name", _rename, argument="name"),
)
