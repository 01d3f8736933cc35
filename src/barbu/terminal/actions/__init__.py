"""All that a player can do at a table. Keys, typed commands, help and the menu of actions come from this one list.

To add an action, list it in a module here, and give it the messages ``term-do-NAME`` and ``word-NAME``.
"""

from barbu.terminal.actions import company, custom, moves, questions, settings
from barbu.terminal.actions.action import Action

TABLE_ACTIONS: tuple[Action, ...] = (
    *custom.ACTIONS,
    *moves.ACTIONS,
    *questions.ACTIONS,
    *company.ACTIONS,
    *settings.ACTIONS,
)
"""Where two actions share a key, the first that is offered gets it."""
