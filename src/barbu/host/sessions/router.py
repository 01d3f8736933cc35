"""Which function answers which request."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Generic, NamedTuple, TypeVar

from barbu.host.client import ReplyTo
from barbu.host.limits import PlayerRate
from barbu.protocol.commands import Request
from barbu.protocol.replies import ServerMessage

S = TypeVar("S")
Handler = TypeVar("Handler", bound=Callable[[Any, ReplyTo, Any], Awaitable[ServerMessage | None]])


class Route(NamedTuple, Generic[S]):
    handler: Callable[[S, ReplyTo, Any], Awaitable[ServerMessage | None]]
    """Returns the reply, or ``None`` if it has seen to the reply itself."""
    at_table: bool
    """The node that has the connection's table must answer it."""
    is_move: bool
    """It is not counted against the rate of requests if it is accepted, since the turn order already bounds it."""
    rate: PlayerRate | None
    """Which of the player's allowances it draws on."""
    for_outsiders: bool
    """It is answered even to a guest of a server that is for members only."""


class Router(Generic[S]):
    """Each service has one. ``S`` is the session, which every handler is given first."""

    def __init__(self, *parts: Router[S]) -> None:
        self.routes: dict[type[Request], Route[S]] = {}
        for part in parts:
            for kind, route in part.routes.items():
                self._add(kind, route)

    def on(
        self,
        *kinds: type[Request],
        at_table: bool = False,
        is_move: bool = False,
        rate: PlayerRate | None = None,
        for_outsiders: bool = False,
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            for kind in kinds:
                self._add(kind, Route(handler, at_table, is_move, rate, for_outsiders))
            return handler

        return register

    def _add(self, kind: type[Request], route: Route[S]) -> None:
        assert kind not in self.routes, f"{kind.__name__} has two handlers"
        self.routes[kind] = route
