"""A real PostgreSQL of the tests' own, on loopback, which they may stop, crash and start again."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.disks import filled, mount, unmount


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _programs():
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name), reverse=True)
    return next((folder for folder in [*on_path, *debian] if (folder / "postgres").exists()), None)


def why_unavailable():
    if os.name != "posix" or _programs() is None:
        return "no PostgreSQL server is installed (initdb is neither on the PATH nor in /usr/lib/postgresql)"
    return None if find_spec("psycopg") else "psycopg is not installed (it comes with the extra `postgres`)"


class Postgres:
    """``with Postgres() as postgres:``. Barbu's role owns its database, and has no other privilege."""

    def __init__(self, *, small_disk=False):
        self._small_disk = small_disk
        self.port, self.password, self.process = free_port(), secrets.token_hex(12), None
        self._numbers = itertools.count()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="barbu-postgres-"))
        self._as_user = {"cwd": self._folder}
        self._disk = self._folder / "disk"
        self._disk.mkdir()
        if self._small_disk:
            mount(self._disk, "512m")
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            for folder in (self._folder, self._disk):
                shutil.chown(folder, "nobody")
            self._as_user["user"] = "nobody"
        flags = "-D disk/data -U admin -E UTF8 --no-locale --no-sync --auth-local trust --auth-host scram-sha-256"
        try:
            subprocess.run([_programs() / "initdb", *flags.split()], check=True, capture_output=True, **self._as_user)
            self.start()
            self.execute(f"CREATE ROLE barbu LOGIN PASSWORD '{self.password}'")
            self.execute("CREATE DATABASE barbu OWNER barbu")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        if self._small_disk:
            unmount(self._disk)
        shutil.rmtree(self._folder)

    def new_database(self):
        """The URL of an empty one. After the first it is really a schema, which is far quicker to make and delete."""
        url = f"postgresql://barbu:{self.password}@127.0.0.1:{self.port}/barbu"
        if number := next(self._numbers):
            self.execute(f"CREATE SCHEMA test{number} AUTHORIZATION barbu", "barbu")
            url += f"?options=-csearch_path%3Dtest{number}"
        return url

    def start(self):
        """Unless it is running. Returns once it answers."""
        import psycopg

        command = [_programs() / "postgres", "-D", "disk/data", "-h", "127.0.0.1", "-p", str(self.port)]
        command, is_new = [*command, "-k", self._folder], False
        while True:
            if self.process is None or self.process.poll() is not None:
                assert not is_new, f"PostgreSQL did not start:\n{self.log}"
                with (self._folder / "log").open("a") as log:
                    self.process, is_new = subprocess.Popen(command, stdout=log, stderr=log, **self._as_user), True
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def disk_full(self):
        assert self._small_disk
        return filled(self._disk)

    def stop(self, *, crash=False):
        """After a crash, it must recover from its journal."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait()
            self.process = None

    def cut_connections(self):
        self.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'barbu'")

    def execute(self, statement, database="postgres"):
        import psycopg

        place = {"host": str(self._folder), "port": self.port, "user": "admin", "dbname": database}
        with psycopg.connect(**place, autocommit=True) as connection:
            connection.execute(statement)


@pytest.fixture(scope="session")
def postgres():
    if reason := why_unavailable():
        pytest.skip(reason)
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'barbu.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()
