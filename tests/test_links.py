from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest

from barbu.links import LONGEST_PASTE, Address, shared_list, table_code
from barbu.rules import InputError


@pytest.mark.parametrize(
    ("text", "socket", "code"),
    [
        ("http://127.0.0.1:8000/t/ABC123", "ws://127.0.0.1:8000/ws", "ABC123"),
        (" <HTTPS://Example.org:443/t/abc/?lang=pt#top> ", "wss://example.org/ws", "ABC"),
        ("https://example.org/games/barbu/t/ABC", "wss://example.org/games/barbu/ws", "ABC"),
        ("ws://localhost:8000/ws", "ws://localhost:8000/ws", None),
        ("example.org", "wss://example.org/ws", None),
        ("example.org/t/ABC", "wss://example.org/ws", "ABC"),
        ("192.168.0.7:8000/", "ws://192.168.0.7:8000/ws", None),
        ("[::1]:8000/t/ABC", "ws://[::1]:8000/ws", "ABC"),
        ("example.org:443", "wss://example.org/ws", None),
        ("example.org:8000", "wss://example.org:8000/ws", None),
        ("203.0.113.9:8000", "wss://203.0.113.9:8000/ws", None),
        ("[2001:db8::1]", "wss://[2001:db8::1]/ws", None),
        ("3405803785:8000", "wss://3405803785:8000/ws", None),
        ("192.168.0.7:443", "wss://192.168.0.7/ws", None),
        ("http://example.org:8000", "ws://example.org:8000/ws", None),
        ("localhost", "ws://localhost/ws", None),
        ("kitchen:8000", "ws://kitchen:8000/ws", None),
        ("kitchen.local", "ws://kitchen.local/ws", None),
        ("Come to example.org, the code is K7M-2QX.", "wss://example.org/ws", "K7M2QX"),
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


LINK = "https://example.org/t/K7M2QX"
WRAPPINGS = [
    "{}", "{}#play", "{}.", "({})", "<{}>", "[{}]", "“{}”", "« {} »", "'{}'", "**{}**", "_{}_", "`{}`", "[play]({})",
    "[{0}]({0})", "\u200e{}\u200f", "Vem jogar quarta às 22:30:{}, tá?", "Ok.Join us at {}! See other.example too",
    "{}👍",
]  # fmt: skip


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_link_is_read_whatever_is_around_it(wrapping):
    for link in (LINK, f"{LINK}/", f"{LINK}?fbclid=ACFHJK", LINK.upper(), LINK.lower(), quote(LINK, safe="")):
        text = wrapping.format(link)
        assert table_code(text) == "K7M2QX", text
        assert Address.parse(text) == Address("https://example.org", "K7M2QX", None), text
    text = wrapping.format("https://example.org/?fbclid=x&amp;list=minimum%2Cbarbu:AS,trump/reversed")
    assert shared_list(text) == Address.parse(text).contract_list == "minimum,barbu:AS,trump/reversed"


@pytest.mark.parametrize(
    "text",
    [
        "k7m 2qx",
        " K7-M2-QX. ",
        "k 7 m 2 q x",
        "K7M\u20132QX",
        "K7M%202QX",
        "/T/k7m2qx",
        "o código é k7m2qx, até quarta",
        "the actual code: K7M 2QX",
        f"Code K7M2QX, link {LINK}",
        f"https://redirect.example/l.php?u={quote(LINK, safe='')}&h=AT3",
    ],
)
def test_a_code_is_read_however_it_is_written(text):
    assert table_code(text) == "K7M2QX"


def test_a_word_that_is_no_code_is_left_for_the_server_to_refuse():
    assert table_code("nope!") == "NOPE"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "no-code"),
        ("come and play", "no-code"),
        ("https://example.org/?fbclid=K7M2QX", "no-code"),
        ("K7M2QX or ACFHJ2", "two-codes"),
        (f"{LINK} https://example.org/t/ACFHJK", "two-codes"),
        ("a" * (LONGEST_PASTE + 1), "paste-too-long"),
    ],
    ids=lambda text: text[:20],
)
def test_text_without_one_code_is_refused(text, error):
    with pytest.raises(InputError, match=error):
        table_code(text)


def test_two_servers_are_refused():
    with pytest.raises(InputError, match="two-links"):
        Address.parse("https://example.org or https://example.com")


def test_a_link_may_carry_the_owners_key():
    assert Address.parse("http://127.0.0.1:8000/?key=a-B_c_").owner_key == "a-B_c_"
    assert Address.parse(LINK).owner_key is shared_list(LINK) is None


def test_noise_is_read_or_refused_in_words():
    rng = Random(1)
    pieces = [*"[]%:/?#@.\x00\ud800 ", "http://", "https%3A", "%25", "/t/", "K7M2QX", "list=", "a.org", "::1"]
    for _ in range(1000):
        text = "".join(rng.choices(pieces, k=rng.randrange(9)))
        with suppress(InputError):
            assert table_code(text).isalnum()
        with suppress(InputError):
            assert Address.parse(text).socket.startswith(("ws://", "wss://"))
