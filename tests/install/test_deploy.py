"""The files in ``deploy``, run under a folder that stands for the root.

Neither systemd nor Docker can run here, so their files are read by the tests, which run the commands in them. Only
what would change this machine is replaced: installing packages, making users, ``systemctl``, and the call to port 443.
"""

import json
import os
import re
import shlex
import shutil
import socket
import sqlite3
import ssl
import subprocess
from configparser import ConfigParser
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Thread

import aiohttp
import pytest
from sqlalchemy import make_url

from tests.support.clients import Player, SocketLine, play_together, sit_down
from tests.support.cluster import DEPLOY, eventually
from tests.support.community import sign_up
from tests.support.installing import ROOT, UV
from tests.support.postgres import free_port
from tests.support.terminal import environment

yaml = pytest.importorskip("yaml")

NAME = "barbu.localhost"
_STAND_INS = {
    "id": '[ "$1" = -u ] && echo 0',
    "useradd": 'echo "useradd $*" >>"$CALLS"',
    "systemctl": 'echo "systemctl $*" >>"$CALLS"; [ "$1" != list-units ] || echo $RUNNING; [ "$1" != "$FAILS" ]',
    "curl": '[ "$FAILS" != curl ]',
    "runuser": 'shift 3; [ -n "$RUNNING" ] || exec "$@"',
    "dpkg": '[ -z "$RUNNING" ] || echo "??5?????? c /etc/caddy/Caddyfile"',
    "pip": "",
    "uv": f'exec {UV} "$@"',
}

needs_debian = pytest.mark.skipif(
    not all(map(shutil.which, ["caddy", "curl", "systemd-analyze", "/usr/bin/python3"])),
    reason="needs Debian with Caddy",
)


class Machine:
    def __init__(self, root):
        self.root, self.calls = root, root / "calls"
        for folder in ("bin", "opt", "etc/caddy", "etc/systemd/system", "var/lib", "var/cache"):
            (root / folder).mkdir(parents=True)
        for name, body in _STAND_INS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
            (root / "bin" / name).chmod(0o755)
        path = f"{root / 'bin'}:{os.environ['PATH']}"
        self.variables = environment(PATH=path, CALLS=str(self.calls), RUNNING="", UV_SYSTEM_CERTS="true")

    def here(self, text):
        """With its paths under this root, and nobody's ownership."""
        text = re.sub(r" -[og] barbu\b", "", text)
        return re.sub(r"(?<![\w/.])/(opt|etc|var|data|source)\b", rf"{self.root}/\1", text)

    def install(self, *arguments, **variables):
        script = re.sub(r"(?m)^scripts/apt .*", "", self.here((DEPLOY / "install").read_text()))
        command = ["sh", "-c", script, DEPLOY / "install", *arguments]
        return subprocess.run(command, env=self.variables | variables, capture_output=True, text=True)

    @contextmanager
    def unit(self, port):
        """Starts the installed unit as systemd would, without its sandbox."""
        unit = ConfigParser(interpolation=None)
        unit.read_string(
            self.here((self.root / "etc/systemd/system/barbu@.service").read_text()).replace("%i", str(port))
        )
        service = unit["Service"]
        pairs = [*service["Environment"].split(), *Path(service["EnvironmentFile"]).read_text().split()]
        with running(shlex.split(service["ExecStart"]), dict(pair.split("=", 1) for pair in pairs)) as node:
            # systemd reaps a node as soon as it dies.
            Thread(target=node.wait).start()
            variables = {"PATH": os.environ["PATH"], "MAINPID": str(node.pid)}
            subprocess.run(shlex.split(service["ExecStartPost"]), check=True, env=variables)
            yield

    @contextmanager
    def caddy(self, node, port):
        """With its own local authority, on loopback and on free ports."""
        local = f"{{\n admin off\n local_certs\n skip_install_trust\n default_bind 127.0.0.1\n https_port {port}\n"
        site = (self.root / "etc/caddy/Caddyfile").read_text().replace(":8653", f":{node}")
        (file := self.root / "Caddyfile").write_text(site.replace("\n{\n", f"\n{local} http_port {free_port()}\n", 1))
        command = [shutil.which("caddy"), "run", "--config", file]
        with (self.root / "caddy.log").open("w") as log, running(command, {"HOME": str(self.root)}, stderr=log):
            yield self.root / ".local/share/caddy"

    def complaints_of_systemd(self):
        (unit := self.root / "barbu@8653.service").write_text(self.here((DEPLOY / "barbu.service").read_text()))
        return subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, check=True, text=True).stderr

    def build_image(self):
        """Runs the Dockerfile's steps, and gives the last argument of each kind of step."""
        (source := self.root / "source").mkdir()
        steps = re.findall(r"(?m)^([A-Z]+) (.*)", self.here((DEPLOY / "Dockerfile").read_text().replace("\\\n", "")))
        for step, argument in steps:
            if step == "COPY" and not argument.startswith("--from"):
                *files, target = argument.split()
                subprocess.run(["cp", "-r", *files, source / target], cwd=ROOT, check=True)
            elif step == "RUN":
                subprocess.run(argument, shell=True, cwd=source, env=self.variables, check=True)
        shutil.rmtree(source)
        return dict(steps)


@contextmanager
def running(command, variables, **options):
    with subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Loopback(aiohttp.ThreadedResolver):
    async def resolve(self, host, port=0, family=0):
        return await super().resolve("127.0.0.1", port, family)


def free_node_port():
    """The unit takes four digits, and puts a 1 before them for the metrics."""
    for port in range(8700, 9999):
        with ExitStack() as stack:
            try:
                for each in (port, 10_000 + port):
                    stack.enter_context(socket.create_server(("127.0.0.1", each)))
                return port
            except OSError:
                continue
    raise OSError("No port is free")


@needs_debian
@pytest.mark.parametrize("arguments", [[], [f"https://{NAME}"], ["a/b"], [f"{NAME}\nother"]])
def test_the_installer_takes_only_a_name(tmp_path, arguments):
    done = Machine(tmp_path).install(*arguments)
    assert (done.returncode, "sudo deploy/install" in done.stderr, list((tmp_path / "opt").iterdir())) == (2, True, [])


@needs_debian
def test_a_start_that_fails_ends_at_once_and_the_installer_says_where_to_look(tmp_path):
    machine, upgrading = Machine(tmp_path), {"RUNNING": "barbu@8653.service"}
    done = machine.install(NAME, FAILS="curl", **upgrading)
    assert (done.returncode, "journalctl --unit caddy" in done.stderr, "is at" in done.stdout) == (1, True, False)
    previous = (tmp_path / "opt/barbu").resolve()
    done = machine.install(NAME, FAILS="enable", **upgrading)
    assert (done.returncode, "did not start" in done.stderr, str(previous) in done.stderr) == (1, True, True)

    (data := tmp_path / "var/lib/barbu").mkdir()
    (data / "barbu.sqlite3").write_text("This is no database.")
    with pytest.raises(subprocess.CalledProcessError), machine.unit(free_node_port()):
        pass


@needs_debian
async def test_the_installer_gives_https_and_upgrades_in_mid_game(tmp_path):
    machine, node, port = Machine(tmp_path), free_node_port(), free_port()
    url = f"https://{NAME}:{port}"
    done = machine.install(NAME)
    assert (done.returncode, done.stderr, machine.calls.read_text().split()[-1]) == (0, "", "barbu@8653.service")
    assert machine.complaints_of_systemd() == ""

    def visitor():
        trust = ssl.create_default_context(cafile=store / "pki/authorities/local/root.crt")
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trust, resolver=Loopback(), local_addr=("127.0.0.7", 0))
        )

    async def dial():
        line = SocketLine()
        line.http = visitor()
        try:
            line.socket = await line.http.ws_connect(
                f"{url}/ws", origin=url, headers={"X-Forwarded-For": "203.0.113.9"}
            )
        except aiohttp.ClientError as error:
            await line.close()
            raise ConnectionError from error
        return line

    with machine.caddy(node, port) as store:
        await eventually(lambda: "certificate obtained" in (tmp_path / "caddy.log").read_text())
        async with visitor() as http, AsyncExitStack() as people:
            with machine.unit(node):
                ana, bia = [await people.enter_async_context(Player(dial, name)) for name in ("Ana", "Bia")]
                assert ana.frames[0]["share_url"] == f"https://{NAME}"
                await sit_down(await sign_up(ana), bia, bots=1)
                await play_together([ana, bia], until=lambda player: player.phase == "between")
                paths = {"/": 200, f"/t/{ana.code}": 200, "/internal/ws": 404, "/metrics": 404}
                assert {path: (await http.get(url + path)).status for path in paths} == paths
                with closing(sqlite3.connect(tmp_path / "var/lib/barbu/barbu.sqlite3")) as database:
                    assert database.execute("SELECT DISTINCT address FROM players").fetchall() == [("127.0.0.7",)]

                files = [tmp_path / "etc/barbu.env", tmp_path / "etc/caddy/Caddyfile"]
                edited, before = [file.read_text() + "\n" for file in files], (tmp_path / "opt/barbu").resolve()
                for file, text in zip(files, edited, strict=True):
                    file.write_text(text)
                assert machine.install(NAME, RUNNING="barbu@8654.service").stderr == ""
                assert [file.read_text() for file in files] == edited
                assert (tmp_path / "opt/barbu").resolve() != before
                assert re.findall(r"(stop|enable).* barbu@8654", machine.calls.read_text()) == ["stop", "enable"]
            assert (await http.get(f"{url}/t/{ana.code}")).status in (502, 503)
            with machine.unit(node):
                await play_together([ana, bia])
    assert [secret for secret in (ana.code, "127.0.0.7") if secret in (tmp_path / "caddy.log").read_text()] == []


@needs_debian
async def test_the_images_steps_make_nodes_that_play_together_as_the_compose_file_starts_them(tmp_path, postgres):
    image = Machine(tmp_path).build_image()
    services, database = (
        yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"],
        make_url(postgres.new_database()),
    )
    ports = {name: free_port() for name in ("node1", "node2")}
    async with AsyncExitStack() as stack:
        for name, port in ports.items():
            # A container's name and port become loopback and a free port.
            variables = dict(pair.split("=") for pair in image["ENV"].replace("$PATH", "/usr/bin:/bin").split())
            variables |= services[name]["environment"] | {"BARBU_HOST": "127.0.0.1", "BARBU_PORT": str(port)}
            assert variables["BARBU_DATABASE"] == "postgresql://barbu@database/barbu"
            variables |= {
                "BARBU_DATABASE": database._replace(password=None).render_as_string(),
                "PGPASSWORD": database.password,
            }
            variables |= {"BARBU_PUBLIC_URL": f"https://{NAME}", "HOME": str(tmp_path)}
            command = services[name]["command"].replace(f"{name}:{image['EXPOSE']}", f"127.0.0.1:{port}")
            stack.enter_context(running([*json.loads(image["ENTRYPOINT"]), *command.split()], variables))
            check = partial(
                subprocess.run, image["HEALTHCHECK"].partition("CMD")[2], shell=True, env=variables, capture_output=True
            )
            await eventually(lambda check=check: check().returncode == 0)
        players = [
            await stack.enter_async_context(Player(f"http://127.0.0.1:{port}", name)) for name, port in ports.items()
        ]
        await sit_down(*players, bots=1)
        await play_together(players, until=lambda player: player.phase == "between")
        assert len(players[1].view["sheet"]) == 1
