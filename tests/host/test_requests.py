"""Requests that come twice, late or from two tabs; identity; the lobby; chat."""

import asyncio
import json

import pytest

from tests.support.clients import RefusedError, sit_down


async def test_a_move_sent_twice_late_or_out_of_turn_plays_once(house, trio):
    await house.play_until(trio, lambda: trio[0].phase == "playing")
    player = next(player for player in trio if player.to_act)
    other = next(each for each in trio if each is not player)
    kind, move = player.next_move()
    assert await other.refusal(kind, step=move["step"], card=other.view["hand"][0]["card"]) == "not-your-turn"
    await player.do(kind, **move)
    assert await player.refusal(kind, **move) == "stale-move"
    await house.play_until(trio, lambda: player.to_act)
    assert await player.refusal(kind, **player.next_move()[1] | {"step": move["step"]}) == "stale-move"


async def test_a_request_that_is_repeated_is_carried_out_once(house):
    ana = await house.player()
    await ana.do("open")
    for _ in range(2):
        await ana.line.send(json.dumps({"type": "add-bot", "id": 99}))
    await house.settle()
    assert (len(ana.view["table"]["seats"]), ana.frames[-1]["code"]) == (2, "repeated-request")


async def test_two_tabs_agree_even_when_both_play_at_once(house, trio):
    await house.play_until(trio, lambda: trio[0].phase == "playing")
    first = next(player for player in trio if player.to_act)
    second = await house.player(token=first.token)
    await second.do("join", code=first.code)
    cards = first.view["turn"]["legal"][:2]
    answers = await asyncio.gather(
        *(tab.ask("play", step=first.step, card=card) for tab, card in zip((first, second), cards, strict=True))
    )
    await house.settle()
    assert sorted(answer["type"] for answer in answers) == ["refused", "update"]
    assert first.view == second.view
    await first.drop()
    await house.advance(60)
    assert not second.view["you"]["stand_in"]


async def test_a_personal_code_brings_the_seat_to_another_device_once(house, trio):
    ana = trio[0]
    code = (await ana.do("get-personal-code"))["code"]
    phone = await house.player("Other", personal_code=code.lower().replace("-", " "))
    assert (phone.id, phone.frames[0]["name"]) == (ana.id, "Ana")
    await phone.do("join", code=(await phone.do("get-lobby"))["mine"][0]["code"])
    assert phone.view["hand"] == ana.view["hand"]
    with pytest.raises(RefusedError, match="unknown-personal-code"):
        await house.player(personal_code=code)


async def test_no_secret_is_stored_as_it_is(house):
    ana = await house.player()
    code = (await ana.do("get-personal-code"))["code"].replace("-", "")
    stored = b"".join(path.read_bytes() for path in house.data.glob("*.sqlite3*") if path.is_file())
    assert ana.id.encode() in stored
    assert ana.token.encode() not in stored
    assert code.encode() not in stored


async def test_the_lobby_lists_public_tables_and_a_code_reaches_private_ones(house):
    ana, bia, caio = await house.players("Ana", "Bia", "Caio")
    await ana.do("open", options={"public": True})
    await bia.do("open")
    assert [entry["code"] for entry in (await caio.do("get-lobby"))["public"]] == [ana.code]
    await caio.do("join", code=f" {bia.code[:3].lower()}-{bia.code[3:]} ")
    assert caio.seat == 1


async def test_all_see_the_custom_list_change_in_their_own_language(house):
    ana, bia = await house.player("Ana"), await house.player("Bia", lang="pt")
    await sit_down(ana, bia, start=False, mode="custom")
    await ana.do("edit-row", row=1, edit="sign")
    await bia.until(lambda: bia.view["menu"]["rows"][1]["text"] == "Com copas: ligado")
    assert bia.view["menu"]["rows"][1]["contract"]["contract"] == "with-hearts"
    assert await bia.refusal("edit-row", row=1, edit="sign") == "master-only"


@pytest.mark.parametrize(
    "text",
    ["Mínimo, sem dez; não fazer copas", "Veja: (https://barbu.example/?list=minimum,no-tens,no-hearts&fbclid=x)"],
)
async def test_a_list_is_loaded_from_the_masters_own_words_or_a_link(house, text):
    ana = await house.player(lang="pt")
    await ana.do("open")
    await ana.do("load-list", list=text)
    assert ana.view["menu"]["list"] == "minimum,no-tens,no-hearts"


async def test_a_mute_stops_chat_for_the_listener_or_for_all(house, trio):
    ana, bia, caio = trio
    await bia.do("mute", player=caio.id)
    await caio.do("chat", text="olá")
    await ana.do("mute", player=caio.id, everyone=True)
    assert await caio.refusal("chat", text="ei") == "silenced"
    assert (ana.heard("chat"), bia.heard("chat")) == (["Caio says: olá"], [])


async def test_chat_missed_while_away_is_told_on_return(house, trio):
    ana, bia, _ = trio
    await ana.do("chat", text="one")
    await house.settle()
    await bia.drop()
    await ana.do("chat", text="two")
    await bia.come_back()
    assert bia.heard("chat") == ["Ana says: one", "Ana says: two"]


async def test_a_banned_player_is_sent_away_and_stays_away(house, trio):
    ana, bia, _ = trio
    await ana.do("remove-player", player=bia.id, ban=True)
    await bia.until(lambda: bia.left == "banned")
    heard = len(bia.frames)
    await ana.do("chat", text="gone")
    await house.settle()
    assert len(bia.frames) == heard
    assert await bia.refusal("join", code=ana.code) == "banned-from-table"


@pytest.mark.parametrize("name", ["Zoë", "محمد", "李明", "Ἀθηνᾶ", "می‌خواهم", "{name} $x %s"])
async def test_names_take_any_script(house, name):
    ana, other = await house.player(), await house.player(name)
    await sit_down(ana, other, start=False)
    await house.settle()
    assert ana.heard()[-1].replace("\u200e", "") == f"{name} takes a seat."


async def test_control_and_direction_characters_do_nothing(house):
    ana, other = await house.player(), await house.player("\x1b[2JEv\u202ea\x07\x9b")
    await sit_down(ana, other, start=False)
    await other.do("chat", text="hi\r\nAna says: \x1b]0;x\x07\u2066no\x00")
    await house.settle()
    assert ana.heard("chat") == ["[2JEva says: hi Ana says: ]0;xno"]


async def test_any_contract_is_described_for_this_table(house):
    ana = await house.player()
    await sit_down(ana, bots=5, start=False)
    assert "10 points" in (await ana.do("describe", contract="no-tricks:15:15:15:15"))["text"]
    assert await ana.refusal("describe", contract="no-jokers") == "unknown-contract"
