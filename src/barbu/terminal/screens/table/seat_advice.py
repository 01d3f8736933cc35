"""What the player is invited to do about a seat or the master's role."""

from barbu.nicknames import alike
from barbu.terminal.connection.mirror import Mirror


def namesake(mirror: Mirror, name: str) -> int | None:
    """The seat of a person with this name, who may be the same person on another device."""
    return next((n for n, seat in enumerate(mirror.table.seats) if seat.player and alike(seat.name, name)), None)


def invitations(mirror: Mirror, name: str) -> set[tuple[str, str]]:
    """Each is the end of a message ``term-how-to-…``, and the player whom it concerns."""
    you = mirror.you
    found = {("answer-seat", player) for player in you.to_answer}
    if "back" in you.commands:
        found.add(("back" if you.stand_in else "back-as-master", you.player))
    if "ask-seat" in you.commands and namesake(mirror, name) is not None:
        found.add(("ask-own-seat", you.player))
    elif "ask-seat" in you.commands and "sit" not in you.commands:
        found.add(("ask-seat", you.player))
    return found
