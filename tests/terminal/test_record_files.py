"""``--record`` never destroys a file."""

import json
import os
import sys
from pathlib import Path

import pytest

from barbu.cli.group import run
from barbu.rules import CARDS, InputError
from barbu.terminal.io.record_files import save_record
from tests.support.terminal import at_terminal

SIMULATE = ["simulate", "--bots", "beginner", "--contracts", "3", "--players", "3", "--lang", "en"]
A_ROUND = ["minimum", "no-hearts", "no-queens", *map(str, CARDS)] * 8


async def play(main, script=A_ROUND):
    async with at_terminal(main, script=script) as player:
        return await player.ended()


def rounds(path):
    return json.loads(path.read_text("utf-8"))["rounds"]


@pytest.mark.parametrize("command", [SIMULATE, ["play", "--lang", "en"], ["join", "localhost:1", "--lang", "en"]])
def test_an_existing_file_is_refused_before_the_game(command, tmp_path, capsys):
    (path := tmp_path / "game.json").write_text("precious")
    assert run([*command, "--record", str(path), "--data", str(tmp_path / "data")]) == 2
    out, errors = capsys.readouterr()
    assert (out, path.read_text()) == ("", "precious")
    assert f"{path} already exists" in errors


async def test_resuming_updates_that_games_record_and_no_other(local, tmp_path):
    own, other = tmp_path / "own.json", tmp_path / "other.json"
    await play(local(players=7, record=own))
    before = rounds(own)
    await play(local(players=7, purpose="resume", record=own), ["name Bia", *A_ROUND])
    assert 0 < len(before) < len(rounds(own))
    assert rounds(own)[: len(before)] == before
    assert run([*SIMULATE, "--record", str(other)]) == 0
    with pytest.raises(InputError, match="record-exists"):
        await play(local(purpose="resume", record=other))
    assert len(rounds(other)) == 9


async def test_a_file_that_appears_during_the_game_is_kept(local, tmp_path):
    path = tmp_path / "game.json"
    async with at_terminal(local(record=path)) as player:
        await player.hears("Your hand")
        path.write_text("precious")
        await player.does("quit", "game-2.json")
    assert (path.read_text(), rounds(tmp_path / "game-2.json")) == ("precious", [])


def test_a_failed_write_leaves_the_earlier_record_whole(tmp_path, monkeypatch):
    def fail(_):
        raise OSError

    run([*SIMULATE, "--record", str(path := tmp_path / "game.json")])
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError):  # noqa: PT011
        save_record(path, before.decode())
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: before}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/fd")
def test_a_pipe_or_a_device_takes_the_record(capsys):
    reading, writing = os.pipe()
    assert run([*SIMULATE, "--record", f"/dev/fd/{writing}"]) == 0
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as pipe:
        assert pipe.read() == capsys.readouterr().out
    assert run([*SIMULATE, "--record", os.devnull]) == 0
    assert Path(os.devnull).is_char_device()
