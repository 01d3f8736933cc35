"""What comes from the community unasked: news, a new token, and the account's settings."""

from collections.abc import Callable
from typing import Any

from barbu.protocol.community import MarkRead, SaveSettings
from barbu.protocol.lines import Kind
from barbu.protocol.replies import News, Page, SignedIn, Welcome
from barbu.protocol.requests import Join, Prefer
from barbu.terminal.connection.session import Session
from barbu.terminal.io.console import Console
from barbu.terminal.io.preferences import is_valid
from barbu.terminal.widgets import display

# Each setting's name in the account, which the page shares, and how its values are written there if differently.
_SETTINGS: dict[str, tuple[str, dict[Any, Any]]] = {
    "bell": ("bell", {}),
    "forced_card": ("playForced", {}),
    "suits": ("suitOrder", {}),
    "first": ("highFirst", {"low": False, "high": True}),
    "brief": ("wording", {False: "full", True: "short"}),
    "pace": ("pace", {}),
}


class Follower:
    def __init__(self, console: Console, session: Session, keep_token: Callable[[str], None]) -> None:
        self._console, self._session, self._keep_token = console, session, keep_token
        self._held: dict[str, Any] | None = None
        """What the account is known to hold."""
        session.on_community, console.on_prefer = self._hear, self._save_settings

    def _hear(self, message: News | SignedIn | Welcome) -> None:
        if isinstance(message, News):
            self._tell(message)
        elif isinstance(message, SignedIn):
            self._keep_token(message.token)
        elif message.settings is not None:
            self._take_settings(message.settings)

    def _tell(self, news: News) -> None:
        console, session = self._console, self._session
        for line in news.lines:
            session.history.append(line.text)
            console.screen.show(display.news(console.screen, line))
            if (line.kind == Kind.INVITATION or news.message) and console.preferences.bell:
                console.screen.ring()
        if news.button and news.button.request.get("type") == "join":
            session.invitation = Join(str(news.button.request.get("code")))
            console.guide("term-how-to-join")
        if news.message:
            session.request_aside(MarkRead(news.message))

    def _own_settings(self) -> dict[str, Any]:
        own = {name: getattr(self._console.preferences, name) for name in _SETTINGS}
        return {there: spelled.get(own[name], own[name]) for name, (there, spelled) in _SETTINGS.items()}

    def _take_settings(self, settings: dict[str, Any]) -> None:
        console, changes = self._console, {}
        for name, (there, spelled) in _SETTINGS.items():
            value = next((own for own, theirs in spelled.items() if theirs == settings.get(there)), settings.get(there))
            if is_valid(name, value) and value != getattr(console.preferences, name):
                changes[name] = value
        self._held = None
        if changes:
            console.prefer(**changes)
        if "brief" in changes:
            self._session.request_aside(Prefer(wording="short" if console.voice.short else "full"))
        self._held = self._own_settings()

    def _save_settings(self) -> None:
        if self._held is not None and (changes := dict(self._own_settings().items() - self._held.items())):
            self._held |= changes
            self._session.request_aside(SaveSettings(changes))


def tell_waiting(console: Console, session: Session, home: Page) -> None:
    invited = [
        row.key
        for section in home.sections
        for row in section.rows
        if any(each.request.get("type") == "decline-invitation" for each in row.buttons)
    ]
    if home.summary:
        console.screen.say(home.summary)
    if invited:
        session.invitation = Join(invited[0])
        console.guide("term-how-to-join")
