"""The yardstick: the least that a durable server can do for a move. One frame in, one row committed, four frames out.

It has Barbu's event loop, socket options and SQLite settings, and answers just enough to let the same clients drive it.
"""

import asyncio
import gc
import socket
import sqlite3
import sys
import threading
from collections import defaultdict
from pathlib import Path
from queue import SimpleQueue

from aiohttp import WSMsgType, web

from barbu.server.running import run

_TURN = b'{"type":"update","view":{"turn":{"phase":"playing","step":%d,"legal":["2C"]}}}'
_SEATED = b'{"type":"update","view":{"table":{"code":"A"},"turn":{"phase":"setup","step":1}}}'

Row = tuple[str, int, bytes]


class Relay:
    def __init__(self, database: Path) -> None:
        self._tables: dict[str, list[web.WebSocketResponse]] = defaultdict(list)
        self._steps: dict[str, int] = defaultdict(lambda: 1)
        self._queue: SimpleQueue[tuple[Row, asyncio.Future[None]]] = SimpleQueue()
        self._loop = asyncio.get_running_loop()
        threading.Thread(target=self._write, args=[database], daemon=True).start()

    async def converse(self, request: web.Request) -> web.WebSocketResponse:
        seat, table = web.WebSocketResponse(heartbeat=20, compress=False, decode_text=False), request.query["table"]
        await seat.prepare(request)
        self._tables[table].append(seat)
        await seat.receive()
        await seat.receive()
        await seat.send_frame(_SEATED, WSMsgType.TEXT)
        async for message in seat:
            step = self._steps[table] = self._steps[table] + 1
            committed = self._loop.create_future()
            self._queue.put(((table, step, message.data), committed))
            await committed
            for each in self._tables[table]:
                await each.send_frame(_TURN % step, WSMsgType.TEXT)
        return seat

    def _write(self, database: Path) -> None:
        connection = sqlite3.connect(database)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("CREATE TABLE moves (code, seq, body, PRIMARY KEY (code, seq)) WITHOUT ROWID")
        while True:
            batch = [self._queue.get()]
            while not self._queue.empty():
                batch.append(self._queue.get())
            with connection:
                connection.executemany("INSERT INTO moves VALUES (?, ?, ?)", [row for row, _ in batch])
            self._loop.call_soon_threadsafe(_settle, [committed for _, committed in batch])


def _settle(futures: list[asyncio.Future[None]]) -> None:
    for future in futures:
        future.set_result(None)


async def main(folder: Path) -> None:
    app = web.Application()
    app.router.add_get("/ws", Relay(folder / "relay.sqlite3").converse)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener, backlog=4096).start()
    gc.disable()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    run(main(Path(sys.argv[1])))
