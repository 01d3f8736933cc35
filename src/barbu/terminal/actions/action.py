"""What many of the table's actions share."""

from collections.abc import Awaitable, Callable

from barbu.protocol.requests import ClientMessage
from barbu.terminal.client import Client

Run = Callable[[Client, str], Awaitable[None]]
Condition = Callable[[Client], bool]


def sending(message: ClientMessage) -> Run:
    async def run(client: Client, _: str) -> None:
        await client.session.request(message)

    return run


def online(client: Client) -> bool:
    return client.server is not None and not client.practice


def real(client: Client) -> bool:
    return not client.practice


def allowed(command: str) -> Condition:
    return lambda client: command in client.mirror.you.commands


def both(first: Condition, second: Condition) -> Condition:
    return lambda client: first(client) and second(client)


def allowed_online(command: str) -> Condition:
    return both(online, allowed(command))
