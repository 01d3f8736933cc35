"""The rules of Barbu: cards, contracts, rounds, games and what each seat may see. Standard library only."""

from barbu.rules.cards import CARDS, PLAYER_COUNTS, Card, Hand, Rank, Suit, deck, shuffled_hands
from barbu.rules.contracts import Contract, Family
from barbu.rules.errors import BarbuError, IllegalMoveError, InputError
from barbu.rules.game import Action, Choice, Deal, Game, GameView, Phase, RoundResult
from barbu.rules.lists import CLASSIC, LIST_SIZES, Mode
from barbu.rules.phases.tricks import Play, Round, RoundView, Trick
from barbu.rules.terms import Terms

__all__ = [
    "CARDS",
    "CLASSIC",
    "LIST_SIZES",
    "PLAYER_COUNTS",
    "Action",
    "BarbuError",
    "Card",
    "Choice",
    "Contract",
    "Deal",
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
    "RoundResult",
    "RoundView",
    "Suit",
    "Terms",
    "Trick",
    "deck",
    "shuffled_hands",
]
