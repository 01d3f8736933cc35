"""All that a player can do at a table."""

from barbu.terminal.actions import coach, company, custom, moves, questions, settings
from barbu.terminal.client import Client
from barbu.terminal.repertoire import Action

TABLE_ACTIONS: tuple[Action[Client], ...] = (
    *custom.ACTIONS,
    *moves.ACTIONS,
    *questions.ACTIONS,
    *coach.ACTIONS,
    *company.ACTIONS,
    *settings.ACTIONS,
)
