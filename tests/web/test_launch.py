"""``barbu`` with no command."""

import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from barbu.cli.group import run
from barbu.server.launch import sharing
from barbu.server.launch.instance import free_port
from tests.support.terminal import BARBU, environment

# The real command, but with loopback for the local network.
ON_LOOPBACK = """
from barbu.cli import launch, main
launch.sharing.lan_addresses = lambda: ["127.0.0.1"]
main()
"""


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stack:

        def launch(*flags, command=BARBU, **variables):
            arguments = [*command, "--port", "0", "--data", str(tmp_path / "data"), *flags]
            process = subprocess.Popen(arguments, env=environment(**variables), stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            url, path = re.search(r"(http://127\.0\.0\.1:\d+)(\S*)", process.stdout.readline()).groups()
            return process, url, path or "/"

        yield launch


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser is a shell script")
def test_it_opens_the_browser_and_its_games_belong_to_the_data_folder(launch, visit, tmp_path, capsys, monkeypatch):
    opened, opener = tmp_path / "opened", tmp_path / "browser"
    opener.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    opener.chmod(0o700)
    flags = ("--players", "5", "--list", "minimum,barbu:AS,trump/reversed", "--name", "Zé", "--pace", "0", "--slam")
    process, url, path = launch(*flags, "--bots", "beginner", BROWSER=str(opener))
    tab = visit(path, url=url)
    tab.wait(opened.exists)
    link, ticket = opened.read_text().strip().split("key=")
    assert (url + path).startswith(link)
    assert path.partition("key=")[2] not in ticket
    assert "key" not in tab.page.url
    tab.wait(lambda: tab.page.evaluate("localStorage['barbu.named']"))
    tab.button("Play now").click()
    view = tab.my_turn()
    assert (view["table"]["seats"][0]["name"], view["round"]["of"], view["table"]["options"]["slam"]) == (
        "Zé",
        15,
        True,
    )
    tab.page.goto("about:blank")

    again = ["--no-browser", "--lang", "en", "--data", str(tmp_path / "data")]
    assert run(again) == 0
    assert f"already running, at {url}" in capsys.readouterr().out
    monkeypatch.setattr(sharing, "lan_addresses", lambda: ["127.0.0.1"])
    assert run([*again, "--lan"]) == 1
    assert "was not started with this --lan" in capsys.readouterr().err

    process.kill()
    process.wait()
    _, url, path = launch("--no-browser")
    stranger = visit(url=url)
    assert stranger.request("get-lobby")["mine"] == []
    assert stranger.context.cookies() == []
    stranger.page.goto("about:blank")
    other_profile = visit(path, url=url)
    other_profile.page.get_by_role("link", name="Resume").click()
    assert other_profile.my_turn()["hand"] == view["hand"]
    other_profile.page.goto("about:blank")


def test_an_own_bot_is_offered_by_name_for_as_long_as_the_flag_is_given(own_bots, launch, visit, tmp_path, capsys):
    process, url, path = launch("--no-browser", "--pace", "0", "--bots", "mine:Last")
    tab = visit(path, url=url)
    expect(tab.page.locator("#play-note")).to_contain_text("3 copies of the bot Last")
    tab.button("Play now").click()
    assert tab.my_turn()["table"]["seats"][1]["level"] == "mine:Last"
    expect(tab.page.get_by_text("Vega (bot, Last)")).to_be_attached()
    tab.page.goto("about:blank")
    assert run(["--no-browser", "--lang", "en", "--data", str(tmp_path / "data"), "--bots", "trap:Bot"]) == 1
    assert "was not started with this --bots" in capsys.readouterr().err

    process.kill()
    process.wait()
    _, url, path = launch("--no-browser")
    tab = visit(path, url=url, prefs={"choice": {"level": "mine:Last"}})
    expect(tab.page.locator("#play-note")).to_contain_text("at the casual level")
    tab.page.get_by_role("link", name="Resume").click()
    tab.hears("The bot mine:Last is not loaded")
    tab.page.goto("about:blank")
    assert not own_bots.trap_was_imported


def test_a_plain_launch_does_not_attach_to_a_seeded_server(launch, tmp_path, capsys):
    launch("--no-browser", "--seed", "1")
    assert run(["--no-browser", "--lang", "en", "--data", str(tmp_path / "data")]) == 1
    assert "would deal the same cards again" in capsys.readouterr().err


def test_lan_prints_a_link_and_the_page_shows_it_as_a_qr_code(launch, visit):
    process, url, _ = launch("--lan", "--no-browser", command=[sys.executable, "-c", ON_LOOPBACK])
    assert process.stdout.readline().strip() == f"Others on your network open {url}"
    tab = visit(url=url)
    code = tab.open_table(start=False)
    expect(tab.page.get_by_label("Link to this table")).to_have_value(f"{url}/t/{code}")
    tab.wait(lambda: tab.role("img", "The link as a QR code").evaluate("image => image.naturalWidth"))
    tab.page.goto("about:blank")


@pytest.mark.parametrize(
    "flags",
    [
        ["--lan", "--seed", "1"],
        ["--players", "8"],
        ["--list", "trump"],
        ["--list", "minimum,barbu,trump", "--mode", "random"],
    ],
)
def test_bad_usage_starts_nothing(flags, tmp_path, capsys):
    assert run([*flags, "--port", "0", "--data", str(tmp_path / "data")]) == 2
    assert capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_lan_with_no_network_says_so(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sharing, "lan_addresses", list)
    assert run(["--lan", "--lang", "en", "--port", "0", "--data", str(tmp_path)]) == 1
    assert "no local network" in capsys.readouterr().err


def test_a_taken_port_gives_way_to_a_later_one():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert port < free_port("127.0.0.1", port) < port + 20


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.1.2.3",
        "wlan0": "192.168.0.7",
        "usb": "169.254.1.1",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(sharing.ifaddr, "get_adapters", lambda: adapters)
    assert sharing.lan_addresses() == ["192.168.0.7", "10.1.2.3", "172.17.0.1"]
