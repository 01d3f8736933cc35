"""Fetches uv from PyPI to the given path, with nothing but the standard library.

Debian's and Ubuntu's Python come without pip, so where there is none, pip's own wheel is fetched and run as it is.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import Request, urlopen

_PIP_INDEX = "https://pypi.org/simple/pip/"
_PIP_WHEEL = "pip-25.2-py3-none-any.whl"


def pip_command(scratch: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    with urlopen(Request(_PIP_INDEX, headers={"Accept": "application/vnd.pypi.simple.v1+json"}), timeout=60) as index:
        listed = next(file for file in json.load(index)["files"] if file["filename"] == _PIP_WHEEL)
    with urlopen(urljoin(_PIP_INDEX, listed["url"]), timeout=60) as download:
        wheel = download.read()
    if hashlib.sha256(wheel).hexdigest() != listed["hashes"]["sha256"]:
        raise OSError("the download of pip is damaged")
    (scratch / _PIP_WHEEL).write_bytes(wheel)
    return [sys.executable, str(scratch / _PIP_WHEEL / "pip")]


def main(target: Path) -> None:
    print("Fetching uv, which installs the rest. This happens once.", file=sys.stderr)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        scratch = Path(folder)
        quiet = {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_ROOT_USER_ACTION": "ignore", "PIP_REQUIRE_VIRTUALENV": "0"}
        install = ["install", "--quiet", "--only-binary", ":all:", "--target", str(scratch / "uv"), "uv>=0.8"]
        subprocess.run(pip_command(scratch) + install, env=os.environ | quiet, stdout=sys.stderr, check=True)
        shutil.move(next(path for path in (scratch / "uv").rglob(target.name) if path.is_file()), target)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"uv could not be fetched ({error}). Check the network, or install it: https://docs.astral.sh/uv/")
