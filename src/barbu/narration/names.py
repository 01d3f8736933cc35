"""Cards, contracts, modes and levels in words."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby

from barbu.narration.voice import Voice
from barbu.rules import Card, Choice, Chosen, Contract, Family, Suit, Terms
from barbu.rules.lists import CLASSIC
from barbu.rules.ruleset import values

_TRICK_PLACES = ("first", "second", "second-last", "last")


def suit_name(voice: Voice, suit: Suit) -> str:
    """``hearts``."""
    return voice(f"suit-{suit}")


@cache
def card_name(voice: Voice, card: Card) -> str:
    """``queen of spades``."""
    return voice("card", rank=voice(f"rank-{card.rank}"), suit=voice(f"suit-{card.suit}"))


@cache
def the_card(voice: Voice, card: Card) -> str:
    """``the queen of spades``, with the article that its rank takes. It goes in sentences, so it is never short."""
    return Voice.of(voice.lang)("card", rank=voice(f"the-rank-{card.rank}"), suit=voice(f"suit-{card.suit}"))


def hand_in_words(voice: Voice, hand: Iterable[Card]) -> str:
    """``clubs: 2, 9, king; hearts: 4``."""
    return voice.series(
        voice("hand-suit", suit=suit_name(voice, suit), ranks=", ".join(voice(f"rank-{card.rank}") for card in cards))
        for suit, cards in groupby(hand, lambda card: card.suit)
    )


def mode_name(voice: Voice, mode: str) -> str:
    return voice(f"mode-{mode}")


def level_name(voice: Voice, level: str) -> str:
    return voice(f"level-{level}")


@lru_cache(maxsize=4096)
def contract_name(voice: Voice, contract: Contract, players: int = 4) -> str:
    """Different for every contract. Only those with points on chosen tricks depend on the table's size."""
    name = _name(voice, contract, players)
    return voice("contract-reversed", name=name) if contract.reversed else name


def choice_name(voice: Voice, choice: Choice, players: int) -> str:
    """``No hearts``, or ``Trump in hearts``."""
    name = contract_name(voice, choice.contract, players)
    return voice("contract-with-trump", contract=name, suit=suit_name(voice, choice.trump)) if choice.trump else name


def _name(voice: Voice, contract: Contract, players: int) -> str:
    key = f"contract-{contract.family}-{'bonus' if contract.bonus else 'penalty'}"
    if contract.family is Family.CHOSEN_TRICKS:
        valued = _valued_tricks(contract, players)
        if len(valued) == len(_TRICK_PLACES):
            return voice(f"{key}-all")
        first, *others = (voice(f"trick-{place}") for place in valued)
        if not others:
            return voice(key, place=first)
        name = voice(f"{key}-two", first=first, last=others[0])
        return voice("contract-variant", name=name, variant=voice.listing(map(str, valued.values())))
    parts = _parts(voice, contract)
    name = voice(key, **parts)
    if contract.card and replace(contract, bonus=False, reversed=False) not in CLASSIC:
        return voice("contract-variant", name=name, variant=", ".join(parts.values()))
    return name


def _parts(voice: Voice, contract: Contract) -> dict[str, str]:
    parts = {}
    if contract.suit:
        parts["suit"] = voice(f"suits-{contract.suit}")
    if contract.rank:
        parts["rank"] = voice(f"ranks-{contract.rank}")
    if contract.card:
        parts["card"] = card_name(voice, contract.card)
    return parts


def _valued_tricks(contract: Contract, players: int) -> dict[str, int]:
    worth = values(contract, players).chosen_tricks
    return {place: points for place, points in zip(_TRICK_PLACES, worth, strict=True) if points}


@lru_cache(maxsize=4096)
def contract_points(voice: Voice, contract: Contract, players: int) -> str:
    """One sentence on where the points lie."""
    worth, bonus, items = values(contract, players), int(contract.bonus), []
    if worth.trick:
        items.append(voice("points-each-trick", bonus=bonus, points=worth.trick))
    if contract.suit:
        items.append(voice("points-each-suit", bonus=bonus, points=worth.suit, suit=voice(f"card-of-{contract.suit}")))
    if contract.rank:
        items.append(voice("points-each-rank", bonus=bonus, points=worth.rank, rank=voice(f"rank-{contract.rank}")))
    if contract.card:
        items.append(voice("points-one", bonus=bonus, points=worth.card, thing=the_card(voice, contract.card)))
    for place, points in _valued_tricks(contract, players).items():
        items.append(voice("points-one", bonus=bonus, points=points, thing=voice(f"the-trick-{place}")))
    return voice("points-bonus" if contract.bonus else "points-penalty", items=voice.listing(items))


@lru_cache(maxsize=4096)
def contract_description(voice: Voice, contract: Contract, terms: Terms) -> str:
    """The points, then all that is unusual."""
    sentences = [contract_points(voice, contract, terms.players)]
    if contract.has_trump:
        sentences.append(voice("about-trump"))
    return " ".join(sentences + _special_rules(voice, contract, terms))


def chosen_details(voice: Voice, chosen: Chosen) -> list[str]:
    """As ``contract_description``, with the trump suit named. Short wording leaves the points out."""
    sentences = [] if voice.short else [contract_points(voice, chosen.contract, chosen.terms.players)]
    if chosen.trump:
        sentences.append(voice("trump-is", suit=suit_name(voice, chosen.trump)))
    return sentences + _special_rules(voice, chosen.contract, chosen.terms)


def _special_rules(voice: Voice, contract: Contract, terms: Terms) -> list[str]:
    sentences = []
    if terms.reversed:
        sentences.append(voice("about-reversed"))
    if terms.banned_suit:
        sentences.append(voice("about-ban", suit=suit_name(voice, terms.banned_suit)))
    if terms.slam:
        sentences.append(voice("about-slam-bonus" if contract.bonus else "about-slam-penalty"))
    return sentences
