"""The Domino net's weights. One net plays every deck, table size and list of places."""

from functools import cache

from barbu.bots import weights
from barbu.bots.kernel.domino.features import LAYOUT
from barbu.bots.kernel.layers import Weights

NAME = "banks"


@cache
def trained() -> Weights:
    return LAYOUT.quantised(weights.shipped("domino", LAYOUT.signature)[NAME])
