"""What is piped or pressed, and the token file, as people and other systems produce them."""

import hashlib
import io
import json
import stat
import sys

import pytest
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from barbu.rules import BarbuError
from barbu.terminal.connection.tokens import TokenFile
from barbu.terminal.io.lines import LONGEST_LINE, LineReader, UndecodableError
from barbu.terminal.io.screen import Screen
from tests.support.terminal import at_terminal

LINES = ["mão", "", "ás de copas", "S"]
SERVER, ANA = "https://example.org", "secret"


async def lines_of(data, chunk=LONGEST_LINE):
    source = io.BytesIO(data)
    reader, lines = LineReader(lambda _: source.read(chunk), "utf-8"), []
    while True:
        try:
            lines.append(await reader.line())
        except EOFError:
            return lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n"])
async def test_lines_read_the_same_however_they_were_saved(encoding, ending):
    assert await lines_of(ending.join(LINES).encode(encoding)) == LINES
    assert await lines_of((ending.join(LINES) + ending).encode(encoding), chunk=3) == LINES


@pytest.mark.parametrize("encoding", ["cp850", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
async def test_a_line_in_another_encoding_is_refused_by_its_number(encoding):
    with pytest.raises(UndecodableError, match="line=2"):
        await lines_of(b"hand\n" + "José\n".encode(encoding))


async def test_utf16_is_refused_even_with_no_accent_and_no_mark():
    with pytest.raises(UndecodableError, match="line=1"):
        await lines_of("KH\n".encode("utf-16-le"))


@pytest.mark.parametrize("keys", [False, True])
async def test_a_person_is_asked_again_for_a_line_that_cannot_be_decoded(keys):
    async with at_terminal(lambda console: console.ask("Name:"), keys=keys) as player:
        if keys:
            player.console.keyboard._take([KeyPress(key) for key in (*"Jos\udc82", Keys.Enter, *"José", Keys.Enter)])
        else:
            player.console.lines = LineReader(io.BytesIO(b"Jos\x82\n" + "José\n".encode()).read, "utf-8")
        assert "could not be read" in await player.ended()
        assert player.task.result() == "José"


def test_a_token_given_without_tls_is_still_found_with_it(tmp_path):
    TokenFile(tmp_path, "http://203.0.113.9").add(ANA)
    assert TokenFile(tmp_path, "https://203.0.113.9").read() == [ANA]


def test_every_token_is_kept_with_those_of_the_first_release(tmp_path):
    name = hashlib.sha256(SERVER.encode()).hexdigest()[:32] + ".json"
    for folder, token in ((tmp_path, "old"), (tmp_path / "former" / "0a1b2c3d", "set aside")):
        (folder / "tokens").mkdir(parents=True)
        (folder / "tokens" / name).write_text(json.dumps({"server": SERVER, "player": "p1", "token": token}))
    tokens = TokenFile(tmp_path, SERVER)
    assert tokens.read() == ["old", "set aside"]
    tokens.add("new")
    tokens.add("newer")
    assert TokenFile(tmp_path, SERVER).read() == ["newer", "new", "old", "set aside"]


async def test_an_endless_line_is_cut_and_the_next_is_whole():
    assert await lines_of(b"x" * 100_000 + b"\nKH") == ["x" * LONGEST_LINE, "KH"]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b[A\x1bOB\x1b[1;2C", ["up", "down", "shift+right"]),
        ("\r\n\x7f\t", ["enter", "backspace", "tab"]),
        ("\x1bm\x1bOPé", ["alt+m", "f1", "é"]),
        ("\x1b", ["escape"]),
        ("a\x1b[200~q\r\x03\x1b[201~b", ["a", "paste", "b"]),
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
    tokens.add(ANA)
    assert tokens.read() == [ANA]
    assert TokenFile(tmp_path, SERVER.replace("https", "http")).read() == []
    assert sys.platform == "win32" or stat.S_IMODE(tokens.path.stat().st_mode) == 0o600


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_token_file_survives_an_editor(tmp_path, encoding):
    tokens = TokenFile(tmp_path, SERVER)
    tokens.add(ANA)
    tokens.path.write_text(json.dumps(json.loads(tokens.path.read_bytes()), indent=2), encoding, newline="\r\n")
    assert tokens.read() == [ANA]


@pytest.mark.parametrize(
    "content", [b"", b'{"player": "p1", "token": "sec', b"[]", b"\xff\x00\xfe", b"[" * 100_000], ids=range(5)
)
def test_a_damaged_token_file_is_named_and_left_alone(tmp_path, content):
    tokens = TokenFile(tmp_path, SERVER)
    tokens.path.write_bytes(content)
    with pytest.raises(BarbuError, match="token-damaged"):
        tokens.read()
    assert tokens.path.read_bytes() == content
