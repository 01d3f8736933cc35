"""The first release itself is run and left in mid-game, and then this one takes over."""

import io
import re
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.clients import Player, play_together, sit_down
from tests.support.installing import ROOT, play_a_round
from tests.support.records import checked
from tests.support.server import Server
from tests.support.terminal import BARBU, environment

RELEASE = "5f5a142"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The variables under which ``barbu`` is that release."""
    folder, archive = (
        tmp_path_factory.mktemp("release"),
        subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT),
    )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return {"PYTHONPATH": str(folder / "src")}


@contextmanager
def old_server(released, data, database):
    command = [*BARBU, "serve", "--port", "0", "--data", data, "--database", database, "--pace", "0"]
    with subprocess.Popen(command, env=environment(**released), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.terminate()


def position(player):
    return player.step, [card["card"] for card in player.view["hand"]], player.view["tally"]["totals"]


def gone_back(database, backup, released, request):
    """By the steps of the manual."""
    if database.startswith("sqlite"):
        file, newer = Path(make_url(database).database), backup.parent / "newer"
        newer.mkdir()
        for each in file.parent.glob(f"{file.name}*"):
            shutil.move(each, newer)
        shutil.copy(backup, file)
        return database
    empty = request.getfixturevalue("postgres").new_database()
    command = [*BARBU, "admin", "move", "--database", f"sqlite:///{backup}", empty]
    subprocess.run(command, env=environment(**released), check=True)
    return empty


async def test_a_server_plays_on_and_its_backup_serves_the_release_before(released, database, tmp_path, request):
    with old_server(released, tmp_path, database) as url:
        async with Player(url, "Ana") as ana, Player(url, "Bia") as bia:
            await sit_down(ana, bia, bots=1)
            await play_together([ana, bia], until=lambda player: player.step > 10_208)
            await ana.do("pause")
            then, tokens, code = position(ana), (ana.token, bia.token), ana.code

    with Server(tmp_path, BARBU_DATABASE=database) as server:
        async with Player(server.url, token=tokens[0]) as ana, Player(server.url, token=tokens[1]) as bia:
            for player in (ana, bia):
                await player.do("join", code=code)
            assert position(ana) == then
            await ana.do("pause", on=False)
            await play_together([ana, bia])
            assert len(checked((await ana.do("get-record", code=code))["record"]).results) == 9
        (backup,) = tmp_path.glob("*.backup-0001.sqlite3")
        assert str(backup) in server.log

    with old_server(released, tmp_path, gone_back(database, backup, released, request)) as url:
        async with Player(url, token=tokens[0]) as ana:
            await ana.do("join", code=code)
            assert position(ana) == then


def test_a_players_own_game_is_resumed(released, tmp_path):
    play_a_round(BARBU, tmp_path, "--bots", "casual", **released)
    command = [
        sys.executable,
        "-m",
        "barbu",
        "play",
        "--resume",
        "--plain",
        "--lang",
        "en",
        "--data",
        tmp_path / "data",
    ]
    heard = subprocess.run(command, input="", capture_output=True, text=True, env=environment(), check=True).stdout
    assert re.search(r"Round [2-9] of 12.*Zoé.*Your hand", heard, re.DOTALL)
    assert (tmp_path / "data" / "barbu.backup-0001.sqlite3").exists()
