"""The Domino net's weights. One net plays every deck, table size and list of places."""

from barbu.bots import weights
from barbu.bots.kernel.domino.features import BANK_ROWS, BANKS, INPUT_NAMES
from barbu.bots.kernel.primitives import STEPS, WIDTH, Floats

SHAPE = (BANKS * BANK_ROWS, WIDTH)
LAYOUT = (INPUT_NAMES, STEPS, SHAPE)
NAME = "banks"


def trained() -> Floats:
    return weights.shipped("domino", LAYOUT)[NAME]
