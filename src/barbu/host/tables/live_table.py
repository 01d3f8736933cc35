"""A table in memory. Everything that touches it takes its lock in turn: decide, commit, and only then tell.

A commit can end in three ways.

- It succeeds. The table's state moves on, and everybody is told.
- The lease is lost, because another node has the table now. Nothing was written. The table leaves memory and hangs up
  on its people, whose clients come back to the new owner.
- The store fails. The events may or may not be in the log, since the failure may have come after the commit. The
  table is then *in doubt*: it keeps its old state, says that saving has stopped, and decides nothing more until it has
  caught up. To catch up, it reads whatever the log holds past its own last event, tells that as ordinary news, and
  makes an empty commit to see that writing works. It tries this every second, and before every command.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from barbu.bots.levels import SEARCHING, is_accelerated, prepare
from barbu.coach import guide
from barbu.host.client import Client, ReplyTo
from barbu.host.limits import LimitError
from barbu.host.runtime import Runtime
from barbu.host.tables.audience import Audience, Telling, news_of, notice
from barbu.host.tables.schedule import Job, jobs_due
from barbu.host.tables.timers import Timers
from barbu.narration.names import level_name
from barbu.narration.ratings import rating_news
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.commands import Command
from barbu.protocol.lines import Kind, Line
from barbu.protocol.replies import Done
from barbu.store import events as stored_events
from barbu.store import log, people
from barbu.store.community.relations import blocked_by
from barbu.store.contests import entries, ratings
from barbu.store.errors import LeaseLostError, StoreError
from barbu.table import events as ev
from barbu.table.apply import transitions
from barbu.table.context import Context, TableError
from barbu.table.decide import Arrive, HostCommand, decide, decide_for_host
from barbu.table.state import Room, TableState
from barbu.views.updates import EVERYTHING, PRESENCE, Change, Content, UpdateBuilder

# These do not move the table on, so they do not restart the wait after which an idle person can be voted out.
_SIDE_EVENTS = (ev.Voted, ev.Muted, ev.SeatAsked, ev.SeatRefused, ev.HintGiven, ev.Readied, ev.Departed, ev.RemovalTold)


class LiveTable:
    def __init__(
        self,
        runtime: Runtime,
        lease: log.Lease,
        seq: int,
        state: TableState,
        audience: Audience,
        listed_as_awaited: tuple[str, ...],
        run_job: Callable[[LiveTable, Job], Awaitable[None]],
        on_retire: Callable[[LiveTable], None],
    ) -> None:
        self.runtime = runtime
        self.lease = lease
        self.seq = seq
        self.state = state
        self.audience = audience
        self.lock = asyncio.Lock()
        self.retired = False
        self.in_doubt = False
        self.listed_as_attended: bool | None = None
        """What the lobby was last told of whether a player is here."""
        self.listed_as_awaited = listed_as_awaited
        """Those whom the lobby tells that it is their turn."""
        self.timeouts: dict[str, int] = {}
        """How many times in a row each player's clock has run out."""
        self._unseen = state.room.people
        """Those who have not been here since the table woke."""
        self._on_retire = on_retire
        self._moved_on_at = runtime.clock.time()
        self._timers = Timers(runtime, partial(run_job, self))
        self.set_timers()

    @property
    def game_id(self) -> str:
        return f"{self.lease.code}/{self.state.room.games}"

    async def submit(self, reply_to: ReplyTo, command: Command) -> None:
        """A person's command. It gets exactly one answer, unless this raises."""
        async with self.lock:
            self.check_present(reply_to.client)
            if self.in_doubt:
                await self._catch_up()
            self.timeouts.pop(reply_to.client.player, None)
            if events := decide(self.state, reply_to.client.player, command, self._context()):
                if isinstance(last := events[-1], ev.Configured) and last.options.public and "public" in last.changed:
                    await self._forget_chat()
                self._tell(await self._commit(events), reply_to)
            elif reply_to.id is not None:
                reply_to.send(Done())

    async def act(self, command: HostCommand) -> None:
        async with self.lock:
            if not self.retired:
                await self._catch_up()
                if events := decide_for_host(self.state, command, self._context()):
                    self._tell(await self._commit(events))

    async def attach(
        self, reply_to: ReplyTo, *, watch: bool = False, seen: int | None = None, opening: Change | None = None
    ) -> None:
        """``opening`` is told in place of a recap, to the person who has just opened the table."""
        client, audience = reply_to.client, self.audience
        async with self.lock:
            if self.retired:
                raise LeaseLostError
            await self._catch_up()
            if seen and seen > self.seq:
                # They may come from a node that has taken the table over, which a commit would show.
                await self._commit([])
            events = decide_for_host(self.state, Arrive(client.player, watch), self._context())
            if client.player in self.state.room.unaware:
                await self._commit(events)
                raise TableError("removed-from-table")
            self._check_room_to_watch(client.player, events)
            blocked = await self.runtime.store.read_batched(blocked_by, client.player) if audience.has_chat else ()
            is_new, others, profile = (
                client.player not in audience.present,
                tuple(audience.clients),
                self.profile_of(client),
            )
            renamed = audience.profiles.get(client.player, profile) != profile
            audience.introduce(client.player, profile)
            change = await self._commit(events) if events else None
            if self.runtime.is_rushed and self.state.room.options.clock:
                # Stops a clock that ran while they queued, so that it starts afresh.
                self.set_timers()
            audience.add(client)
            self._unseen = [player for player in self._unseen if player != client.player]
            self.set_timers()
            if change:
                audience.publish(self.seq, self._builder().news(change, EVERYTHING), to=others)
            elif is_new or renamed:
                key = "departs-watching" if self.state.room.seat_of(client.player) is None else "reconnected"
                self.publish(news_of(client.player, key), EVERYTHING if renamed else PRESENCE, to=others)

            def welcome(scene: Scene) -> list[Line]:
                story = self._builder().lines(scene, opening) if opening else self.recap(scene)
                chat = audience.missed_chat(scene, blocked, reconnecting=seen is not None)
                return chat if seen == self.seq else chat + self._missing_bots(scene.voice) + story

            self.show(reply_to, welcome)
            self._prepare_bots()

    async def detach(self, client: Client, reply_to: ReplyTo | None = None) -> None:
        """The person keeps their seat. With ``reply_to``, they are told that they have stepped away."""
        async with self.lock:
            if client not in self.audience.clients:
                return
            if reply_to:
                self.audience.dismiss([client], "stepped-away", "stepped-away", reply_to)
            else:
                self.audience.remove(client)
            self.set_timers()
            if client.player not in self.audience.present and not self.retired:
                self.publish(news_of(client.player, "disconnected"), PRESENCE)

    def show(self, reply_to: ReplyTo, telling: Telling) -> None:
        """The whole view, to one client. It never waits, so it needs no lock."""
        self.publish(telling, EVERYTHING, reply_to=reply_to, to=[reply_to.client], whole=True)

    def publish(
        self,
        telling: Telling,
        sections: Collection[str] = (),
        *,
        reply_to: ReplyTo | None = None,
        to: Sequence[Client] | None = None,
        whole: bool = False,
    ) -> None:
        """News that is not in the log."""
        builder = self._builder()

        def compose(player: str, voice: Voice) -> Content:
            scene = builder.scene(player, voice)
            return telling(scene), builder.view(scene, sections)

        self.audience.publish(self.seq, compose, reply_to=reply_to, to=to, whole=whole)

    def scene(self, client: Client) -> Scene:
        return self._builder().scene(client.player, client.voice)

    def recap(self, scene: Scene) -> list[Line]:
        return self._builder().recap(scene)

    def check_present(self, client: Client) -> None:
        if self.retired or client not in self.audience.clients:
            raise TableError("not-at-table")

    def check_may_speak(self, client: Client) -> None:
        """Counts against the rate of chat."""
        self.check_present(client)
        self.runtime.meters.chat.take(client.player, self.runtime.clock.time())
        if self.state.room.is_silenced(client.player):
            raise TableError("silenced")
        if client.player in self.runtime.bans.muted:
            raise TableError("muted")

    def profile_of(self, client: Client) -> people.Profile:
        """Somebody who is silenced keeps the name that they had here, since a new one could be a message."""
        known = self.audience.profiles.get(client.player)
        is_silenced = self.state.room.is_silenced(client.player)
        return (
            client.profile._replace(name=known.name, is_namesake=known.is_namesake)
            if known and is_silenced
            else client.profile
        )

    def set_timers(self) -> None:
        if self.retired:
            return
        due = jobs_due(
            self.state,
            self.audience.present,
            self.runtime.config,
            unseen=self._unseen,
            is_rushed=self.runtime.is_rushed,
            in_doubt=self.in_doubt,
            listed_as_attended=self.listed_as_attended,
            listed_as_awaited=self.listed_as_awaited,
        )
        self._timers.keep_only(due)

    async def recover(self) -> None:
        async with self.lock:
            await self._catch_up()

    async def sleep(self) -> None:
        async with self.lock:
            if not self.audience.clients and not self.retired:
                self.retire()
                await self.runtime.store.write(self.runtime.store.node.release, self.lease)

    def retire(self) -> None:
        """Leaves memory. Anybody still here is hung up on, and comes back to whichever node owns the table."""
        self.retired = True
        self._on_retire(self)
        self._timers.stop()
        for client in self.audience.clients:
            client.peer.hang_up()

    async def _forget_chat(self) -> None:
        """Before a table turns public: what was said was meant for those who had been invited."""
        await self.runtime.store.write(people.forget_chat, self.lease.code)
        self.audience.forget_chat()

    async def _commit(self, events: Sequence[ev.Event]) -> Change:
        runtime, change = self.runtime, Change(self.state, transitions(self.state, events))
        asked_at = runtime.clock.time()
        try:
            await runtime.store.append(log.Append(self.lease, self.seq, *change))
        except LeaseLostError:
            self.retire()
            raise
        except StoreError:
            if not self.in_doubt:
                self.in_doubt = True
                self.set_timers()
                self.publish(notice(Kind.WARNING, "saving-stopped"))
            raise
        now = runtime.clock.time()
        runtime.meters.strain.note(now - asked_at, now)
        self._advance(change, now)
        return change

    def _advance(self, change: Change, now: float) -> None:
        if change.transitions:
            event, self.state = change.transitions[-1]
            self.seq += len(change.transitions)
            self.runtime.events_committed += len(change.transitions)
            if not isinstance(event, _SIDE_EVENTS):
                self._moved_on_at = now

    async def _catch_up(self) -> None:
        if not self.in_doubt:
            return
        if missed := await self.runtime.store.read(stored_events.read, self.lease.code, self.seq):
            change = Change(self.state, transitions(self.state, missed))
            self._advance(change, self.runtime.clock.time())
            self._tell(change)
        await self._commit([])
        self.in_doubt = False
        self.set_timers()
        self.publish(notice(Kind.TABLE, "saving-resumed"))

    def _tell(self, change: Change, reply_to: ReplyTo | None = None) -> None:
        room_changed = change.before.room is not self.state.room
        if room_changed:
            self.audience.see_off(change.transitions, reply_to)
        self.set_timers()
        self.audience.publish(self.seq, self._builder().news(change), reply_to=reply_to)
        if room_changed and change.before.room.seats is not self.state.room.seats:
            self._prepare_bots()
        if change.before.in_game and not self.state.in_game:
            if self.state.room.options.rated:
                self.runtime.spawn(self._tell_ratings(self.state.room))
            if own_bot := self.runtime.config.own_bot:
                own_bot.end(self.game_id)
        if self.state.room.policy.match and _rounds(change.before) < _rounds(self.state):
            self.runtime.spawn(self._tell_if_late())

    async def _tell_if_late(self) -> None:
        with suppress(StoreError):
            entry = await self.runtime.store.read(entries.at_table, self.lease.code)
            if entry and entry.ranked and entry.in_time < len(entry.scores):
                self.publish(notice(Kind.WARNING, "deal-too-late"))

    async def _tell_ratings(self, room: Room) -> None:
        with suppress(StoreError):
            moved = await self.runtime.store.read(ratings.moved_by, self.lease.code, room.games)
            for player, steps in moved.items():
                theirs = [client for client in self.audience.clients if client.player == player]
                self.publish(partial(rating_news, [step.rating for step in steps]), to=theirs)

    def _prepare_bots(self) -> None:
        """Gets the search ready for bots that need it, and says once if it will be slow."""
        runtime, seats = self.runtime, self.state.room.seats
        levels = {runtime.config.level_for(seat.level) for seat in seats if seat.stand_in or seat.level}
        if not levels.isdisjoint(SEARCHING):
            prepare()
            if not runtime.said_unaccelerated and not is_accelerated():
                runtime.said_unaccelerated = True
                self.publish(notice(Kind.TABLE, "bots-unaccelerated"))

    def _missing_bots(self, voice: Voice) -> list[Line]:
        config, seated = self.runtime.config, dict.fromkeys(seat.level for seat in self.state.room.seats)
        return [
            Line(Kind.WARNING, voice("own-bot-missing", name=level, level=level_name(voice, config.level)))
            for level in seated
            if level and level not in config.levels
        ]

    def _builder(self) -> UpdateBuilder:
        room = self.state.room
        roster, seconds = self.audience.roster(room.seats), self._timers.seconds_left
        return UpdateBuilder(self.lease.code, self.state, roster, seconds, guide if room.policy.lesson else None)

    def _context(self) -> Context:
        waited = self.runtime.clock.time() - self._moved_on_at
        return self.runtime.context(self.audience.present, waited, self.audience.given_names)

    def _check_room_to_watch(self, player: str, arrival: Sequence[ev.Event]) -> None:
        room, limit = self.state.room, self.runtime.config.limits.spectators
        watching = set(self.audience.present) - set(room.people)
        if not arrival and player not in (*room.members, *watching) and len(watching) >= limit:
            raise LimitError("too-many-spectators", limit=limit)


def _rounds(state: TableState) -> int:
    return len(state.game.results) if state.game else 0
