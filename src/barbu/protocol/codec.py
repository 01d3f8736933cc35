"""Messages to and from JSON text, and their schema."""

from typing import Any

import msgspec

from barbu.protocol.commands import LoadRules
from barbu.protocol.community import ConfigureServer, SaveSettings, SetClubGame
from barbu.protocol.contests import CreateMatch
from barbu.protocol.replies import ServerMessage
from barbu.protocol.requests import ClientMessage, Open
from barbu.protocol.sheets import SaveSheet
from barbu.rules import InputError
from barbu.rules.errors import excerpt
from barbu.rules.files.reading import LARGEST_FILE

LARGEST_REQUEST = 8192
LARGEST_WITH_RULES = 2 * LARGEST_FILE
"""JSON spends two bytes on each quotation mark and line ending of a rule file."""

_MARKS_OF_LONG = (b'"house"', b'"settings"', b'"welcome"', b'"save-sheet"')

encode = msgspec.json.Encoder().encode
_decode_request = msgspec.json.Decoder(ClientMessage).decode
_decode_reply = msgspec.json.Decoder(ServerMessage).decode


class _Envelope(msgspec.Struct):
    id: int | None = None


def decode_request(frame: bytes) -> ClientMessage:
    """Raises ``InputError``, whatever is wrong with the frame."""
    may_be_long = len(frame) > LARGEST_REQUEST and any(mark in frame for mark in _MARKS_OF_LONG)
    limit = LARGEST_WITH_RULES if may_be_long else LARGEST_REQUEST
    if len(frame) > limit:
        raise InputError("message-too-large", limit=limit)
    try:
        request: ClientMessage = _decode_request(frame)
    except RecursionError:
        raise InputError("message-too-deep") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        cause, _, place = str(error).partition(" - at ")
        raise InputError("message-invalid", cause=f"{excerpt(cause)} {excerpt(place)}".strip()) from None
    if len(frame) > LARGEST_REQUEST and not isinstance(
        request, LoadRules | Open | SetClubGame | SaveSettings | ConfigureServer | SaveSheet | CreateMatch
    ):
        raise InputError("message-too-large", limit=LARGEST_REQUEST)
    return request


def request_id(frame: bytes) -> int | None:
    """The id of a frame that was refused unread, so that its sender can tell which it was."""
    try:
        return msgspec.json.decode(frame, type=_Envelope).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def decode_reply(frame: bytes | str) -> ServerMessage:
    reply: ServerMessage = _decode_reply(frame)
    return reply


def schema() -> dict[str, Any]:
    (client, server), definitions = msgspec.json.schema_components([ClientMessage, ServerMessage])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The Barbu protocol, version 1",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
