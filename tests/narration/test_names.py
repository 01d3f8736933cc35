"""Cards and contracts in four languages."""

import re

import pytest

from barbu.narration.contract_names import contract_name
from barbu.narration.contract_rules import contract_description
from barbu.narration.names import card_name, mode_name, the_card
from barbu.narration.voice import Voice
from barbu.rules import CARDS, CLASSIC_RULES, Card, Contract, Mode
from tests.rules.referee import Referee

LANGUAGES = ("en", "pt", "fr", "es")
VOICES = [Voice.of(lang) for lang in LANGUAGES]

NAMES = """
minimum | Minimum | Mínimo | Minimum | Mínimo
maximum | Maximum | Máximo | Maximum | Máximo
no-hearts | No hearts | Sem copas | Sans cœurs | Sin corazones
with-hearts | With hearts | Com copas | Avec cœurs | Con corazones
no-queens | No queens | Sem damas | Sans dames | Sin damas
with-aces | With aces | Com ases | Avec as | Con ases
no-kings | No kings | Sem reis | Sans rois | Sin reyes
no-tens | No tens | Sem os 10 | Sans les 10 | Sin dieces
no-diamonds | No diamonds | Sem ouros | Sans carreaux | Sin diamantes
barbu | Barbu | Barbu | Barbu | Barbú
barber | Barber | Barber | Barbier | Barbero
barbu:AS | Barbu (ace of spades) | Barbu (ás de espadas) | Barbu (as de pique) | Barbú (as de picas)
salad | Salad | Salada | Salade | Ensalada
bonus-salad | Bonus salad | Salada bônus | Salade bonus | Ensalada bonus
trump | Trump | Trunfo | Atout | Triunfo
misery | Misery | Miséria | Misère | Miseria
no-tricks:0:0:0:60 | No last trick | Sem a última vaza | Sans le dernier pli | Sin la última baza
with-tricks:60:0:0:0 | With first trick | Com a primeira vaza | Avec le premier pli | Con la primera baza
"""


@pytest.mark.parametrize("row", NAMES.strip().splitlines(), ids=lambda row: row.split()[0])
def test_names(row):
    notation, *names = row.split(" | ")
    assert [contract_name(voice, Contract.parse(notation)) for voice in VOICES] == names


def test_reversed_order_agrees_with_no_gender():
    names = [contract_name(voice, Contract.parse("salad/reversed")) for voice in VOICES]
    assert names == [
        "Salad in reversed order",
        "Salada em ordem invertida",
        "Salade en ordre inversé",
        "Ensalada en orden invertido",
    ]


def test_two_chosen_tricks_are_named_with_the_points_of_this_table():
    assert [contract_name(voice, Contract.parse("no-tricks:15:0:0:45"), 6) for voice in VOICES] == [
        "No first or last trick (10 and 30)",
        "Sem a primeira nem a última vaza (10 e 30)",
        "Sans le premier ni le dernier pli (10 et 30)",
        "Sin la primera ni la última baza (10 y 30)",
    ]


def test_modes():
    assert [", ".join(mode_name(voice, mode) for mode in Mode) for voice in VOICES] == [
        "Classic, Random, Individual random, Custom",
        "Clássico, Aleatório, Aleatório individual, Personalizado",
        "Classique, Aléatoire, Aléatoire individuel, Personnalisé",
        "Clásico, Aleatorio, Aleatorio individual, Personalizado",
    ]


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", "the queen of spades, the jack of diamonds, the ace of clubs, the 10 of hearts"),
        ("pt", "a dama de espadas, o valete de ouros, o ás de paus, o 10 de copas"),
        ("fr", "la dame de pique, le valet de carreau, l’as de trèfle, le 10 de cœur"),
        ("es", "la dama de picas, la jota de diamantes, el as de tréboles, el 10 de corazones"),
    ],
)
def test_a_card_takes_the_article_of_its_rank(lang, expected, short):
    voice = Voice.of(lang, short=short)
    assert ", ".join(the_card(voice, Card.parse(card)) for card in ("QS", "JD", "AC", "TH")) == expected


@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        ("en", ["each trick is", "each spade is", "each jack is worth 10 points and the ace of clubs is"]),
        ("pt", ["cada vaza vale", "cada carta de espadas", "cada valete vale 10 pontos e o ás de paus vale 40"]),
        ("fr", ["chaque pli vaut", "chaque pique vaut", "chaque valet vaut 10 points et l’as de trèfle vaut 40"]),
        ("es", ["cada baza vale", "cada carta de picas", "cada jota vale 10 puntos y el as de tréboles vale 40"]),
    ],
)
def test_a_salad_is_described_part_by_part(lang, parts):
    salad = Contract.parse("salad:spades:jacks:AC")
    text = contract_description(Voice.of(lang), salad, CLASSIC_RULES.terms(salad, 7))
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_and_contract_has_a_name_of_its_own(lang, short):
    voice = Voice.of(lang, short=short)
    assert len({card_name(voice, card) for card in CARDS}) == 52
    assert len({contract_name(voice, contract) for contract in Contract.all()}) == 1816


@pytest.mark.parametrize("players", [5, 6])
def test_every_description_is_its_own_and_gives_the_books_points(players):
    told = set()
    for contract in Contract.all():
        book = Referee(str(contract), players)
        points = [5] if len(set(book.tricks)) == 1 and book.tricks[0] else [each for each in book.tricks if each]
        points += [5] * bool(book.suit) + [book.scaled(15)] * bool(book.rank) + [book.scaled(60)] * bool(book.card)
        for voice in VOICES:
            text = contract_description(voice, contract, CLASSIC_RULES.terms(contract, players))
            assert list(map(int, re.findall(r"(\d+) (?:points|pontos|puntos)", text))) == points, text
            assert re.fullmatch(r"[A-Z]([^ {}]+ )+[^ {}]+\.", text), text
            told.add(text)
    assert len(told) == 4 * 1816
