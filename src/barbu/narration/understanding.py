"""Cards, suits, contracts and commands from what a player types: any case, with or without accents.

The player's language is tried first, then English, which the notation is close to.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from barbu.narration.names import card_name, contract_name
from barbu.narration.voice import Voice
from barbu.rules import Card, Choice, Contract, Family, InputError, Rank, Suit
from barbu.rules.contracts import variants
from barbu.rules.lists import ContractList, parse_list

Tokens = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+|[♣♦♥♠]")
# A salad's name has commas of its own, in brackets.
_LIST_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_REVERSED = "REVERSED"
_FILLER = ""
_LONGEST_NAME = 200


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, one space apart."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return " ".join(_WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter))))


def words_for(voice: Voice, name: str) -> list[str]:
    """The ways to type ``name``; the first is the one to show."""
    return [word.strip() for word in voice(f"word-{name}").split(",")]


def read_word(voice: Voice, text: str, names: Iterable[str]) -> tuple[str, str] | None:
    """Which of these words the text begins with, the longest first, and the rest of the text as it was typed."""
    names, parts = tuple(names), text.split()
    for length in range(min(len(parts), 4), 0, -1):
        # Punctuation on its own belongs to the rest: ``say :)``.
        if fold(parts[length - 1]):
            for each in _voices(voice):
                if name := _phrases(each, names).get(fold(" ".join(parts[:length]))):
                    return name, " ".join(parts[length:])
    return None


def read_yes_or_no(voice: Voice, text: str) -> bool | None:
    found = read_word(voice, text, ("yes", "no"))
    return found[0] == "yes" if found and not found[1] else None


def read_suit(voice: Voice, text: str) -> Suit | None:
    with suppress(InputError):
        return Suit.parse(text)
    for each in _voices(voice):
        match _tokens(each, text):
            case [token] if token in list(Suit):
                return Suit(token)
    return None


def read_card(voice: Voice, text: str) -> Card | None:
    with suppress(InputError):
        return Card.parse(text)
    for each in _voices(voice):
        tokens = _tokens(each, text)
        # A lone "a" is an article in most places, but nothing else can name the rank here.
        if len(tokens) == 1 and fold(text).startswith("a "):
            tokens = (Rank.ACE, *tokens)
        if len(tokens) == 2:
            with suppress(InputError):
                return Card.parse("".join(tokens))
    return None


def read_contract(voice: Voice, text: str, among: Sequence[Contract] = ()) -> Contract | None:
    """Any contract by its notation or full name; one ``among`` these also by the start of its name."""
    if len(text) > _LONGEST_NAME:
        return None
    exact = _exact_contract(voice, text)
    typed = _tokens(voice, text)
    if exact in among or not typed:
        return exact
    begun = [
        contract
        for contract in among
        if _tokens(voice, contract_name(voice, contract))[: len(typed)] == typed
        # "Salada" must never be taken for "Salada bônus".
        and (exact is None or exact.bonus == contract.bonus)
    ]
    return begun[0] if len(begun) == 1 else exact


def read_list(voice: Voice, text: str) -> ContractList:
    """Contracts by notation or full name, between commas or semicolons. Raises ``InputError``."""
    # Where the words are not understood, the notation's parser says why.
    return parse_list(",".join(str(read_contract(voice, item) or item) for item in _LIST_ITEM.findall(text)))


def read_choice(voice: Voice, text: str, among: Sequence[Contract] = ()) -> Choice | None:
    """A contract, perhaps followed by its trump suit."""
    if contract := read_contract(voice, text, among):
        return Choice(contract)
    if (ending := re.fullmatch(r"(.+?)[\s:,]+([^\s:,]+)", text.strip())) and (suit := read_suit(voice, ending[2])):
        contract = read_contract(voice, ending[1], among)
        if contract and contract.has_trump:
            return Choice(contract, suit)
    return None


def _exact_contract(voice: Voice, text: str) -> Contract | None:
    with suppress(InputError):
        return Contract.parse(text)
    for each in _voices(voice):
        tokens = _tokens(each, text)
        if contract := _contracts(each).get(tuple(token for token in tokens if token != _REVERSED)):
            return replace(contract, reversed=_REVERSED in tokens)
    return None


def _voices(voice: Voice) -> list[Voice]:
    return [Voice.of(lang) for lang in dict.fromkeys((voice.lang, "en"))]


@cache
def _phrases(voice: Voice, names: tuple[str, ...]) -> dict[str, str]:
    return {fold(word): name for name in names for word in words_for(voice, name)}


def _tokens(voice: Voice, text: str) -> Tokens:
    """Suits and ranks become their notation, little words go, and plurals lose their ending."""
    meanings = _meanings(Voice.of(voice.lang))
    return tuple(filter(None, (meanings.get(word, word.removesuffix("s") or word) for word in fold(text).split())))


@cache
def _meanings(voice: Voice) -> dict[str, str]:
    meanings: dict[str, str] = {"10": Rank.TEN, **dict(zip("♣♦♥♠", Suit, strict=True))}
    named = [("filler", _FILLER), ("reversed", _REVERSED)]
    named += [(f"suit-{suit}", suit) for suit in Suit] + [(f"rank-{rank}", rank) for rank in Rank]
    return meanings | {fold(word): meaning for name, meaning in named for word in words_for(voice, name)}


@cache
def _contracts(voice: Voice) -> dict[Tokens, Contract]:
    index = {}
    for family in Family:
        # Chosen tricks are named with their points, which are lower at a large table.
        sizes = (4, 6) if family is Family.CHOSEN_TRICKS else (4,)
        for contract in (replace(each, bonus=bonus) for each in variants(family) for bonus in (False, True)):
            for players in sizes:
                index[_tokens(voice, contract_name(voice, contract, players))] = contract
            if contract.card and ":" not in str(contract):
                parts = f"{contract.suit or ''} {contract.rank or ''}".split()
                spelled_out = (*parts, *_tokens(voice, card_name(voice, contract.card)))
                index[_tokens(voice, contract_name(voice, contract)) + spelled_out] = contract
    return index
