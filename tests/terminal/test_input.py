"""What is piped or pressed, and the token file, as people and other systems produce them."""

import io
import json
import stat
import sys

import pytest

from barbu.rules import BarbuError
from barbu.terminal.lines import LONGEST_LINE, LineReader
from barbu.terminal.screen import Screen
from barbu.terminal.tokens import Known, TokenFile
from tests.support.terminal import at_terminal

LINES = ["mão", "", "ás de copas", "S"]
SERVER, ANA = "https://example.org", Known("p1", "secret")


async def lines_of(data, chunk=LONGEST_LINE):
    source = io.BytesIO(data)
    reader, lines = LineReader(lambda _: source.read(chunk), "utf-8"), []
    while True:
        try:
            lines.append(await reader.line())
        except EOFError:
            return lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n"])
async def test_lines_read_the_same_however_they_were_saved(encoding, ending):
    assert await lines_of(ending.join(LINES).encode(encoding)) == LINES
    assert await lines_of((ending.join(LINES) + ending).encode(encoding), chunk=3) == LINES


async def test_an_endless_line_is_cut_and_the_next_is_whole():
    assert await lines_of(b"x" * 100_000 + b"\nKH") == ["x" * LONGEST_LINE, "KH"]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b[A\x1bOB\x1b[1;2C", ["up", "down", "shift+right"]),
        ("\r\n\x7f\t", ["enter", "backspace", "tab"]),
        ("\x1bm\x1bOPé", ["alt+m", "f1", "é"]),
        ("\x1b", ["escape"]),
    ],
)
async def test_keys_have_names(sent, keys):
    async def read(console):
        return [await console.keyboard.key() for _ in keys]

    async with at_terminal(read, keys=True) as player:
        player.send(sent)
        assert await player.task == keys


def test_a_servers_text_cannot_drive_the_terminal():
    out = io.StringIO()
    Screen(out, symbols=True, colour=False).say("a\x1b[2J\x9b\r\u202eb")
    assert out.getvalue() == "a [2J   b\n"


def test_a_token_is_private_and_belongs_to_one_server(tmp_path):
    tokens = TokenFile(tmp_path, SERVER)
    tokens.write(ANA)
    assert tokens.read() == ANA
    assert TokenFile(tmp_path, SERVER.replace("https", "http")).read() is None
    assert sys.platform == "win32" or stat.S_IMODE(tokens.path.stat().st_mode) == 0o600


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_token_file_survives_an_editor(tmp_path, encoding):
    tokens = TokenFile(tmp_path, SERVER)
    tokens.write(ANA)
    tokens.path.write_text(json.dumps(json.loads(tokens.path.read_bytes()), indent=2), encoding, newline="\r\n")
    assert tokens.read() == ANA


@pytest.mark.parametrize(
    "content", [b"", b'{"player": "p1", "token": "sec', b"[]", b"\xff\x00\xfe", b"[" * 100_000], ids=range(5)
)
def test_a_damaged_token_file_is_named_and_left_alone(tmp_path, content):
    tokens = TokenFile(tmp_path, SERVER)
    tokens.path.write_bytes(content)
    with pytest.raises(BarbuError, match="token-damaged"):
        tokens.read()
    assert tokens.path.read_bytes() == content
