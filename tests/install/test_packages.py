"""The wheel and the git URL, installed outside the checkout as the README says."""

import re
import shlex
import subprocess
import sys
import zipfile

from tests.support.installing import ROOT, UV, play_a_round


def test_the_wheel_holds_every_file_of_the_package_and_plays_a_round(tmp_path):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    tracked = subprocess.check_output(["git", "ls-files", "barbu"], cwd=ROOT / "src", text=True).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert set(tracked) <= set(archive.namelist())
    command = [UV, "tool", "run", "--quiet", "--system-certs", "--python", sys.executable, "--from", wheel, "barbu"]
    assert "The game is saved" in play_a_round(command, tmp_path, "--bots", "strong")[1]


def test_the_readmes_line_plays_a_round_from_a_git_url_and_says_how_to_go_on(tmp_path):
    (line,) = {
        re.search(r"^uvx .*", (ROOT / name).read_text("utf-8"), re.M)[0] for name in ("README.md", "README.pt.md")
    }
    arguments = shlex.split(line.replace("git+URL", f"git+{ROOT.as_uri()}"))[1:]
    command = [UV, "tool", "run", "--quiet", "--system-certs", "--python", sys.executable, *arguments]
    program = shlex.split(play_a_round(command, tmp_path, "--bots", "casual")[1].rpartition(": ")[2])[0]
    assert str(ROOT) not in program
    assert subprocess.check_output([program, "--version"], env={}, text=True).startswith("barbu ")
