"""A real ``barbu serve`` on loopback, in a process of its own, which a test may kill, freeze and start again."""

import multiprocessing
import os
import re
import signal
import sys
import tempfile
import threading
import time
from pathlib import Path

from barbu.cli import main
from tests.support.terminal import environment

# A new interpreter takes two seconds to serve its first page, and the tests start a hundred servers.
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
multiprocessing.set_forkserver_preload(["tests.support.preloaded"])
# Starting a process reads the exit status of all others, which only one thread may do.
_REAPING = threading.Lock()


def _serve(arguments, variables, folder):
    os.environ.clear()
    os.environ.update(variables)
    for number, name in ((1, "output"), (2, "log")):
        with (folder / name).open("ab") as file:
            os.dup2(file.fileno(), number)
    sys.argv = ["barbu", "serve", *arguments]
    main()


class Server:
    """``with Server(folder, "--pace", 0) as server:``. It keeps its port over restarts."""

    def __init__(self, data, *flags, **variables):
        self.data, self.port, self.process = Path(data), 0, None
        self._flags, self._variables = flags, variables
        self._files = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has written to standard error."""
        return Path(self._files.name, "log").read_text("utf-8", "replace")

    def start(self):
        """Returns once it accepts connections."""
        output = Path(self._files.name, "output")
        output.write_bytes(b"")
        arguments = [str(each) for each in ("--port", self.port, "--data", self.data, *self._flags)]
        self.process = _PROCESSES.Process(
            target=_serve, args=(arguments, environment(**self._variables), output.parent), daemon=True
        )
        with _REAPING:
            self.process.start()
        while not (listening := re.search(rb"http://127\.0\.0\.1:(\d+)\D", output.read_bytes())):
            assert self._wait(0) is None, f"The server did not start:\n{self.log}"
            time.sleep(0.02)
        self.port = int(listening[1])
        return self

    def kill(self):
        self.process.kill()
        self._wait(30)

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.terminate()
        return self._wait(30)

    def _wait(self, seconds):
        with _REAPING:
            self.process.join(seconds)
            return self.process.exitcode

    def restart(self):
        self.kill()
        self.start()

    def freeze(self):
        os.kill(self.process.pid, signal.SIGSTOP)

    def thaw(self):
        os.kill(self.process.pid, signal.SIGCONT)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        log = self.log
        self._files.cleanup()
        assert "Traceback" not in log, log
