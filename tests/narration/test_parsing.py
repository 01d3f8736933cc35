import re
import unicodedata
from random import Random

import pytest

from barbu.narration.contract_names import contract_name
from barbu.narration.names import card_name, suit_name, the_card
from barbu.narration.parsing import fold, read_contract, read_word, words_for
from barbu.narration.voice import LANGUAGES, Voice, message_files
from barbu.rules import CARDS, Card, Choice, Contract, Suit
from barbu.terminal.screens.coach.review import IN_REVIEW
from barbu.terminal.screens.controls import AT_TABLE
from tests.support.readings import read_card, read_choice, read_suit

every_voice = pytest.mark.parametrize("voice", [Voice.of(lang) for lang in LANGUAGES], ids=LANGUAGES)
PT = Voice.of("pt")


def carelessly(text):
    typed = text.replace("œ", "oe").replace("’", "'")
    return unicodedata.normalize("NFD", typed).encode("ascii", "ignore").decode().upper()


@every_voice
def test_every_card_is_understood_as_it_is_said(voice):
    for card in CARDS:
        said = [card_name(voice, card), the_card(voice, card), card_name(Voice.of(voice.lang, short=True), card)]
        for text in [*said, carelessly(said[0]), str(card), f"{card.rank} {suit_name(voice, card.suit)}"]:
            assert read_card(voice, text) is card, text


@every_voice
def test_every_contract_is_understood_as_it_is_said(voice):
    for contract in Contract.all():
        for text in {contract_name(voice, contract, 4), contract_name(voice, contract, 7)}:
            assert read_contract(voice, text) == read_contract(voice, carelessly(text)) == contract, text


@pytest.mark.parametrize(
    ("lang", "text", "card"),
    [
        ("pt", "dama de copas", "QH"),
        ("pt", "  ÁS DE OUROS ", "AD"),
        ("pt", "dez espadas", "TS"),
        ("pt", "três de paus", "3C"),
        ("pt", "queen of hearts", "QH"),
        ("fr", "l'as de coeur", "AH"),
        ("es", "reina de treboles", "QC"),
        ("en", "10 ♦", "TD"),
    ],
)
def test_cards_in_a_players_own_words(lang, text, card):
    assert read_card(Voice.of(lang), text) is Card.parse(card)


@pytest.mark.parametrize("text", ["", "dama", "copas", "sem copas", "dama de copas e rei", "11 de copas", "c h"])
def test_half_a_card_is_no_card(text):
    assert read_card(PT, text) is None


@pytest.mark.parametrize(
    ("lang", "text", "contract", "trump"),
    [
        ("pt", "sem copas", "no-hearts", None),
        ("pt", "sem dama invertido", "no-queens/reversed", None),
        ("pt", "barbu rei de copas", "barbu", None),
        ("pt", "salada copas damas rei de copas", "salad", None),
        ("pt", "trunfo copas", "trump", "H"),
        ("pt", "miseria de espadas", "misery", "S"),
        ("pt", "trunfo em ordem invertida ouros", "trump/reversed", "D"),
        ("fr", "atout à cœur", "trump", "H"),
        ("es", "TRIUNFO PICAS", "trump", "S"),
        ("en", "trump/reversed h", "trump/reversed", "H"),
        ("en", "trump:C", "trump", "C"),
    ],
)
def test_choices_in_a_players_own_words(lang, text, contract, trump):
    assert read_choice(Voice.of(lang), text) == Choice(Contract.parse(contract), trump and Suit(trump))


def test_the_start_of_a_name_is_enough_only_when_one_choice_fits():
    spade, club, bonus = map(Contract.parse, ("barbu:AS", "barbu:AC", "bonus-salad"))
    assert read_contract(PT, "barbu", [spade, bonus]) == spade
    assert read_contract(PT, "barbu", [spade, club]) == Contract.parse("barbu")
    assert read_contract(PT, "salada", [bonus]) == Contract.parse("salad")
    assert read_choice(PT, "minimo copas") is None


@every_voice
def test_no_command_hides_another_command_or_a_move(voice):
    names = [action.name for action in AT_TABLE.actions]
    for name in names:
        for word in words_for(voice, name):
            assert read_word(voice, word, names) == (name, ""), word
            assert len(fold(word)) > 1, "a bare letter is a key"
            assert not any(read(voice, word) for read in (read_card, read_choice, read_suit)), word
    moves = [contract_name(voice, contract) for contract in Contract.all()[::7]]
    moves += [text for card in CARDS for text in (card_name(voice, card), the_card(voice, card), str(card))]
    assert [move for move in moves if read_word(voice, move, names)] == []


@every_voice
def test_no_command_of_the_review_hides_another(voice):
    names = [action.name for action in IN_REVIEW.actions]
    assert all(read_word(voice, word, names) == (name, "") for name in names for word in words_for(voice, name))


@every_voice
def test_every_action_has_its_line_of_help(voice):
    for action in (*AT_TABLE.actions, *IN_REVIEW.actions):
        assert action.does(voice)
        assert not action.argument or voice(f"term-argument-{action.argument}")


@every_voice
def test_the_commands_that_advice_quotes_exist(voice):
    names = [action.name for action in (*AT_TABLE.actions, *IN_REVIEW.actions)] + ["cancel"]
    advice = [voice(key) for key in message_files(voice.lang) if re.fullmatch("term-.*-typed", key)]
    quoted = [text.strip() for line in advice for text in re.findall("[“«](.*?)[”»]", line)]
    assert len(quoted) > 30
    assert [text for text in quoted if not read_word(voice, text, names) and not read_card(voice, text)] == []


def test_what_follows_a_word_is_kept_as_typed():
    assert read_word(PT, "DIZER Olá, João! :)", ["say"]) == ("say", "Olá, João! :)")
    assert read_word(PT, "dizer :)", ["say"]) == ("say", ":)")


def test_noise_is_not_understood_and_breaks_nothing():
    rng = Random(1)
    pieces = [*"♥:/,# \x00\u202e\ud800é", "de", "10", "trunfo", "reversed", "barbu", "a", "s", "²"]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randrange(8)))
        assert read_card(PT, text) is None or read_choice(PT, text) is None


@every_voice
def test_the_label_of_a_question_on_the_page_can_be_typed(voice):
    names = [action.name for action in AT_TABLE.actions]
    for question in ("table", "winning", "last-trick", "turn", "scores", "rules", "hand", "players", "fallen"):
        assert read_word(voice, voice(f"web-ask-{question}"), names) == (question, "")
