"""One rule for names: nobody can be mistaken for anybody else, and no name alters the sentence that it is in."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbu.narration.voice import LANGUAGES, Voice
from barbu.nicknames import addressees, alike, distinct, inline
from barbu.rules.plain_text import clean
from barbu.text import checked_name

NAMES = ["Ana", "Peter", "Inês", "Olga", "João Paulo", "Sophia", "Marco", "Lia"]
TWINS = {"a": "аɑáａ", "A": "АΑÂ𝐀", "e": "еé", "o": "оο0ö", "O": "0ОΟ", "P": "РΡ", "l": "I1|", "I": "l1", "c": "с"}
HIDDEN = "\u200b\u200d\u2060\u202e\ufeff\u00ad"


@st.composite
def disguises(draw):
    name = draw(st.sampled_from(NAMES))
    case = draw(st.sampled_from([str, str, str.upper, str.lower]))
    letters = [draw(st.sampled_from(letter + TWINS.get(letter, ""))) for letter in case(name)]
    letters.insert(draw(st.integers(0, len(letters))), draw(st.sampled_from(["", " ", ".", "_", "!", *HIDDEN])))
    return name, checked_name("".join(letters))


@given(disguises())
def test_a_disguised_name_is_numbered(pair):
    name, disguised = pair
    assert distinct([name, disguised]) == [name, f"{disguised} (2)"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ana", "Anna"), ("Ana", "Hana"), ("Luis", "Luiz"), ("Sofia", "Sophya"), ("Carla", "Karla"), ("Ana", "Ана"),
     ("Marco", "Rnarco"), ("Rei", "Rey")],
)  # fmt: skip
def test_names_that_sound_or_look_the_same_are_alike(first, second):
    assert alike(first, second)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_name_cannot_pass_for_what_the_table_says_of_somebody_else(lang):
    voice = Voice.of(lang)
    said = [
        voice(key, name="Ana", text="") for key in ("chat", "news-message", "web-watching-name", "web-visitor-name")
    ]
    said += [f"Ana ({voice(f'seat-{label}', level='')})" for label in ("bot", "master", "away", "stand-in")]
    for name in map(inline, said):
        assert distinct(["Ana", name]) == ["Ana", f"{name} (2)"]
        assert distinct(["Bia", name]) == ["Bia", name]


def test_different_names_stay_as_they_are():
    names = [*NAMES, "Ana Maria", "Ane", "Bia", "Bruno", "Bruna", "P1", "P2", "李明", "王芳", "🦊", "🐻", "שרה", "דוד"]
    assert distinct(names) == names


def test_nobody_is_called_you_and_a_typed_number_gains_nothing():
    assert distinct(["você", "YOU"]) == ["você (2)", "YOU (2)"]
    assert distinct(["Ana", "Ana (2)", "Ana", "Ana"]) == ["Ana", "Ana (2)", "Ana (3)", "Ana (4)"]


@given(st.lists(st.sampled_from(NAMES[:2]) | st.text(max_size=8).map(inline), max_size=12))
def test_no_two_shown_names_are_alike(names):
    shown = distinct(names)
    assert all(new.startswith(old) for old, new in zip(names, shown, strict=True))
    assert not any(alike(name, earlier) for index, name in enumerate(shown) for earlier in shown[:index])


@given(st.text(st.characters() | st.sampled_from("a :;\u0301\u0489\u202e\u2067שع٣"), max_size=30))
def test_a_name_stays_within_its_place_in_a_sentence(name):
    shown = inline(name)
    kinds = [unicodedata.category(letter)[0] for letter in shown]
    directions = [unicodedata.bidirectional(letter) for letter in shown]
    assert kinds[0] != "M"
    assert "MMMMM" not in "".join(kinds)
    assert not {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "S"} & set(directions)
    assert [each for each in ["L", *directions] if each in ("L", "R", "AL", "AN")][-1] == "L"
    assert ": " not in shown
    assert "; " not in shown


@pytest.mark.parametrize("name", ["Nguyễn", "प्रिया", "မြင့်", "Zoë 👩‍👩‍👧", "❤️ Ana", "Ana :)"])
def test_real_names_keep_their_marks(name):
    assert inline(name) == clean(name) == name


PEOPLE = {"a": "Ana", "m": "Ana Maria", "j": "José", "2": "José (2)", "c": "Conceição Lima"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("@Ana segredo", ("a", "segredo")),
        ("@ana, tudo bem: sim?", ("a", "tudo bem: sim?")),
        ("＠ JOSE :)", ("j", ":)")),
        ("@Ana Maria: oi", ("m", "oi")),
        ("@Ana: Maria chegou", ("a", "Maria chegou")),
        ("@José (2): oi", ("2", "oi")),
        ("@Conceicao, oi", set()),
        ("@José (3): oi", {"j"}),
        ("@Ana Maria chegou", {"a", "m"}),
        ("@José 2 copas", {"j", "2"}),
        ("@Anabela oi", set()),
        ("@", set()),
        ("@Ana", ("a", "")),
    ],
)
def test_a_private_message_has_one_addressee_or_is_in_doubt(message, expected):
    texts, is_sure = addressees(message, PEOPLE.items())
    assert (texts.popitem() if is_sure else set(texts)) == expected
