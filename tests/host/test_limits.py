"""Each stated limit has its own refusal, in the player's language."""

import json

import pytest

from barbu.host.limits import Limits, Rate, Strain
from tests.support.clients import RefusedError, sit_down
from tests.support.tables import House

HOME = "192.0.2.1"


async def refusal_of(player, text):
    count = len(player.frames)
    await player.line.send(text)
    await player.until(lambda: len(player.frames) > count)
    return player.frames[-1]["code"]


async def test_size_and_nesting(house):
    ana = await house.player(lang="pt")
    assert await refusal_of(ana, json.dumps({"type": "chat", "text": "a" * 9000})) == "message-too-large"
    assert "8.192 bytes" in ana.frames[-1]["text"]
    assert await refusal_of(ana, '{"type":"ping","x":' + "[" * 3000 + "]" * 3000 + "}") == "message-too-deep"
    await ana.do("ping")


async def test_lengths_of_names_and_chat(trio):
    ana = trio[0]
    await ana.do("rename", name="ã" * 30)
    assert await ana.refusal("rename", name="ã" * 31) == "name-too-long"
    assert await ana.refusal("rename", name="\u200b ") == "name-empty"
    await ana.do("chat", text="😀" * 500)
    assert await ana.refusal("chat", text="a" * 501) == "chat-too-long"


async def test_rate_of_requests(house):
    ana = await house.player(address=HOME)
    answers = [await ana.ask("ping") for _ in range(121)]
    assert [answer.get("code") for answer in answers] == [None] * 119 + ["too-fast"] * 2
    await house.advance(1)
    await ana.do("ping")


async def test_a_flood_ends_the_connection(house):
    ana = await house.player(address=HOME)
    for _ in range(400):
        await ana.line.send('{"type":"ping"}')
    await ana.until(lambda: not ana.connected)


async def test_rate_of_chat(house, trio):
    for _ in range(10):
        await trio[0].do("chat", text="hi")
    assert await trio[0].refusal("chat", text="hi") == "chat-too-fast"
    await house.advance(2)
    await trio[0].do("chat", text="hi")


async def test_a_school_behind_one_address_is_seated_despite_its_typos(house):
    pupils = [await house.player(f"Aluno {number}", address=HOME) for number in range(120)]
    for first in range(0, 120, 4):
        master, *others = pupils[first : first + 4]
        await master.do("open")
        for pupil in others:
            assert [await pupil.refusal("join", code="222222") for _ in range(2)] == 2 * ["no-such-table"]
            await pupil.do("join", code=master.code)
    assert [pupil.seat for pupil in pupils] == 30 * [0, 1, 2, 3]


async def test_new_names_buy_a_guesser_few_guesses(house):
    ana, bia = [await house.player(name, address=HOME) for name in ("Ana", "Bia")]
    await sit_down(ana, bots=2)
    await sit_down(bia, bots=2, public=True)
    refusals = []
    for _ in range(30):
        guesser = await house.player(address=HOME)
        refusals += [await guesser.refusal("join", code="222222") for _ in range(10)]
    assert refusals == 240 * ["no-such-table"] + 60 * ["too-many-guesses"]
    assert await guesser.refusal("join", code=ana.code) == "too-many-guesses"
    await guesser.do("join", code=bia.code)
    await ana.connect()
    await ana.do("join", code=ana.code)


async def test_wrong_personal_codes_are_limited(tmp_path):
    async with House(tmp_path / "other", limits=Limits(wrong_codes_per_address=Rate(1, 0))) as house:
        for refusal in ("unknown-personal-code", "too-many-guesses"):
            with pytest.raises(RefusedError, match=refusal):
                await house.player(address=HOME, personal_code="2222")


async def test_a_request_that_is_too_large_is_refused_by_its_id(house):
    assert await (await house.player()).refusal("chat", text="x" * 20_000) == "message-too-large"


async def test_guessing_codes_keeps_nobody_from_their_own_seat(house):
    ana, guesser = [await house.player(name, address=HOME) for name in ("Ana", "Guesser")]
    await sit_down(ana, bots=2)
    refusals = [await guesser.refusal("join", code="222222") for _ in range(11)]
    assert refusals == ["no-such-table"] * 10 + ["too-many-guesses"]
    assert await guesser.refusal("join", code=ana.code) == "too-many-guesses"
    await ana.connect()
    await ana.do("join", code=ana.code)


async def test_tables_and_connections_of_one_player(house):
    ana = await house.player(address=HOME)
    for _ in range(30):
        await ana.do("open")
    assert await ana.refusal("open") == "too-many-tables"
    await ana.do("leave")
    await ana.do("open")
    tabs = [await house.player(token=ana.token) for _ in range(9)]
    with pytest.raises(RefusedError, match="too-many-connections"):
        await house.player(token=ana.token)
    await tabs[0].drop()
    await house.player(token=ana.token)


async def test_spectators(tmp_path):
    async with House(tmp_path, limits=Limits(spectators=1)) as house:
        ana, bia, caio = await house.players("Ana", "Bia", "Caio")
        await sit_down(ana, bots=2)
        await bia.do("join", code=ana.code)
        assert await caio.refusal("join", code=ana.code) == "too-many-spectators"


async def test_a_full_server_refuses_new_tables_and_goes_on_with_the_others(tmp_path):
    async with House(tmp_path, limits=Limits(awake_tables=1)) as house:
        ana, bia, caio = await house.players("Ana", "Bia", "Caio")
        await sit_down(bia, bots=2)
        await bia.drop()
        await house.advance(60)
        await sit_down(ana, bots=2)
        assert await caio.refusal("open") == "server-full"
        await bia.come_back()
        for player in (ana, bia):
            await house.play_until([player], lambda player=player: player.phase == "between")


async def test_a_server_whose_moves_are_slow_refuses_new_tables_until_they_are_not(tmp_path, monkeypatch):
    async with House(tmp_path, limits=Limits(tables_despite_strain=1)) as house:
        ana, bia = await house.players("Ana", "Bia")
        await sit_down(ana, bots=2)
        append = house.host.store.append

        async def slowly(appended):
            await append(appended)
            house.clock.now += 3

        monkeypatch.setattr(house.host.store, "append", slowly)
        await house.play_until([ana], lambda: ana.seq > 300)
        assert await bia.refusal("open") == "server-full"
        await house.advance(10)
        await bia.do("open")


def test_one_long_pause_is_not_taken_for_a_full_server():
    strain = Strain()
    for _ in range(100):
        strain.note(30, now=0)
    assert not strain.is_high(now=0)
