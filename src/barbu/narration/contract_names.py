"""What contracts are called."""

from dataclasses import replace
from functools import lru_cache

from barbu.narration.names import cards_name, suit_name
from barbu.narration.voice import Voice
from barbu.rules import CLASSIC, PRESETS, Choice, Contract, ContractKind, Family, HouseContract, LibraryContract, Rank
from barbu.rules.contracts import BARBU
from barbu.rules.library_points import values

TRICK_PLACES = {1: "first", 2: "second", -2: "second-last", -1: "last"}

_COURT = (Rank.KING, Rank.QUEEN, Rank.JACK)
# Those of which players speak as one thing.
_SET_PHRASES: dict[tuple[object, ...], str] = {(Rank.KING, Rank.JACK): "men", (-2, -1): "last-two", (BARBU,): "barbu"}


@lru_cache(maxsize=4096)
def contract_name(voice: Voice, contract: Contract, players: int = 4) -> str:
    """Different for every contract of a game. Only the library's chosen tricks depend on the table's size."""
    if isinstance(contract, HouseContract):
        name = contract.name or _with_order(voice, contract, _house_name(voice, contract))
        return voice("contract-variant", name=name, variant=contract.id) if contract.has_namesake else name
    assert isinstance(contract, LibraryContract)
    return _with_order(voice, contract, _library_name(voice, contract, players))


def choice_name(voice: Voice, choice: Choice, players: int) -> str:
    """``No hearts``, ``Trump in hearts`` or ``Domino from the 8``."""
    name = contract_name(voice, choice.contract, players)
    if choice.rank:
        return voice("contract-with-rank", contract=name, rank=voice(f"the-rank-{choice.rank}"))
    return voice("contract-with-trump", contract=name, suit=suit_name(voice, choice.trump)) if choice.trump else name


@lru_cache(maxsize=1024)
def other_names(voice: Voice, contract: Contract) -> tuple[str, ...]:
    """What else a player may call one that a rule set defines: its id, or its name in another game or in English."""
    if not isinstance(contract, HouseContract):
        return ()
    dialects = {preset.dialect for preset in PRESETS.values()}
    unnamed = [replace(contract, name="", has_namesake=False, dialect=dialect) for dialect in sorted(dialects)]
    names = (contract_name(Voice.of(lang), each) for lang in (voice.lang, "en") for each in unnamed)
    return tuple(dict.fromkeys([contract.id, *names]))


def the_trick(voice: Voice, number: int) -> str:
    """``the last trick``. A number below 0 counts from the end."""
    if number in TRICK_PLACES:
        return voice(f"the-trick-{TRICK_PLACES[number]}")
    return voice("the-trick-number" if number > 0 else "the-trick-from-end", number=abs(number))


def _with_order(voice: Voice, contract: Contract, name: str) -> str:
    return voice("contract-reversed", name=name) if contract.reversed else name


def _house_name(voice: Voice, contract: HouseContract) -> str:
    """The traditional name of a contract of its kind, in its own game's dialect where that has one."""
    style, parts, bonus, _, trump = contract.subject
    if isinstance(style, ContractKind):
        return voice(f"house-{style}")
    key = f"house-{_SET_PHRASES.get(parts, 'parts' if parts and style is not Family.CARD else style)}"
    key += "-bonus" if bonus else "-penalty"
    named = voice.listing(
        the_trick(voice, each) if isinstance(each, int) else cards_name(voice, each) for each in parts
    )
    if style is Family.CHOSEN_TRICKS and parts not in _SET_PHRASES:
        key = key.replace("parts", "some-tricks")
    if not bonus and style is Family.RANK and parts not in _SET_PHRASES and parts[0] not in _COURT:
        # French says "pas de dames", but "sans as" and "sans les 10".
        key = "house-parts-plain-penalty"
    name = voice(own if voice.has(own := f"{key}-{contract.dialect}") else key, parts=named)
    return voice("house-with-trump", name=name) if trump and style is not Family.TRUMP else name


def _library_name(voice: Voice, contract: LibraryContract, players: int) -> str:
    key = f"contract-{contract.family}-{'bonus' if contract.bonus else 'penalty'}"
    if contract.family is Family.CHOSEN_TRICKS:
        worth = zip(TRICK_PLACES.values(), values(contract, players).chosen_tricks, strict=True)
        valued = {place: points for place, points in worth if points}
        if len(valued) == len(TRICK_PLACES):
            return voice(f"{key}-all")
        first, *others = (voice(f"trick-{place}") for place in valued)
        if not others:
            return voice(key, place=first)
        name = voice(f"{key}-two", first=first, last=others[0])
        return voice("contract-variant", name=name, variant=voice.listing(map(str, valued.values())))
    given = {"suit": contract.suit, "rank": contract.rank, "card": contract.card}
    parts = {part: cards_name(voice, cards) for part, cards in given.items() if cards}
    name = voice(key, **parts)
    if contract.card and replace(contract, bonus=False, reversed=False) not in CLASSIC:
        return voice("contract-variant", name=name, variant=", ".join(parts.values()))
    return name
