"""Duplicate matches: one bot takes each seat of the same deals in turn, against a table of another, so luck cancels."""

from barbu.bots.arena.figures import Figure, Outcome, figure, summarise
from barbu.bots.arena.match import Duplicate, Loss, Match
from barbu.bots.arena.playing import duplicate
from barbu.bots.arena.running import run

__all__ = ["Duplicate", "Figure", "Loss", "Match", "Outcome", "duplicate", "figure", "run", "summarise"]
