"""What a typed line plays: its one reading, or nothing."""

from barbu.narration.parsing import card_readings, choice_readings, suit_readings


def _only(readings_of):
    def read(*arguments):
        readings = readings_of(*arguments)
        return readings[0] if len(readings) == 1 else None

    return read


read_card, read_choice, read_suit = map(_only, (card_readings, choice_readings, suit_readings))
