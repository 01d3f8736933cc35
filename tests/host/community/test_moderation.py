"""Reports, sanctions, announcements, and a server for members only."""

import pytest

from barbu.store.community import accounts
from tests.support.clients import RefusedError, sit_down
from tests.support.community import (
    OTHER_PASSWORD,
    PASSWORD,
    befriend,
    changed_identity,
    found_club,
    section,
    sign_up,
    titles,
)

SERVER = {"name": "Círculo", "welcome": "Olá!\r\n\r\nBem-vindo.", "rules": "Seja gentil.", "members_only": False}


@pytest.fixture
async def host(house):
    player = await sign_up(await house.player("Rita", address="198.51.100.7"))
    await house.host.store.write(accounts.set_role, player.id, "host")
    return player


async def test_a_report_carries_what_was_said_to_the_reporter_and_nothing_else(house, host, ana, bia):
    eva = await house.player("Eva")
    club, _ = await found_club(ana, bia)
    await befriend(bia, eva)
    await sit_down(bia, eva, start=False)
    await bia.do("chat", text="at another table")
    await bia.do("write", player=eva.id, text="to somebody else")
    await sit_down(ana, bia, start=False)
    await bia.do("chat", text="um")
    await bia.do("say-in-club", club=club, text="dois")
    await bia.do("chat", text="@Ana três")
    await ana.do("report", player=bia.id, reason="insultos")
    await host.hears("A player has made a report.")
    (row,) = section(await host.do("get-moderation"), "reports")["rows"]
    lines = section(await host.do("get-report", report=row["opens"]["report"]), "lines")["rows"]
    assert [(each["title"], each["detail"]) for each in lines] == [
        ("At a table", "um"),
        ("In a club", "dois"),
        ("In private", "três"),
    ]
    assert ana.code not in str(host.frames)
    assert "insultos" not in str(bia.frames)
    await host.do("close-report", report=row["opens"]["report"])
    assert titles(await host.do("get-moderation"), "reports") == []


async def test_somebody_who_is_muted_plays_but_writes_nowhere_until_it_runs_out(house, host, ana, bia, wall):
    club, _ = await found_club(bia, ana)
    await sit_down(ana, bia, bots=1)
    await host.do("sanction", player=bia.id, penalty="mute", hours=1, reason="insultos")
    await bia.hears("muted you for an hour. You can play, but not write. The reason: insultos")
    for kind, fields in [
        ("chat", {"text": "oi"}),
        ("chat", {"text": "@Ana oi"}),
        ("react", {"reaction": "wow"}),
        ("rename", {"name": "oi"}),
        ("write", {"player": ana.id, "text": "oi"}),
        ("befriend", {"player": ana.id}),
        ("say-in-club", {"club": club, "text": "oi"}),
        ("edit-club", {"club": club, "name": "oi", "about": ""}),
        ("call-club", {"club": club}),
    ]:
        assert await bia.refusal(kind, **fields) == "muted", kind
    await house.play_until([ana, bia], lambda: ana.view["sheet"])
    wall.ahead = 3601
    await house.host.refresh()
    await bia.do("chat", text="desculpem")


async def test_a_ban_takes_effect_at_once_is_logged_and_can_be_lifted(house, host):
    eva = await house.player("Eva", address="203.0.113.9")
    neighbour = await house.player("Rui", address="198.51.100.7")
    assert (
        await host.refusal("sanction", player=neighbour.id, penalty="ban-address", reason="x") == "address-not-bannable"
    )
    await neighbour.connect()
    await host.do("sanction", player=eva.id, penalty="ban-address", hours=48, reason="spam")
    assert not eva.connected
    banned, terms = "You have been banned from this server.", " The ban lasts for 2 days. The reason: spam"
    for fields, text in [
        ({"token": eva.token}, banned + terms),
        ({"token": eva.token, "address": "203.0.113.9"}, banned + terms),
        ({"token": neighbour.token, "address": "203.0.113.9"}, banned),
        ({"address": "203.0.113.9"}, banned),
    ]:
        with pytest.raises(RefusedError, match="banned-from-server") as refused:
            await house.player(**fields)
        assert refused.value.args[0]["text"] == text
    await host.do("lift-sanctions", player=eva.id)
    await eva.connect()
    log = section(await host.do("get-sanctions"), "log")["rows"]
    assert [(row["title"], row["detail"]) for row in log] == [
        ("Sanctions lifted: Eva (guest)", "Rita"),
        ("Banned, with their address: Eva (guest), for 2 days", "Rita; spam"),
    ]
    assert "203.0.113" not in str(host.frames)


async def test_a_host_appoints_moderators_who_cannot_turn_on_the_staff(house, host, ana, bia):
    await host.do("appoint", player=ana.id)
    assert await ana.refusal("sanction", player=host.id, penalty="ban", reason="x") == "not-against-staff"
    await bia.do("report", player=ana.id, reason="abuso")
    assert titles(await ana.do("get-moderation"), "reports") == []
    await bia.do("open", options={"public": True})
    await ana.do("close-table", code=bia.code, reason="nome ofensivo")
    assert await (await house.player("Eva")).refusal("join", code=bia.code) == "table-closed"
    await host.do("appoint", player=ana.id, on=False)
    assert await ana.refusal("get-moderation") == "moderators-only"


async def test_a_host_issues_a_recovery_code_that_expires(house, host, ana, wall):
    assert await host.refusal("issue-recovery-code", player=ana.id, password="wrong") == "wrong-own-password"
    stale = (await host.do("issue-recovery-code", player=ana.id, password=PASSWORD))["code"]
    wall.ahead = 4 * 24 * 3600
    phone = await house.player()
    assert await phone.refusal("recover", name="Ana", code=stale, password=OTHER_PASSWORD) == "wrong-recovery-code"
    fresh = (await host.do("issue-recovery-code", player=ana.id, password=PASSWORD))["code"]
    await changed_identity(phone, "recover", name="Ana", code=fresh, password=OTHER_PASSWORD)
    assert phone.id == ana.id


async def test_the_servers_name_welcome_rules_and_announcements_reach_everybody(house, host):
    eva = await house.player("Eva", lang="pt")
    await host.do("configure-server", **SERVER)
    await host.do("announce", text="Torneio no sábado")
    await eva.hears("Aviso: Torneio no sábado")
    welcome = section(await eva.do("get-home"), "welcome")
    assert (welcome["title"], welcome["text"], welcome["rows"][0]["title"]) == (
        "Círculo",
        ["Olá!", "Bem-vindo."],
        "Torneio no sábado",
    )
    assert section(await eva.do("get-server-rules"), "rules")["text"] == ["Seja gentil."]
    await host.do("withdraw-announcement", announcement=int(welcome["rows"][0]["key"]))
    assert titles(await eva.do("get-home"), "welcome") == []
    assert await host.refusal("configure-server", **SERVER | {"rules": "ã" * 1501}) == "text-too-long"


async def test_a_server_for_members_admits_by_invitation_and_a_guest_keeps_their_games(house, host, ana):
    eva, rui = await house.players("Eva", "Rui")
    await sit_down(eva, bots=2)
    await host.do("configure-server", **SERVER | {"members_only": True})
    await host.do("announce", text="só para nós")
    assert await eva.refusal("get-lobby") == "members-only"
    assert await eva.refusal("create-account", name="Eva", password=PASSWORD) == "invitation-unknown"
    link = "https://barbu.example.org" + (await host.do("issue-invitation"))["link"]["path"]
    assert await eva.refusal("create-account", name="Ana", password=PASSWORD, invitation=link) == "name-taken"
    await sign_up(eva, invitation=link)
    assert len((await eva.do("get-lobby"))["mine"]) == 1
    assert await rui.refusal("create-account", name="Rui", password=PASSWORD, invitation=link) == "invitation-unknown"
    await ana.do("open")
    await rui.do("get-home")
    assert "só para nós" not in str(rui.frames)
