"""Whole evenings among people: meeting, accounts, invitations, clubs and moderation."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from barbu import Ruleset
from barbu.records.rule_files import rules_link
from tests.support.browser import PHONE, PLAIN_HOST
from tests.support.community import OTHER_PASSWORD, PASSWORD, SHORT_GAME
from tests.support.server import Server
from tests.support.terminal import BARBU, environment

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def server(tmp_path):
    """Its own for each test, since names are kept and everybody online is listed."""
    with Server(tmp_path, "--pace", 0, "--bots", "beginner", "--trusted-proxies", "192.0.2.1") as server:
        yield server


@pytest.fixture
def visit(server, visit):
    """Asks for the server first, so that it outlives the tabs."""
    return visit


def submit(tab, button, **fields):
    """Presses a button that opens a form, fills it in by its labels, and sends it."""
    tab.button(button).click()
    form = tab.page.locator("dialog form").last
    for label, value in fields.items():
        form.get_by_label(label.replace("_", " "), exact=True).fill(value)
    form.get_by_role("button").click()


def create_account(tab, name):
    """Returns the recovery code."""
    submit(tab, "Create an account", Name=name, Password=PASSWORD)
    code = tab.page.locator("dialog .secret").text_content()
    # A stray tap beside the dialog must not lose the code.
    tab.page.mouse.click(1, 1)
    tab.button("I have kept it").click()
    expect(tab.button("My account")).to_be_visible()
    return code


def test_two_people_meet_make_friends_play_for_a_club_and_one_recovers_from_a_lost_device(visit):
    ana, bia = visit(), visit(**PHONE)
    recovery = create_account(ana, "Ana")
    bia.button("Who is online").click()
    bia.button("Add as a friend: Ana").click()
    bia.page.get_by_label("Your name").fill("Bia")
    bia.press("Enter")
    ana.hears("Bia (guest) wants to be your friend.")
    ana.button("Accept: Bia (guest)").click()
    bia.hears("Ana has accepted your friend request.")

    submit(ana, "Found a club", **{"Club’s name": HOSTILE})
    link = ana.page.get_by_label("Club’s link").input_value()
    submit(ana, "Game and options", Other_house_rules=ana.url + rules_link(Ruleset.parse(SHORT_GAME)))
    ana.hears("Saved.")
    bia.go(link.removeprefix(bia.url)).button("Join the club").click()
    bia.page.get_by_label("Message").fill("Vamos?")
    bia.press("Enter")
    expect(ana.page.locator(".lines")).to_contain_text("Bia (guest) Vamos?")
    expect(bia.page.get_by_label("Message")).to_have_value("")

    ana.button("Open a table and call the members").click()
    bia.hears(f"Ana calls {HOSTILE} to a table.")
    bia.press("F8")
    assert bia.until("true")["you"]["seat"] == 1
    ana.until("table.seats.length === 2")
    ana.press("b")
    ana.until("table.seats.length === 3")
    ana.press("Enter")
    for tab in (ana, bia):
        tab.until("round")
    while (view := ana.view)["turn"]["phase"] != "finished":
        if (seat := view["turn"]["seat"]) in (0, 1):
            (ana, bia)[seat].move()
    assert ana.page.locator("img[src=x]").count() == bia.page.locator("img[src=x]").count() == 0
    bia.request("chat", text="@Ana até amanhã")
    ana.hears("Bia (guest) says to you alone: até amanhã")
    ana.page.goto("about:blank")
    bia.request("chat", text="@Ana perdeu o celular?")

    found = visit()
    submit(found, "I lost my password", Name="ana", Recovery_code=recovery, New_password=OTHER_PASSWORD)
    found.button("I have kept it").click()
    found.hears("Waiting for you: 1 unread message.")
    found.button("Read: Bia (guest)").click()
    expect(found.page.locator(".lines li")).to_have_count(2)
    found.go("/").button(HOSTILE).click()
    found.button("Standings and past games").click()
    expect(found.page.locator("tbody tr")).to_have_count(2)
    expect(found.page.get_by_role("img", name="The leaders’ points after each game")).to_be_visible()
    with found.page.expect_download() as download:
        found.button("Download as CSV").click()
    assert "Bia (guest)" in download.value.path().read_text("utf-8-sig")
    ana.go("/").hears("This device has been signed out.")
    expect(ana.button("Sign in")).to_be_visible()


def test_the_playrooms_keys_find_and_invite_people_from_a_table(visit):
    ana, bia, twin = visit(), visit(), visit()
    create_account(bia, "Bia")
    for tab, name in ((ana, "Ana"), (twin, "Bia")):
        tab.request("rename", name=name)
        tab.page.evaluate("localStorage['barbu.named'] = true")
        tab.go("/")
    ana.request("befriend", player=bia.request("set-avatar", avatar="owl")["player"])
    bia.button("Accept: Ana (guest)").click()
    bia.open_table()
    twin.go(f"/t/{ana.open_table(bots=1, start=False)}").until("true")
    for key, title in (("Control+u", "Who is online"), ("Control+f", "Friends")):
        ana.press(key)
        expect(ana.role("dialog", title)).to_contain_text("Bia")
        ana.press("Escape")
    ana.press("Control+i")
    expect(ana.button("Invite: Bia")).to_be_visible()
    ana.page.locator("dialog").get_by_label("Name").fill("bia")
    ana.press("Enter")
    ana.button("Bia, online, among your friends").click()
    bia.hears("Ana (guest) invites you to a table. F8 takes you there.")
    expect(bia.page.locator(".notices")).to_contain_text("Ana (guest) invites you to a table.")
    bia.press("F8")
    names = [seat["name"] for seat in bia.until("table.seats.length === 4 && turn.phase === 'setup'")["table"]["seats"]]
    assert names == ["Ana", "Vega", "Bia (2)", "Bia"]
    assert len(bia.request("get-lobby")["mine"]) == 2


def test_signing_in_suits_a_password_manager_and_brings_settings_and_games_along(visit):
    first = visit(prefs={"theme": "dark", "lists": [{"name": "Nossa", "list": "barbu"}]})
    create_account(first, "Ana")
    first.button("Settings").click()
    first.page.get_by_label("Language").select_option("pt")
    first.wait(
        lambda: (
            "pt" in [each["value"] for each in json.loads(first.request("download-data")["text"])["settings"]]
            or first.page.wait_for_timeout(600)
        )
    )

    second = visit(prefs={"lists": [{"name": "Outra", "list": "trump"}]})
    code = second.open_table()
    other_tab = second.context.new_page()
    other_tab.goto(f"{second.url}/t/{code}")
    second.go("/").button("Sign in").click()
    name, password = (second.page.locator("dialog").get_by_label(label, exact=True) for label in ("Name", "Password"))
    assert [each.get_attribute("autocomplete") for each in (name, password)] == ["username", "current-password"]
    second.page.keyboard.type("Ana")
    second.press("Tab", "x", "Enter")
    expect(second.page.locator("dialog .problem")).to_have_text("The name or the password is wrong.")
    expect(name).to_have_value("Ana")
    password.fill(PASSWORD)
    second.press("Enter")
    expect(second.button("Minha conta")).to_be_visible()
    expect(second.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert second.page.evaluate("JSON.parse(localStorage['barbu.lists']).map(({ name }) => name)") == ["Nossa", "Outra"]
    expect(other_tab.locator(".game")).to_contain_text("Ana")

    # Lists that the account has yet to be given are kept through a sign-out.
    second.wait(lambda: second.page.evaluate("JSON.parse(localStorage['barbu.syncedWith'] ?? 'null')"))
    second.button("Minha conta").click()
    second.button("Sair da conta").click()
    expect(second.button("Entrar na conta")).to_be_visible()
    assert second.request("get-lobby")["mine"] == []
    second.wait(lambda: second.page.evaluate("localStorage['barbu.lists']") == "[]")


def test_over_plain_http_no_password_is_asked_for(visit, server):
    tab = visit(url=server.url.replace("127.0.0.1", PLAIN_HOST))
    expect(tab.page.locator(".section-guest")).to_contain_text("This connection is not encrypted")
    expect(tab.button("Sign in")).to_have_count(0)


def test_a_host_runs_a_server_for_members_from_the_page(visit, server):
    rita = visit()
    create_account(rita, "Rita")
    subprocess.run([*BARBU, "admin", "role", "rita", "host", "--data", server.data], env=environment(), check=True)
    rita.go("/").button("Moderation").click()
    rita.button("Name, rules and who may come in").click()
    rita.page.get_by_label("Server’s name").fill("Círculo")
    rita.page.get_by_label("Members only").check()
    rita.page.locator("dialog form button").click()
    submit(rita, "Invite new members")
    link = rita.page.locator("dialog").get_by_label("Invitation").input_value()
    rita.press("Escape")

    rui = visit(link.removeprefix(rita.url))
    rui.page.locator("dialog").get_by_label("Name").fill("Rui")
    rui.press("Tab")
    rui.page.keyboard.type(f"{PASSWORD}\n")
    rui.button("I have kept it").click()
    expect(rui.role("heading", "Círculo")).to_be_visible()
    rita.request("report", player=rui.request("set-avatar", avatar="cat")["player"], reason=HOSTILE)
    rita.page.reload()
    rita.button("Rui").click()
    submit(rita, "Mute or ban", Reason="insultos")
    rui.hears("A moderator has muted you for a day.")
    rita.button("Close the report").click()
    rita.page.go_back()
    rita.button("Log of sanctions").click()
    expect(rita.page.locator(".rows li").first).to_contain_text("Muted: Rui, for a day")


def test_a_tables_link_on_a_server_for_members_signs_in_and_a_ban_says_why_and_how_long(visit, server):
    rita, rui = visit(), visit()
    create_account(rita, "Rita")
    create_account(rui, "Rui")
    for command in (["role", "rita", "host"], ["server", "--members-only"]):
        subprocess.run([*BARBU, "admin", *command, "--data", server.data], env=environment(), check=True)
    code, phone = rita.open_table(bots=0, start=False), visit(**PHONE)
    phone.wait(lambda: phone.request("get-home").get("summary"))
    expect(phone.go("/").button("Sign in")).to_be_in_viewport()
    expect(phone.button("Play now")).to_be_hidden()
    assert phone.focused == "Sign in"

    submit(phone.go(f"/t/{code}"), "Sign in", Name="Rui", Password=PASSWORD)
    player = phone.until("table.seats.length === 2")["you"]["player"]
    phone.tolerated = rui.tolerated = ["WebSocket"]
    rita.request("sanction", player=player, penalty="ban", hours=24, reason="insultos")
    expect(phone.page.locator(".connection")).to_contain_text("The ban lasts for a day. The reason: insultos")
    assert phone.view is None
