"""The protocol's page, schema and example say what the server does."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

from barbu.protocol.codec import schema
from barbu.protocol.replies import ServerMessage
from barbu.protocol.requests import ClientMessage

ROOT = Path(__file__).parents[2]


def test_the_example_client_plays_a_whole_game(server):
    done = subprocess.run([sys.executable, ROOT / "examples/client.py", server.url], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Round 9 of 9." in done.stdout
    assert " win" in done.stdout


def test_the_published_schema_is_todays():
    published = json.loads((ROOT / "docs/protocol.schema.json").read_text("utf-8"))
    assert published == json.loads(json.dumps(schema())), "python -m barbu.protocol > docs/protocol.schema.json"


def test_the_page_names_every_message():
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    tags = [message.__struct_config__.tag for message in get_args(ClientMessage | ServerMessage)]
    assert [tag for tag in tags if f"`{tag}`" not in page] == []
