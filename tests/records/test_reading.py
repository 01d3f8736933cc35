import json
import re
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barbu.narration.errors import explain
from barbu.narration.voice import LANGUAGES, Voice
from barbu.records import LARGEST_RECORD, RecordError, read_record, write_record
from tests.support.records import as_written, random_record

GAME = random_record()
RECORD, TEXT = as_written(GAME), write_record(GAME)
DOCUMENT = msgspec.to_builtins(RECORD)


def refusal(file):
    with pytest.raises(RecordError) as caught:
        read_record(file)
    return [explain(Voice.of(lang), caught.value) for lang in LANGUAGES][LANGUAGES.index("en")]


def edited(edit):
    document = deepcopy(DOCUMENT)
    edit(document)
    return json.dumps(document).encode()


def recased(change):
    """Every key and notation, but not the names."""
    return re.sub(r'"[^"]*"', lambda text: text[0] if text[0][1:-1] in RECORD.players else change(text[0]), TEXT)


SAVINGS = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    **{name: TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "utf-16-be with bom": ("\ufeff" + TEXT).encode("utf-16-be"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "lower case": recased(str.lower).encode(),
    "upper case": recased(str.upper).encode(),
    "tens": re.sub(r'"T([CDHS])"', r'"10\1"', TEXT).encode(),
    "symbols": re.sub(r'"(.?)H"', r'"\1♥"', TEXT).encode(),
    "spaces": re.sub(r'"(..)"', r'" \1 "', TEXT).encode(),
    "indented and escaped": json.dumps(DOCUMENT, indent=8, sort_keys=True).encode(),
    "numbers with a point": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    "numbers as text": json.dumps(json.loads(TEXT, parse_int=str)).encode(),
    "more keys": edited(lambda record: (record.update(site="x"), record["rounds"][0].update(note=[1]))),
    "unsorted hands": edited(lambda record: record["rounds"][0]["hands"][0].reverse()),
    "at the limit": TEXT.encode().ljust(LARGEST_RECORD),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_however_it_was_saved_it_reads_the_same(saving):
    assert read_record(SAVINGS[saving]) == GAME


@pytest.mark.parametrize(("players", "rounds"), [(3, 9), (5, 0), (6, 2), (7, 21)])
def test_what_is_written_is_read(players, rounds):
    record = random_record("salad,misery/reversed,barber:AS", players=players, rounds=rounds, slam=True)
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_cut_off_file_is_refused_with_its_round_and_play(encoding):
    plays = TEXT.index('"plays"', TEXT.index('"plays"') + 1)
    seventh = TEXT.index(f'"{RECORD.rounds[1].plays[6]}"', plays)
    assert refusal(TEXT[: seventh + 2].encode(encoding)[:-1]) == (
        "The record is not valid in round 2, play 7. The file is cut off there."
    )


def test_a_cut_anywhere_is_called_a_cut():
    whole = TEXT.rstrip().encode()
    for length in [*range(1, 260), *range(260, len(whole), 7), len(whole) - 1]:
        assert refusal(whole[:length]).endswith("The file is cut off there."), length


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"", "The file is empty."),
        (b"\xef\xbb\xbf \r\n", "The file is empty."),
        (b"Round,Chooser\r\n", "This is not a Barbu record."),
        (b'{"name": "x"}', "This is not a Barbu record."),
        (b'{"a":' * 100_000, "This is not a Barbu record."),
        (b'{"version": ' + b"9" * 5000 + b"}", "This is not a Barbu record."),
        (b"\x89PNG\r\n", "not text in UTF-8 or UTF-16"),
        (TEXT.encode("cp1252", "replace"), "save it again as UTF-8"),
        (TEXT.encode().ljust(LARGEST_RECORD + 1), "the limit is 1 MB"),
        (TEXT.replace('"slam": false,', '"slam": false').encode(), "broken at line 6, column 2"),
        (TEXT.replace('"slam": false', '"slam": false, "SLAM": true').encode(), "“SLAM” is given twice"),
        ((TEXT + TEXT).encode(), "broken at line 14, column 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(file, said):
    assert said in refusal(file)


def put(*path):
    *steps, last, value = path

    def edit(document):
        for step in steps:
            document = document[step]
        document[last] = value

    return edit


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (
            lambda record: record.update(version=3, rounds="new"),
            "has version 3, and this Barbu reads none later than 2",
        ),
        (put("version", 0), "valid. “version” holds the wrong kind"),
        (put("version", True), "valid. “version” holds the wrong kind"),
        (put("players", ["Ana"]), "valid. The number of names is 1; it should be 4."),
        (put("lists", 0, 0, "domino"), "valid. “domino” is not a contract."),
        (put("totals", 0, 1), "valid. The totals should be"),
        (lambda record: record.pop("lists"), "valid. “lists” is missing."),
        (lambda record: record["rounds"][2].pop("scores"), "round 3. “scores” is missing."),
        (put("rounds", 0, "chooser", float("nan")), "round 1. “chooser” holds the wrong kind"),
        (put("rounds", 0, "chooser", 4), "round 1. “chooser” must be from 0 to 3."),
        (put("rounds", 1, "chooser", 0), "round 2. It is João who chooses, so “chooser” should be 1."),
        (put("rounds", 1, "contract", "salad"), "round 2. Salad is not on"),
        (put("rounds", 1, "hands", 0, 0, RECORD.rounds[1].hands[1][0]), "is dealt twice."),
        (put("rounds", 1, "scores", 0, 1), "round 2. The scores should be"),
        (put("rounds", 1, "plays", 4, 7), "round 2, play 5. “plays” holds the wrong kind"),
        (put("rounds", 1, "plays", 4, "1H"), "round 2, play 5. “1H” is not a card."),
        (put("rounds", 0, "plays", 1, RECORD.rounds[0].plays[0]), "round 1, play 2. João does not hold the"),
        (lambda record: record["rounds"][0]["plays"].pop(), f"play {len(RECORD.rounds[0].plays)}. The plays stop"),
        (lambda record: record["rounds"][0]["plays"].append("2C"), "The round is over."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_record_is_refused_with_the_place_and_the_cause(edit, said):
    assert said in refusal(edited(edit))


def test_a_revoke_names_the_player_the_card_and_the_suit():
    first = RECORD.rounds[0]
    led = first.plays[0][1]
    assert first.plays[1][1] == led
    wrong = next(card for card in first.hands[1] if card[1] != led)
    said = refusal(edited(put("rounds", 0, "plays", 1, wrong)))
    assert re.fullmatch(r"The record is not valid in round 1, play 2\. João plays the .*, but must follow \w+\.", said)


def test_names_lose_what_could_drive_a_terminal():
    names = ["\x1b[2JAna\n", "\u202e\ud800", "x" * 5000, "<b>Mia</b>"]
    assert read_record(edited(put("players", names))).names == ("[2JAna", "?", "x" * 34, "<b>Mia</b>")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.data(), JSON)
def test_any_value_anywhere_is_refused_or_gives_a_legal_record(data, value):
    document = holder = deepcopy(DOCUMENT)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 3)) == 3:
            break
        holder = holder[key]
    holder[key] = value
    try:
        record = read_record(json.dumps(document).encode())
    except RecordError as error:
        explain(Voice.of("pt"), error).encode()
    else:
        assert read_record(write_record(record).encode()) == record


def test_the_example_in_the_docs_is_a_legal_record():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text("utf-8")
    assert read_record(re.search(r"```json(.*?)```", page, re.DOTALL)[1].encode()).sheet.totals == (0, 0, 60)
