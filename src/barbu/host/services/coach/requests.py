"""Answers one connection's requests to the coach. Slow answers come from tasks, so that its other requests go on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from barbu.coach import lessons, practice, replies, study
from barbu.coach.study import Study
from barbu.host.client import Client
from barbu.host.host import Host
from barbu.host.limits import Bucket, LimitError, Rate
from barbu.host.services import lobby
from barbu.host.services.coach.work import Work
from barbu.host.tables.audience import ReplyTo
from barbu.host.tables.live_table import LiveTable
from barbu.links import normalized
from barbu.narration.errors import explain
from barbu.narration.voice import Voice
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.options import OptionChanges, Options, changed
from barbu.protocol.replies import Done, File, MyGames, Refused, ServerMessage
from barbu.records import Record, read_record, write_record
from barbu.records.reading import check_size
from barbu.records.score_sheet import score_sheet
from barbu.rules import BarbuError, InputError
from barbu.store.results import players_of, results_of
from barbu.table import events as ev
from barbu.table.context import TableError

_GAMES_READ = Rate(40, 1)
"""Each reads or checks a whole game."""
_GAMES_IN_A_PAGE = 50
_MOST_WAITING = 64
_LESSON_LEVEL = "casual"

logger = logging.getLogger(__name__)

TableOpener = Callable[[ReplyTo, Sequence[ev.Event]], Awaitable[None]]


class Coach:
    def __init__(self, host: Host, open_table: TableOpener) -> None:
        self._host, self._open_table = host, open_table
        self._work = Work(host)
        self._reads = Bucket(_GAMES_READ, host.clock.time())
        self._file: bytearray | None = None
        self._record: Record | None = None
        self._study: Study | None = None
        self._waiting: dict[asyncio.Task[None], ReplyTo | None] = {}
        """With the reply_to, where `cancel-review` applies."""

    async def answer(self, reply_to: ReplyTo, request: req.CoachRequest) -> None:
        client = reply_to.client
        match request:
            case req.SendRecord():
                self._receive(request)
                _tell(reply_to, Done())
            case req.OpenReview():
                opened = await self._open_review(client, request)
                _tell(reply_to, replies.outline(client.voice, opened))
            case req.ReviewRound():
                self._later(
                    reply_to, partial(self._review_round, client, self._opened(), request.round), is_review=True
                )
            case req.ReviewGame():
                self._later(reply_to, partial(self._review_game, client, self._opened()), is_review=True)
            case req.CancelReview():
                await self._cancel_review()
                _tell(reply_to, Done())
            case req.PlayAgain():
                exercise = practice.again(self._opened(), request.round, request.trick)
                await self._practise(reply_to, exercise, request.level or self._host.config.level, request.pace)
            case req.StartLesson():
                await self._practise(
                    reply_to, lessons.lesson(request.lesson), _LESSON_LEVEL, request.pace, request.lesson
                )
            case req.GetMyGames():
                _tell(reply_to, await self._my_games(client, request.skip))
            case req.Download():
                _tell(reply_to, await self._download(client, request))
            case _:
                assert_never(request)

    async def hint(self, reply_to: ReplyTo, table: LiveTable, request: cmd.Hint) -> None:
        # The table decides whether a hint is allowed, and notes that it was given; the answer comes from here.
        await table.submit(ReplyTo(reply_to.client, None), request)
        seen = table.state.view(reply_to.client.player)
        if seen.step != request.step or (view := seen.game) is None:
            raise TableError("stale-move")

        async def advice() -> ServerMessage:
            hint = await self._work.hint(view)
            return replies.advice(reply_to.client.voice, hint, request.step, view.players)

        self._later(reply_to, advice)

    def stop(self) -> None:
        for task in self._waiting:
            task.cancel()
        self._work.stop_judging()

    def _receive(self, piece: req.SendRecord) -> None:
        file, self._file, self._record = self._file if piece.offset else bytearray(), None, None
        if file is None or piece.offset != len(file):
            raise InputError("record-piece")
        check_size(len(file) + len(piece.data))
        file += piece.data
        self._file = file

    async def _open_review(self, client: Client, request: req.OpenReview) -> Study:
        self._meter()
        await self._cancel_review()
        self._study = None
        if request.code is None:
            opened = await self._study_record(client.name, request.seat)
        else:
            store = self._host.store
            opened = await store.read(lobby.own_study, client.player, request.code, request.game, request.seat)
        self._work.keep_only(opened.rounds)
        self._study = opened
        return opened

    async def _study_record(self, name: str, seat: int | None) -> Study:
        if (file := self._file) is not None:
            self._file = None
            self._record = await asyncio.to_thread(read_record, bytes(file))
        if self._record is None:
            raise InputError("no-record-sent")
        if seat is None:
            names = [each.casefold() for each in self._record.players]
            seat = names.index(name.casefold()) if name.casefold() in names else 0
        return await asyncio.to_thread(study.of_record, self._record, seat)

    async def _review_round(self, client: Client, opened: Study, number: int) -> ServerMessage:
        verdicts = await self._work.verdicts(opened.round(number))
        return replies.round_review(client.voice, opened, number, verdicts)

    async def _review_game(self, client: Client, opened: Study) -> ServerMessage:
        verdicts = []
        for studied in opened.rounds:
            verdicts.append(await self._work.verdicts(studied))
            client.tell(replies.progress(client.voice, len(verdicts), len(opened.rounds)))
        return replies.game_review(client.voice, opened, verdicts)

    async def _cancel_review(self) -> None:
        cancelled = [
            reply_to for task, reply_to in self._waiting.items() if reply_to and not task.cancelling() and task.cancel()
        ]
        self._work.stop_judging()
        for reply_to in cancelled:
            _tell(reply_to, _refusal(reply_to.client.voice, BarbuError("review-cancelled")))

    async def _practise(
        self, reply_to: ReplyTo, exercise: practice.Exercise, level: str, pace: float | None, lesson: int | None = None
    ) -> None:
        config, game = self._host.config, exercise.dealt
        options = Options(contracts=len(game.lists[0]), slam=game.slam, pace=config.options.pace)
        if pace is not None:
            options = changed(options, OptionChanges(pace=pace))
        opened = ev.Opened(reply_to.client.player, options, config.seed, practice=True, lesson=lesson)
        await self._open_table(reply_to, await asyncio.to_thread(practice.table_events, opened, exercise, level))
        self._host.bot_pool.prepare()

    async def _my_games(self, client: Client, skip: int) -> MyGames:
        self._meter()
        results = await self._host.store.read(results_of, client.player)
        listed = results[skip : skip + _GAMES_IN_A_PAGE]
        names = await self._host.store.read(players_of, listed)
        return await asyncio.to_thread(replies.my_games, client.voice, results, zip(listed, names, strict=True))

    async def _download(self, client: Client, request: req.Download) -> File:
        self._meter()
        game, record = await self._host.store.read(lobby.own_game, client.player, request.code, request.game)
        text = write_record(record) if request.format == "json" else score_sheet(client.voice, record)
        return File(f"barbu-{normalized(request.code)}-{game.number}.{request.format}", text)

    def _opened(self) -> Study:
        if self._study is None:
            raise InputError("no-review-open")
        return self._study

    def _meter(self) -> None:
        if not self._reads.take(self._host.clock.time()):
            raise LimitError("too-fast")

    def _later(
        self, reply_to: ReplyTo, work: Callable[[], Awaitable[ServerMessage]], *, is_review: bool = False
    ) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            raise LimitError("too-fast")

        async def answer() -> None:
            try:
                reply = await work()
            except BarbuError as error:
                reply = _refusal(reply_to.client.voice, error)
            except Exception as error:
                # Only the type: a message might quote a hand.
                logger.error("The coach failed: %s", type(error).__name__)
                reply = _refusal(reply_to.client.voice, BarbuError("internal"))
            self._waiting[task] = None
            _tell(reply_to, reply)

        task = self._host.spawn(answer())
        self._waiting[task] = reply_to if is_review else None
        task.add_done_callback(self._waiting.pop)


def _refusal(voice: Voice, error: BarbuError) -> Refused:
    return Refused(error.code, explain(voice, error))


def _tell(reply_to: ReplyTo, reply: ServerMessage) -> None:
    reply_to.client.tell(replace(reply, re=reply_to.id))
