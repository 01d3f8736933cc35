"""All that a player can do at a table."""

from barbu.terminal.actions import coach, company, custom, moves, personal, questions, settings, talk
from barbu.terminal.client import Client
from barbu.terminal.repertoire import Action

TABLE_ACTIONS: tuple[Action[Client], ...] = (
    *custom.ACTIONS,
    *moves.ACTIONS,
    *questions.ACTIONS,
    *coach.ACTIONS,
    *talk.ACTIONS,
    *company.ACTIONS,
    *settings.ACTIONS,
    *personal.ACTIONS,
)
