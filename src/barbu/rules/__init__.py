"""The rules of Barbu: cards, contracts, rounds, games and what each seat may see. Standard library only."""

from barbu.rules.cards import CARDS, PLAYER_COUNTS, Card, Hand, Rank, Suit
from barbu.rules.contracts import Choice, Contract, Family
from barbu.rules.errors import BarbuError, IllegalMoveError, InputError
from barbu.rules.game import Game, GameView
from barbu.rules.lists import CLASSIC, LIST_SIZES, Mode
from barbu.rules.phases.base import Action, Phase
from barbu.rules.phases.choosing import Chosen
from barbu.rules.phases.tricks import Play, Round, RoundView, Trick
from barbu.rules.ruleset import CLASSIC_RULES, Ruleset
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.terms import Terms

__all__ = [
    "CARDS",
    "CLASSIC",
    "CLASSIC_RULES",
    "LIST_SIZES",
    "PLAYER_COUNTS",
    "Action",
    "BarbuError",
    "Card",
    "Choice",
    "Chosen",
    "Contract",
    "Family",
    "Game",
    "GameView",
    "Hand",
    "IllegalMoveError",
    "InputError",
    "Mode",
    "Phase",
    "Play",
    "Rank",
    "Round",
    "RoundScore",
    "RoundView",
    "Ruleset",
    "Scoresheet",
    "Suit",
    "Terms",
    "Trick",
]
