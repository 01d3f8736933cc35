"""Seeded nonsense, at every stage of a table: each frame is refused or obeyed, and none reaches a bug."""

import json
from random import Random
from typing import get_args

import msgspec
import pytest

from barbu.protocol.community import EraseMe
from barbu.protocol.requests import ClientMessage
from tests.support.clients import sit_down

ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 7, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, 1e308, [], {}, [[1]]),
    *("", " ", "\x00", "\ud800", "{0} %s $x", "a" * 3000, "ß" * 7, "\u202e", "'; DROP TABLE events; --", "KH", "10♥"),
    *("H", "expert", "toggle", "next", "salad:::", "no-tricks:²:0:0:0", "barbu:/reversed", "trump,misery,minimum"),
]


def frames(rng, player, other, count):
    known = [player.code, player.id, other.id, other.name, player.step, *player.view["turn"].get("legal", ())]
    for _ in range(count):
        message = rng.choice([each for each in get_args(ClientMessage) if each is not EraseMe])
        body = {"type": message.__struct_config__.tag}
        for field in msgspec.structs.fields(message):
            if field.name != "id" and (field.required or rng.random() < 0.6):
                body[field.name] = value_for(rng, field, known)
        frame = bytearray(json.dumps(body).encode())
        if rng.random() < 0.2:
            start = rng.randrange(len(frame))
            frame[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        yield bytes(frame)


def value_for(rng, field, known):
    """Mostly of the right type, so that it gets past the decoder."""
    if field.name == "options":
        return {rng.choice(["mode", "contracts", "slam", "pace", "clock", "gap", "x"]): rng.choice(ODD_VALUES)}
    fitting = [value for value in ODD_VALUES + known * 3 if type(value) in (field.type, *get_args(field.type))]
    return rng.choice(fitting if fitting and rng.random() < 0.9 else ODD_VALUES)


@pytest.mark.parametrize("start", [False, True])
async def test_no_frame_crashes_a_session(house, caplog, start):
    rng, codes = Random(start), set()
    for _ in range(12):
        ana, bia = await house.players("Ana", "Bia")
        await sit_down(ana, bia, bots=1, start=start, mode="custom", pace=1)
        for player, other in ((bia, ana), (ana, bia)):
            for frame in frames(rng, player, other, 160):
                await player.line.connection.session.receive(frame)
                await house.settle()
                assert player.frames[-1].get("code") not in ("internal", "store-failed"), frame
                if not player.connected:
                    player.token = next(each for each in reversed(player.frames) if "signed" in each["type"]).get(
                        "token"
                    )
                    await player.connect()
            codes |= {frame["code"] for frame in player.frames if frame["type"] == "refused"}
            await player.do("ping")
            await player.drop()
        await house.advance(3600)
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
    assert len(codes) > 20


async def test_no_greeting_crashes_a_session(house):
    rng = Random(2)
    ana = await house.player()
    for _ in range(150):
        line = await ana._open()
        field = rng.choice(["name", "token", "personal_code", "lang", "owner_key", "other_tokens"])
        value = rng.choice(ODD_VALUES)
        fields = {field: [value] if field == "other_tokens" else value, "merge": True}
        await line.send(json.dumps({"type": "hello", "protocol": 1, **fields}))
        assert json.loads(await line.receive()).get("code") not in ("internal", "store-failed"), fields
        await line.close()
