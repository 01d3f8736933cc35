"""All that a player can do at a table."""

from barbu.terminal.screens.coach import at_table
from barbu.terminal.screens.table.actions import company, custom, moves, personal, questions, settings, talk
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action

TABLE_ACTIONS: tuple[Action[TableClient], ...] = (
    *custom.ACTIONS,
    *moves.ACTIONS,
    *questions.ACTIONS,
    *at_table.ACTIONS,
    *talk.ACTIONS,
    *company.ACTIONS,
    *settings.ACTIONS,
    *personal.ACTIONS,
)
