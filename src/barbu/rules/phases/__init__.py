"""The phases of a round. Each owns its actions, its turn order and its end."""

from barbu.rules.phases.auction import Auction
from barbu.rules.phases.base import PhaseState
from barbu.rules.phases.choosing import Choosing
from barbu.rules.phases.domino import Domino
from barbu.rules.phases.doubling import Doubling
from barbu.rules.phases.tricks import Round

PHASES: tuple[type[PhaseState], ...] = (Choosing, Auction, Doubling, Round, Domino)
"""In order. Each says by itself whether a round has it."""
