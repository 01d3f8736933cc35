"""The Windows download under Wine, opened as a player would. ``scripts/test-download`` builds it and runs this."""

import os
import re
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pytest

from tests.support.browser import Tab, chromium
from tests.support.installing import ROOT
from tests.support.terminal import ENTER, PATIENCE

# Wine hands a link to this program, as Windows would to the default browser.
_OPENER = '#!/bin/sh\necho "$1" > "$HOME/link.new" && mv "$HOME/link.new" "$HOME/link"\n'


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """The variables of a new Windows that has no Python."""
    home = tmp_path_factory.mktemp("home")
    (home / "xdg-open").write_text(_OPENER)
    (home / "xdg-open").chmod(0o700)
    variables = {"HOME": str(home), "PATH": f"{home}:/usr/bin:/bin", "LANG": "C.UTF-8", "TERM": "xterm"}
    # No offer to install Mono or Gecko, no debugger after a crash, and Microsoft's C library before Wine's.
    variables |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b"}
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=variables, check=True, capture_output=True)
    # Another Python's settings must not matter.
    yield variables | {"PYTHONHOME": r"C:\nowhere", "PYTHONPATH": r"C:\nowhere"}
    subprocess.run(["wineserver", "--kill"], env=variables, check=False)


def unzipped(windows, name):
    folder = Path(windows["HOME"], ".wine/drive_c/Área de Trabalho", name)
    with zipfile.ZipFile(max((ROOT / "dist").glob("Barbu-*-windows.zip"), key=os.path.getmtime)) as download:
        download.extractall(folder)
    return folder


@contextmanager
def opened(windows, program, *arguments):
    window = pexpect.spawn(
        "wine", [str(program), *arguments], env=windows, encoding="utf-8", timeout=PATIENCE, dimensions=(200, 300)
    )
    try:
        yield window
    finally:
        subprocess.run(["wineserver", "--kill"], env=windows, check=False)
        window.close(force=True)


def words(text):
    """Wine's console may draw a space as a movement of the cursor."""
    return re.escape(text).replace(r"\ ", r"(?: |\x1b\[\d*[A-Z])+")


def test_a_round_in_the_browser_and_then_one_in_the_terminal_of_a_newer_download(windows):
    link = Path(windows["HOME"], "link")
    with opened(windows, unzipped(windows, "Barbu") / "Barbu.exe") as window, chromium() as browser:
        window.expect(words("Leave this window open"))
        window.expect(r"http://127\.0\.0\.1:\d+")
        tab = Tab(browser, window.after)
        tab.wait(link.exists)
        tab.go(link.read_text().strip().removeprefix(window.after))
        tab.button("Play now").click()
        tab.my_turn()
        tab.request("configure", options={"pace": 0})
        totals = tab.play_until("between", 1)["tally"]["totals"]
        tab.page.screenshot(path=ROOT / "dist" / "windows-download.png")
        tab.close()

    with opened(windows, unzipped(windows, "Barbu (2)") / "Barbu Terminal.exe") as window:
        window.expect(words("Start a game against bots"))
        # By number, since Wine does not pass a Unix terminal's arrows on as Windows would.
        window.send("2")
        window.expect(words("Go on with an unfinished game"))
        window.send(ENTER)
        window.expect(words("Totals") + f".*{max(totals)}")
        window.expect(words("Round 2 of 8"))
        while window.expect([words("End of the round"), words("Your turn"), words("Which suit is trump")]):
            window.send(ENTER)
        window.send("\x03")
        window.expect(words("The game is saved"))
        window.expect(words("Start a game against bots"))
        window.send("10" + ENTER)
        window.expect(pexpect.EOF)


def test_the_bots_search_is_compiled_and_their_processes_start(windows):
    with opened(
        windows, unzipped(windows, "Barbu (3)") / "Barbu.exe", "arena", "strong", "casual", "--deals", "10"
    ) as window:
        window.expect(words("Overall"), timeout=3 * PATIENCE)
        assert "Numba" not in window.before
        assert "kernel" not in window.before
