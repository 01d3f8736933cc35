"""Two real nodes on one database, and the ways in which they can be reached and cut off."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp
import pytest
from sqlalchemy import select

from barbu.store.engine import database_url
from barbu.store.schema import leases, nodes
from barbu.store.upgrade import open_engine
from tests.support.clients import PATIENCE
from tests.support.postgres import free_port
from tests.support.server import Server

DEPLOY = Path(__file__).parents[2] / "deploy"
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))

needs_nginx = pytest.mark.skipif(
    not (sys.platform == "linux" and NGINX and shutil.which("openssl")), reason="needs Linux, nginx and openssl"
)


async def eventually(holds):
    """Asks a function, which may block, until its answer is true; and returns that."""
    async with asyncio.timeout(PATIENCE):
        while not (answer := await asyncio.to_thread(holds)):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer


class Cable:
    """Carries TCP connections to a port on loopback, and can be cut."""

    def __init__(self, to=None):
        self.to, self.port, self.plugged = to, None, True
        self._ends, self._tasks = set(), set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        for end in self._ends:
            end.transport.abort()

    async def _carry(self, reader, writer):
        task, ends = asyncio.current_task(), [writer]
        self._tasks.add(task)
        with suppress(OSError):
            if self.plugged and self.to:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.to)
                ends.append(far_writer)
                self._ends.update(ends)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
        writer.close()
        self._ends.difference_update(ends)
        self._tasks.discard(task)


async def _pipe(reader, writer):
    with suppress(OSError, RuntimeError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


class Cluster(AsyncExitStack):
    """``async with Cluster(folder, database) as cluster:``. The nodes reach each other through ``cables``."""

    def __init__(self, folder, database, *flags):
        super().__init__()
        self.folder, self.database, self.nodes, self.cables = folder, database, [], []
        self._flags = flags

    async def __aenter__(self):
        try:
            await asyncio.gather(self.add_node(), self.add_node())
            self.engine = open_engine(database_url(self.folder, self.database))
            self.callback(self.engine.dispose)
        except BaseException:
            await self.aclose()
            raise
        return self

    async def add_node(self, database=None):
        cable = await self.enter_async_context(Cable())
        flags = ("--node-url", f"http://127.0.0.1:{cable.port}", "--bots", "casual", "--pace", 0, *self._flags)
        node = Server(self.folder, *flags, BARBU_DATABASE=database or self.database)
        await asyncio.to_thread(self.enter_context, node)
        cable.to = node.port
        self.nodes.append(node)
        self.cables.append(cable)
        return node

    def query(self, statement):
        with self.engine.connect() as connection:
            return connection.execution_options(isolation_level="AUTOCOMMIT").execute(statement).all()

    def epochs(self):
        return dict(self.query(select(leases.c.code, leases.c.epoch)))

    def owners(self):
        """The node that holds each table's lease, if any does."""
        by_address = {f"http://127.0.0.1:{c.port}": node for c, node in zip(self.cables, self.nodes, strict=True)}
        held = self.query(select(leases.c.code, nodes.c.address).join(nodes, nodes.c.id == leases.c.node))
        return {code: by_address[address] for code, address in held}


class Nginx:
    """``deploy/nginx.conf`` in front of two nodes, with only its ports and its paths changed."""

    def __init__(self, folder):
        self.port, self.plain_port, self._folder = free_port(), free_port(), folder / "nginx"
        self.url = f"https://127.0.0.1:{self.port}"
        self.flags = ("--public-url", self.url, "--trusted-proxies", "127.0.0.1")
        """What the nodes behind it need."""

    def in_front_of(self, cluster):
        folder = self._folder
        folder.mkdir()
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", "/CN=barbu", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(["openssl", *request.split(), *names], cwd=folder, check=True, capture_output=True)
        self._trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        (folder / "site.conf").write_text(self._site(cluster))
        scratch = "".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "main.conf").write_text(
            "daemon off; master_process off; pid pid; events { worker_connections 4096; }"
            f"http {{ access_log access.log; {scratch} include site.conf; }}"
        )
        process = subprocess.Popen([NGINX, "-p", folder, "-c", "main.conf", "-e", "error.log"])
        cluster.callback(process.wait)
        cluster.callback(process.kill)
        while not _accepts(self.port):
            assert process.poll() is None, (folder / "error.log").read_text()
            time.sleep(0.05)

    def visitor(self, address="127.0.0.1"):
        """An HTTP session that trusts the certificate, from this address of the loopback network."""
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=self._trust, local_addr=(address, 0)))

    @property
    def log(self):
        return "".join(path.read_text() for path in self._folder.glob("*.log"))

    def _site(self, cluster):
        site = re.sub(r" *listen \[::\].*\n", "", (DEPLOY / "nginx.conf").read_text())
        for shipped, ours in {
            "127.0.0.1:8653": f"127.0.0.1:{cluster.nodes[0].port}",
            "127.0.0.1:8654": f"127.0.0.1:{cluster.nodes[1].port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "/var/log/nginx": str(self._folder),
            "/etc/letsencrypt/live/barbu.example.org": str(self._folder),
        }.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        return site


def _accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
