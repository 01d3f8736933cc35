"""From a file's bytes to a checked record, or to the place and the cause of what is wrong with it."""

import codecs
import json
import re

import msgspec

from barbu.records.format import FORMAT, VERSIONS, Record
from barbu.records.played import PlayedGame
from barbu.records.replay import RecordError, placed, replay
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.rules.plain_text import clean
from barbu.text import NAME_LENGTH

LARGEST_RECORD = 1024 * 1024
"""In bytes. The longest game of a preset takes under a twentieth of it."""

# A table tells namesakes apart with a suffix, such as " (2)".
_LONGEST_NAME = NAME_LENGTH + 4
_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{},]', re.DOTALL)
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")

Path = list[str | int]


class _Versioned(msgspec.Struct):
    """Read first, because a later version may have another shape."""

    version: int


def read_record(file: bytes) -> PlayedGame:
    """The game, however its file was saved. Raises ``RecordError``, whatever is wrong."""
    check_size(len(file))
    record = _shaped(_parsed(_text(file)))
    return replay(record, [clean(name[: 4 * _LONGEST_NAME])[:_LONGEST_NAME] or "?" for name in record.players])


def check_size(size: int) -> None:
    if size > LARGEST_RECORD:
        raise RecordError("record-too-large", megabytes=LARGEST_RECORD // 1024**2)


def _text(file: bytes) -> str:
    try:
        # Incremental, so that a file cut in the middle of a character is reported as cut off.
        return codecs.getincrementaldecoder(json.detect_encoding(file))().decode(file)
    except UnicodeError:
        raise RecordError("record-encoding") from None


def _parsed(text: str) -> object:
    if not text.strip():
        raise RecordError("record-empty")
    if not text.lstrip().startswith("{"):
        raise RecordError("not-a-record")
    try:
        return json.loads(text, object_pairs_hook=_with_plain_keys, parse_float=_number)
    except json.JSONDecodeError as error:
        unfinished = error.msg.startswith("Unterminated") or not re.search(r"[\]},]", text[error.pos :])
        path = _path_at_end(text[: error.pos])
        if path and unfinished:
            raise _at(path, InputError("record-cut-off")) from None
        raise _at(path, InputError("record-syntax", line=str(error.lineno), column=str(error.colno))) from None
    except RecordError:
        raise
    except (RecursionError, ValueError):
        raise RecordError("not-a-record") from None


def _number(text: str) -> float:
    """Other programs write 5 as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _with_plain_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        first = fields.setdefault(key.strip().lower(), value)
        if first is not value and first != value:
            raise placed(InputError("record-key-twice", key=excerpt(key)))
    return fields


def _shaped(document: object) -> Record:
    if not isinstance(document, dict) or str(document.get("format")).strip().lower() != FORMAT:
        raise RecordError("not-a-record")
    try:
        # Not strict, since other programs write 5 as "5"; replaying the record checks every number anyway.
        if (version := msgspec.convert(document, _Versioned, strict=False).version) > max(VERSIONS):
            raise RecordError("record-version", found=excerpt(str(version)), known=max(VERSIONS))
        if version not in VERSIONS:
            raise placed(InputError("record-wrong-type", key="version"))
        return msgspec.convert(document, VERSIONS[version], strict=False)
    except UnicodeError:
        raise RecordError("record-encoding") from None
    except msgspec.ValidationError as error:
        fault, _, place = str(error).partition(" - at ")
        path: Path = [key or int(index) for key, index in _STEP.findall(place)]
        if missing := re.search(r"missing required field `(\w+)`", fault):
            raise _at(path, InputError("record-key-missing", key=missing[1])) from None
        key = next(step for step in reversed(path) if isinstance(step, str))
        raise _at(path, InputError("record-wrong-type", key=key)) from None


def _path_at_end(text: str) -> Path:
    """The keys and indexes that lead to where this beginning of a JSON document stops."""
    path: Path = []
    for token in _TOKEN.findall(text):
        if token in "[{":
            path.append(0 if token == "[" else "")
        elif not path:
            break
        elif token in "]}":
            path.pop()
        elif token == ",":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else ""
        elif path[-1] == "":
            path[-1] = token.strip('" ').lower() or "?"
    return path


def _at(path: Path, cause: InputError) -> RecordError:
    match path:
        case ["rounds", int(index), "plays" | "actions", int(play), *_]:
            return placed(cause, index + 1, play + 1)
        case ["rounds", int(index), *_]:
            return placed(cause, index + 1)
        case _:
            return placed(cause)
