"""Errors are codes with arguments; narration words them in the player's language."""

_LONGEST_ECHO = 40


class BarbuError(Exception):
    """A refusal that a player can be told about."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value}" for name, value in self.details.items())
        return f"{self.code} ({details})" if details else self.code


class InputError(BarbuError, ValueError):
    """Notation, a deal or a list that the rules do not know."""


class IllegalMoveError(BarbuError, ValueError):
    """A move that the rules forbid in this position. ``code`` says why."""


def check_type(value: object, kind: type) -> None:
    """A wrong type is the programmer's mistake and never a player's, so it has no code."""
    if not isinstance(value, kind):
        advice = f"; use {kind.__name__}.parse" if isinstance(value, str) and hasattr(kind, "parse") else ""
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}{advice}")


def excerpt(text: str) -> str:
    """Bad input, made short and printable enough to be quoted back."""
    shown = "".join(character if character.isprintable() else "?" for character in text.strip()[:_LONGEST_ECHO])
    return shown + "…" if len(text.strip()) > _LONGEST_ECHO else shown


def not_a_move(given: object) -> IllegalMoveError:
    return IllegalMoveError("not-a-move", type=type(given).__name__)
