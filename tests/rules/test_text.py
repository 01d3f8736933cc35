"""Names and chat: any script, and nothing that steers a terminal or reorders a line."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbu.rules import InputError
from barbu.rules.plain_text import clean
from barbu.text import checked_chat, checked_name


@pytest.mark.parametrize("name", ["João", "李明", "مه\u200cسا", "अनु", "👩\u200d🦯", "<b>O'Neil</b>", "x" * 30])
def test_a_name_in_any_script_is_kept(name):
    assert checked_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \r\n Maria\u2028", "Ana Maria"),
        ("\x1b[2JAna\x07\x9b", "[2JAna"),
        ("A\u202en\u2066a\u200b", "Ana"),
        ("Joa\u200b\u0303o", "João"),
    ],
)
def test_what_cannot_be_seen_is_dropped(typed, kept):
    assert checked_name(typed) == checked_chat(typed) == kept


@pytest.mark.parametrize("typed", ["", " \t", "\u200d", "\u3164\u2800", "\u0301", "\u202e"])
def test_nothing_visible_is_empty(typed):
    with pytest.raises(InputError, match="name-empty"):
        checked_name(typed)


def test_limits():
    assert checked_chat("x" * 500)
    with pytest.raises(InputError, match="chat-too-long"):
        checked_chat("x" * 501)
    with pytest.raises(InputError, match="name-too-long"):
        checked_name("x" * 31)


@given(st.text(st.characters(exclude_categories=["Cn", "Co", "Lo"])))
def test_clean_text_is_one_inert_line_and_stays_so(text):
    line = clean(text)
    assert clean(line) == line
    assert len(line.splitlines()) <= 1
    assert not {unicodedata.category(character) for character in line if character not in "\u200c\u200d"} & {
        "Cc",
        "Cf",
        "Cs",
    }
