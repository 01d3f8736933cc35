"""All that can be done in one place, as one list from which its keys, typed commands, help and menu come.

An action needs the messages ``term-do-NAME`` and ``word-NAME``.
"""

import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from barbu.narration.parsing import card_readings, fold, read_word, suit_readings, words_for
from barbu.narration.voice import Voice
from barbu.nicknames import is_private
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry

D = TypeVar("D", bound=Dialogue)

DIGITS = tuple("1234567")
# What the number row of an AZERTY keyboard gives without Shift.
_AZERTY = dict(zip("&é\"'(-è", DIGITS, strict=True))
_SPELLED = {" ": "space", ",": "comma", ".": "period", "/": "slash", "?": "question", "@": "at"}


@dataclass(frozen=True)
class Action(Generic[D]):
    name: str
    run: Callable[[D, str], Awaitable[None]]
    """Gets the text typed after the action's word. It may be typed when it is not offered, and must then say why."""
    keys: tuple[str, ...] = ()
    offered: Callable[[D], bool] = lambda _: True
    """Whether its keys work now, and help and the menu show it."""
    argument: str = ""
    """What may follow its word, as the message ``term-argument-ARGUMENT``."""
    in_menu: bool = True
    question: bool = False
    """It only says something, so its key also works while a menu is open."""
    label: str = ""
    """The message that says what it does, if that is not ``term-do-NAME``."""

    def does(self, voice: Voice) -> str:
        return voice(self.label or f"term-do-{self.name}")


def has_keys(dialogue: Dialogue) -> bool:
    return dialogue.console.keyboard is not None


class Keymap(Generic[D]):
    def __init__(
        self,
        actions: Iterable[Action[D]],
        *,
        idle_key: Callable[[D, str], Awaitable[None]],
        other_line: Callable[[D, str], Awaitable[None]],
        is_answer: Callable[[D, str], bool] = lambda *_: False,
    ) -> None:
        """Where two actions share a key, the first that is offered gets it. A line that ``is_answer`` is no command."""
        self.actions: tuple[Action[D], ...] = (
            *actions,
            Action("menu", self._menu, ("tab", "escape"), has_keys, in_menu=False),
            Action("command", self._type_command, ("/",), has_keys),
            Action("help", self._help, ("f1", "?")),
        )
        self._by_name = {action.name: action for action in self.actions}
        self._idle_key, self._other_line, self._is_answer = idle_key, other_line, is_answer

    async def take_one(self, dialogue: D) -> None:
        """Waits for a key or a line, and does what it says."""
        console = dialogue.console
        with dialogue.saying_refusals():
            entered = await (console.keyboard.key() if console.keyboard else console.line())
            dialogue.input_at = time.monotonic()
            if entered == "enter" and console.keyboard and console.keyboard.amid_text:
                entered = "paste"
            await (self.press if console.keyboard else self.obey)(dialogue, entered)

    async def press(self, dialogue: D, key: str) -> None:
        key = _AZERTY.get(key, key)
        if action := self._bound(dialogue, key):
            await _do(action, dialogue, key if key.isdigit() else "")
        elif key == "paste":
            raise dialogue.refusal("term-pasted")
        else:
            await self._idle_key(dialogue, key)

    async def answer(self, dialogue: D, key: str) -> bool:
        """Presses the key only if it asks a question."""
        action = self._bound(dialogue, _AZERTY.get(key, key))
        if not (action and action.question):
            return False
        with dialogue.saying_refusals():
            await self.press(dialogue, key)
        return True

    async def obey(self, dialogue: D, line: str) -> None:
        key = " " if fold(line) in ("space", fold(dialogue.voice("term-key-space"))) else line.lower()
        if self._is_answer(dialogue, line) and not self._is_question(dialogue, line):
            await self._other_line(dialogue, line)
        elif len(line) == 1 or self._bound(dialogue, key):
            await self.press(dialogue, key)
        # Words are read without their signs, so "@Bot hello" would add a bot.
        elif not is_private(line) and (found := self._command(dialogue, line)):
            await _do(found[0], dialogue, found[1])
        else:
            dialogue.last_action = ""
            await self._other_line(dialogue, line)

    def _is_question(self, dialogue: D, line: str) -> bool:
        """Answers are read loosely, so "doubles" would otherwise make a double, which cannot be taken back."""
        found = read_word(dialogue.voice, line, (action.name for action in self.actions if action.question))
        return found is not None and not found[1]

    def _bound(self, dialogue: D, key: str) -> Action[D] | None:
        """A capital letter is Shift with it where that is bound, and otherwise just the letter."""
        names = [f"shift+{key.lower()}", key.lower()] if key.isupper() else [key]
        return next((one for name in names for one in self.actions if name in one.keys and one.offered(dialogue)), None)

    def _command(self, dialogue: D, line: str) -> tuple[Action[D], str] | None:
        letter, _, rest = line.partition(" ")
        if letter.lower() == "d" and "describe" in self._by_name:
            # "D de pique" is a queen, but "d 9" describes the ninth entry.
            is_suit = suit_readings(dialogue.voice, rest) and not (len(rest) == 1 and rest.isalpha())
            if not (is_suit and card_readings(dialogue.voice, line)):
                return self._by_name["describe"], rest.strip()
        name, rest = read_word(dialogue.voice, line, self._by_name) or ("", "")
        action = self._by_name.get(name)
        return (action, rest) if action and (action.argument or not rest) else None

    async def _type_command(self, dialogue: D, _: str) -> None:
        await self.obey(dialogue, await dialogue.ask("command"))

    async def _menu(self, dialogue: D, _: str) -> None:
        if not dialogue.console.keyboard:
            await self._help(dialogue, "")
            return
        voice = dialogue.voice
        entries = [
            Entry(action, _labelled(voice, action.does(voice), self._own_keys(dialogue, action)))
            for action in self.actions
            if action.in_menu and action.offered(dialogue) and not action.question
        ]
        aside, dialogue.aside = dialogue.aside, None  # Letters jump within this long menu.
        try:
            action = await dialogue.choose("menu", entries)
        finally:
            dialogue.aside = aside
        await action.run(dialogue, "")

    async def _help(self, dialogue: D, _: str) -> None:
        console, voice = dialogue.console, dialogue.voice
        console.guide("term-help")
        for action in (action for action in self.actions if action.offered(dialogue)):
            does, keys = action.does(voice), self._own_keys(dialogue, action)
            if not console.keyboard:
                argument = " " + voice(f"term-argument-{action.argument}") if action.argument else ""
                letters = [key for key in keys if len(key) == 1 and key != " "]
                how = _labelled(voice, words_for(voice, action.name)[0] + argument, letters)
                console.tell("term-help-line", how=how, does=does)
            elif keys:
                console.tell("term-help-line", how=_key_names(voice, keys), does=does)

    def _own_keys(self, dialogue: D, action: Action[D]) -> list[str]:
        return [key for key in action.keys if self._bound(dialogue, key) is action]


async def _do(action: Action[D], dialogue: D, text: str) -> None:
    dialogue.repeats = dialogue.repeats + 1 if action.name == dialogue.last_action else 0
    dialogue.last_action = "" if text else action.name
    await action.run(dialogue, text)


def _labelled(voice: Voice, label: str, keys: list[str]) -> str:
    return f"{label} ({_key_names(voice, keys)})" if keys else label


def _key_names(voice: Voice, keys: list[str]) -> str:
    def name(part: str) -> str:
        key = "term-key-" + _SPELLED.get(part, part)
        return voice(key) if voice.has(key) else part.capitalize()

    if len(keys) > 1 and all(map(str.isdigit, keys)):
        return voice("term-key-digits", first=keys[0], last=keys[-1])
    return ", ".join("+".join(map(name, key.split("+"))) for key in keys)
