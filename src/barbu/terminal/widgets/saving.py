"""What the server gives as a file, written to one. No file is ever overwritten."""

import re
from itertools import count
from pathlib import Path
from typing import Literal, get_args

from barbu.protocol.replies import File
from barbu.protocol.requests import Download
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.io.console import Console
from barbu.terminal.widgets.dialogue import Dialogue

Format = Literal["json", "csv"]
FORMATS: tuple[Format, ...] = get_args(Format)


async def save(dialogue: Dialogue, code: str, game: int | None, kind: Format, place: str = "") -> None:
    save_file(dialogue.console, await dialogue.session.fetch(Download(code, kind, game), File), kind, place)


def save_file(console: Console, file: File, kind: Format, place: str = "") -> None:
    """``place`` is a file or a folder; by default, the current folder."""
    # The server suggests a name, and must have no say in the folder or the kind of file.
    name = re.sub(r"[^\w-]+", "-", file.name.rpartition(".")[0]).strip("-")[:80] or "barbu"
    try:
        written = _write_new(place, f"{name}.{kind}", file.text.encode())
    except (OSError, ValueError, RuntimeError):
        raise RefusalError(console.voice("term-save-failed", path=place or ".")) from None
    console.tell("term-file-saved", path=str(written))


def _write_new(place: str, name: str, data: bytes) -> Path:
    wanted = Path(place.strip("\"'")).expanduser()
    if wanted.is_dir():
        wanted /= name
    paths = (wanted.with_stem(f"{wanted.stem}-{copy}") if copy > 1 else wanted for copy in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("xb") as file:
        file.write(data)
    return path.resolve()
