"""Whole evenings among people, in the terminal."""

import re
import sys
from contextlib import AsyncExitStack

import pytest

from barbu import Ruleset
from barbu.links import Address
from barbu.records.rule_files import rules_link
from barbu.terminal.screens.online import Visit
from barbu.terminal.screens.setup import Plan
from tests.support.clients import Player
from tests.support.community import OTHER_PASSWORD, PASSWORD, SHORT_GAME, sign_up
from tests.support.server import Server
from tests.support.terminal import ENTER, ESCAPE, at_terminal, spawn

F8, CTRL_U, CTRL_F = "\x1b[19~", "\x15", "\x06"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "server", "--pace", 0, "--bots", "beginner") as running:
        yield running


@pytest.fixture
async def come(server, tmp_path):
    """Each device has a data folder of its own."""
    async with AsyncExitStack() as stack:

        async def arrive(name, link=None, *, device=None, **how):
            data = tmp_path / (device or name)
            visit = Visit(Address.parse(link or server.url), data, [], Plan(1), 0, False, name, None, False, None)
            return await stack.enter_async_context(at_terminal(visit.play, data=data, **how))

        yield arrive


async def types(player, *lines_and_answer):
    *lines, answer = lines_and_answer
    for line in lines:
        player.send(line)
    return await player.hears(answer)


async def test_two_people_meet_play_for_a_club_and_one_recovers_from_a_lost_device(come, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ana, bia = await come("Ana", lang="pt"), await come("Bia", keys=True)
    await ana.hears("Pessoas, mensagens, clubes e conta")
    await types(ana, "pessoas", "criar", "", "curta", "A senha precisa ter de 15 a 128 caracteres")
    recovery = (await types(ana, PASSWORD, "outra coisa", PASSWORD, PASSWORD, r"Código de recuperação: (\S+)"))[1]
    await ana.hears("Você está na conta de Ana")
    await bia.hears("Open a new table")
    await bia.does(CTRL_U, "One other person is online")
    await bia.does(ENTER + ENTER, "Your friend request has gone to Ana")
    await ana.hears(r"Bia \(sem conta\) pediu sua amizade")
    await types(ana, "amigos", "Bia (sem conta)", "aceitar", r"Você e Bia \(sem conta\) agora são amigos")

    link = (await types(ana, "", "fundar", "Quarta", r"Link do clube: (\S+)"))[1]
    house = server.url + rules_link(Ruleset.parse(SHORT_GAME))
    await types(ana, "jogo e", *[""] * 9, house, "", "Salvo")
    bia.task.cancel()
    bia = await come("Bia", link, keys=True)
    await bia.hears("This club has 1 member")
    await bia.does(ENTER, "Club’s link")
    await types(ana, "abrir uma mesa e", "Os membros do clube Quarta foram chamados")
    await bia.hears("Ana calls Quarta to a table.\nF8 takes you there")
    await bia.does(F8, "Players")
    await types(ana, "b", "começar", "Sua vez|Fim da partida|joga")
    async with Player(server.url, "Rui") as watcher:
        await watcher.do("join", code=re.search(r"/t/(\w+)", (await ana.does("link", r"O link é \S+"))[0])[1])
        while not watcher.finished:
            step, seat = watcher.step, watcher.view["turn"]["seat"]
            if seat == 0:
                led = [play["card"][1] for play in watcher.view["turn"].get("trick", ())][:1] or "CDHS"
                ana.send("\n".join(rank + suit for suit in (*led, *"CDHS") for rank in "23456789TJQKA"))
            elif seat == 1:
                await bia.hears("Your turn")
                while watcher.step == step:
                    await bia.does(ENTER, r"\S")
                    await watcher.do("ping")
            await watcher.until(lambda step=step: watcher.step != step)
    ana.task.cancel()
    await bia.does("@Ana perdeu?" + ENTER, "To Ana.*: perdeu")

    found = await come("Ana", device="new")
    await found.hears("The name Ana belongs to an account")
    await types(found, "I lost", "", recovery, OTHER_PASSWORD, OTHER_PASSWORD, "Waiting for you: 1 unread message")
    await types(found, "people", "1", "read", r"Bia \(guest\): perdeu\?$")
    await types(found, "", "Quarta", "open", "standings", r"^Ana: Place \d; Games 1; Wins \d; Points")
    await types(found, "download", r"barbu-standings-1\.csv")
    assert "Bia (guest)" in (tmp_path / "barbu-standings-1.csv").read_text("utf-8-sig")
    await (await come("Ana", lang="pt")).hears("Este aparelho saiu da conta")


async def test_an_invitation_by_name_asks_which_is_meant_and_leads_from_one_table_to_another(come, server):
    async with Player(server.url, "Bia") as bia, Player(server.url, "Bia") as twin:
        ana = await come("Ana", keys=True)
        await sign_up(bia)
        await ana.hears("Open a new table")
        code = (await ana.does(ENTER, r"/t/(\w+)"))[1]
        await twin.do("join", code=code)
        await bia.do("befriend", name="Ana")
        await ana.does(CTRL_F, "Bia, wants to be your friend")
        await ana.does(ENTER + ENTER, "You and Bia are now friends")
        await ana.does(ESCAPE, "Enter")
        await ana.does("/invite bia" + ENTER, "Whom do you mean")
        await ana.does(ENTER, "Cancelled")
        await ana.does("/invite bia" + ENTER + "1" + ENTER, "You have invited Bia")
        await bia.hears(r"Ana (guest) invites you to a table.")

        await bia.do("invite", name="Ana")
        await bia.do("leave")
        await ana.hears("F8 takes you there")
        await ana.does(F8, "(?s)closed.*Players: Ana and Bia")
        await bia.do("invite", name="Ana")
        await ana.hears("F8 takes you there")
        ana.send(F8)
        await bia.hears("Ana takes a seat")


async def test_settings_follow_the_account_to_another_terminal(come, server):
    async with Player(server.url, "Ana") as page:
        await sign_up(page)
        await page.do("save-settings", settings={"highFirst": True, "pace": None, "suitOrder": ["nonsense"]})
        ana = await come("Ana")
        await types(ana, "sign in", "", PASSWORD, "", "Open a new table")
        await types(ana, "open", "bell no", "messages", "No messages yet")
        # The setting is saved in the background, and so before a request that is made later.
        await types(ana, "", "friends", "Add a friend by name")
        assert (ana.console.preferences.first, ana.console.preferences.suits) == ("high", "alternate")
        await page.connect()
        assert page.frames[-1]["settings"]["bell"] is False


async def test_a_password_is_not_sent_in_clear_to_another_machine(come, server, monkeypatch):
    monkeypatch.setattr(Address, "is_secure", False)
    ana = await come("Ana")
    await types(ana, "people", "create", "This connection is not encrypted")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
@pytest.mark.parametrize("flags", [[], ["--typed"]])
async def test_a_password_is_never_shown(server, tmp_path, flags):
    async with Player(server.url, "Ana") as ana:
        await sign_up(ana)
    child = spawn("join", server.url, "--name", "Ana", "--data", tmp_path, "--plain", *flags)
    for prompt, answer in [
        ("belongs to an account", ""),
        ("Enter keeps", ""),
        ("Password: ", PASSWORD),
        ("Bring along", ""),
    ]:
        child.expect(prompt)
        child.send(answer + ENTER)
    child.expect("You are signed in as Ana")
    child.close(force=True)
    assert "abacaxi" not in child.logfile_read.getvalue()


async def test_a_menu_takes_a_number_of_two_digits_and_erasing_at_a_table_promises_no_seat(come, server):
    async with Player(server.url, "Rui") as rui:
        await rui.do("open", options={"public": True})
        async with Player(server.url, "Eva") as eva:
            await eva.do("open", options={"public": True})
            ana = await come("Ana", keys=True)
            await ana.hears("Rui|Eva")
            await ana.does("10", "People, messages, clubs and account")
            await ana.does("1" + ENTER, "Players")
            await ana.does("/community" + ENTER, "People and clubs")
            await ana.does("p" + ENTER, "Privacy")
            await ana.does("e" + ENTER + "y" + ENTER, "Your data has been erased")
            assert not re.search("seat is kept|onnection", (await ana.ended()).partition("erased")[2])
