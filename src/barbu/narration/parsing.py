"""Cards, suits, contracts and commands from what a player types: any case, with or without accents.

A text is read in the player's language, in English and in the notation. The ``*_readings`` functions give all that it
may mean, and ``read_contract`` gives a meaning only when there is just one. Every word must be accounted for,
so a negation, a second card or a question mark leaves no reading at all.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from barbu.links import shared_list
from barbu.narration.contract_names import contract_name
from barbu.narration.names import card_name
from barbu.narration.voice import Voice
from barbu.rules import Card, Choice, Contract, Family, InputError, LibraryContract, Rank, Suit
from barbu.rules.contracts import variants
from barbu.rules.lists import LibraryList, parse_list

Tokens = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+|[♣♦♥♠]")
_MOVE_WORD = re.compile(r"\d+|[^\W\d_]+|[♣♦♥♠]")
_MOVE_TEXT = re.compile(r"""(?!-\d)[\w\s♣♦♥♠.,;:!¡/()\[\]"'“”‘’«»`*\u2010-\u2015-]*""")
# Outline suits and the heart emoji become the plain symbols, without the variation selector that phones add.
_SYMBOLS = str.maketrans("♧♢♡♤❤", "♣♦♥♠♥", "\ufe0e\ufe0f")
_SUIT_SYMBOLS = dict(zip("♣♦♥♠", Suit, strict=True))
_CARD_NOTATION = re.compile("(?:10|[2-9TJQKA])[CDHS]")
_CHOICE_NOTATION = re.compile(r"(\S+?)[\s:,]+([CDHS])")
# A salad's name has commas of its own, in brackets.
_LIST_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_WITHOUT, _WITH, _TRICK, _REVERSED, _FILLER = "WITHOUT", "WITH", "TRICK", "REVERSED", ""
_LONGEST_MOVE = 200
_LONGEST_PHRASE = 5


@lru_cache(maxsize=256)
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
    for length in range(min(len(parts), _LONGEST_PHRASE), 0, -1):
        # Punctuation on its own belongs to the rest: ``say :)``.
        if fold(parts[length - 1]):
            for each in _voices(voice):
                if name := _phrases(each, names).get(fold(" ".join(parts[:length]))):
                    return name, " ".join(parts[length:])
    return None


def read_yes_or_no(voice: Voice, text: str) -> bool | None:
    found = read_word(voice, text, ("yes", "no"))
    return found[0] == "yes" if found and not found[1] else None


def read_contract(voice: Voice, text: str, among: Sequence[LibraryContract] = ()) -> LibraryContract | None:
    readings = _contract_readings(voice, text, among)
    return readings[0] if len(readings) == 1 else None


def same_words(voice: Voice, typed: str, name: str) -> bool:
    """Whether the text says this name, whatever its synonyms, its little words and their order."""
    words = _without_courtesy(voice, _words(typed))
    if not words:
        return fold(typed) == fold(name) != "" and not typed.rstrip().endswith("?")
    own, wanted = (_tokens(voice, " ".join(each)) for each in (words, _words(name) or [name]))
    return fold(" ".join(words)) == fold(name) or (bool(own) and sorted(own) == sorted(wanted))


def read_list(voice: Voice, text: str) -> LibraryList:
    """A link's list, or contracts by notation or full name, between commas or semicolons. Raises ``InputError``."""
    items = _LIST_ITEM.findall(shared_list(text) or text)
    # Where the words are not understood, the notation's parser says why.
    return parse_list(",".join(str(read_contract(voice, item) or item) for item in items))


def suit_readings(voice: Voice, text: str) -> list[Suit]:
    *before, word = _words(text) or [""]
    return _suits(voice, word) if all(fold(each) in _known(voice, "filler") for each in before) else []


def card_readings(voice: Voice, text: str) -> list[Card]:
    if _CARD_NOTATION.fullmatch(text.strip()):
        return [Card.parse(text)]
    words = _without_courtesy(voice, _words(text))
    cards: set[Card] = set()
    for start, word in enumerate(words):
        cards.update(_cards(voice, words[start:], as_typed=text))
        if fold(word) not in _known(voice, "before-card"):
            break
    return sorted(cards)


def choice_readings(voice: Voice, text: str, among: Sequence[LibraryContract] = ()) -> list[Choice]:
    """Contracts, each with any trump suit that is named before or after it."""
    if notation := _CHOICE_NOTATION.fullmatch(text.strip()):
        with suppress(InputError):
            if Contract.parse(notation[1]).has_trump:
                return [Choice(each, Suit(notation[2])) for each in _contract_readings(voice, notation[1], among)]
    # "No, hearts" is an answer, and not the contract "no hearts".
    if "," in text and read_yes_or_no(voice, text.partition(",")[0]) is not None:
        return []
    words = _without_courtesy(voice, _words(text))
    with_suit = [
        Choice(contract, suit)
        for name, word in _names_and_suits(voice, words)
        for suit in _suits(voice, word)
        for contract in _contract_readings(voice, " ".join(name), among)
        if contract.has_trump
    ]
    return with_suit or [Choice(contract) for contract in _contract_readings(voice, text, among)]


def _names_and_suits(voice: Voice, words: list[str]) -> Iterator[tuple[list[str], str]]:
    """The ways to part a line into a contract's name and one word for its suit."""
    if len(words) > 1:
        *name, last = words
        yield name[:-1] if fold(name[-1]) in _known(voice, "filler") else name, last
        # A letter in front is an article more often than a suit: "o trunfo".
        if fold(words[0]) not in _known(voice, "filler"):
            yield words[1:], words[0]


def _cards(voice: Voice, words: list[str], as_typed: str) -> Iterator[Card]:
    """A rank and a suit in either order, perhaps with "of" between them."""
    match words:
        case [rank, of, suit] if fold(of) in _known(voice, "of"):
            yield from _combined(voice, rank, suit)
        case [first, second] if _CARD_NOTATION.fullmatch(first + second) and first + second in as_typed:
            yield Card.parse(first + second)
        case [first, second]:
            if not _is_article(first, second):
                yield from _combined(voice, first, second)
            # "O 9" is "the nine", but "o9" is the nine of ouros.
            is_the = fold(first) in _known(voice, "filler") and first + second not in as_typed
            if not is_the and not (first.isalpha() and second.isalpha() and len(first + second) == 2):
                yield from _combined(voice, second, first)
        case [word] if _CARD_NOTATION.fullmatch(word):
            yield Card.parse(word)
        case [word] if len(word) == 2 and _ranks(voice, word):
            # "As" is the notation of one ace, and the word for any.
            if _CARD_NOTATION.fullmatch(fold(word).upper()):
                yield from (Card(Rank.ACE, suit) for suit in Suit)
        case [word] if len(word) in (2, 3) and word.isalpha() and word.isascii() and not _suits(voice, word.lower()):
            yield from _initials(voice, word, alone=_words(as_typed) == words)


def _initials(voice: Voice, word: str, *, alone: bool) -> Iterator[Card]:
    """``qh``, ``Vp`` or ``Rco``. The suit comes first only in capitals, as in bridge, or "ok" would be a king."""
    rank, suit = word[0], word[1:]
    is_ordinary = fold(word) in _known(voice, "filler") and not alone
    # T for ten belongs to the notation, or "to" and "te" would be cards.
    if not is_ordinary and not _ranks(voice, word) and (rank not in "tT" or suit.upper() in list(Suit)):
        cards = list(_combined(voice, rank, suit))
        yield from cards
        is_own_too = fold(rank) in _known(voice, *(f"short-suit-{each}" for each in Suit))
        is_own_too &= fold(suit) in _known(voice, *(f"short-rank-{each}" for each in "JQK"))
        if is_own_too if cards else _CARD_NOTATION.fullmatch(suit + rank):
            yield from _combined(voice, suit, rank)


def _is_article(first: str, second: str) -> bool:
    """In "a heart", "a copas" and "à cœur", the first word is no ace."""
    if fold(first) != "a" or len(second) == 1:
        return False
    return first != "A" or f"{second.lower()}s" in _known(Voice.of("en"), *(f"suit-{suit}" for suit in Suit))


def _combined(voice: Voice, rank: str, suit: str) -> Iterator[Card]:
    return (Card(*parts) for parts in product(_ranks(voice, rank), _suits(voice, suit)))


def _suits(voice: Voice, word: str) -> list[Suit]:
    if word in _SUIT_SYMBOLS:
        return [_SUIT_SYMBOLS[word]]
    return [suit for suit in Suit if fold(word) in _known(voice, f"suit-{suit}", f"short-suit-{suit}")]


def _ranks(voice: Voice, word: str) -> list[Rank]:
    def names(rank: Rank) -> frozenset[str]:
        return _known(voice, f"rank-{rank}", *([f"short-rank-{rank}"] if rank in "JQKA" else []))

    return [rank for rank in Rank if word.upper().replace("10", "T") == rank or fold(word) in names(rank)]


def _contract_readings(voice: Voice, text: str, among: Sequence[LibraryContract]) -> list[LibraryContract]:
    """Any contract by its notation or full name; one ``among`` these also by the start of its name."""
    if not (words := _without_courtesy(voice, _words(text))):
        return []
    exact, typed = _exact_contract(voice, text, words), _tokens(voice, " ".join(words))
    if exact in among or set(typed) <= {_WITHOUT, _WITH}:
        return [exact] if exact else []
    begun = [
        contract
        for contract in among
        if _tokens(voice, contract_name(voice, contract))[: len(typed)] == typed
        # "Salada" is never "Salada bônus", nor is "no second" "No second-last trick".
        and (exact is None or (exact.bonus, exact.tricks) == (contract.bonus, contract.tricks))
    ]
    return [exact] if exact and len(begun) != 1 else begun


def _exact_contract(voice: Voice, text: str, words: list[str]) -> LibraryContract | None:
    with suppress(InputError):
        return Contract.parse(text)
    for each in _voices(voice):
        tokens = _tokens(each, " ".join(words))
        if contract := _contracts(each).get(tuple(token for token in tokens if token != _REVERSED)):
            return replace(contract, reversed=_REVERSED in tokens)
    return None


def _words(text: str) -> list[str]:
    """Words, numbers and suit symbols as they were typed; none if any other sign may change their sense."""
    text = unicodedata.normalize("NFKC", text[: _LONGEST_MOVE + 1]).translate(_SYMBOLS).strip()
    return _MOVE_WORD.findall(text) if len(text) <= _LONGEST_MOVE and _MOVE_TEXT.fullmatch(text) else []


def _without_courtesy(voice: Voice, words: list[str]) -> list[str]:
    """Without the "I play" before a move, or the "please" around it."""
    folded = list(map(fold, words))
    for size in range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1):
        if " ".join(folded[:size]) in _known(voice, "before-move", "please"):
            return _without_courtesy(voice, words[size:])
        if " ".join(folded[-size:]) in _known(voice, "please"):
            return _without_courtesy(voice, words[:-size])
    return words


def _voices(voice: Voice) -> list[Voice]:
    return [Voice.of(lang) for lang in dict.fromkeys((voice.lang, "en"))]


@cache
def _phrases(voice: Voice, names: tuple[str, ...]) -> dict[str, str]:
    return {fold(word): name for name in names for word in words_for(voice, name)}


@cache
def _known(voice: Voice, *names: str) -> frozenset[str]:
    """The ways to type any of these, in the player's language or in English."""
    return frozenset(word for each in _voices(voice) for word in _phrases(each, names))


def _tokens(voice: Voice, text: str) -> Tokens:
    """A contract's name with synonyms made one, little words dropped, and endings taken off."""
    meanings, words, tokens = _meanings(Voice.of(voice.lang)), fold(text).split(), list[str]()
    while words:
        size = next((size for size in range(_LONGEST_PHRASE, 1, -1) if " ".join(words[:size]) in meanings), 1)
        phrase, words = " ".join(words[:size]), words[size:]
        if phrase in ("a", "as") and phrase in _phrases(voice, ("filler",)):
            # An article only before a noun that it can go with: "sem as copas", but "sem as de copas" or "sem ás ♥".
            following = meanings.get(words[0]) if words else _FILLER
            may_be_article = phrase == "as" and "ás" not in text.lower()
            is_ace = following in (_FILLER, _REVERSED) or (following in list(Suit) and not may_be_article)
            tokens.append(Rank.ACE if is_ace else _FILLER)
        elif phrase in meanings and not _is_initial(phrase, words):
            tokens.append(meanings[phrase])
        else:
            tokens.append(_stem(phrase))
    return tuple(filter(None, tokens))


def _is_initial(word: str, rest: list[str]) -> bool:
    """Whether a letter that is also a little word stands for a suit or rank: "rei de o", "D de pique", not "d'as"."""
    return word.isalpha() and len(word) == 1 and (not rest or (word == "d" and rest[0][0] not in "aeiou"))


def _stem(word: str) -> str:
    """The same in any number and gender: "última vaza" and "último truque", "dernier pli" and "dernière levée"."""
    return re.sub("(?<=...)[aeo]?s?$", "", word)


@cache
def _meanings(voice: Voice) -> dict[str, str]:
    meanings: dict[str, str] = {"10": Rank.TEN, **_SUIT_SYMBOLS}
    named = [("filler", _FILLER), ("reversed", _REVERSED), ("without", _WITHOUT), ("with", _WITH), ("trick", _TRICK)]
    named += [(f"suit-{suit}", suit) for suit in Suit] + [(f"rank-{rank}", rank) for rank in Rank]
    return meanings | {fold(word): meaning for name, meaning in named for word in words_for(voice, name)}


@cache
def _contracts(voice: Voice) -> dict[Tokens, LibraryContract]:
    index = dict(_traditional_names(voice))
    for family in Family:
        # Chosen tricks are named with their points, which are lower at a large table.
        sizes = (4, 6) if family is Family.CHOSEN_TRICKS else (4,)
        for contract in (replace(each, bonus=bonus) for each in variants(family) for bonus in (False, True)):
            for players in sizes:
                name = _tokens(voice, contract_name(voice, contract, players))
                index[name] = contract
            if contract.tricks:
                index[tuple(token for token in name if token != _TRICK)] = contract
            if contract.card and ":" not in str(contract):
                parts = f"{contract.suit or ''} {contract.rank or ''}".split()
                index[(*name, *parts, *_tokens(voice, card_name(voice, contract.card)))] = contract
    return index


def _traditional_names(voice: Voice) -> Iterator[tuple[Tokens, LibraryContract]]:
    """Those that say what to avoid or to take: "no tricks", "pas de barbu", "sem as duas últimas"."""
    subjects: dict[Tokens, LibraryContract] = {(_TRICK,): Contract.parse("minimum")}
    subjects |= {_tokens(voice, card_name(voice, each.card)): each for each in variants(Family.CARD) if each.card}
    named = {"barbu": "barbu", "first-two": "no-tricks:30:30:0:0", "last-two": "no-tricks:0:0:30:30"}
    for name, notation in named.items():
        for subject in (_tokens(voice, word) for word in words_for(voice, name)):
            subjects |= dict.fromkeys([subject, (*subject, _TRICK)], Contract.parse(notation))
    for subject, contract in subjects.items():
        yield (_WITHOUT, *subject), contract
        yield (_WITH, *subject), replace(contract, bonus=True)
