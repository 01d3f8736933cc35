"""Computer players. Each sees one seat's view and nothing else."""

from barbu.bots.base import Bot
from barbu.bots.levels import LEVELS, create

__all__ = ["LEVELS", "Bot", "create"]
