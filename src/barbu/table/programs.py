"""Players that are neither people nor built-in bots: a host's own bot, and a program that joins as a client."""

PROGRAM = "program-"
"""What the id of a program begins with, so that every node and every log can tell it from a person's."""


def is_program(player: str | None) -> bool:
    return player is not None and player.startswith(PROGRAM)


def is_own_bot(level: str | None) -> bool:
    """Such a bot is seated with its ``module:Class`` in place of a level."""
    return level is not None and ":" in level
