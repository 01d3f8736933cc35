"""Makes sure that the tests have a Chromium: the system's; else Debian's, as root; else Playwright's.

Run it with the project's Python. It prints the browser that the tests will use.
"""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
APPLICATIONS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_LAUNCH = "from playwright.sync_api import sync_playwright as s\nwith s() as p: p.chromium.launch().close()"


def system_browser() -> str | None:
    """One that runs: Ubuntu's ``chromium-browser`` may be a stub that only points to a snap."""
    for path in filter(None, map(shutil.which, NAMES + APPLICATIONS)):
        if os.name == "nt" or _succeeds(path, "--version", quiet=True):
            return path
    return None


def _succeeds(*command: str, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        return subprocess.run(command, stdout=output, stderr=output, env=environment, check=False).returncode == 0
    except OSError:
        return False


def _playwright_has_one() -> bool:
    return _succeeds(sys.executable, "-c", _LAUNCH, quiet=True)


def main() -> int:
    can_use_apt = shutil.which("apt-get") is not None and os.geteuid() == 0
    found = system_browser()
    if not found and not _playwright_has_one():
        if can_use_apt:
            _succeeds("apt-get", "update", "-qq")
            _succeeds("apt-get", "install", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core")
        if not (found := system_browser()):
            _succeeds(sys.executable, "-m", "playwright", "install", *["--with-deps"] * can_use_apt, "chromium")
            if not _playwright_has_one():
                print("No Chromium could be found or installed. Install one, and try again.", file=sys.stderr)
                return 1
    print(found or "Playwright's Chromium")
    return 0


if __name__ == "__main__":
    sys.exit(main())
