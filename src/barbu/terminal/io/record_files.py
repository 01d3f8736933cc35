"""Writing a record's text without ever destroying another file."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from barbu.records import LARGEST_RECORD, RecordError, read_record
from barbu.rules import InputError
from barbu.terminal.io.files import write_whole

# These look like ordinary files when the shell has redirected them to one.
_DESCRIPTOR = re.compile(r"/dev/(?:stdout|stderr|fd/\d+)|/proc/self/fd/\d+")


def is_stream(path: Path) -> bool:
    """A pipe or a device, which takes one record after another."""
    return bool(_DESCRIPTOR.fullmatch(path.as_posix())) or (path.exists() and not path.is_file())


def check_free(path: Path | None, record: str | None = None) -> None:
    """Raises ``InputError`` if the file holds anything but an earlier state of ``record``."""
    if path and path.exists() and not is_stream(path) and not _may_replace(path, record):
        raise InputError("record-exists", path=str(path))


def save_record(path: Path, record: str) -> Path:
    """Whole or not at all. Returns where it went: to a numbered file beside ``path``, if that is taken."""
    content = record.encode()
    if is_stream(path):
        with path.open("ab") as stream:
            stream.write(content)
        return path
    copies = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    free = next(copy for copy in copies if _claim(copy.resolve(), record))
    write_whole(free.resolve(), content, private=False)
    return free


def _claim(path: Path, record: str) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return path.is_file() and _may_replace(path, record)
    return True


def _may_replace(path: Path, record: str | None) -> bool:
    if path.stat().st_size == 0:
        return True
    if record:
        with suppress(OSError, RecordError), path.open("rb") as file:
            old = read_record(file.read(LARGEST_RECORD + 1))
            new = read_record(record.encode())
            # Names are not compared, since a player may change theirs during a game.
            return (old.sheet.rules, old.rounds) == (new.sheet.rules, new.rounds[: len(old.rounds)])
    return False
