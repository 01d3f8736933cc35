"""A table in memory. Everything that touches it takes its lock in turn: decide, commit, and only then tell."""

from __future__ import annotations

import asyncio
from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from barbu.bots.levels import SEARCHING, is_accelerated
from barbu.host.card_news import CardNews
from barbu.host.client import Client
from barbu.host.limits import LimitError
from barbu.host.tables.audience import Audience, ReplyTo, Telling, news_of, notice
from barbu.host.tables.schedule import Director
from barbu.narration import answers, talk
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.nicknames import addressee
from barbu.protocol.commands import Command
from barbu.protocol.lines import Kind, Line
from barbu.protocol.replies import Done
from barbu.store import lobby, log, people
from barbu.store.errors import LeaseLostError, StoreError
from barbu.table import events as ev
from barbu.table import seating
from barbu.table.context import Context, TableError
from barbu.table.decide import Arrive, HostCommand, decide, decide_for_host
from barbu.table.listing import listing_of, outcomes_of
from barbu.table.state import TableState
from barbu.views.updates import EVERYTHING, PRESENCE, Content, Step, UpdateBuilder, changed_sections

if TYPE_CHECKING:
    from barbu.host.host import Host

# These do not move the table on, so they do not restart the wait after which an idle person can be voted out.
_SIDE_EVENTS = (ev.Voted, ev.Muted, ev.SeatAsked, ev.SeatRefused, ev.HintGiven, ev.Readied, ev.Departed, ev.RemovalTold)


class LiveTable:
    def __init__(self, host: Host, lease: log.Lease, seq: int, state: TableState, audience: Audience) -> None:
        self.host = host
        self.lease = lease
        self.seq = seq
        self.state = state
        self.audience = audience
        self.retired = False
        self.in_doubt = False
        """A write failed, and may or may not be in the log."""
        self._lock = asyncio.Lock()
        self._listing = listing_of(state)
        self.listed_as_attended: bool | None = None
        """What the lobby was last told of whether a player is here."""
        self._moved_on_at = host.clock.time()
        self._director = Director(self)
        self._director.review()

    async def submit(self, reply_to: ReplyTo, command: Command) -> None:
        """A person's command. It gets exactly one answer, unless this raises."""
        async with self._lock:
            self._check_present(reply_to.client)
            if self.in_doubt:
                await self._catch_up()
            self._director.heard_from(reply_to.client.player)
            if events := decide(self.state, reply_to.client.player, command, self._context()):
                if isinstance(last := events[-1], ev.Configured) and last.options.public and "public" in last.changed:
                    await self._forget_chat()
                self._tell(self.state, await self._commit(events), reply_to)
            elif reply_to.id is not None:
                reply_to.client.tell(Done(re=reply_to.id))

    async def act(self, command: HostCommand) -> None:
        async with self._lock:
            if not self.retired:
                await self._catch_up()
                if events := decide_for_host(self.state, command, self._context()):
                    self._tell(self.state, await self._commit(events))

    async def attach(
        self, reply_to: ReplyTo, *, watch: bool = False, seen: int | None = None, opening: Sequence[Step] = ()
    ) -> None:
        """``opening`` is told in place of a recap, to the person who has just opened the table."""
        client, audience = reply_to.client, self.audience
        async with self._lock:
            if self.retired:
                raise LeaseLostError
            await self._catch_up()
            events = decide_for_host(self.state, Arrive(client.player, watch), self._context())
            if client.player in self.state.room.unaware:
                await self._commit(events)
                raise TableError("removed-from-table")
            self._check_room_to_watch(client.player, events)
            is_new, others = client.player not in audience.present, tuple(audience.clients)
            renamed = client.player in audience.profiles and audience.profiles[client.player] != self._profile(client)
            audience.introduce(client.player, self._profile(client))
            steps = await self._commit(events) if events else []
            audience.add(client)
            self._director.review()
            if steps:
                audience.publish(self.seq, partial(self._bulletin().news, steps, EVERYTHING), to=others)
            elif is_new or renamed:
                key = "departs-watching" if self.state.room.seat_of(client.player) is None else "reconnected"
                self._publish(news_of(client.player, key), EVERYTHING if renamed else PRESENCE, to=others)

            def welcome(scene: Scene) -> list[Line]:
                story = self._bulletin().lines(scene, opening) if opening else answers.recap(scene)
                chat = audience.missed_chat(scene, reconnecting=seen is not None)
                return chat if seen == self.seq else chat + story

            self.show(reply_to, welcome)
            self._mind_the_bots()

    async def detach(self, client: Client, reply_to: ReplyTo | None = None) -> None:
        """The person keeps their seat. With an ``reply_to``, they are told that they have stepped away."""
        async with self._lock:
            if client not in self.audience.clients:
                return
            if reply_to:
                self.audience.dismiss([client], "stepped-away", "stepped-away", reply_to)
            else:
                self.audience.remove(client)
            self._director.review()
            if client.player not in self.audience.present and not self.retired:
                self._publish(news_of(client.player, "disconnected"), PRESENCE)

    def show(self, reply_to: ReplyTo, telling: Telling) -> None:
        """The whole view, to one client. It never waits, so it needs no lock."""
        self._publish(telling, EVERYTHING, reply_to=reply_to, to=[reply_to.client], whole=True)

    def check_may_speak(self, client: Client) -> None:
        self._check_present(client)
        if self._is_silenced(client.player):
            raise TableError("silenced")

    async def say(self, reply_to: ReplyTo, text: str) -> None:
        said = people.Said(reply_to.client.player, text)
        async with self._lock:
            self.check_may_speak(reply_to.client)
            await self.host.store.write(people.add_chat, self.lease.code, said)
            self.audience.note_chat(said)
            self._speak(reply_to, lambda scene: talk.chat(scene, *said))

    async def whisper(self, reply_to: ReplyTo, message: str) -> None:
        """It is not stored, so nobody who comes later can be told it."""
        speaker, company = reply_to.client.player, self.audience.company(self.state)
        async with self._lock:
            self.check_may_speak(reply_to.client)
            here = [player for player in (*self.state.room.people, *company.present) if player != speaker]
            if not here:
                raise TableError("nobody-to-write-to")
            known = {player: name for player, name in company.people.items() if player != speaker}
            listener, text = addressee(message, {player: known.get(player, "?") for player in here}, known)
            if listener not in company.present:
                raise TableError("addressee-away", name=company.people.get(listener, "?"))
            self._speak(reply_to, lambda scene: talk.whisper(scene, speaker, listener, text))

    def react(self, reply_to: ReplyTo, reaction: str) -> None:
        self.check_may_speak(reply_to.client)
        self._speak(reply_to, lambda scene: talk.reaction(scene, reply_to.client.player, reaction))

    async def present(self, client: Client) -> None:
        """Shows the table a person's new name or picture."""
        async with self._lock:
            audience, player = self.audience, client.player
            known, profile = audience.profiles[player], self._profile(client)
            if known != profile:
                former, renamed = audience.company(self.state).people[player], known.name != profile.name
                audience.introduce(player, profile)
                self._publish(lambda scene: talk.renaming(scene, player, former) if renamed else [], EVERYTHING)

    async def list_as(self, attended: bool) -> None:
        await self.host.store.write(lobby.set_attended, self.lease.code, attended)
        self.listed_as_attended = attended
        self._director.review()

    async def announce(self, telling: Telling, player: str) -> None:
        self._publish(telling, to=[client for client in self.audience.clients if client.player == player])

    async def recover(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def sleep(self) -> None:
        async with self._lock:
            if not self.audience.clients and not self.retired:
                self.retire()
                await self.host.store.write(self.host.store.node.release, self.lease)

    def retire(self) -> None:
        """Leaves memory. Anybody still here is hung up on, and comes back to whichever node owns the table."""
        self.retired = True
        self.host.forget(self)
        self._director.review()
        for client in self.audience.clients:
            client.peer.hang_up()

    def _speak(self, reply_to: ReplyTo, telling: Telling) -> None:
        self.audience.note_speaker(reply_to.client.player)
        self._publish(telling, reply_to=reply_to)

    async def _forget_chat(self) -> None:
        """Before a table turns public: what was said was meant for those who had been invited."""
        await self.host.store.write(people.forget_chat, self.lease.code)
        self.audience.forget_chat()

    def _is_silenced(self, player: str) -> bool:
        return (None, player) in self.state.room.mutes

    def _profile(self, client: Client) -> people.Profile:
        """Somebody who is silenced keeps the name that they had here, since a new one could be a message."""
        known = self.audience.profiles.get(client.player)
        return (
            client.profile._replace(name=known.name) if known and self._is_silenced(client.player) else client.profile
        )

    async def _commit(self, events: Sequence[ev.Event]) -> list[Step]:
        steps = self.audience.steps(self.state, events)
        after = steps[-1].after if steps else self.state
        plain_move = len(events) == 1 and type(events[0]) is ev.CardPlayed
        listing = self._listing if plain_move else listing_of(after)
        outcomes = outcomes_of(after) if listing.status == "finished" and self.state.in_game else []
        # An empty commit tests the store, so it must write something.
        relisted = listing if listing != self._listing or not events else None
        same_members = listing.members == self._listing.members
        asked_at = self.host.clock.time()
        try:
            await self.host.store.append(log.Append(self.lease, self.seq, events, relisted, outcomes, same_members))
        except LeaseLostError:
            self.retire()
            raise
        except StoreError:
            if not self.in_doubt:
                self.in_doubt = True
                self._director.review()
                self._publish(notice(Kind.WARNING, "saving-stopped"))
            raise
        now = self.host.clock.time()
        self.host.meters.strain.note(now - asked_at, now)
        self._listing = listing
        self._advance(steps)
        return steps

    def _advance(self, steps: Sequence[Step]) -> None:
        if steps:
            self.state = steps[-1].after
            self.seq += len(steps)
            self.host.events_committed += len(steps)
            if not isinstance(steps[-1].event, _SIDE_EVENTS):
                self._moved_on_at = self.host.clock.time()

    async def _catch_up(self) -> None:
        """After a failed write, learns whether it was committed after all, and whether writing works again."""
        if not self.in_doubt:
            return
        if missed := (await self.host.store.read(log.read, self.lease.code, self.seq)).events:
            before, steps = self.state, self.audience.steps(self.state, missed)
            self._advance(steps)
            self._listing = listing_of(self.state)
            self._tell(before, steps)
        await self._commit([])
        self.in_doubt = False
        self._director.review()
        self._publish(notice(Kind.TABLE, "saving-resumed"))

    def _tell(self, before: TableState, steps: Sequence[Step], reply_to: ReplyTo | None = None) -> None:
        if CardNews.can_tell(before, steps):
            self._director.note_card()
            self.audience.publish(self.seq, CardNews(steps[0], self._director.seconds_left), reply_to=reply_to)
            return
        self.audience.see_off(steps, reply_to)
        self._director.review()
        if len(steps) == 1 and type(steps[0].event) is ev.Readied:
            news = partial(self._bulletin().readiness, seating.awaited(self.state))
        else:
            news = partial(self._bulletin().news, steps, changed_sections(before, steps))
        self.audience.publish(self.seq, news, reply_to=reply_to)
        if before.room.seats is not self.state.room.seats:
            self._mind_the_bots()

    def _mind_the_bots(self) -> None:
        """Gets the search ready for bots that need it, and says once if it will be slow."""
        host = self.host
        levels = {host.config.level if seat.stand_in else seat.level for seat in self.state.room.seats}
        if not levels.isdisjoint(SEARCHING):
            host.bot_pool.prepare()
            if not host.said_unaccelerated and not is_accelerated():
                host.said_unaccelerated = True
                self._publish(notice(Kind.TABLE, "bots-unaccelerated"))

    def _publish(
        self,
        telling: Telling,
        changed: Collection[str] = (),
        *,
        reply_to: ReplyTo | None = None,
        to: Sequence[Client] | None = None,
        whole: bool = False,
    ) -> None:
        bulletin = self._bulletin()

        def compose(player: str, voice: Voice) -> Content:
            scene = bulletin.scene(player, voice)
            return telling(scene), bulletin.view(scene, changed)

        self.audience.publish(self.seq, compose, reply_to=reply_to, to=to, whole=whole)

    def _bulletin(self) -> UpdateBuilder:
        return UpdateBuilder(
            self.lease.code, self.state, self.audience.company(self.state), self._director.seconds_left
        )

    def _context(self) -> Context:
        audience = self.audience
        return self.host.context(audience.present, self.host.clock.time() - self._moved_on_at, audience.given_names)

    def _check_present(self, client: Client) -> None:
        if self.retired or client not in self.audience.clients:
            raise TableError("not-at-table")

    def _check_room_to_watch(self, player: str, arrival: Sequence[ev.Event]) -> None:
        room, limit = self.state.room, self.host.config.limits.spectators
        watching = set(self.audience.present) - set(room.people)
        if not arrival and player not in (*room.members, *watching) and len(watching) >= limit:
            raise LimitError("too-many-spectators", limit=limit)
