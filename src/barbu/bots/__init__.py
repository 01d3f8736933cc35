"""Computer players. Each sees one seat's view and nothing else."""

from barbu.bots.base import Bot
from barbu.bots.drawing import draw_deal
from barbu.bots.levels import LEVELS, create
from barbu.bots.values import appraise

__all__ = ["LEVELS", "Bot", "appraise", "create", "draw_deal"]
