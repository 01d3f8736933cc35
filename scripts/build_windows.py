"""Builds the Windows download, on any system that has micromamba.

    scripts/uv run --group download python scripts/build_windows.py

The zip file holds conda-forge's Python for Windows, Barbu with the packages of its lock, and two small programs
that start them. It is written to ``dist``.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from barbu.narration.voice import LANGUAGES, Voice

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.13"
_PROGRAMS = {"Barbu.exe": "browser", "Barbu Terminal.exe": "terminal"}
_READ_ME = dict(zip(LANGUAGES, ("Leia-me.txt", "Read me.txt", "Lisez-moi.txt", "Leeme.txt"), strict=True))
_UNUSED = (
    "*.pdb",
    "Lib/ensurepip",
    "Lib/idlelib",
    "Lib/site-packages",
    "Lib/test",
    "Lib/tkinter",
    "Lib/turtledemo",
    "Lib/venv",
    "DLLs/*.pdb",
    "DLLs/_test*",
    "DLLs/_tkinter.pyd",
    # Python does without it, and asking Windows about itself this way can take seconds.
    "DLLs/_wmi.pyd",
    "t[ck]*86t.dll",
)


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=ROOT, stdout=subprocess.DEVNULL)


def _conda(prefix: Path, *flags: str) -> Path:
    channel = "--override-channels", "--channel", "conda-forge"
    _run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, *channel, *flags, f"python={PYTHON}")
    return prefix


def _add_python(python: Path, scratch: Path) -> None:
    conda = _conda(scratch / "windows", "--platform", "win-64")
    for folder in ("DLLs", "Lib"):
        shutil.copytree(conda / folder, python / folder)
    # Windows looks for libraries beside the program, so nothing has to be on the PATH.
    for file in [conda / "python.exe", *conda.glob("*.dll"), *conda.glob("Library/bin/*.dll")]:
        shutil.copy(file, python)
    for record in conda.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (licences := Path(package["extracted_package_dir"], "info", "licenses")).exists():
            shutil.copytree(licences, python / "licences" / package["name"])
    for path in [path for pattern in _UNUSED for path in python.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    # With this file, Python ignores any other Python's variables, packages and registry keys.
    (python / f"python{PYTHON.replace('.', '')}._pth").write_text("DLLs\nLib\nLib/site-packages\n")


def _add_packages(python: Path, scratch: Path) -> None:
    uv, packages = os.environ.get("UV", "uv"), python / "Lib" / "site-packages"
    locked = "--frozen", "--no-default-groups", "--extra", "fast", "--no-emit-project"
    _run(uv, "export", "--quiet", *locked, "--output-file", scratch / "requirements.txt")
    _run(uv, "build", "--quiet", "--wheel", "--out-dir", scratch)
    target = "--target", packages, "--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON
    install = uv, "pip", "install", "--quiet", "--only-binary", ":all:", "--link-mode", "copy", "--no-deps", *target
    _run(*install, "--requirements", scratch / "requirements.txt")
    _run(*install, *scratch.glob("barbu-*.whl"))
    # They name folders of the machine that built them.
    shutil.rmtree(packages / "bin")
    next(packages.glob("barbu-*/direct_url.json")).unlink()
    for tests in [*packages.glob("numpy/**/tests"), *packages.glob("numba/**/tests")]:
        shutil.rmtree(tests, ignore_errors=True)


def _compile(python: Path, scratch: Path) -> None:
    """By a Python of the same version that runs here. Unzipping changes the files' times, so those are not checked."""
    flags = "-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash", "-s", python
    _run(
        "micromamba",
        "run",
        "--prefix",
        _conda(scratch / "native"),
        "python",
        "-m",
        "compileall",
        *flags,
        python / "Lib",
    )


def _program(function: str) -> bytes:
    """The launcher that pip uses for scripts, then the way to Python, and then the script in a zip file."""
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", f"from barbu.cli.windows import {function}\n\n{function}()\n")
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    return launcher + b"#!<launcher_dir>\\python\\python.exe\n" + script.getvalue()


def build(destination: Path) -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        folder = scratch / "download" / "Barbu"
        for step in (_add_python, _add_packages, _compile):
            step(folder / "python", scratch)
        for name, function in _PROGRAMS.items():
            (folder / name).write_bytes(_program(function))
        for lang, name in _READ_ME.items():
            (folder / name).write_text(Voice.of(lang)("windows-read-me") + "\n", "utf-8-sig", newline="\r\n")
        shutil.copy(ROOT / "LICENSE", folder / "python" / "licences" / "Barbu.txt")
        return Path(shutil.make_archive(str(destination / f"Barbu-{version}-windows"), "zip", folder))


if __name__ == "__main__":
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch Python for Windows: https://mamba.readthedocs.io/")
    print(build(ROOT / "dist"))
