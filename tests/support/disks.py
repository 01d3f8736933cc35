"""A small disk in memory, which can really be filled."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

needs_mount = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root on Linux can mount a disk"
)


def mount(folder, size):
    subprocess.run(["mount", "--types", "tmpfs", "--options", f"size={size}", "tmpfs", folder], check=True)


def unmount(folder):
    subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    assert folder.is_mount()
    ballast = folder / "ballast"
    with ballast.open("wb", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(2**20))
    try:
        yield
    finally:
        ballast.unlink()
