"""Figures for Prometheus. They are read when asked for, so a move pays nothing for them."""

import asyncio
import time
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector

from barbu.host.host import Host
from barbu.server.cluster.relay import Relays
from barbu.server.http.sockets import Sockets
from barbu.server.maintenance import Maintenance

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_PROBE_SECONDS = 0.1


class _Readings(Collector):
    def __init__(self, host: Host, sockets: Sockets, relays: Relays, maintenance: Maintenance) -> None:
        self._host, self._sockets, self._relays, self._upkeep = host, sockets, relays, maintenance

    def collect(self) -> Iterator[Metric]:
        host, bot_pool = self._host, self._host.bot_pool
        gauge, counter = GaugeMetricFamily, CounterMetricFamily
        waiting = sum(table.in_doubt for table in host.tables.values())
        yield gauge("barbu_tables", "Tables in play on this node.", len(host.tables))
        yield gauge("barbu_tables_limit", "Tables at which new ones are refused.", host.config.limits.awake_tables)
        yield gauge("barbu_tables_waiting", "Tables that wait for the database.", waiting)
        yield gauge("barbu_connections", "Sockets, from players and from other nodes.", len(self._sockets.sessions))
        yield gauge("barbu_relayed_connections", "Players passed on to another node.", len(self._relays.live))
        yield gauge("barbu_nodes", "Nodes alive, this one included.", len(self._upkeep.living))
        yield gauge("barbu_database_up", "Whether the database answers.", self._upkeep.database_answers)
        yield counter("barbu_events", "Moves and other events committed.", host.events_committed)
        yield gauge("barbu_bot_backlog", "Bot moves and analyses that wait for a thread.", bot_pool.threads.backlog)
        yield gauge("barbu_bot_effort", "The share of its budget that the latest bot could use.", bot_pool.effort)
        yield SummaryMetricFamily(
            "barbu_bot_budget_share", "Of the moves of search bots.", bot_pool.searches, bot_pool.total_effort
        )
        yield counter(
            "barbu_bot_fallbacks", "Moves made without a search for a late or failed bot.", bot_pool.fallbacks
        )
        in_line = sum(line.waiting for line in bot_pool.lines.values())
        yield gauge("barbu_coach_waiting", "Hints and reviews that wait for their turn.", in_line)


def metrics_app(host: Host, sockets: Sockets, relays: Relays, maintenance: Maintenance) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Readings(host, sockets, relays, maintenance))
    ProcessCollector(registry=registry)

    def histogram(name: str, meaning: str) -> Histogram:
        return Histogram(name, meaning, buckets=_BUCKETS, registry=registry)

    host.store.on_sample = histogram("barbu_commit_seconds", "Time to make a move durable, in a sample.").observe
    host.spawn(_probe_delay(histogram("barbu_loop_delay_seconds", "How late the event loop runs a timer.")))

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    return app


async def _probe_delay(delays: Histogram) -> None:
    while True:
        due = time.monotonic() + _PROBE_SECONDS
        await asyncio.sleep(_PROBE_SECONDS)
        delays.observe(max(time.monotonic() - due, 0))
