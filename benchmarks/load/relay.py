"""The yardstick: a durable server that knows no game. One frame in, one row committed, four frames out.

It has every economy of Barbu's: the event loop, the socket options, the writing of frames, the spacing of commits, one
statement for each batch, and no collection of garbage. It answers just enough to let the same clients drive it.
"""

import asyncio
import gc
import json
import socket
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aiohttp import web

from barbu.server.http.peer import Outbox, SocketPeer
from barbu.server.http.sockets import HEARTBEAT_SECONDS
from barbu.server.running import run
from barbu.store.writer import Writer

_TURN = b'{"type":"update","view":{"turn":{"phase":"playing","step":%d,"legal":["2C"]}}}'
_INSERT = "INSERT INTO moves SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)"


class Rows:
    def __init__(self, database: Path) -> None:
        self._connection = sqlite3.connect(database, isolation_level=None, check_same_thread=False)
        self._connection.execute("PRAGMA journal_mode=WAL")
        self._connection.execute("PRAGMA synchronous=FULL")
        self._connection.execute("CREATE TABLE moves (code, seq, body, PRIMARY KEY (code, seq)) WITHOUT ROWID")

    def commit(self, batch: Sequence[object]) -> list[None]:
        self._connection.execute(_INSERT, [json.dumps(batch)])
        return [None] * len(batch)


class Relay:
    def __init__(self, rows: Any) -> None:
        self._tables: dict[str, list[SocketPeer]] = defaultdict(list)
        self._steps: dict[str, int] = defaultdict(lambda: 1)
        self._writer, self._outbox = Writer(rows), Outbox()

    async def converse(self, request: web.Request) -> web.WebSocketResponse:
        seat = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, compress=False, decode_text=False)
        await seat.prepare(request)
        self._tables[request.query["table"]].append(peer := SocketPeer(seat, request.transport, self._outbox))
        await seat.receive()
        await seat.receive()
        peer.send(_TURN % 1)
        await asyncio.create_task(self._pass_on(seat, request.query["table"]))
        return seat

    async def _pass_on(self, seat: web.WebSocketResponse, table: str) -> None:
        async for message in seat:
            step = self._steps[table] = self._steps[table] + 1
            await self._writer.submit((table, step, message.data.decode()))
            frame = _TURN % step
            for peer in self._tables[table]:
                peer.send(frame)


async def main(folder: Path) -> None:
    app = web.Application()
    app.router.add_get("/ws", Relay(Rows(folder / "relay.sqlite3")).converse)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener, backlog=4096).start()
    gc.disable()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    run(main(Path(sys.argv[1])))
