"""Turns keys and typed lines into actions, for as long as the player is at the table."""

from collections.abc import Iterable

from barbu.narration.understanding import read_word, words_for
from barbu.narration.voice import Voice
from barbu.protocol.requests import StepAway
from barbu.rules.errors import excerpt
from barbu.table.commands import Ready
from barbu.terminal.actions import TABLE_ACTIONS, custom, moves, questions
from barbu.terminal.actions.action import Action
from barbu.terminal.client import Client
from barbu.terminal.console import first_of
from barbu.terminal.menus import Entry, yes_and_no
from barbu.terminal.screen import YELLOW
from barbu.terminal.session import RefusalError

# What the number row of an AZERTY keyboard gives without Shift.
_AZERTY = dict(zip("&é\"'(-è", questions.DIGITS, strict=True))
_NAMED_KEYS = {"space": " ", "pgup": "pageup", "pgdn": "pagedown"}


async def stay(client: Client) -> None:
    """Returns when the player has left the table, or its game is over with nothing more to do."""

    async def answer_aside(key: str) -> bool:
        action = _bound(client, key, (action for action in ACTIONS if action.question))
        if action:
            await _attempt(client, action, _key_argument(key))
        return action is not None

    client.aside = answer_aside
    await first_of(_watch(client), _take_input(client))


async def _watch(client: Client) -> None:
    def is_done() -> bool:
        return client.mirror.turn.phase == "finished" and not client.server and not client.lingers

    await client.until(lambda: client.gone.is_set() or is_done())


async def _take_input(client: Client) -> None:
    console = client.console
    while True:
        if console.keyboard:
            await _attempt(client, _KEY, await console.keyboard.key())
        else:
            if console.piped:
                await _wait_to_act(client)
            await _attempt(client, _LINE, await console.lines.line())
        client.prompt_if_due()


async def _wait_to_act(client: Client) -> None:
    """A script has no ears, so it must never race the bots, and is always ready for the next round."""

    def is_to_act() -> bool:
        mirror = client.mirror
        halted = mirror.turn.phase == "setup" or mirror.table.paused
        over = mirror.turn.phase == "finished" and client.server is not None
        return client.my_turn or over or (halted and mirror.you.master)

    while not is_to_act():
        await client.until(lambda: is_to_act() or client.awaited_between_rounds)
        if client.awaited_between_rounds:
            await client.session.request(Ready(client.mirror.turn.step))


async def _attempt(client: Client, action: Action, text: str) -> None:
    try:
        await action.run(client, text)
    except RefusalError as refusal:
        if refusal.text:
            client.console.screen.say(refusal.text, YELLOW)


def _bound(client: Client, key: str, actions: Iterable[Action]) -> Action | None:
    """A capital letter is Shift with it where that is bound, and otherwise just the letter."""
    offered = [action for action in actions if action.offered(client)]
    names = [f"shift+{key.lower()}", key.lower()] if key.isupper() else [_AZERTY.get(key, key)]
    return next((action for name in names for action in offered if name in action.keys), None)


def _key_argument(key: str) -> str:
    return key if (key := _AZERTY.get(key, key)) in questions.DIGITS else ""


async def _press(client: Client, key: str) -> None:
    if action := _bound(client, key, ACTIONS):
        await action.run(client, _key_argument(key))
    elif key in ("enter", "up", "down"):
        client.console.screen.say(client.mirror.turn.text)
    else:
        client.console.guide("term-idle-key")


async def _obey(client: Client, line: str) -> None:
    key = _NAMED_KEYS.get(line.lower(), line.lower())
    if not line:
        # Never the Enter that plays a card: one stray empty line must not cost a trick.
        moving = client.my_turn or client.mirror.menu
        await (questions.repeat_prompt(client) if moving else _press(client, "enter"))
    elif len(line) == 1 or _bound(client, key, ACTIONS):
        await _press(client, key)
    elif client.mirror.menu and custom.go_to_row(client, line):
        client.show_focus()
    elif found := _command(client.voice, line):
        await _BY_NAME[found[0]].run(client, found[1])
    elif line[0] == "#":
        await _BY_NAME["choose"].run(client, line[1:].strip())
    elif not await moves.typed_move(client, line):
        client.console.screen.say(client.voice("term-not-understood", text=excerpt(line)), YELLOW)


def _command(voice: Voice, line: str) -> tuple[str, str] | None:
    letter, _, rest = line.partition(" ")
    found = ("describe", rest.strip()) if letter.lower() == "d" else read_word(voice, line, _BY_NAME)
    return found if found and (_BY_NAME[found[0]].argument or not found[1]) else None


async def _type_command(client: Client, _: str) -> None:
    await _obey(client, await client.ask("command"))


async def _menu(client: Client, _: str) -> None:
    if not client.console.keyboard:
        await _help(client, "")
        return
    voice = client.voice
    entries = [
        Entry(action, _labelled(voice, action, voice(f"term-do-{action.name}")))
        for action in ACTIONS
        if action.in_menu and action.offered(client) and not action.question
    ]
    aside, client.aside = client.aside, None  # Letters jump within this long menu.
    try:
        action = await client.choose("menu", entries)
    finally:
        client.aside = aside
    await action.run(client, "")


async def _help(client: Client, _: str) -> None:
    console, voice = client.console, client.voice
    console.guide("term-help")
    for action in (action for action in ACTIONS if action.offered(client)):
        does = voice(f"term-do-{action.name}")
        if not console.keyboard:
            argument = " " + voice(f"term-argument-{action.argument}") if action.argument else ""
            usage = _labelled(voice, action, words_for(voice, action.name)[0] + argument, letters_only=True)
            console.tell("term-help-line", how=usage, does=does)
        elif keys := [key for key in action.keys if _bound(client, key, ACTIONS) is action]:
            console.tell("term-help-line", how=key_names(voice, keys), does=does)


def _labelled(voice: Voice, action: Action, label: str, *, letters_only: bool = False) -> str:
    keys = [key for key in action.keys if not letters_only or (len(key) == 1 and key != " ")]
    return f"{label} ({key_names(voice, keys)})" if keys else label


def key_names(voice: Voice, keys: Iterable[str]) -> str:
    def name(part: str) -> str:
        key = "term-key-" + {" ": "space", ",": "comma", ".": "period", "/": "slash", "?": "question"}.get(part, part)
        return voice(key) if voice.has(key) else part.capitalize()

    keys = tuple(keys)
    if keys == questions.DIGITS:
        return voice("term-key-digits")
    return ", ".join("+".join(map(name, key.split("+"))) for key in keys)


async def _quit(client: Client, _: str) -> None:
    if client.console.keyboard and client.mirror.turn.phase != "finished":
        # Q is also the first letter of "queen".
        entries = yes_and_no(client.voice)
        if not await client.choose("quit", entries, default=True, question=client.voice("term-sure-quit")):
            raise client.refusal("term-cancelled")
    if client.server:
        await _attempt(client, Action("quit", lambda client, _: _step_away(client)), "")
    raise EOFError


async def _step_away(client: Client) -> None:
    client.session.listener = lambda _: None
    await client.session.request(StepAway())


def _over_here(client: Client) -> bool:
    return client.mirror.turn.phase == "finished" and not client.server


_KEY, _LINE = Action("key", _press), Action("line", _obey)

ACTIONS = (
    *TABLE_ACTIONS,
    Action("menu", _menu, ("tab", "escape"), lambda client: client.console.keyboard is not None, in_menu=False),
    Action("command", _type_command, ("/",), lambda client: client.console.keyboard is not None),
    Action("help", _help, ("f1", "?")),
    Action("quit", _quit, ("q",)),
    Action("finish", _quit, ("enter",), _over_here, in_menu=False),
)
_BY_NAME = {action.name: action for action in ACTIONS}
