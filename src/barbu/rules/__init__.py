"""The rules of Barbu: cards, contracts, rounds, games and what each seat may see. Standard library only."""

from barbu.rules.actions import Action, Bid, Call, Choice, DominoChoice, Double, NameTrump, Word
from barbu.rules.cards import CARDS, PLAYER_COUNTS, Card, Hand, Rank, Suit
from barbu.rules.contracts import Contract, ContractKind, Family, LibraryContract
from barbu.rules.errors import BarbuError, IllegalMoveError, InputError
from barbu.rules.game import Game, GameView
from barbu.rules.house import HouseContract
from barbu.rules.lists import CLASSIC, LIST_SIZES, Mode
from barbu.rules.phases.auction import Auction
from barbu.rules.phases.base import Chosen, Phase
from barbu.rules.phases.domino import Domino, DominoView
from barbu.rules.phases.doubling import Doubling
from barbu.rules.phases.tricks import Play, Round, RoundView, Trick
from barbu.rules.presets import DEFAULT_PRESET, PRESETS
from barbu.rules.ruleset import CLASSIC_RULES, Ruleset
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.settings import Doubles, Schedule, Settings, Winner
from barbu.rules.terms import Terms

__all__ = [
    "CARDS",
    "CLASSIC",
    "CLASSIC_RULES",
    "DEFAULT_PRESET",
    "LIST_SIZES",
    "PLAYER_COUNTS",
    "PRESETS",
    "Action",
    "Auction",
    "BarbuError",
    "Bid",
    "Call",
    "Card",
    "Choice",
    "Chosen",
    "Contract",
    "ContractKind",
    "Domino",
    "DominoChoice",
    "DominoView",
    "Double",
    "Doubles",
    "Doubling",
    "Family",
    "Game",
    "GameView",
    "Hand",
    "HouseContract",
    "IllegalMoveError",
    "InputError",
    "LibraryContract",
    "Mode",
    "NameTrump",
    "Phase",
    "Play",
    "Rank",
    "Round",
    "RoundScore",
    "RoundView",
    "Ruleset",
    "Schedule",
    "Scoresheet",
    "Settings",
    "Suit",
    "Terms",
    "Trick",
    "Winner",
    "Word",
]
