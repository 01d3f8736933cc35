"""One connection, from its hello to its end: reads each request, and hands it to whatever answers it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from barbu.host.client import Client, Peer, ReplyTo
from barbu.host.host import Host
from barbu.host.limits import Bucket, LimitError
from barbu.host.sessions import identity
from barbu.host.sessions.identity import IdentityError, Origin
from barbu.host.sessions.location import Forwarder, Location
from barbu.host.sessions.router import Router
from barbu.narration.errors import explain
from barbu.narration.names import level_name
from barbu.narration.voice import Voice, language_of
from barbu.protocol import community, contests
from barbu.protocol import requests as req
from barbu.protocol.codec import decode_request, encode, request_id
from barbu.protocol.pages import Button
from barbu.protocol.replies import Level, Refused, Welcome
from barbu.rules import BarbuError, InputError
from barbu.rules.plain_text import clean
from barbu.store import people
from barbu.store.devices import Held
from barbu.table.programs import is_program
from barbu.text import TITLE_LENGTH

LOCAL = "local"
"""The address of a connection in memory."""
_FLOOD = 200
"""Refusals for speed, in a row, after which a connection is cut."""
_FOR_PEOPLE = (
    *(contests.EnterMatch, contests.JoinQueue, contests.FillSeats, community.JoinClub),
    *(community.CreateAccount, community.SignIn, community.Recover, req.GetPersonalCode),
)
"""The ways into a contest or a club, and those by which a program could become one player with a person."""

logger = logging.getLogger(__name__)


class UnclearError(BarbuError):
    """A name may mean several people."""

    choices: tuple[Button, ...] = ()


class ServiceState(Protocol):
    """What a service keeps for one connection."""

    def stop(self) -> None: ...


T = TypeVar("T", bound=ServiceState)


class Session:
    def __init__(
        self, host: Host, router: Router[Session], peer: Peer, origin: Origin, forward: Forwarder | None = None
    ) -> None:
        self.host = host
        self.origin = origin
        self.client: Client | None = None
        self.held: tuple[Held, ...] = ()
        self.device_label = ""
        self.location = Location(host, origin, forward)
        self._games_read = Bucket(host.config.limits.games_read, host.clock.time())
        self._routes, self._peer = router.routes, peer
        self._first_voice = Voice.of("en")
        self._states: dict[object, Any] = {}
        self._last_id: int | None = None
        self._requests = Bucket(host.config.limits.requests, host.clock.time())
        self._flooding = 0

    def state(self, make: Callable[[Host], T]) -> T:
        """Made on first use, and stopped when the connection ends."""
        if make not in self._states:
            self._states[make] = make(self.host)
        state: T = self._states[make]
        return state

    async def receive(self, frame: bytes) -> None:
        """Never raises: whatever goes wrong is this client's answer, and nobody else's concern."""
        request = None
        try:
            self._meter()
            request = decode_request(frame)
            self._check_order(request)
            await self._answer(request, frame)
        except BarbuError as error:
            self._refuse(error, request.id if request else request_id(frame))
        except Exception:
            logger.exception("A request failed")
            self._refuse(BarbuError("internal"), request.id if request else None)

    async def end(self) -> None:
        for state in self._states.values():
            state.stop()
        if client := self.client:
            self.client = None
            if not self.origin.relayed:
                self.host.meters.by_player.give_back(client.player)
            if not self.origin.player:
                self.host.presence.disconnect(client)
            await self.location.leave(client)

    def meter_game_read(self) -> None:
        if not self._games_read.take(self.host.clock.time()):
            raise LimitError("too-fast")

    def welcome(self, client: Client, token: str | None = None, settings: dict[str, Any] | None = None) -> Welcome:
        config = self.host.config
        return Welcome(
            protocol=req.VERSION,
            player=client.player,
            name=client.name,
            lang=client.voice.lang,
            levels=[Level(level, level_name(client.voice, level)) for level in config.levels],
            default_level=config.own_bot.name if config.own_bot else config.level,
            token=token,
            share_url=config.share_url,
            owner=client.player == people.OWNER and (config.owner_key is not None or self.origin.address == LOCAL),
            avatar=client.profile.avatar,
            community=config.community,
            account=client.profile.has_account,
            namesake=client.profile.is_namesake,
            settings=settings,
            program=is_program(client.player),
        )

    async def _answer(self, request: req.ClientMessage, frame: bytes) -> None:
        if isinstance(request, req.Hello):
            await self._greet(request)
            return
        if self.client is None:
            raise InputError("hello-first")
        handler, at_table, is_move, rate, for_outsiders = self._routes[type(request)]
        if self.client.is_dismissed:
            raise IdentityError("signed-out")
        if not (for_outsiders or self.host.admits(self.client)):
            raise IdentityError("members-only")
        if is_program(self.client.player) and isinstance(request, _FOR_PEOPLE):
            raise IdentityError("people-only")
        if at_table and (relay := self.location.relay):
            # The owner meters this connection too, and only it knows whether a move is accepted.
            self._requests.add(is_move)
            await relay.send(frame)
            return
        if rate:
            getattr(self.host.meters, rate).take(self.client.player, self.host.clock.time())
        reply_to, table = ReplyTo(self.client, request.id), self.location.table(self.client) if is_move else None
        before = table.seq if table else 0
        if reply := await handler(self, reply_to, request):
            reply_to.send(reply)
        if table and table.seq != before:
            self._requests.add(1)

    async def _greet(self, hello: req.Hello) -> None:
        if self.client:
            raise InputError("hello-again")
        voice = self._first_voice = Voice.of(language_of(hello.lang) or "en", short=hello.wording == "short")
        if hello.protocol != req.VERSION:
            raise InputError("protocol-version", version=req.VERSION)
        try:
            found = await identity.identify(self.host, self.origin, hello, voice)
        except identity.SignedOutError as error:
            # The device now comes in as a guest, but is no stranger to the account.
            self.held = error.held
            raise
        if not self.origin.relayed:
            self.host.meters.by_player.take(found.person.id)
        self.client = Client(self._peer, found.person.id, found.profile, voice, found.digest, wants_news=hello.news)
        self.client.utc_offset = hello.utc_offset
        self.held, self.device_label = found.held or self.held, clean(hello.device[:TITLE_LENGTH])
        ReplyTo(self.client, hello.id).send(self.welcome(self.client, found.new_token, found.settings))
        # A relayed connection is listed by the node that it came to.
        if not self.origin.player:
            self.host.presence.connect(self.client)

    def _meter(self) -> None:
        if self.origin.address == LOCAL or self._requests.take(self.host.clock.time()):
            self._flooding = 0
            return
        self._flooding += 1
        if self._flooding > _FLOOD:
            self._peer.hang_up()
        raise LimitError("too-fast")

    def _check_order(self, request: req.ClientMessage) -> None:
        if request.id is not None:
            if self._last_id is not None and request.id <= self._last_id:
                raise InputError("repeated-request")
            self._last_id = request.id

    def _refuse(self, error: BarbuError, re: int | None) -> None:
        voice = self.client.voice if self.client else self._first_voice
        choices = error.choices if isinstance(error, UnclearError) else ()
        self._peer.send(encode(Refused(error.code, explain(voice, error), choices, re=re)))
