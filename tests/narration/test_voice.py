"""Plurals, lists, players' text and errors."""

import pytest

from barbu.coach.reasons import Reason
from barbu.coach.words import reason_text
from barbu.narration.errors import explain
from barbu.narration.voice import LANGUAGES, Voice, language_of
from barbu.rules import Card, IllegalMoveError, InputError, Suit


@pytest.mark.parametrize(
    ("tag", "lang"),
    [("pt_BR.UTF-8", "pt"), ("fr-CA", "fr"), (" ES ", "es"), ("est", None), ("C", None), ("", None), (None, None)],
)
def test_the_language_of_a_locale(tag, lang):
    assert language_of(tag) == lang


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["0 seconds", "0.5 seconds", "1 second ", "2 seconds"]),
        ("pt", ["0 segundos", "0,5 segundo ", "1 segundo ", "2 segundos"]),
        ("fr", ["0 seconde ", "0,5 seconde ", "1 seconde ", "2 secondes"]),
        ("es", ["0 segundos", "0,5 segundos", "1 segundo ", "2 segundos"]),
    ],
)
def test_plurals_and_decimals(lang, expected):
    for seconds, words in zip([0.0, 0.5, 1.0, 2.0], expected, strict=True):
        assert f" {words}" in Voice.of(lang)("option-pace", seconds=seconds)


def test_lists():
    assert [Voice.of("en").listing("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [Voice.of(lang).series("ab") for lang in ("en", "fr")] == ["a; b", "a ; b"]
    endings = [Voice.of("es").listing(["Ana", name])[4:] for name in ("Inés", "Hilda", "Hierro", "Yago")]
    assert endings == ["e Inés", "e Hilda", "y Hierro", "y Yago"]


@pytest.mark.parametrize("text", ["{ $name }", "{0} {name.__class__} }{", "%s \0name\0", "<b>"])
def test_what_players_write_is_never_a_template(text):
    assert Voice.of("en")("chat", name=text, text=text) == f"{text} says: {text}"


def test_a_missing_message_or_variable_is_not_hidden():
    with pytest.raises(KeyError):
        Voice.of("pt")("no-such-message")
    with pytest.raises(KeyError):
        Voice.of("pt")("chat", name="Ana")


@pytest.mark.parametrize(
    ("lang", "error", "text"),
    [
        ("en", IllegalMoveError("must-follow", suit=Suit.CLUBS), "You must follow clubs."),
        ("en", IllegalMoveError("lead-banned", suit=Suit.HEARTS), "Hearts may not be led while you hold another suit."),
        ("pt", IllegalMoveError("not-in-hand", card=Card.parse("QS")), "Você não tem a dama de espadas."),
        ("fr", InputError("dealt-twice", card=Card.parse("AS")), "L’as de pique figure deux fois dans la donne."),
        ("en", InputError("list-size", count=10**50), f"A list takes 3 to 8 contracts, not {10**39}…."),
    ],
)
def test_a_refusal_says_why(lang, error, text):
    assert explain(Voice.of(lang), error) == text


def test_all_and_none_are_not_counted_out():
    voice, beaten = Voice.of("en"), Reason("likely-beaten", suit=Suit.CLUBS, amount=4, out_of=4)
    assert reason_text(voice, beaten, Card.parse("2C")) == "The 4 clubs that the others hold are all stronger."
    family = voice("review-family", family="Suit", points="0 points", count=0, rounds=2)
    assert family == "Suit: no clear mistake in 2 rounds."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_error_keeps_the_case_of_a_name_or_a_path_that_begins_it(lang):
    voice, card = Voice.of(lang), Card.parse("KH")
    assert explain(voice, InputError("record-exists", path="r.json")).startswith("r.json ")
    assert explain(voice, InputError("record-not-in-hand", name="bia", card=card)).startswith("bia ")
    assert explain(voice, InputError("dealt-twice", card=card))[0].isupper()
