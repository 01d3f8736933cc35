"""A typed line names the move that a speaker of the language means, or none.

The vocabulary here is written out apart from the catalogues, so that a mistake in them shows.
"""

from random import Random

import pytest

from barbu.narration.parsing import card_readings, choice_readings
from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import Card, Choice, Contract, Suit
from barbu.rules.lists import CLASSIC
from tests.support.readings import read_card, read_choice

SUITS = {
    "en": {"C": "clubs c", "D": "diamonds d", "H": "hearts h", "S": "spades s"},
    "pt": {"C": "paus p", "D": "ouros o", "H": "copas c", "S": "espadas e"},
    "fr": {"C": "trèfle t", "D": "carreau c", "H": "cœur coeur c", "S": "pique p"},
    "es": {"C": "tréboles bastos t b", "D": "diamantes oros d o", "H": "corazones copas c", "S": "picas espadas p e"},
}
SYMBOLS = {"C": "♣ ♧ ♣\ufe0f", "D": "♦ ♢ ♦\ufe0f", "H": "♥ ♡ ❤ ❤\ufe0f ♥\ufe0e", "S": "♠ ♤ ♠\ufe0f"}
RANKS = {
    "en": "two three four five six seven eight nine ten jack/j queen/q king/k ace/a",
    "pt": "dois/duque três/terno quatro cinco seis sete oito nove dez valete/v/j dama/rainha/d/q rei/r/k ás/as/a",
    "fr": "deux trois quatre cinq six sept huit neuf dix valet/v dame/reine/d roi/r as/a",
    "es": "dos tres cuatro cinco seis siete ocho nueve diez jota/sota/j/s dama/reina/caballo/d/r/q rey/r/k as/a",
}
OF = {"en": "of", "pt": "de", "fr": "de", "es": "de"}
BEFORE = {"en": ["the", "play the"], "pt": ["o", "jogo a"], "fr": ["le", "je joue la"], "es": ["el", "juego la"]}
DOUBTS = {
    "en": ["not {}", "no {}", "don't play {}", "{} or {}", "anything but {}"],
    "pt": ["não {}", "sem {}", "não jogo {}", "{} ou {}", "{} não"],
    "fr": ["pas {}", "pas de {}", "sauf {}", "{} ou {}", "{} et {}"],
    "es": ["no {}", "sin {}", "no juego {}", "{} o {}", "{} y {}"],
}
TRUMP = {"en": "trump", "pt": "trunfo", "fr": "atout", "es": "triunfo"}
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def spelling(rng, lang):
    """A card, one way to write it, and whether that way is in full."""
    place, suit = rng.randrange(13), rng.choice("CDHS")
    rank_word = rng.choice(RANKS[lang].split()[place].split("/") + [str(place + 2)] * (place < 9))
    suit_word = rng.choice(SUITS[lang][suit].split() + SYMBOLS[suit].split()[: rng.choice([0, 5])])
    forms = [f"{rank_word} {OF[lang]} {suit_word}", f"{rank_word} {suit_word}"]
    if len(suit_word) > 1 or not suit_word.isalpha() or rank_word.isdigit():
        forms.append(f"{suit_word} {rank_word}")
    if rank_word.isdigit() or not suit_word.isalpha() or len(rank_word + suit_word) == 2:
        forms.append(rank_word + suit_word)
    text = rng.choice(forms)
    if rng.random() < 0.3:
        text = f"{rng.choice(BEFORE[lang])} {text}"
    in_full = (len(rank_word) > 1 or rank_word.isdigit()) and (len(suit_word) > 1 or not suit_word.isalpha())
    return Card.parse("23456789TJQKA"[place] + suit), rng.choice([text, text.capitalize(), f" {text}. "]), in_full


@every_language
def test_a_line_is_the_card_that_was_meant_or_none(lang):
    rng, voice = Random(1), Voice.of(lang)
    for _ in range(1500):
        card, text, in_full = spelling(rng, lang)
        assert read_card(voice, text) in ((card,) if in_full else (card, None)), text


@every_language
def test_a_negation_a_question_or_a_second_card_is_no_move(lang):
    rng, voice = Random(2), Voice.of(lang)
    for _ in range(400):
        doubt = rng.choice([*DOUBTS[lang], "{}?", "{} {}", "{}, {}", "🚫 {}"])
        text = doubt.format(spelling(rng, lang)[1], spelling(rng, lang)[1])
        assert card_readings(voice, text) == [], text
        # "Sem o rei de copas" is Barbu's own traditional name.
        choice = read_choice(voice, text, CLASSIC)
        assert choice is None or (choice.contract.card and not choice.contract.suit), text


@every_language
def test_a_trump_is_the_suit_that_was_meant_or_is_asked_about(lang):
    for suit in Suit:
        for word in f"{SUITS[lang][suit]} {SYMBOLS[suit]}".split():
            readings = choice_readings(Voice.of(lang), f"{TRUMP[lang]} {word}")
            assert Choice(Contract.parse("trump"), suit) in readings, word
            assert (len(readings) > 1) == (word == "c" and lang != "en"), word


CARDS = {
    "en": "♠9=9S|spades 9=9S|2❤️=2H|qh=QH|2c=2C|as=AS|SA=AS|10d=TD|h10=TH|play the ace of spades please=AS|a ♥=AH",
    "pt": "9e=9S|duque de paus=2C|2C=2C|AS=AS|jogo o 2C=2C|Vo=JD|de=QS|2co=2H|2h=2H|a de copas=AH|o9=9D|rei d'ouros=KD",
    "fr": "V♣=JC|V de trèfle=JC|9p=9S|Dt=QC|R♡=KH|Rca=KD|10co=TH|1 de pique=AS|l’as de cœur=AH|TD=TD|9t=9C",
    "es": "as de espadas=AS|8 de copas=8H|sota de bastos=JC|caballo de oros=QD|el rey de picas=KS|7o=7D|K♦=KD",
}
UNCLEAR = {
    "pt": "2c=2C 2H|rc=KC KH|as=AC AD AH AS|dama c=QC QH",
    "fr": "2c=2C 2D 2H|RC=KC KD KH|td=QC TD",
    "es": "2c=2C 2H|r de oros=QD KD",
}
CONTRACTS = {
    "en": "no tricks=minimum|no last two=no-tricks:0:0:30:30|no king of hearts=barbu|no ladies=no-queens|trumps=trump",
    "pt": "não fazer copas=no-hearts|sem vazas=minimum|sem truques=minimum|não fazer as damas=no-queens|sem ás=no-aces"
    "|sem o último truque=no-tricks:0:0:0:60|não fazer as duas últimas=no-tricks:0:0:30:30|fazer vazas=maximum"
    "|sem o rei de copas=barbu|sem ás copas=barbu:AH|sem A de copas=barbu:AH|sem os 10=no-tens|a salada=salad",
    "fr": "pas de plis=minimum|pas de coeur=no-hearts|pas de dames=no-queens|pas d’as=no-aces|pas de barbu=barbu"
    "|pas de dernière levée=no-tricks:0:0:0:60|pas les deux derniers plis=no-tricks:0:0:30:30|la salade=salad",
    "es": "sin bazas=minimum|no hacer copas=no-hearts|sin reinas=no-queens|sin sotas al revés=no-jacks/reversed",
}
NO_MOVE = {
    "en": "a heart|A spade|no|with|no, hearts|not minimum|no trump|minimum?|-2h|ok|ha|2.5h|minimum not reversed",
    "pt": "a copas|o 9|o rei|sem|não|não, copas|sem trunfo|não quero salada|ok|OK|to|te|copas|mínimo e máximo",
    "fr": "à cœur|a coeur|pas|pas de|sans atout|pas la salade|dame d’atout|non",
    "es": "a copas|no|sin|sin triunfo|no, corazones|el 9|te",
}


def pairs(table):
    return [(lang, *item.split("=")) for lang, items in table.items() for item in items.split("|")]


@pytest.mark.parametrize(("lang", "text", "cards"), pairs(CARDS) + pairs(UNCLEAR))
def test_real_spellings_of_cards(lang, text, cards):
    assert list(map(str, card_readings(Voice.of(lang), text))) == cards.split()


@pytest.mark.parametrize(("lang", "text", "contract"), pairs(CONTRACTS))
def test_traditional_names_of_contracts(lang, text, contract):
    assert read_choice(Voice.of(lang), text, CLASSIC) == Choice(Contract.parse(contract))


@pytest.mark.parametrize(("lang", "text"), pairs(NO_MOVE))
def test_lines_that_name_no_move(lang, text):
    among = [Contract.parse(each) for each in ("minimum", "no-hearts", "with-kings", "trump", "salad")]
    assert (card_readings(Voice.of(lang), text), choice_readings(Voice.of(lang), text, among)) == ([], [])


def test_a_whole_name_is_not_taken_for_the_start_of_another():
    second, second_last = Contract.parse("no-tricks:0:60:0:0"), Contract.parse("no-tricks:0:0:60:0")
    assert read_choice(Voice.of("en"), "no second", [second_last]) == Choice(second)
