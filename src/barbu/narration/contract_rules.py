"""What a contract is played for, and all that is unusual in its play."""

from functools import lru_cache

from barbu.narration.contract_names import the_trick
from barbu.narration.names import cards_name, suit_name, the_card
from barbu.narration.voice import Voice
from barbu.rules import Card, Chosen, Contract, ContractKind, HouseContract, LibraryContract, Rank, Suit, Terms
from barbu.rules.house import Cards, covers
from barbu.rules.library_points import spelled_out


@lru_cache(maxsize=4096)
def contract_points(voice: Voice, contract: Contract, players: int) -> str:
    """One sentence on where the points lie, as the score sheet counts them."""
    house = _spelled_out(contract, players)
    if house.kind is ContractKind.DOMINO:
        places = (*house.places, *[0] * players)[:players]
        return voice("points-domino", points=voice.listing(signed(each) for each in places))
    if house.nulos:
        return voice("points-nulos", start=signed(house.nulos_start), points=signed(house.trick))
    items = [voice("points-each-trick", **_amount(house.trick))] if house.trick else []
    items += [_card_points(voice, contract, cards, points) for cards, points in house.cards]
    items += [voice("points-one", thing=the_trick(voice, number), **_amount(points)) for number, points in house.tricks]
    return voice("points-bonus" if contract.bonus else "points-penalty", items=voice.listing(items))


@lru_cache(maxsize=4096)
def contract_description(voice: Voice, contract: Contract, terms: Terms) -> str:
    return " ".join(contract_sentences(voice, contract, terms))


def contract_sentences(voice: Voice, contract: Contract, terms: Terms) -> list[str]:
    house, sentences = _spelled_out(contract, terms.players), [contract_points(voice, contract, terms.players)]
    if contract.has_trump:
        sentences.append(voice("about-trump"))
    if contract.kind is ContractKind.AUCTION and not house.nulos:
        sentences.append(voice("about-auction"))
    if contract.kind is ContractKind.DOMINO:
        sentences.append(voice("about-domino" if terms.rewards_going_out() else "about-domino-last"))
        sentences.append(_opening(voice, house.start) if house.start else voice("about-domino-rank"))
    return sentences + _special_rules(voice, house, terms, may_have_trump=not house.nulos)


def chosen_details(voice: Voice, chosen: Chosen) -> list[str]:
    """As ``contract_description``, with the trump suit or the rank named. Short wording leaves the points out."""
    house = _spelled_out(chosen.contract, chosen.terms.players)
    sentences = [] if voice.short else [contract_points(voice, chosen.contract, chosen.terms.players)]
    if chosen.trump:
        sentences.append(voice("trump-is", suit=suit_name(voice, chosen.trump)))
    if rank := house.start or chosen.choice.rank:
        sentences.append(_opening(voice, rank))
    return sentences + _special_rules(voice, house, chosen.terms, may_have_trump=chosen.trump is not None)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def _spelled_out(contract: Contract, players: int) -> HouseContract:
    if isinstance(contract, LibraryContract):
        return spelled_out(contract, players, ())
    assert isinstance(contract, HouseContract)
    return contract


def _amount(points: int) -> dict[str, int]:
    return {"minus": int(points < 0), "points": abs(points)}


def _card_points(voice: Voice, contract: Contract, cards: Cards, points: int) -> str:
    if isinstance(cards, Suit):
        return voice("points-each-suit", suit=voice(f"card-of-{cards}"), **_amount(points))
    if isinstance(cards, Rank):
        return voice("points-each-rank", rank=voice(f"rank-{cards}"), **_amount(points))
    groups = [each for each, _ in contract.cards if each is not cards] if isinstance(contract, HouseContract) else []
    key = "points-one-more" if any(covers(group, cards) for group in groups) else "points-one"
    return voice(key, thing=the_card(voice, cards), **_amount(points))


def _opening(voice: Voice, rank: Rank) -> str:
    return voice("about-domino-start", rank=voice(f"the-rank-{rank}"))


def _special_rules(voice: Voice, house: HouseContract, terms: Terms, *, may_have_trump: bool) -> list[str]:
    sentences, has_trump = [], may_have_trump and (house.trump or house.kind is ContractKind.AUCTION)
    if terms.reversed:
        sentences.append(voice("about-reversed"))
    if terms.banned_suit:
        key = "about-ban-until-broken" if terms.ban_until_broken else "about-ban"
        sentences.append(voice(key, suit=suit_name(voice, terms.banned_suit)))
    if terms.must_trump and has_trump:
        sentences.append(voice("about-must-trump"))
    if terms.must_overtrump and has_trump:
        sentences.append(voice("about-must-overtrump"))
    if terms.shed:
        named = (the_card(voice, each) if isinstance(each, Card) else cards_name(voice, each) for each in house.shed)
        sentences.append(voice("about-shed", cards=voice.listing(named)))
    if terms.ace_again:
        sentences.append(voice("about-ace-again"))
    if terms.slam:
        key = "about-slam-bonus" if house.bonus else "about-slam-penalty"
        sentences.append(voice(key if terms.sign > 0 else "about-slam-sign"))
    return sentences
