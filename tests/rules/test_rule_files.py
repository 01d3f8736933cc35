"""Rule files as people write and save them."""

import re
from pathlib import Path

import pytest

from barbu import Card, Game, Ruleset
from barbu.narration.errors import explain
from barbu.narration.games import minutes
from barbu.narration.voice import LANGUAGES, Voice
from barbu.records.rule_files import read_rules, rules_in, rules_link
from barbu.rules import PRESETS, InputError
from barbu.rules.files.keys import CONTRACT, SETTINGS

MAMIE = """\
name = "Chez Mamie"
base = "family"
deck = 32
doubling = "chooser"

[[contracts]]
id = "barbu"
cards = { KH = 100, TH = 5 }

[[contracts]]
id = "no-last-two"
off = true

[[contracts]]
id = "seventh"
tricks = { 6 = 75, -1 = 75 }
"""


def one(contract, game=""):
    return f'{game}\n[[contracts]]\nid = "mine"\n{contract}'


def test_each_key_given_replaces_the_bases_and_new_contracts_go_last():
    rules = Ruleset.parse(MAMIE)
    assert " ".join(map(str, rules.lists[0])) == "minimum no-hearts no-queens barbu salad domino seventh"
    terms = rules.terms(rules.contract("barbu"), 4)
    assert (terms.total, terms.banned_suit, len(terms.deck)) == (105, "H", 32)
    assert (rules.settings.players, rules.settings.name) == ((3, 4, 5), "Chez Mamie")


def test_points_by_suit_rank_and_card_add_up():
    rules = Ruleset.parse(one("cards = { H = -2, AH = -4 }", 'winner = "highest"'))
    points = rules.terms(rules.contract("mine"), 4).card_points
    assert [points[Card.parse(card).index] for card in ("AH", "KH", "AS")] == [6, 2, 0]


def test_the_default_game_as_a_base_has_its_four_player_points_at_any_table():
    rules, default = Ruleset.parse('base = "playroom"'), Ruleset.preset("playroom")
    assert [rules.total(each, 7) for each in rules.lists[0]][2:4] == [60, 60]
    assert [rules.terms(each, 4) for each in rules.lists[0]] == [default.terms(each, 4) for each in default.lists[0]]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + MAMIE.replace("\n", "\r\n"),
        MAMIE.replace("KH = 100, TH", "kh = 100, 10h"),
        MAMIE.replace("KH = 100, TH = 5", '10H = 5, "K♥" = 100'),
        MAMIE.replace('"family"', '" Family "').replace('"chooser"', "'CHOOSER'").rstrip(),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    assert Ruleset.parse(saved) == read_rules(saved.encode()) == Ruleset.parse(MAMIE)


BAD = [
    ("colour = 1", "colour", None, "unknown-key"),
    (one("trik = 5"), "trik", "mine", "unknown-key"),
    (one("trick = 5\ndeck = 32"), "deck", "mine", "key-misplaced"),
    (one('trick = "5"'), "trick", "mine", "needs-whole-number"),
    (one("trick = true"), "trick", "mine", "needs-whole-number"),
    (one("trick = 2.5"), "trick", "mine", "needs-whole-number"),
    (one("trick = 10001"), "trick", "mine", "out-of-range"),
    (one("trick = 0x" + "f" * 9000), "trick", "mine", "out-of-range"),
    (one("trick = 5\ntrump = 1"), "trump", "mine", "needs-true-or-false"),
    (one("trick = 5\nname = 5"), "name", "mine", "needs-text"),
    (one(f'trick = 5\nname = "{"x" * 81}"'), "name", "mine", "name-too-long"),
    (one("trick = 5\nshed = 5"), "shed", "mine", "needs-cards"),
    (one('trick = 5\nban = "hearts"'), "ban", "mine", "unknown-suit"),
    (one("cards = [5]"), "cards", "mine", "needs-card-points"),
    (one("cards = { XH = 5 }"), "cards", "mine", "unknown-cards"),
    (one("cards = { TH = 5, 10h = 6 }"), "cards", "mine", "given-twice"),
    (one("cards = { H = 5, Q = -9 }"), "cards", "mine", "mixed-signs"),
    (one("cards = { 2C = 5 }"), "cards", "mine", "worth-nothing"),
    (one("cards = { 6 = 5 }", "deck = 32"), "cards", "mine", "worth-nothing"),
    (one(""), "trick", "mine", "worth-nothing"),
    (one("tricks = 5"), "tricks", "mine", "needs-trick-points"),
    (one("tricks = { 0 = 5 }"), "tricks", "mine", "bad-trick-number"),
    (one("tricks = { -8 = 5 }"), "tricks", "mine", "trick-not-in-round"),
    (one("trick = 5\nplaces = [5]"), "places", "mine", "not-for-this-kind"),
    (one('kind = "domino"\nplaces = [0, 0, 0, 5]'), "places", "mine", "worth-nothing"),
    (one('kind = "domino"\nplaces = [1, 2, 3, 4, 5, 6, 7, 8]'), "places", "mine", "too-many-places"),
    (one('kind = "domino"\nplaces = [5]\nstart = 2'), "start", "mine", "start-not-in-deck"),
    (one('kind = "domino"\nplaces = [5]\nstart = "1"'), "start", "mine", "unknown-rank"),
    (one('kind = "auction"\ntrick = 25'), "players", "mine", "auction-table"),
    ('base = "king"\ndeck = 32', "deck", "festa", "auction-table"),
    (one("trick = 5", "deck = 40"), "deck", None, "not-one-of"),
    (one("trick = 5", "players = 4"), "players", None, "needs-numbers"),
    (one("trick = 5", "players = [2]"), "players", None, "out-of-range"),
    (one("trick = 5", "doubles_owed = 1"), "doubles_owed", None, "needs-doubling"),
    (one("trick = 5", "play_undoubled = false"), "play_undoubled", None, "needs-doubling"),
    ('base = "club"\ndoubles_owed = 8', "doubles_owed", None, "too-many-doubles-owed"),
    ('base = "bridge"', "base", None, "unknown-preset"),
    (one("off = true", 'base = "club"'), "off", "mine", "nothing-to-turn-off"),
    (one("trick = 5") * 2, "id", "mine", "given-twice"),
    ("[[contracts]]\ntrick = 5", "id", "1", "key-missing"),
    ('[[contracts]]\nid = "Sem Copas"', "id", "Sem Copas", "bad-id"),
    ("[contracts]\ntrick = 5", "contracts", None, "needs-contracts"),
    ("", "contracts", None, "contract-count"),
    ("".join(f'[[contracts]]\nid = "c{n}"\ntrick = 5\n' for n in range(17)), "contracts", None, "contract-count"),
]


@pytest.mark.parametrize(("file", "key", "contract", "cause"), BAD, ids=[f"{row[1]}-{row[3]}" for row in BAD])
def test_a_bad_file_is_refused_with_the_key_the_contract_and_the_cause(file, key, contract, cause):
    with pytest.raises(ValueError, match=f"key={key}, cause={cause}") as refusal:
        Ruleset.parse(file)
    assert refusal.value.details.get("id") == contract
    told = {explain(Voice.of(lang), refusal.value) for lang in LANGUAGES}
    assert len(told) == len(LANGUAGES)
    assert all(key in text and (contract or "") in text for text in told)


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"#" * (64 * 1024 + 1), "rules-too-large"),
        (MAMIE.replace("Mamie", "Mémé").encode("cp1252"), "rules-encoding"),
        (MAMIE.encode("utf-16"), "rules-encoding"),
        ("name = “Chez Mamie”".encode(), "rules-syntax"),
        (b"deck = 32\ndeck = 52", "rules-repeated-key"),
        (b"a." * 30_000 + b"a = 1", "rules-too-deep"),
        (b"a = " + b"[" * 60_000, "rules-too-deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_rule_file_is_refused_in_words(file, code):
    with pytest.raises(InputError, match=code) as refusal:
        read_rules(file)
    assert all(explain(Voice.of(lang), refusal.value) for lang in LANGUAGES)


def test_a_file_of_exactly_the_largest_size_is_read():
    assert Ruleset.parse(MAMIE.ljust(64 * 1024, "#")) == Ruleset.parse(MAMIE)


def test_a_link_that_is_cut_short_is_refused():
    with pytest.raises(InputError, match="rules-link-broken"):
        rules_in(rules_link(Ruleset.parse(MAMIE))[:-9])


def test_a_name_loses_its_control_characters():
    assert Ruleset.parse('base = "club"\nname = "a\\u001b[2J\\nb\\u202e"').settings.name == "a[2J b"


def test_a_table_of_a_size_that_the_rules_lack_is_refused():
    with pytest.raises(ValueError, match="players-for-rules"):
        Game.of(Ruleset.preset("king"), players=5)


def test_the_manual_names_every_key_and_its_example_and_lengths_are_true():
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    assert {*SETTINGS, *CONTRACT, "base", "off"} <= set(re.findall(r"^\| `(\w+)`", page, re.MULTILINE))
    rules = Ruleset.parse(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert (rules.total(rules.contract("no-hearts"), 4), len(rules.lists[0])) == (150, 7)
    for name in PRESETS:
        preset = Ruleset.example(name)
        assert re.search(
            rf"^\| `{name}` \|[^|]+\| {preset.rounds(4)} \| {minutes(preset, 4)} \| {preset.settings.winner} ",
            page,
            re.MULTILINE,
        )
