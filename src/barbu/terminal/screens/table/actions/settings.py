"""The table's options."""

import math
from collections.abc import Awaitable, Callable
from typing import Any

from barbu.narration.parsing import read_yes_or_no
from barbu.protocol.commands import Configure
from barbu.protocol.options import OptionChanges
from barbu.rules.errors import excerpt
from barbu.terminal.screens import setup
from barbu.terminal.screens.table.actions import questions
from barbu.terminal.screens.table.actions.action import Condition, allowed, allowed_online, both
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry, yes_and_no

Reading = Callable[[TableClient, str, str], Awaitable[object]]


def _option(name: str, read: Reading, offered: Condition, argument: str) -> Action[TableClient]:
    async def run(client: TableClient, text: str) -> None:
        if name == "contracts" and client.mirror.round and not text.isdigit():
            # Once the game has begun, the word can only ask which are left.
            await questions.contracts_left(client, text)
            return
        changes: dict[str, Any] = {name: await read(client, name, text)}
        if changes[name] == getattr(client.mirror.table.options, name):
            raise client.refusal("term-unchanged")
        await client.session.request(Configure(OptionChanges(**changes)))
        if name == "pace":
            client.console.prefer(**changes)

    return Action(name, run, (), offered, argument, in_menu=False)


def _from_list(entries: Callable[[TableClient], list[Entry[Any]]]) -> Reading:
    async def read(client: TableClient, name: str, text: str) -> object:
        return await client.choose(name, entries(client), text, default=getattr(client.mirror.table.options, name))

    return read


def seconds_in(client: TableClient, text: str) -> float | None:
    """``None`` for a no."""
    if read_yes_or_no(client.voice, text) is False:
        return None
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not abs(seconds) < 1e6:
        raise client.refusal("term-not-seconds", text=excerpt(text))
    return seconds


def _seconds(off: int | None, *, whole: bool = True) -> Reading:
    async def read(client: TableClient, name: str, text: str) -> object:
        if (seconds := seconds_in(client, await client.ask(name, text))) is None:
            return off
        return math.ceil(seconds) if whole else seconds

    return read


def _players(client: TableClient) -> int:
    return max(len(client.mirror.table.seats), 3)


async def _options(client: TableClient, _: str) -> None:
    client.console.screen.say(client.mirror.table.summary)
    entries = [Entry(one, client.voice(f"term-do-{one.name}")) for one in _OPTIONS if one.offered(client)]
    if entries and client.console.keyboard:
        await (await client.choose("options", entries)).run(client, "")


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

ACTIONS: tuple[Action[TableClient], ...] = (Action("options", _options, ("o",)), *_OPTIONS)
