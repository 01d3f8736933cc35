"""What is counted on a score sheet, in words."""

from barbu.narration.contract_names import the_trick
from barbu.narration.names import cards_name, the_card
from barbu.narration.voice import Voice
from barbu.scorepad.units import Unit


def unit_name(voice: Voice, unit: Unit) -> str:
    """``hearts``, ``kings and jacks``, ``the king of hearts`` or ``the last trick``."""
    if unit.trick:
        return the_trick(voice, unit.trick)
    if len(unit.cards) == 1:
        return the_card(voice, *unit.cards)
    return voice.listing(cards_name(voice, group) for group in unit.groups) or voice("pad-tricks")
