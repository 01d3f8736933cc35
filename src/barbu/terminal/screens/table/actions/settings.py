"""The table's options, offered as the host describes them."""

import math
from typing import Any

from barbu.narration.parsing import read_yes_or_no
from barbu.protocol.commands import Configure
from barbu.protocol.options import OptionChanges, OptionInfo, Options
from barbu.rules.errors import excerpt
from barbu.terminal.screens.table.actions import questions
from barbu.terminal.screens.table.actions.action import online
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry, option_entries


def _option(name: str) -> Action[TableClient]:
    async def run(client: TableClient, text: str) -> None:
        if name == "contracts" and client.mirror.round and not text.isdigit():
            # Once the game has begun, the command `contracts` can only mean the contracts that are left.
            await questions.contracts_left(client, text)
        elif info := next((each for each in client.mirror.options if each.name == name), None):
            await _change(client, info, text)
        else:
            raise client.refusal("error-master-only")

    def is_offered(client: TableClient) -> bool:
        return any(each.name == name for each in _offered(client))

    kinds = {"mode": "mode", "contracts": "number"}
    argument = kinds.get(name) or ("yes-or-no" if isinstance(getattr(Options(), name), bool) else "seconds")
    return Action(name, run, (), is_offered, argument, in_menu=False, label=f"setting-{name}")


async def _change(client: TableClient, info: OptionInfo, text: str) -> None:
    current = getattr(client.mirror.table.options, info.name)
    changes: dict[str, Any] = {info.name: await _read(client, info, text, current)}
    if changes[info.name] == current and not info.hidden:
        raise client.refusal("term-unchanged")
    await client.session.request(Configure(OptionChanges(**changes)))
    if info.name == "pace":
        client.console.prefer(**changes)


async def _read(client: TableClient, info: OptionInfo, text: str, current: object) -> object:
    if info.kind != "seconds":
        return await client.choose(
            info.name, option_entries(client.voice, info), text, default=current, question=info.label
        )
    if (seconds := seconds_in(client, await client.ask(info.name, text, question=info.question))) is None:
        return info.values[0].value
    return seconds if info.fractions else math.ceil(seconds)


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


def _offered(client: TableClient) -> list[OptionInfo]:
    return [each for each in client.mirror.options if not each.hidden and (online(client) or not each.needs_people)]


async def _options(client: TableClient, _: str) -> None:
    client.console.screen.say(client.mirror.table.summary)
    entries = [Entry(each, each.label) for each in _offered(client) if each.name in Options.__struct_fields__]
    if entries and client.console.keyboard:
        await _change(client, await client.choose("options", entries), "")


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("options", _options, ("o",)),
    *map(_option, Options.__struct_fields__),
)
