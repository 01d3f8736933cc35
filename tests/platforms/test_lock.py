"""Installing from the lock needs no compiler, on any system and Python that Barbu supports."""

import os
import shutil
import subprocess
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from packaging import tags
from packaging.pylock import PackageWheel, Pylock

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=os.pathsep.join([str(ROOT / ".tools" / "bin"), os.environ.get("PATH", "")]))
PYTHONS = [(3, minor) for minor in range(11, 16)]
OLDEST_MACOS = (12, 0)
OLDEST_GLIBC = 28


def manylinux(machine):
    return [f"manylinux_2_{minor}_{machine}" for minor in range(OLDEST_GLIBC, 4, -1)] + [f"manylinux2014_{machine}"]


# The platform tags of the wheels that run on each system, by its sys.platform and its processor.
SYSTEMS = {
    ("win32", "AMD64"): ["win_amd64"],
    ("win32", "ARM64"): ["win_arm64"],
    ("darwin", "x86_64"): list(tags.mac_platforms(OLDEST_MACOS, "x86_64")),
    ("darwin", "arm64"): list(tags.mac_platforms(OLDEST_MACOS, "arm64")),
    ("linux", "x86_64"): [*manylinux("x86_64"), "manylinux1_x86_64"],
    ("linux", "aarch64"): manylinux("aarch64"),
}
WITHOUT_NUMBA = {("darwin", "x86_64"): [(3, 14), (3, 15)], ("win32", "ARM64"): [(3, 11), (3, 15)]}


@pytest.fixture(scope="module")
def lock():
    """What ``scripts/test`` installs, which includes all that ``scripts/play`` does."""
    if not UV:
        pytest.skip("needs uv")
    export = [UV, "export", "--frozen", "--all-extras", "--no-emit-project", "--format", "pylock.toml"]
    return Pylock.from_dict(tomllib.loads(subprocess.check_output(export, cwd=ROOT, encoding="utf-8")))


@pytest.mark.parametrize("python", PYTHONS, ids="{0[0]}.{0[1]}".format)
@pytest.mark.parametrize("system", SYSTEMS, ids="-".join)
def test_every_package_has_a_wheel(lock, system, python):
    platform, machine = system
    major, minor = python
    environment = {
        "sys_platform": platform,
        "platform_system": {"win32": "Windows", "darwin": "Darwin", "linux": "Linux"}[platform],
        "os_name": "nt" if platform == "win32" else "posix",
        "platform_machine": machine,
        "python_version": f"{major}.{minor}",
        "python_full_version": f"{major}.{minor}.0",
    }
    supported = [
        *tags.cpython_tags(python, [f"cp{major}{minor}"], SYSTEMS[system]),
        *tags.compatible_tags(python, f"cp{major}{minor}", SYSTEMS[system]),
    ]
    files = {package.name: file for package, file in lock.select(environment=environment, tags=supported)}
    assert [name for name, file in files.items() if not isinstance(file, PackageWheel)] == []
    assert ("numba" in files) == (python not in WITHOUT_NUMBA.get(system, []))


def test_the_lock_names_only_the_public_hosts_of_pypi():
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    registries = {package["source"].get("registry") for package in packages if package["name"] != "barbu"}
    files = [file for package in packages for file in [*package.get("wheels", []), package.get("sdist")] if file]
    assert registries == {"https://pypi.org/simple"}
    assert {urlsplit(file["url"]).netloc for file in files} == {"files.pythonhosted.org"}
