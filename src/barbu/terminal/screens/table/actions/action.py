"""What many of the table's actions share."""

from collections.abc import Awaitable, Callable

from barbu.protocol.requests import ClientMessage
from barbu.terminal.screens.table.client import TableClient

Run = Callable[[TableClient, str], Awaitable[None]]
Condition = Callable[[TableClient], bool]


def sending(message: ClientMessage) -> Run:
    async def run(client: TableClient, _: str) -> None:
        await client.session.request(message)

    return run


def online(client: TableClient) -> bool:
    return client.server is not None and not client.practice


def real(client: TableClient) -> bool:
    return not client.practice


def allowed(command: str) -> Condition:
    return lambda client: command in client.mirror.you.commands


def both(first: Condition, second: Condition) -> Condition:
    return lambda client: first(client) and second(client)


def allowed_online(command: str) -> Condition:
    return both(online, allowed(command))
