from collections import Counter
from random import Random

import pytest

from barbu import Card, Contract, Suit
from barbu.rules import InputError
from barbu.rules.lists import parse_list
from tests.rules.referee import library
from tests.support.deals import RANKS

ALL_CARDS = [rank + suit for suit in "CDHS" for rank in RANKS]
ODD_PIECES = [*":/,- \t\n\0\x1b{}%\\0159TKH♥ſİß\u202e\ufe0f\ud800😀٣", "10", "reversed", "no-", "barbu", "9" * 5000]


@pytest.mark.parametrize(("kind", "texts"), [(Suit, "CDHS"), (Card, ALL_CARDS), (Contract, library())], ids=type)
def test_notation_comes_back_as_written_whatever_its_case_and_spaces(kind, texts):
    for text in texts:
        assert str(kind.parse(text)) == text
        assert kind.parse(f" {text.upper()}\t") == kind.parse(f"{text.lower()}\r\n") == kind.parse(text)


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        (Card, "10D", "TD"),
        (Card, "K♥", "KH"),
        (Card, "10♠\ufe0f", "TS"),
        (Suit, "♣", "C"),
        (Contract, "barbu:KH", "barbu"),
        (Contract, "barber:k♥/Reversed", "barber/reversed"),
        (Contract, "barbu:10d", "barbu:TD"),
        (Contract, "salad:hearts:queens:KH", "salad"),
        (Contract, "bonus-salad:spades:tens:10♣", "bonus-salad:spades:tens:TC"),
    ],
)
def test_other_spellings(kind, text, meaning):
    assert str(kind.parse(text)) == meaning


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        (Suit, ["", "X", "HH", "KH"]),
        (Card, ["", "K", "H", "HK", "1H", "11H", "010H", "KX", "KHH", "K H"]),
        (Contract, ["", "no", "no-", "no-nines", "with-heart", "minimum:KH", "trump:H", "no-hearts:KH"]),
        (Contract, ["barbu:", "barbu:9H", "barbu:KH:KH", "salad:hearts", "salad:queens:hearts:KH", "salad:KH"]),
        (Contract, ["no-tricks", "no-tricks:0:0:0:0", "no-tricks:0:0:0:40", "no-tricks:20:20:20:0", "no-tricks:30:30"]),
        (Contract, ["no-tricks:15:15:30:0", "minimum/", "/reversed", "minimum/reversed/reversed", "minimum,trump"]),
    ],
)
def test_what_is_not_in_the_library_is_a_value_error(kind, texts):
    for text in texts:
        with pytest.raises(ValueError, match="unknown-"):
            kind.parse(text)


def mangled(text, rng):
    for _ in range(rng.randrange(4)):
        start = rng.randint(0, len(text))
        end = rng.randint(start, min(start + 4, len(text)))
        text = text[:start] + rng.choice(["", text[start:end] * 2, rng.choice(ODD_PIECES)]) + text[end:]
    return text


@pytest.mark.parametrize("parse", [Suit.parse, Card.parse, Contract.parse, parse_list], ids=lambda f: f.__qualname__)
def test_fuzzed_input_is_read_or_refused_with_a_short_printable_echo(parse):
    rng, contracts, outcomes = Random(0), library(), Counter()
    for _ in range(3000):
        samples = [rng.choice("CDHS"), rng.choice(ALL_CARDS), rng.choice(contracts), ",".join(rng.sample(contracts, 3))]
        try:
            read = parse(mangled(rng.choice(samples), rng))
        except InputError as error:
            outcomes["refused"] += 1
            problem = str(error)
        else:
            outcomes["read"] += 1
            problem = ""
            assert parse(",".join(map(str, read)) if parse is parse_list else str(read)) == read
        assert len(problem) < 80
        assert problem.isprintable()
    assert min(outcomes["read"], outcomes["refused"]) > 100
