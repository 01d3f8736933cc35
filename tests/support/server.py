"""A real ``barbu serve`` on loopback, in a process of its own, which a test may kill, freeze and start again."""

import re
import signal
import subprocess
import tempfile
from pathlib import Path

from tests.support.terminal import BARBU, environment


class Server:
    """``with Server(folder, "--pace", 0) as server:``. It keeps its port over restarts."""

    program = BARBU

    def __init__(self, data, *flags, **variables):
        self.data, self.port, self.process = Path(data), 0, None
        self._flags, self._variables = flags, variables
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has written to standard error."""
        self._log.seek(0)
        return self._log.read()

    def start(self):
        """Returns once it accepts connections."""
        command = [*self.program, "serve", "--port", self.port, "--data", self.data, *self._flags]
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=environment(**self._variables),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        with self.process.stdout as output:
            listening = re.search(r"http://127\.0\.0\.1:(\d+)", output.readline())
        assert listening, f"The server did not start:\n{self.log}"
        self.port = int(listening[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.terminate()
        return self.process.wait(30)

    def restart(self):
        self.kill()
        self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        log = self.log
        self._log.close()
        assert "Traceback" not in log, log
