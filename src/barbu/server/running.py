"""Starts a server, and stops it so that its tables pass to other nodes at once."""

import asyncio
import ipaddress
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, NamedTuple

from aiohttp import web
from yarl import URL

from barbu.host.host import Host
from barbu.rules import BarbuError
from barbu.server.cluster.relay import Relays
from barbu.server.http.app import create_app
from barbu.server.http.guards import Guards
from barbu.server.http.sockets import Sockets
from barbu.server.logs import report_unless_reset
from barbu.server.maintenance import Maintenance
from barbu.server.settings import Settings
from barbu.server.tuning.acceptor import Acceptor
from barbu.server.tuning.collector import collect_garbage
from barbu.store.engine import database_url
from barbu.store.store import Store

_BACKLOG = 4096
# A commit takes the interpreter's lock four times, and by default waits 5 ms for it each time that the loop is busy.
_SWITCH_SECONDS = 0.0005

logger = logging.getLogger(__name__)


class Server(NamedTuple):
    port: int
    url: str
    """Where this machine reaches it."""
    host: Host
    sockets: Sockets
    maintenance: Maintenance


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Server]:
    """Raises ``BarbuError`` with the code ``cannot-listen`` if the port is taken."""
    config = settings.host_config()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port))
        metrics_listener = None
        if settings.metrics_port is not None:
            metrics_listener = stack.enter_context(_listen(settings.metrics_host, settings.metrics_port))
        bound, port = listener.getsockname()[:2]
        listeners = [listener, *(stack.enter_context(_listen(each, port)) for each in set(settings.lan) - {bound})]
        everywhere = ipaddress.ip_address(bound).is_unspecified
        url = str(URL.build(scheme="http", host="127.0.0.1" if everywhere else bound, port=port))
        # A private server is no node of a cluster: another process must not send it people.
        own_name = f"http://{socket.gethostname()}:{port}" if everywhere else url
        address = None if settings.private else (settings.node_url or own_name).rstrip("/")
        database = database_url(settings.data, settings.database)
        host = Host(await Store.open(database, address=address, data=settings.data), config)
        guards, relays = Guards(settings), Relays()
        sockets = Sockets(host, guards, relays)
        maintenance = Maintenance(host, sockets, relays, keep_days=0 if settings.private else settings.keep_days)
        try:
            await maintenance.start()
            host.spawn(collect_garbage(sockets.sessions))
            await _offer(
                stack,
                create_app(settings, host, guards, sockets, lambda: maintenance.database_answers),
                listeners,
                host,
            )
            if metrics_listener:
                from barbu.server.metrics import metrics_app

                await _offer(stack, metrics_app(host, sockets, relays, maintenance), [metrics_listener], host)
                logger.info("Metrics are on port %d", metrics_listener.getsockname()[1])
            logger.info("Node %s has started at %s", host.store.node.id, address)
            yield Server(port, url, host, sockets, maintenance)
        finally:
            logger.info("Stopping, with %d tables to hand over", len(host.tables))
            await host.stop()
            sockets.hang_up()
            await relays.close()


async def until_stopped() -> None:
    """Returns on SIGTERM or Ctrl+C. On Windows, Ctrl+C cancels it instead."""
    stopped = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    await stopped.wait()


def run(main: Coroutine[Any, Any, None]) -> None:
    """Runs a server's main coroutine on the fastest event loop there is, with as many sockets as the system allows."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    factory = None
    if sys.platform != "win32":
        import resource

        import uvloop

        factory = uvloop.new_event_loop
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=factory) as runner:
        runner.get_loop().set_exception_handler(report_unless_reset)
        runner.run(main)


async def _offer(stack: AsyncExitStack, app: web.Application, listeners: list[socket.socket], host: Host) -> None:
    # An access log would hold table codes and players' addresses.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    assert runner.server
    for listener in listeners:
        listener.listen(_BACKLOG)
        keeper = asyncio.create_task(Acceptor(listener, runner.server, host.admits_now).keep())
        stack.push_async_callback(_cancel, keeper)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _listen(host: str, port: int) -> socket.socket:
    ipv6 = ":" in host
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BarbuError("cannot-listen", host=host, port=str(port), cause=cause) from None
