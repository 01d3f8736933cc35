"""What the coach keeps for one connection: the file that it sent, its open review, and the answers that it awaits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from barbu.coach.study import Study
from barbu.host.client import ReplyTo
from barbu.host.host import Host
from barbu.host.limits import LimitError
from barbu.host.services.coach.work import Work
from barbu.narration.errors import explain
from barbu.protocol.replies import Refused, ServerMessage
from barbu.protocol.requests import SendRecord
from barbu.records import PlayedGame, read_record
from barbu.records.reading import check_size
from barbu.rules import BarbuError, InputError

_MOST_WAITING = 64

logger = logging.getLogger(__name__)


class CoachState:
    def __init__(self, host: Host) -> None:
        self.work = Work(host)
        self._host = host
        self._file: bytearray | None = None
        self._sent: PlayedGame | None = None
        self._study: Study | None = None
        self._waiting: dict[asyncio.Task[None], ReplyTo | None] = {}
        """With the request, where `cancel-review` applies."""

    @property
    def study(self) -> Study:
        if self._study is None:
            raise InputError("no-review-open")
        return self._study

    def receive(self, piece: SendRecord) -> None:
        file, self._file, self._sent = self._file if piece.offset else bytearray(), None, None
        if file is None or piece.offset != len(file):
            raise InputError("record-piece")
        check_size(len(file) + len(piece.data))
        file += piece.data
        self._file = file

    async def sent_game(self) -> PlayedGame:
        if (file := self._file) is not None:
            self._file = None
            self._sent = await asyncio.to_thread(read_record, bytes(file))
        if self._sent is None:
            raise InputError("no-record-sent")
        return self._sent

    def open_review(self, study: Study) -> None:
        self._study = study

    def close_review(self) -> None:
        self.cancel_review()
        self._study = None

    def cancel_review(self) -> None:
        for task, reply_to in self._waiting.items():
            if reply_to and not task.cancelling() and task.cancel():
                reply_to.send(_refusal(reply_to, BarbuError("review-cancelled")))

    def answer_later(
        self, reply_to: ReplyTo, work: Callable[[], Awaitable[ServerMessage]], *, is_review: bool = False
    ) -> None:
        """From a task, so that the connection's other requests go on meanwhile."""
        if len(self._waiting) >= _MOST_WAITING:
            raise LimitError("too-fast")

        async def answer() -> None:
            try:
                reply = await work()
            except BarbuError as error:
                reply = _refusal(reply_to, error)
            except Exception as error:
                # Only the exception's type is logged, since its message might quote a hand.
                logger.error("The coach failed: %s", type(error).__name__)
                reply = _refusal(reply_to, BarbuError("internal"))
            self._waiting[task] = None
            reply_to.send(reply)

        task = self._host.spawn(answer())
        self._waiting[task] = reply_to if is_review else None
        task.add_done_callback(self._waiting.pop)

    def stop(self) -> None:
        for task in self._waiting:
            task.cancel()


def _refusal(reply_to: ReplyTo, error: BarbuError) -> Refused:
    return Refused(error.code, explain(reply_to.client.voice, error))
