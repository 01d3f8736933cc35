"""Errors in the player's language."""

from barbu.narration.contract_names import contract_name
from barbu.narration.names import card_name, suit_name, the_card
from barbu.narration.units import unit_name
from barbu.narration.voice import Voice
from barbu.rules import BarbuError, Card, Contract, HouseContract, Suit
from barbu.rules.errors import excerpt
from barbu.scorepad.units import Unit

_LARGEST_FORMATTED = 10**12


def explain(voice: Voice, error: BarbuError) -> str:
    """The message ``error-<code>``. A card is offered to it as ``$card`` and, with its article, as ``$the_card``."""
    arguments = {name: _worded(voice, value) for name, value in error.details.items()}
    contract, players = error.details.get("contract"), error.details.get("players")
    if isinstance(contract, Contract) and isinstance(players, int):
        # Some names hold their points, which depend on the table's size.
        arguments["contract"] = contract_name(voice, contract, players)
    if isinstance(cards := error.details.get("cards"), tuple):
        arguments["cards"] = voice.alternatives(the_card(voice, card) for card in cards)
    if isinstance(allowed := error.details.get("allowed"), tuple):
        arguments["allowed"] = voice.alternatives(map(str, allowed))
    if isinstance(card := error.details.get("card"), Card):
        arguments["the_card"] = the_card(voice, card)
    text = voice(f"error-{error.code}", **arguments)
    typed = tuple(value for value in error.details.values() if type(value) is str and value)
    typed += (contract.name,) if isinstance(contract, HouseContract) and contract.name else ()
    return text if text.startswith(typed) else sentence(text)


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
        case Unit():
            return unit_name(voice, value)
        case list() if value and isinstance(value[0], Unit):
            return voice.listing(unit_name(voice, unit) for unit in value)
        case tuple() | list():
            return ", ".join(map(str, value))
        case int() | float():
            # Babel cannot format a number of any size, and a refused one may be of any size.
            return value if abs(value) < _LARGEST_FORMATTED else excerpt(str(value))
        case _:
            return str(value)
