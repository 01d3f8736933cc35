"""One connection, from its hello to its end: reads each request, and hands it to whatever answers it."""

import logging
from functools import cached_property, partial

import msgspec

from barbu.bots import LEVELS
from barbu.host.client import Client, Peer
from barbu.host.host import Host
from barbu.host.limits import Bucket, LimitError
from barbu.host.services import lobby
from barbu.host.services.coach.requests import Coach
from barbu.host.sessions import identity
from barbu.host.sessions.identity import Origin
from barbu.host.sessions.location import Forwarder, Location
from barbu.host.tables.audience import ReplyTo
from barbu.narration import answers
from barbu.narration.errors import explain
from barbu.narration.names import level_name
from barbu.narration.parsing import read_list
from barbu.narration.voice import Voice, language_of
from barbu.nicknames import is_private
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.codec import decode_request, encode, request_id
from barbu.protocol.replies import Done, GameRecord, Level, Refused, Welcome
from barbu.rules import BarbuError, InputError
from barbu.store import people
from barbu.text import checked_chat, checked_name

LOCAL = "local"
"""The address of a connection in memory."""
_FLOOD = 200
"""Refusals for speed, in a row, after which a connection is cut."""

logger = logging.getLogger(__name__)


class Session:
    def __init__(self, host: Host, peer: Peer, origin: Origin, forward: Forwarder | None = None) -> None:
        self.host = host
        self.client: Client | None = None
        self._peer, self.origin = peer, origin
        self._voice = Voice.of("en")
        self._at = Location(host, origin, forward)
        self._last_id: int | None = None
        self._requests = Bucket(host.config.limits.requests, host.clock.time())
        self._flooding = 0

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self.host, partial(self._at.open_with, recap=True))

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
        self._coach.stop()
        if client := self.client:
            await self._at.leave(client)
            if not self.origin.relayed:
                self.host.meters.by_player.give_back(client.player)
        self.client = None

    async def _answer(self, request: req.ClientMessage, frame: bytes) -> None:
        if isinstance(request, req.Hello):
            return await self._greet(request)
        if self.client is None:
            raise InputError("hello-first")
        host, client, re = self.host, self.client, request.id
        reply_to = ReplyTo(client, re)
        match request:
            case cmd.Play() | cmd.Choose() | cmd.Ready():
                await self._move(reply_to, request, frame)
            case req.Ping():
                client.tell(Done(re=re))
            case req.Prefer():
                await self._prefer(reply_to, request, frame)
            case req.Rename():
                await self._rename(reply_to, checked_name(request.name))
            case req.SetAvatar():
                await host.store.write(people.set_avatar, client.player, request.avatar)
                await self._present(
                    reply_to, client.profile._replace(avatar=request.avatar), req.SetAvatar(request.avatar)
                )
            case req.GetPersonalCode():
                code = await identity.personal_code(host, client.player, client.voice)
                client.tell(msgspec.structs.replace(code, re=re))
            case req.GetLobby():
                tables = await host.store.read(lobby.lobby_for, client.player, client.voice)
                client.tell(msgspec.structs.replace(tables, re=re))
            case req.GetRecord():
                _, record = await host.store.read(lobby.own_game, client.player, request.code, request.game)
                client.tell(GameRecord(msgspec.to_builtins(record), re=re))
            case req.Open():
                await self._at.open(reply_to, request)
            case req.Join():
                await self._at.join(reply_to, request, frame)
            case req.LeaveTable():
                await self._at.withdraw(client.player, request.code)
                client.tell(Done(re=re))
            case _ if isinstance(request, req.CoachRequest):
                await self._coach.answer(reply_to, request)
            case _ if self._at.relay:
                await self._at.relay.send(frame)
            case cmd.Hint():
                await self._coach.hint(reply_to, self._at.table(client), request)
            case cmd.LoadList():
                listed = read_list(client.voice, request.list)
                await self._at.table(client).submit(reply_to, cmd.LoadList(",".join(map(str, listed))))
            case req.StepAway():
                await self._at.table(client).detach(client, reply_to)
            case req.Recap():
                self._at.table(client).show(reply_to, answers.recap)
            case req.Chat():
                table, text = self._at.table(client), checked_chat(request.text)
                host.meters.chat.take(client.player, host.clock.time())
                await (table.whisper if is_private(text) else table.say)(reply_to, text)
            case req.React():
                table = self._at.table(client)
                host.meters.chat.take(client.player, host.clock.time())
                table.react(reply_to, request.reaction)
            case _:
                await self._at.table(client).submit(reply_to, request)
        return None

    async def _move(self, reply_to: ReplyTo, move: cmd.Play | cmd.Choose | cmd.Ready, frame: bytes) -> None:
        if self._at.relay:
            # The owner meters this connection too, and only it knows whether the move is accepted.
            self._requests.add(1)
            await self._at.relay.send(frame)
            return
        table = self._at.table(reply_to.client)
        before = table.seq
        await table.submit(reply_to, move)
        if table.seq != before:
            self._requests.add(1)

    async def _greet(self, hello: req.Hello) -> None:
        if self.client:
            raise InputError("hello-again")
        self._voice = Voice.of(language_of(hello.lang) or "en", short=hello.wording == "short")
        if hello.protocol != req.VERSION:
            raise InputError("protocol-version", version=req.VERSION)
        person, token = await identity.identify(self.host, self.origin, hello, self._voice)
        if not self.origin.relayed:
            self.host.meters.by_player.take(person.id)
        self.client = Client(self._peer, person.id, people.Profile(person.name, person.avatar), self._voice)
        self._welcome(ReplyTo(self.client, hello.id), token)

    def _welcome(self, reply_to: ReplyTo, token: str | None = None) -> None:
        client, config = reply_to.client, self.host.config
        welcome = Welcome(
            protocol=req.VERSION,
            player=client.player,
            name=client.name,
            lang=client.voice.lang,
            levels=[Level(level, level_name(client.voice, level)) for level in LEVELS],
            default_level=config.level,
            token=token,
            share_url=config.share_url,
            owner=client.player == people.OWNER and (config.owner_key is not None or self.origin.address == LOCAL),
            avatar=client.profile.avatar,
            re=reply_to.id,
        )
        client.tell(welcome)

    async def _prefer(self, reply_to: ReplyTo, request: req.Prefer, frame: bytes) -> None:
        client = reply_to.client
        short = client.voice.short if request.wording is None else request.wording == "short"
        self._voice = client.voice = Voice.of(language_of(request.lang) or client.voice.lang, short=short)
        if self._at.relay:
            await self._at.relay.send(frame)
        elif table := self._at.table_if_any(client):
            table.show(reply_to, lambda _: [])
        else:
            client.tell(Done(re=reply_to.id))

    async def _rename(self, reply_to: ReplyTo, name: str) -> None:
        client = reply_to.client
        if table := self._at.table_if_any(client):
            # A new name is announced, so it must not be a way round the limits on chat.
            table.check_may_speak(client)
            self.host.meters.chat.take(client.player, self.host.clock.time())
        await self.host.store.write(people.rename, client.player, name)
        await self._present(reply_to, client.profile._replace(name=name), req.Rename(name))

    async def _present(self, reply_to: ReplyTo, profile: people.Profile, change: req.Rename | req.SetAvatar) -> None:
        """Shows a saved change of name or picture to the player, and to their table."""
        client = reply_to.client
        client.profile = profile
        self._welcome(reply_to)
        if self._at.relay:
            await self._at.relay.send(encode(change))
        elif table := self._at.table_if_any(client):
            await table.present(client)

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
        self._peer.send(encode(Refused(error.code, explain(self._voice, error), re=re)))
