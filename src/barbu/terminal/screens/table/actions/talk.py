"""Chat, private messages and reactions."""

from typing import get_args

from barbu.nicknames import is_private
from barbu.protocol.requests import Chat, React, Reaction
from barbu.terminal.screens.table.actions.action import online
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry


async def say(client: TableClient, text: str) -> None:
    await client.send(Chat(await client.ask("say", text)))


async def _whisper(client: TableClient, text: str) -> None:
    text = await client.ask("whisper", text)
    await say(client, text if is_private(text) else f"@{text}")


async def _react(client: TableClient, text: str) -> None:
    entries = [Entry(name, client.voice(f"reaction-{name}"), words=[name]) for name in get_args(Reaction)]
    await client.session.request(React(await client.choose("react", entries, text)))


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("say", say, ("f2", "alt+c"), online, "text"),
    Action("whisper", _whisper, ("@",), online, "name-and-text"),
    Action("react", _react, ("e",), online, "reaction"),
)
