import pytest

from barbu.rules import InputError
from barbu.terminal.address import Address


@pytest.mark.parametrize(
    ("text", "socket", "code"),
    [
        ("http://127.0.0.1:8000/t/ABC123", "ws://127.0.0.1:8000/ws", "ABC123"),
        (" <HTTPS://Example.org:443/t/abc/?lang=pt#top> ", "wss://example.org/ws", "abc"),
        ("https://example.org/games/barbu/t/ABC", "wss://example.org/games/barbu/ws", "ABC"),
        ("ws://localhost:8000/ws", "ws://localhost:8000/ws", None),
        ("example.org", "wss://example.org/ws", None),
        ("example.org/t/ABC", "wss://example.org/ws", "ABC"),
        ("192.168.0.7:8000/", "ws://192.168.0.7:8000/ws", None),
        ("[::1]:8000/t/ABC", "ws://[::1]:8000/ws", "ABC"),
    ],
)
def test_links_and_addresses(text, socket, code):
    address = Address.parse(text)
    assert (address.socket, address.code) == (socket, code)


def test_a_link_may_carry_a_list():
    assert Address.parse("https://example.org/?list=minimum,barbu%3AAS,trump").contract_list == "minimum,barbu:AS,trump"


@pytest.mark.parametrize(
    "text", ["", "ftp://example.org", "http://", "http://host:port", "http://[", "two words", "a..b", "http://me@host"]
)
def test_what_is_not_a_link(text):
    with pytest.raises(InputError, match="bad-link"):
        Address.parse(text)


def test_a_code_alone_is_told_apart():
    with pytest.raises(InputError, match="code-without-server"):
        Address.parse("ABC123")
