"""What an action is, and the conditions that many share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from barbu.protocol.requests import ClientMessage
from barbu.terminal.client import Client

Run = Callable[[Client, str], Awaitable[None]]
Condition = Callable[[Client], bool]


@dataclass(frozen=True)
class Action:
    name: str
    run: Run
    """Gets the text typed after the action's word. It may be typed when it is not offered, and must then say why."""
    keys: tuple[str, ...] = ()
    offered: Condition = lambda _: True
    """Whether its keys work now, and help and the menu show it."""
    argument: str = ""
    """What may follow its word, as the message ``term-argument-ARGUMENT``."""
    in_menu: bool = True
    question: bool = False
    """It only says something, so its key also works while a menu is open."""


def sending(message: ClientMessage) -> Run:
    async def run(client: Client, _: str) -> None:
        await client.session.request(message)

    return run


def online(client: Client) -> bool:
    return client.server is not None


def allowed(command: str) -> Condition:
    return lambda client: command in client.mirror.you.commands


def both(first: Condition, second: Condition) -> Condition:
    return lambda client: first(client) and second(client)


def allowed_online(command: str) -> Condition:
    return both(online, allowed(command))
