"""The contract library, as the page shows it."""

from barbu.narration import names
from barbu.narration.contract_names import contract_name
from barbu.narration.contract_rules import contract_description
from barbu.narration.voice import Voice
from barbu.rules import CARDS, CLASSIC_RULES, PLAYER_COUNTS, Contract, Family, Rank, Suit
from barbu.rules.contracts import BARBU, POINT_CARDS, RANK_WORDS, variants


def families(voice: Voice) -> object:
    """For each size of table."""
    return {
        players: [
            {"family": family, "name": voice(f"family-{family}"), "parts": _parts(voice, family, players)}
            for family in Family
        ]
        for players in PLAYER_COUNTS
    }


def _parts(voice: Voice, family: Family, players: int) -> list[dict[str, object]]:
    """The menus that pick a variant. Their positions are the digits of its place in ``variants``."""
    suit = "suit", [names.suit_name(voice, suit) for suit in Suit], list(Suit).index(Suit.HEARTS)
    rank = "rank", [voice(f"ranks-{rank}") for rank in RANK_WORDS], list(RANK_WORDS).index(Rank.QUEEN)
    card = "card", [names.card_name(voice, card) for card in POINT_CARDS], POINT_CARDS.index(BARBU)
    tricks = "tricks", [contract_name(voice, each, players) for each in variants(Family.CHOSEN_TRICKS)], 0
    parts = {
        Family.SUIT: [suit],
        Family.RANK: [rank],
        Family.CARD: [card],
        Family.SALAD: [suit, rank, card],
        Family.CHOSEN_TRICKS: [tricks],
    }
    return [
        {"label": voice(f"web-part-{name}"), "choices": choices, "standard": standard}
        for name, choices, standard in parts.get(family, [])
    ]


def contract(voice: Voice, chosen: Contract, players: int) -> object:
    terms = CLASSIC_RULES.terms(chosen, players)
    return {
        "contract": str(chosen),
        "name": contract_name(voice, chosen, players),
        "description": contract_description(voice, chosen, terms),
        "total": terms.total,
        "cards": {str(card): points for card in CARDS if (points := terms.card_points[card.index])},
    }
