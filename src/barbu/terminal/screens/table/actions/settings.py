"""The table's options, offered as the host describes them."""

import math
from typing import Any

from barbu.narration.parsing import read_yes_or_no
from barbu.protocol.commands import Configure, LoadRules
from barbu.protocol.options import OptionChanges, OptionInfo, Options
from barbu.records.rule_files import write_rules
from barbu.rules.errors import excerpt
from barbu.terminal.io.saved_rules import named_rules
from barbu.terminal.screens.house_form import ask_house_rules
from barbu.terminal.screens.table.actions import questions
from barbu.terminal.screens.table.actions.action import allowed, online
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry, option_entries

_COMMANDS = {"rules": "game"}
"""Where an option's own name is already a question."""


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

    kinds = {"mode": "mode", "contracts": "number", "rules": "name"}
    argument = kinds.get(name) or ("yes-or-no" if isinstance(getattr(Options(), name), bool) else "seconds")
    return Action(_COMMANDS.get(name, name), run, (), is_offered, argument, in_menu=False, label=f"setting-{name}")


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
            _COMMANDS.get(info.name, info.name),
            option_entries(client.voice, info),
            text,
            default=current,
            question=info.label,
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
    for text in (client.mirror.table.summary, *client.mirror.table.rules.differences):
        client.console.screen.say(text)
    entries = [Entry(each, each.label) for each in _offered(client) if each.name in Options.__struct_fields__]
    if entries and client.console.keyboard:
        await _change(client, await client.choose("options", entries), "")


async def _house(client: TableClient, text: str) -> None:
    if not allowed("load-rules")(client):
        raise client.refusal("error-already-started" if client.mirror.you.master else "error-master-only")
    try:
        with client.modal():
            players = len(client.mirror.table.seats)
            rules = named_rules(text) if text else await ask_house_rules(client.console, players, client.server)
    except OSError:
        raise client.refusal("term-house-unreadable") from None
    if rules is None:
        raise client.refusal("term-cancelled")
    await client.session.request(
        Configure(OptionChanges(rules=rules.base)) if rules.is_preset else LoadRules(write_rules(rules))
    )


async def _differences(client: TableClient, _: str) -> None:
    rules = client.mirror.table.rules
    for text in (
        client.voice("option-rules", name=rules.name),
        *(rules.differences or [client.voice("term-house-same")]),
    ):
        client.console.screen.say(text)
    if rules.link:
        client.console.tell("term-house-link", link=f"{client.server or ''}{rules.link}")


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("options", _options, ("o",)),
    Action("house", _house, (), allowed("load-rules"), "file"),
    Action("differences", _differences, (), lambda client: bool(client.mirror.table.rules.link)),
    *map(_option, Options.__struct_fields__),
)
