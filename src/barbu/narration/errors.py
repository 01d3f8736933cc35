"""Errors in the player's language."""

from barbu.narration.names import card_name, contract_name, suit_name, the_card
from barbu.narration.voice import Voice
from barbu.rules import BarbuError, Card, Contract, Suit


def explain(voice: Voice, error: BarbuError) -> str:
    """The message ``error-<code>``. A card is offered to it as ``$card`` and, with its article, as ``$the_card``."""
    arguments = {name: _worded(voice, value) for name, value in error.details.items()}
    if isinstance(card := error.details.get("card"), Card):
        arguments["the_card"] = the_card(voice, card)
    return sentence(voice(f"error-{error.code}", **arguments))


def sentence(text: str) -> str:
    """For text that may begin with a card or a suit. Never for a name, whose case is its owner's choice."""
    return text[:1].upper() + text[1:]


def _worded(voice: Voice, value: object) -> object:
    match value:
        case BarbuError():
            return explain(voice, value)
        case Card():
            return card_name(voice, value)
        case Suit():
            return suit_name(voice, value)
        case Contract():
            return contract_name(voice, value)
        case tuple() | list():
            return ", ".join(map(str, value))
        case int() | float():
            return value
        case _:
            return str(value)
