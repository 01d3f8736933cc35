"""What a host does for the community from a shell, while the server runs."""

import asyncio

from tests.support.clients import Player
from tests.support.community import OTHER_PASSWORD, PASSWORD, changed_identity, section, sign_up


async def test_a_host_sets_up_a_server_for_members_and_gets_somebody_back_in(admin, server):
    shown = await admin("server", "--name", "Círculo", "--rules", "Seja gentil.\nSem spam.", "--members-only")
    assert "Server’s name: Círculo" in shown == await admin("server")
    invitation = (await admin("invite")).split()[-1]
    await server.host.refresh()
    async with Player(server.url, "Ana") as ana, Player(server.url) as phone:
        assert await ana.refusal("create-account", name="Ana", password=PASSWORD) == "invitation-unknown"
        assert "Ana has no account" in await admin("role", ana.id, "host", status=2)
        await sign_up(ana, invitation=invitation)
        assert await admin("role", "ANA", "host") == "Ana is now a host of the server\n"
        await admin("announce", "Torneio no sábado")
        await ana.hears("Announcement: Torneio no sábado")
        code = (await admin("recovery", "ana")).split()[-1]
        await changed_identity(phone, "recover", name="Ana", code=code, password=OTHER_PASSWORD)
        await admin("ban", "203.0.113.0/24")
        logged = ["An address was banned", "Recovery code issued for Ana", "Ana is now a host of the server"]
        assert [row["title"] for row in section(await phone.do("get-sanctions"), "log")["rows"]] == logged
        assert all(text in line for text, line in zip(logged, (await admin("log")).splitlines()[1:], strict=True))


async def test_the_check_for_bans_does_not_cut_off_the_answer_to_a_sign_in(server, monkeypatch):
    presence, commit = server.host.presence, server.host.presence.commit

    async def commit_then_check(work):
        result = await commit(work)
        await server.maintenance._enforce_bans()
        await asyncio.sleep(0.05)
        return result

    async with Player(server.url, "Ana") as ana, Player(server.url, "Bia") as phone:
        await sign_up(ana)
        monkeypatch.setattr(presence, "commit", commit_then_check)
        await changed_identity(phone, "sign-in", name="Ana", password=PASSWORD, merge=True)
        assert phone.id == ana.id
