"""The first menu for somebody who opened Barbu by its icon, and so could give it no arguments."""

from barbu.terminal.io.console import Console
from barbu.terminal.widgets.menus import Entry, pick

_COMMANDS = {
    "term-start-new": ["play"],
    "term-start-resume": ["play", "--resume"],
    "term-start-join": ["join"],
    "term-do-guide": ["play", "--guide"],
    "term-do-lesson": ["play", "--lesson"],
    "term-do-daily": ["play", "--daily"],
    "term-do-my-games": ["play", "--my-games"],
    "term-do-ratings": ["play", "--ratings"],
    "term-start-score": ["score"],
    "term-do-finish": [],
}


async def ask_command(console: Console) -> list[str]:
    """The arguments of what the player wants to do; none if they want to leave."""
    entries = [Entry(arguments, console.voice(key)) for key, arguments in _COMMANDS.items()]
    while entry := await pick(console, console.voice("term-start-question"), entries):
        if entry.value != ["join"]:
            return entry.value
        if link := await console.ask(console.voice("term-start-link")):
            return ["join", "--", link]
    return []
