"""A real Orca on a private desktop. Keys go through X, as a player's do: Playwright's would bypass the reader."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

_LAUNCHERS = ("/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi2-core/at-spi-bus-launcher")
_PROGRAMS = ("orca", "Xvfb", "dbus-daemon", "dbus-send", "openbox", "speech-dispatcher", "xdotool")
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*|None)?$", re.MULTILINE)
_FILES = {
    ".libao": "default_driver=null\n",
    ".config/speech-dispatcher/speechd.conf": (
        'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
    ),
    ".local/share/orca/orca-customizations.py": (
        "import orca.debug\nif orca.debug.debugFile:\n    orca.debug.debugFile.reconfigure(line_buffering=True)\n"
    ),
}
PATIENCE = 60


def missing():
    """Why Orca cannot run here, or None."""
    absent = [name for name in _PROGRAMS if not shutil.which(name)]
    if not any(map(shutil.which, _LAUNCHERS)):
        absent.append("at-spi-bus-launcher")
    return f"needs {', '.join(absent)}: see docs/accessibility.md" if absent else None


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return result


class Orca:
    def __init__(self, environment, log):
        self.environment = environment
        self._log = log
        self._start = 0

    def log(self):
        with self._log.open("rb") as file:
            file.seek(self._start)
            return file.read().decode(errors="replace")

    def speech(self):
        """All that was said since ``forget``, one utterance to a line."""
        return "\n".join(" ".join(text.split()) for text in _SPEECH.findall(self.log()))

    def forget(self):
        self._start = self._log.stat().st_size

    def hears(self, text, times=1):
        wait_until(lambda: self.speech().count(text) >= times, lambda: f"{text!r} ×{times} not in:\n{self.speech()}")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, timeout=PATIENCE)

    def press(self, key, expecting):
        """Presses a key, and waits for something new to be said."""
        before = self.speech().count(expecting)
        modifier, _, key = key.rpartition("+")
        # xdotool's own chords let go of the modifier first, and Orca takes the letter's release for one of its keys.
        self.xdotool(*(("keydown", modifier, "key", key, "keyup", modifier) if modifier else ("key", key)))
        self.hears(expecting, before + 1)


def _stop(process):
    family = []
    with suppress(psutil.NoSuchProcess):
        family = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    process.communicate()
    for child in family:
        with suppress(psutil.NoSuchProcess):
            child.kill()


@contextmanager
def desktop():
    with ExitStack() as stack:
        # Not under pytest's folder, whose path is too long for a socket's.
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="orca", ignore_cleanup_errors=True)))
        for name, text in _FILES.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        environment = {
            # Without the project's Python, which lacks Orca's modules.
            "PATH": os.defpath,
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "ACCESSIBILITY_ENABLED": "1",
            "GSETTINGS_BACKEND": "memory",
        }

        def start(program, *arguments, answers=False):
            output = subprocess.PIPE if answers else subprocess.DEVNULL
            command = [shutil.which(program), *arguments]
            process = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.DEVNULL, text=True)
            stack.callback(_stop, process)
            return process.stdout.readline().strip() if answers else None

        def bus_is_up():
            names = ["--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"]
            return b"org.a11y.Bus" in subprocess.check_output(["dbus-send", "--print-reply", *names], env=environment)

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset", answers=True)
        environment["DISPLAY"] = f":{screen}"
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address", answers=True)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        start("openbox")
        start(next(filter(shutil.which, _LAUNCHERS)), "--launch-immediately")
        start("speech-dispatcher", "-s", "-t", "0")
        wait_until(bus_is_up, lambda: "no accessibility bus")
        wait_until((home / "speech-dispatcher" / "speechd.sock").exists, lambda: "no speech server")
        log = home / "orca.log"
        log.touch()
        start("orca", "--debug-file", str(log), "--disable", "braille")
        orca = Orca(environment, log)
        orca.hears("Screen reader on")
        yield orca
