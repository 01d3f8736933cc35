import asyncio
import logging
import re
import signal
import socket
import sys

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from barbu.rules import BarbuError
from barbu.server.logs import DiscreetFormatter, NoiseFilter
from tests.support.clients import Player, sit_down
from tests.support.cluster import eventually
from tests.support.server import Server
from tests.support.terminal import spawn


async def scrape_once_probed(http, port):
    """A fast machine plays a whole round before the loop's delay is first sampled."""
    async with asyncio.timeout(30):
        while True:
            text = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
            if re.search(r"barbu_loop_delay_seconds_count [1-9]", text):
                return text
            await asyncio.sleep(0.05)


async def test_variables_set_up_a_server_whose_metrics_are_apart_and_whose_log_is_discreet(tmp_path):
    variables = {"BARBU_METRICS_PORT": "0", "BARBU_PUBLIC_URL": "https://barbu.example.org/", "BARBU_MAX_TABLES": "1"}
    with Server(tmp_path, "--max-tables", 7, **variables) as server:
        port = (await eventually(lambda: re.search(r"Metrics are on port (\d+)", server.log)))[1]
        async with aiohttp.ClientSession() as http, Player(server.url, "Zuleica") as player:
            assert player.frames[0]["share_url"] == "https://barbu.example.org"
            await sit_down(player, bots=2)
            await player.play(until=lambda: len(player.view["sheet"]) == 1)
            assert (await http.get(f"{server.url}/metrics")).status == 404
            text = await scrape_once_probed(http, port)
            with socket.create_connection(("127.0.0.1", server.port)) as stranger:
                stranger.sendall(f"NONSENSE {player.token}\r\n\r\n".encode())
                await asyncio.to_thread(stranger.recv, 1)
        # Windows has no SIGTERM: there, stopping a process kills it.
        assert server.stop() == 0 or sys.platform == "win32"
        log = server.log

    figures = {
        sample.name: sample.value for family in text_string_to_metric_families(text) for sample in family.samples
    }
    expected = {"tables": 1, "tables_limit": 7, "connections": 1, "nodes": 1, "database_up": 1, "tables_waiting": 0}
    assert {name: figures[f"barbu_{name}"] for name in expected} == expected
    assert figures["barbu_events_total"] == player.seq - 2
    assert 0 < figures["barbu_commit_seconds_count"] < player.seq / 10
    assert "has started" in log
    for secret in (player.token, player.code, player.id, "Zuleica"):
        assert secret not in log + text


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--public-url", "barbu.example.org"], 2, "--public-url must be an address"),
        (["--trusted-proxies", "10.0.0.1,nginx"], 2, "“nginx” is neither"),
        (["--keep-days", -1], 2, "--keep-days"),
        (["--database", "mysql://here/games"], 2, "sqlite:///FILE or postgresql://"),
    ],
)
def test_a_bad_setting_is_named(barbu, tmp_path, flags, status, message, monkeypatch):
    monkeypatch.setattr("barbu.cli.serve.log_to_stderr", lambda: None)
    monkeypatch.setattr("barbu.cli.serve.run", asyncio.run)
    actual, _, errors = barbu("serve", "--port", 0, "--data", tmp_path, *flags)
    assert (actual, message in errors) == (status, True), errors


def record(message, level=logging.ERROR, error=None, at=0):
    exc_info = error and (type(error), error, error.__traceback__)
    return logging.makeLogRecord(
        {"name": "barbu", "msg": message, "levelno": level, "exc_info": exc_info, "created": at}
    )


def test_an_exception_is_logged_by_its_type_and_place_alone():
    hand = "QS KH 2C"

    def deal():
        try:
            raise KeyError(hand)
        except KeyError as error:
            raise BarbuError("card-not-held", hand=hand) from error

    with pytest.raises(BarbuError) as caught:
        deal()
    text = DiscreetFormatter().format(record(f"A task failed\nfuture: {hand}", error=caught.value))
    assert re.fullmatch(r"A task failed\nTraceback.*in deal.*KeyError\n.*BarbuError: card-not-held", text, re.DOTALL)
    assert hand not in text


def test_a_failed_request_is_logged_without_its_address():
    failure = logging.makeLogRecord({"name": "aiohttp.server", "msg": "Error from %s", "args": ("203.0.113.9",)})
    assert DiscreetFormatter().format(failure) == "Error from …"


def test_a_repeated_warning_is_logged_now_and_then():
    noise = NoiseFilter()
    assert [at for at in range(25) if noise.filter(record("A read failed", logging.WARNING, at=at))] == [0, 10, 20]
    assert noise.filter(record("A write failed", logging.WARNING, at=24))


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGTERM")
async def test_a_server_in_an_interpreter_of_its_own_seats_a_player_and_ends_cleanly(tmp_path):
    """The other tests' servers are forked, and so skip the interpreter's start and end."""
    with spawn("serve", "--port", 0, "--data", tmp_path) as server:
        server.expect(r"(http://127\.0\.0\.1:\d+)\D")
        async with Player(server.match[1]) as ana:
            await sit_down(ana, bots=2, level="strong")
            await ana.play(lambda: ana.view["sheet"])
        server.kill(signal.SIGTERM)
        assert ("Traceback" in server.read(), server.wait()) == (False, 0)
