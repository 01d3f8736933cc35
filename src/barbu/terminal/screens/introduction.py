"""Telling a server who the player is."""

from collections.abc import Awaitable, Callable, Sequence

from barbu.narration.errors import explain
from barbu.protocol.replies import Welcome
from barbu.rules import InputError
from barbu.terminal.connection.reconnecting import with_tokens
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.io.console import Console
from barbu.terminal.widgets.dialogue import greeting
from barbu.text import checked_name


async def introduce(
    console: Console,
    session: Session,
    held: Sequence[str],
    new_name: Callable[[], Awaitable[str | None]],
    *,
    code: str | None = None,
    key: str | None = None,
) -> Welcome:
    """By a token, a personal code or the owner's key, or else as somebody new. The caller keeps any new token."""
    if held or code or key:
        hello = greeting(console, personal_code=code, owner_key=key, merge=bool(code or key))
        try:
            return await session.fetch(with_tokens(hello, held), Welcome)
        except RefusalError as refusal:
            if refusal.code not in ("unknown-token", "signed-out"):
                raise
            console.screen.say(refusal.text)
    return await session.fetch(greeting(console, name=await new_name()), Welcome)


async def ask_name(console: Console) -> str:
    while True:
        name = await console.ask(console.voice("term-ask-name"))
        try:
            return checked_name(name or "")
        except InputError as error:
            console.screen.say(explain(console.voice, error))
