"""The form for house rules, described once for both clients.

A client holds a draft: the keys of a rule file, all of them spelled out, which need not be valid yet.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from msgspec import Struct

from barbu.narration import games
from barbu.narration.contract_names import contract_name, the_trick
from barbu.narration.errors import explain, sentence
from barbu.narration.names import cards_name, suit_name
from barbu.narration.voice import Voice
from barbu.protocol.options import OptionValue
from barbu.records.rule_files import rules_link, write_rules
from barbu.rules import (
    CARDS,
    PLAYER_COUNTS,
    PRESETS,
    Doubles,
    InputError,
    Rank,
    Ruleset,
    Schedule,
    Suit,
    Winner,
)
from barbu.rules.cards import DECK_SIZES
from barbu.rules.files import writing
from barbu.rules.files.errors import RulesError
from barbu.rules.files.keys import MOST_CONTRACTS, OF_KIND, Keys
from barbu.rules.house import Cards
from barbu.rules.presets import USUAL_TABLE

_LONGEST_ROUND = 17
_DOUBLING = (Doubles.CHOOSER, Doubles.ALL)


class Field(Struct, frozen=True):
    key: str
    label: str
    kind: str
    """`text`, `switch`, `number`, `choice` of one value, `some` of them, `points` for some, or `places`."""
    values: tuple[OptionValue, ...]
    needs: Mapping[str, tuple[object, ...]]
    """It is shown only while each of these keys, of its contract or else of the game, has one of these values."""


class Form(Struct, frozen=True):
    game: list[Field]
    contract: dict[str, list[Field]]
    """By the contract's kind."""


class ContractPreview(Struct, frozen=True):
    name: str
    total: str
    """In words. It is empty where the contract is off, or is not valid."""
    text: str
    """Its description, or else what is wrong with it."""
    is_valid: bool


class Preview(Struct, frozen=True):
    contracts: list[ContractPreview]
    """One for each of the draft's."""
    additions: list[tuple[str, Keys]]
    """The contracts that can be added, each with its label."""
    problem: str = ""
    """The rest is empty unless the draft is valid."""
    title: str = ""
    facts: str = ""
    differences: tuple[str, ...] = ()
    minutes: dict[int, int] = {}
    """For each size of table that is allowed."""
    toml: str = ""
    link: str = ""


def draft_of(rules: Ruleset) -> Keys:
    """The contracts of the base that these rules leave out stay in the draft, turned off."""
    own = {str(each): writing.in_full(rules.spelled_out(each, USUAL_TABLE)) for each in rules.lists[0]}
    base = Ruleset.example(rules.base) if rules.base in PRESETS else None
    off = (
        {str(each): writing.in_full(base.spelled_out(each, USUAL_TABLE)) | {"off": True} for each in base.lists[0]}
        if base
        else {}
    )
    settings = {"name": ""} | writing.keys_of(rules.settings, [])
    return ({"base": rules.base} if base else {}) | settings | {"contracts": list((off | own).values())}


def rules_of(draft: Mapping[str, Any]) -> Ruleset:
    """Raises ``InputError``. A setting that the form hides cannot make it fail."""
    hidden = {"doubles_owed": 0, "play_undoubled": True} if draft.get("doubling") == Doubles.NONE else {}
    return Ruleset.from_keys({**draft, **hidden})


def is_shown(field: Field, draft: Keys, contract: Keys | None = None) -> bool:
    keys = draft | (contract or {})
    return all(keys.get(key) in values for key, values in field.needs.items())


@cache
def form(voice: Voice) -> Form:
    def field(key: str, kind: str, values: Iterable[tuple[Any, str]] = (), **needs: tuple[object, ...]) -> Field:
        return Field(
            key, voice(f"form-{key.replace('_', '-')}"), kind, tuple(OptionValue(*each) for each in values), needs
        )

    def worded(key: str, values: Iterable[str]) -> list[tuple[str, str]]:
        return [(value, voice(f"form-{key}-{value}")) for value in values]

    groups: list[Cards] = [*Suit, *reversed(Rank), *reversed(CARDS)]
    cards = [(str(each), sentence(cards_name(voice, each))) for each in groups]
    numbers = [1, 2, -2, -1, *range(3, _LONGEST_ROUND + 1), *range(-3, -_LONGEST_ROUND - 1, -1)]
    suits = [(suit, sentence(suit_name(voice, suit))) for suit in Suit]
    game = [
        field("name", "text"),
        field("players", "some", [(size, str(size)) for size in PLAYER_COUNTS]),
        field("deck", "choice", [(size, voice("form-deck-size", count=size)) for size in DECK_SIZES]),
        field("winner", "choice", worded("winner", Winner)),
        field("schedule", "choice", worded("schedule", Schedule)),
        field("doubling", "choice", worded("doubling", Doubles)),
        field("doubles_owed", "number", doubling=_DOUBLING, schedule=(Schedule.ROTATING, Schedule.BLOCKS)),
        field("play_undoubled", "switch", doubling=_DOUBLING),
        field("slam", "switch"),
    ]
    fields = [
        Field("name", voice("form-contract-name"), "text", (), {}),
        field("times", "number", schedule=(Schedule.FIXED,)),
        field("trick", "number"),
        field("cards", "points", cards),
        field("tricks", "points", [(str(number), sentence(the_trick(voice, number))) for number in numbers]),
        field("places", "places"),
        field(
            "start", "choice", [("none", voice("form-start-none")), *((rank, voice(f"rank-{rank}")) for rank in Rank)]
        ),
        field("ace_again", "switch"),
        field("ban", "choice", [("none", voice("form-ban-none")), *suits]),
        field("ban_until_broken", "switch", ban=tuple(Suit)),
        field("shed", "some", cards),
        field("reversed", "switch"),
        field("trump", "switch"),
        field("must_trump", "switch", trump=(True, None)),
        field("must_overtrump", "switch", trump=(True, None)),
    ]
    return Form(game, {kind: [each for each in fields if each.key in keys] for kind, keys in OF_KIND.items()})


def preview(voice: Voice, draft: Keys, players: int = USUAL_TABLE) -> Preview:
    entries = draft.get("contracts")
    if not (
        isinstance(entries, list) and len(entries) <= 2 * MOST_CONTRACTS and all(isinstance(e, dict) for e in entries)
    ):
        raise InputError("needs-contracts")
    contracts, additions = [_contract(voice, draft, entry, players) for entry in entries], _additions(voice, draft)
    try:
        rules = rules_of(draft)
    except RulesError as error:
        names = {
            entry.get("id"): each.name
            for entry, each in zip(entries, contracts, strict=True)
            if type(entry.get("id")) is str
        }
        return Preview(contracts, additions, _problem(voice, error, names.get(error.details.get("id"))))
    size = players if players in rules.settings.players else rules.usual_table
    title, facts, differences = (
        games.title(voice, rules),
        games.facts(voice, rules, size),
        games.differences(voice, rules, size),
    )
    return Preview(
        contracts,
        additions,
        "",
        title,
        facts,
        differences,
        games.lengths(rules),
        write_rules(rules),
        rules_link(rules),
    )


def _contract(voice: Voice, draft: Keys, entry: Keys, players: int) -> ContractPreview:
    """By itself, so that a fault in one contract leaves the others' totals in view."""
    settings = {key: draft[key] for key in ("players", "deck", "winner", "schedule", "slam") if key in draft}
    try:
        rules = Ruleset.from_keys(settings | {"contracts": [entry | {"off": False}]})
    except RulesError as error:
        return ContractPreview(_fallback_name(voice, draft, entry), "", _problem(voice, error), False)
    size, base = (
        players if players in rules.settings.players else rules.usual_table,
        PRESETS.get(str(draft.get("base"))),
    )
    contract = replace(rules.spelled_out(rules.lists[0][0], size), dialect=base.dialect if base else "")
    total = "" if entry.get("off") else voice("form-total", total=str(rules.total(contract, size)), players=size)
    return ContractPreview(contract_name(voice, contract), total, games.description(voice, rules, contract, size), True)


def _fallback_name(voice: Voice, draft: Keys, entry: Keys) -> str:
    """While it is not valid, a contract goes by the name that it has in the base."""
    base = Ruleset.example(draft["base"]).lists[0] if str(draft.get("base")) in PRESETS else ()
    return next(
        (contract_name(voice, each) for each in base if str(each) == entry.get("id")), voice("form-new-contract")
    )


def _problem(voice: Voice, error: RulesError, contract: str | None = None) -> str:
    """With the form's own label in place of the file's key."""
    key, cause = f"form-{str(error.details['key']).replace('_', '-')}", error.details["cause"]
    assert isinstance(cause, InputError)
    place = [contract or "", voice(key) if voice.has(key) else ""]
    return voice(
        "form-problem", place=", ".join(filter(None, place)) or str(error.details["key"]), cause=explain(voice, cause)
    )


def _additions(voice: Voice, draft: Keys) -> list[tuple[str, Keys]]:
    good = 1 if draft.get("winner") == Winner.HIGHEST else -1
    taken = [entry.get("id") for entry in draft["contracts"]]
    name = next(each for number in range(1, len(taken) + 2) if (each := f"own-{number}") not in taken)
    templates: dict[str, Keys] = {
        "tricks": {"trick": -10 * good},
        "cards": {"cards": {"K": -20 * good}},
        "trump": {"trick": 10 * good, "trump": True},
        "domino": {"kind": "domino", "places": [60 * good, 30 * good]},
        "auction": {"kind": "auction", "trick": 25 * good},
    }
    made = {
        key: Ruleset.from_keys({"players": [USUAL_TABLE], "contracts": [{"id": name, **keys}]})
        for key, keys in templates.items()
    }
    return [(voice(f"form-add-{key}"), draft_of(rules)["contracts"][0]) for key, rules in made.items()]
