"""Keeping a name, signing in elsewhere, getting back in, and what keeps others out."""

import asyncio
import json
import threading

import pytest

from barbu.host import passwords
from barbu.store.clock import DAY
from tests.support.clients import RefusedError, sit_down
from tests.support.community import (
    OTHER_PASSWORD,
    PASSWORD,
    SHORT_GAME,
    befriend,
    changed_identity,
    section,
    sign_in,
    sign_up,
    titles,
)
from tests.support.logs import every_row


async def finish_a_game(player):
    await sit_down(player, bots=2, house=SHORT_GAME)
    await player.play()


async def is_signed_out(house, token):
    with pytest.raises(RefusedError, match="signed-out"):
        await house.player(token=token)
    return True


async def test_a_guest_keeps_their_games_and_finds_them_anywhere_with_what_was_played_there(house):
    ana, phone, rui = await house.players("Ana", "Player", "Rui")
    for device in (ana, phone):
        await finish_a_game(device)
    await befriend(phone, rui)
    await sit_down(phone, bots=2)
    guest_id, guest_tokens, unfinished = ana.id, [ana.token, phone.token], phone.code
    await sign_up(ana)
    await sign_in(phone, " ANA ")
    assert ana.id == phone.id == guest_id
    assert (await phone.do("get-my-games"))["played"] == 2
    assert titles(await ana.do("get-friends"), "friends") == ["Rui (guest)"]
    await ana.do("join", code=unfinished)
    assert ana.seat == 0
    assert [await is_signed_out(house, token) for token in guest_tokens] == [True, True]


async def test_somebody_elses_games_on_a_shared_device_can_be_left_with_them(house, ana):
    shared = await house.player("Rui")
    await finish_a_game(shared)
    token = shared.token
    await sign_in(shared, "Ana", merge=False)
    assert (await shared.do("get-my-games"))["played"] == 0
    assert (await (await house.player(token=token)).do("get-my-games"))["played"] == 1


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((name, "name-taken") for name in ("ana", "Аna", "Anna", "Á n a", "Hana")),
        *((name, "name-not-keepable") for name in ("Você", "Player", "Rui says", "Rui: oi", "!!!")),
    ],
)
async def test_a_kept_name_is_one_person(house, ana, bia, name, code):
    assert await (await house.player("Eva")).refusal("create-account", name=name, password=PASSWORD) == code
    assert await bia.refusal("rename", name=name) == code


async def test_a_guest_with_a_kept_name_plays_but_cannot_pass_for_its_owner(house, ana, bia):
    twin = await house.player("Ana")
    await sit_down(twin, bia, start=False)
    assert [seat["text"] for seat in bia.view["table"]["seats"]] == ["Ana (2) (guest, table master)", "Bia"]
    await house.restart()
    await ana.connect()
    await ana.do("join", code=twin.code)
    assert [seat["name"] for seat in ana.view["table"]["seats"]] == ["Ana (2)", "Bia", "Ana"]


async def test_an_account_that_is_renamed_signs_in_by_its_new_name_and_frees_the_old(house, ana):
    await ana.do("rename", name="Inês")
    assert (await sign_in(await house.player(), "ines")).id == ana.id
    assert (await sign_up(await house.player("Ana"))).id != ana.id


@pytest.mark.parametrize(
    ("password", "code"),
    [
        ("short one", "length"),
        ("x9" * 65, "length"),
        ("passwordpassword", "easy"),
        ("a" * 20, "easy"),
        ("Eva Duarte barbu", "easy"),
    ],
)
async def test_a_weak_password_is_refused(house, password, code):
    eva = await house.player()
    assert await eva.refusal("create-account", name="Eva Duarte", password=password) == f"password-{code}"


async def test_a_password_is_the_same_however_its_accents_are_typed(house):
    await sign_up(await house.player("Eva"), password="ação violino 83 pé de serra")
    await sign_in(await house.player(), "Eva", "ac\u0327a\u0303o violino 83 pe\u0301 de serra ")


async def test_no_password_is_taken_over_a_line_that_others_can_read(house, ana):
    guest, own = await house.player("Eva", secure=False), await house.player(token=ana.token, secure=False)
    for player, kind, fields in [
        (guest, "create-account", {"name": "Eva"}),
        (guest, "sign-in", {"name": "Ana"}),
        (guest, "recover", {"name": "Ana", "code": ana.recovery}),
        (own, "change-password", {"new_password": OTHER_PASSWORD}),
        (own, "replace-recovery-code", {}),
        (own, "erase-me", {}),
    ]:
        assert await player.refusal(kind, password=PASSWORD, **fields) == "password-unsafe"
    assert '"password"' not in json.dumps([(await guest.do(page))["sections"] for page in ("get-home", "get-account")])


async def test_a_recovery_code_works_once_and_shuts_out_whoever_had_the_password(house, ana):
    phone = await house.player()
    assert (
        await phone.refusal("recover", name="Bia", code=ana.recovery, password=OTHER_PASSWORD) == "wrong-recovery-code"
    )
    assert await phone.refusal("recover", name="Ana", code=ana.recovery, password="weak") == "password-length"
    typed = ana.recovery.lower().replace("-", " ")
    reply = await changed_identity(phone, "recover", name="Ana", code=typed, password=OTHER_PASSWORD)
    assert (phone.id, reply["recovery"]["code"] == ana.recovery) == (ana.id, False)
    assert await is_signed_out(house, ana.token)
    other = await house.player()
    assert await other.refusal("recover", name="Ana", code=ana.recovery, password=PASSWORD) == "wrong-recovery-code"
    assert await other.refusal("sign-in", name="Ana", password=PASSWORD) == "wrong-password"


async def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(house, ana):
    phone = await sign_in(await house.player(), "Ana")
    assert await ana.refusal("change-password", password="wrong", new_password=OTHER_PASSWORD) == "wrong-own-password"
    before = ana.token
    await changed_identity(ana, "change-password", password=PASSWORD, new_password=OTHER_PASSWORD)
    assert not phone.connected
    assert [await is_signed_out(house, token) for token in (before, phone.token)] == [True, True]
    await sign_in(await house.player(), "Ana", OTHER_PASSWORD)


async def test_devices_are_listed_and_signed_out_and_expire_when_idle(house, ana, bia, wall):
    phone = await sign_in(await house.player(device="Safari,\u202e iPhone"), "Ana")
    (row,) = [each for each in section(await ana.do("get-account"), "devices")["rows"] if each.get("buttons")]
    assert row["title"] == "Safari, iPhone"
    assert (await bia.do("sign-out", device=row["key"]))["text"] == "No device was signed out."
    session = phone.line.connection.session
    await ana.do("sign-out", device=row["key"])
    await session.receive(b'{"type": "get-account"}')
    assert await is_signed_out(house, phone.token)
    assert b"signed-out" in phone.line.connection.inbox.frames.get_nowait()
    guest = await house.player("Eva")
    wall.ahead = 181 * DAY
    assert await is_signed_out(house, ana.token)
    await guest.connect()


async def test_a_personal_code_is_no_way_into_an_account(house, ana):
    assert await ana.refusal("get-personal-code") == "sign-in-instead"
    eva, rui = await house.players("Eva", "Rui")
    lure, early = [(await each.do("get-personal-code"))["code"] for each in (eva, rui)]
    await sign_up(rui)
    for fields, code in [
        ({"personal_code": lure, "other_tokens": [ana.token], "merge": True}, "signed-in"),
        ({"personal_code": early}, "unknown-personal-code"),
    ]:
        with pytest.raises(RefusedError, match=code):
            await house.player(**fields)


async def guesses(player, name="Ana"):
    """How many wrong passwords are looked at."""
    count = 0
    while (code := await player.refusal("sign-in", name=name, password="not it")) == "wrong-password":
        count += 1
    assert code == "too-many-passwords"
    return count


@pytest.fixture
def quick_guesses(monkeypatch):
    real = passwords._matches
    monkeypatch.setattr(passwords, "_matches", lambda hashed, password: password != "not it" and real(hashed, password))


async def test_guessing_is_slowed_alike_for_any_name_and_does_not_lock_the_owner_out(house, ana, wall, quick_guesses):
    async def from_address(address, name="Ana"):
        return await guesses(await house.player("Eva", address=address), name)

    assert await from_address("203.0.113.1") == await from_address("203.0.113.1", "Nobody") == 8
    await sign_in(await house.player(address="203.0.113.1"), "Ana")
    assert [await from_address("203.0.113.1") for _ in range(3)] == [8, 4, 0]
    await house.restart()
    assert await from_address("203.0.113.1") == 0
    former = await sign_in(await house.player(address="198.51.100.1"), "Ana")
    await former.do("sign-out")
    assert 80 <= sum([await from_address(f"192.0.2.{number}") for number in range(14)]) <= 82
    returning = await house.player(address="203.0.113.1")
    await house.player(token=returning.token)
    returning.other_tokens = [former.token]
    await sign_in(await returning.connect(), "Ana")
    await changed_identity(
        await house.player(address="203.0.113.1"), "recover", name="Ana", code=ana.recovery, password=PASSWORD
    )
    wall.ahead = 3600
    assert await from_address("203.0.113.1") == 8


async def test_a_table_plays_on_while_a_password_is_being_checked(house, ana, monkeypatch):
    begun, release = threading.Event(), threading.Event()
    monkeypatch.setattr(passwords, "_matches", lambda *_: begun.set() or not release.wait(60))
    waiting = asyncio.create_task((await house.player()).refusal("sign-in", name="Ana", password=PASSWORD))
    await asyncio.to_thread(begun.wait)
    await finish_a_game(ana)
    assert not waiting.done()
    release.set()
    assert await waiting == "wrong-password"


async def test_no_secret_is_stored_or_logged(house, ana, caplog):
    caplog.set_level("DEBUG", "barbu")
    phone = await house.player()
    await phone.ask("sign-in", name="Ana", password=OTHER_PASSWORD)
    await sign_in(phone, "Ana")
    stored = str(await house.host.store.read(every_row)) + caplog.text
    assert "$argon2id$" in stored
    secrets = PASSWORD, OTHER_PASSWORD, ana.token, phone.token, ana.recovery, ana.recovery.replace("-", "")
    assert [each for each in secrets if each in stored] == []


async def test_settings_follow_the_account_within_limits(house, ana):
    await ana.do("save-settings", settings={"theme": "dark", "houses": [{"name": "Mémé", "toml": "#" * 20_000}]})
    await ana.do("save-settings", settings={"theme": "light"})
    for settings in ({"houses": "#" * 70_000, "lists": "#" * 50_000}, {"more": "#" * 20_000}):
        outcome = await ana.ask("save-settings", settings=settings)
    assert outcome["code"] == "settings-too-large"
    assert (
        await ana.refusal("save-settings", settings={"deep": json.loads("[" * 50 + "]" * 50)}) == "settings-too-large"
    )
    phone = await sign_in(await house.player(), "Ana")
    assert next(each for each in reversed(phone.frames) if each["type"] == "welcome")["settings"]["theme"] == "light"
