"""The player's own settings, which nobody else at the table shares."""

from typing import get_args

from barbu.narration.parsing import words_for
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol.options import LONGEST_PACE
from barbu.protocol.requests import Avatar, Prefer, Rename, SetAvatar
from barbu.terminal.io.preferences import is_valid
from barbu.terminal.screens.table.actions.action import Run, online
from barbu.terminal.screens.table.actions.settings import seconds_in
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry, yes_and_no

_ORDERS = {"alternate": "suits", "fixed": "suits", "low": "first", "high": "first"}


def _switch(name: str) -> Run:
    async def run(client: TableClient, text: str) -> None:
        field = name.replace("-", "_")
        current = getattr(client.console.preferences, field)
        client.console.prefer(**{field: await client.choose(name, yes_and_no(client.voice), text, default=current)})
        client.console.screen.say(_states(client)[name])
        # The change must reach a forced card that is already waiting to be played.
        client.changed.set()

    return run


async def _order(client: TableClient, text: str) -> None:
    voice = client.voice
    entries = [
        Entry(name, voice(f"term-order-{name}"), words=[name, *words_for(voice, f"order-{name}")]) for name in _ORDERS
    ]
    wanted = await client.choose("order", entries, text)
    client.console.prefer(**{_ORDERS[wanted]: wanted})
    client.console.screen.say(_states(client)["order"])
    client.focus.rearrange(client.mirror, client.console.preferences)
    if client.mirror.hand:
        client.show_hand()


async def _usual_pace(client: TableClient, text: str) -> None:
    pace = seconds_in(client, await client.ask("pace", text, question=client.voice("setting-pace-question"))) or 0
    if not is_valid("pace", pace):
        raise client.refusal("error-pace-range", most=LONGEST_PACE)
    client.console.prefer(pace=pace)
    client.console.screen.say(_states(client)["usual-pace"])


async def _brief(client: TableClient, text: str) -> None:
    short = await client.choose("brief", yes_and_no(client.voice), text, default=client.voice.short)
    await client.session.request(Prefer(wording="short" if short else "full"))
    client.console.prefer(brief=short)
    client.console.screen.say(_states(client)["brief"])


async def _language(client: TableClient, text: str) -> None:
    entries = [Entry(lang, Voice.of(lang)("language-name"), words=[lang]) for lang in LANGUAGES]
    lang = await client.choose("language", entries, text, default=client.voice.lang)
    await client.session.request(Prefer(lang=lang))
    client.console.voice = Voice.of(lang, short=client.voice.short)
    client.console.tell("language-name")


async def _rename(client: TableClient, text: str) -> None:
    await client.session.request(Rename(await client.ask("name", text)))
    client.console.tell("term-renamed", name=client.session.welcome.name)


async def _avatar(client: TableClient, text: str) -> None:
    voice = client.voice
    entries = [Entry(name, voice(f"avatar-{name}"), words=[name]) for name in get_args(Avatar)]
    entries.append(Entry("", voice("term-avatar-none"), words=["none", *words_for(voice, "no")]))
    avatar = await client.choose("avatar", entries, text, default=client.session.welcome.avatar or "")
    await client.session.request(SetAvatar(avatar or None))
    client.console.tell("term-avatar", avatar=voice(f"avatar-{avatar}" if avatar else "term-avatar-none"))


def _states(client: TableClient) -> dict[str, str]:
    """The settings that this computer keeps, in words, by the name of the action that changes each."""
    voice, kept = client.voice, client.console.preferences
    return {
        "bell": voice("term-bell-on" if kept.bell else "term-bell-off"),
        "forced-card": voice("term-forced-on" if kept.forced_card else "term-forced-off"),
        "order": voice("term-order", suits=voice(f"term-order-{kept.suits}"), first=voice(f"term-order-{kept.first}")),
        "brief": voice("term-brief-on" if kept.brief else "term-brief-off"),
        "usual-pace": voice("term-usual-pace", pace=voice("option-pace", seconds=kept.pace)),
    }


async def _settings(client: TableClient, _: str) -> None:
    states, voice = _states(client), client.voice
    if client.console.keyboard:
        offered = [one for one in _SETTINGS if one.offered(client)]
        entries = [Entry(one, states.get(one.name) or voice(f"term-do-{one.name}")) for one in offered]
        await (await client.choose("settings", entries)).run(client, "")
    else:
        for name, state in states.items():
            client.console.screen.say(f"{state} ({words_for(voice, name)[0]})")


_SETTINGS: tuple[Action[TableClient], ...] = (
    Action("bell", _switch("bell"), argument="yes-or-no", in_menu=False),
    Action("forced-card", _switch("forced-card"), argument="yes-or-no", in_menu=False),
    Action("order", _order, argument="order", in_menu=False),
    Action("usual-pace", _usual_pace, argument="seconds", in_menu=False),
    Action("language", _language, argument="language"),
    Action("brief", _brief, argument="yes-or-no"),
    Action("name", _rename, argument="name"),
    Action("avatar", _avatar, (), online, "name", in_menu=False),
)

ACTIONS: tuple[Action[TableClient], ...] = (Action("settings", _settings, ("f4",)), *_SETTINGS)
