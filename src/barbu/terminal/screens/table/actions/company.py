"""The other people and the bots: seats, roles and votes."""

from collections.abc import Callable

from barbu.protocol import commands as cmd
from barbu.protocol.replies import PersonalCode
from barbu.protocol.requests import ClientMessage, GetPersonalCode
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.screens.table.actions.action import (
    Condition,
    allowed,
    allowed_online,
    both,
    online,
    real,
    sending,
)
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.screens.table.seat_advice import namesake
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry

People = Callable[[TableClient], list[Entry[str]]]


def _seated(client: TableClient) -> list[Entry[str]]:
    me = client.mirror.you.player
    return [Entry(seat.player, seat.name) for seat in client.mirror.table.seats if seat.player and seat.player != me]


def _others(client: TableClient) -> list[Entry[str]]:
    me = client.mirror.you.player
    return _seated(client) + [Entry(one.player, one.name) for one in client.mirror.table.spectators if one.player != me]


def _heard(client: TableClient) -> list[Entry[str]]:
    """With those who spoke and went away."""
    return _others(client) + [Entry(one.player, one.name) for one in client.mirror.table.visitors]


def _asking(client: TableClient) -> list[Entry[str]]:
    return [one for one in _others(client) if one.value in client.mirror.you.to_answer]


def _muted(are: bool) -> People:
    return lambda client: [one for one in _heard(client) if (one.value in client.mirror.you.muted) == are]


def _silenced(are: bool) -> People:
    return lambda client: [one for one in _heard(client) if (one.value in client.mirror.table.silenced) == are]


def _master(client: TableClient) -> bool:
    return client.mirror.you.master


def _on_person(
    name: str, people: People, command: Callable[[str], ClientMessage], offered: Condition, *keys: str
) -> Action[TableClient]:
    async def run(client: TableClient, text: str) -> None:
        entries = people(client)
        if people is _asking and len(entries) == 1 and not client.console.keyboard:
            text = text or entries[0].label
        await client.session.request(command(await client.choose(name, entries, text)))

    return Action(name, run, keys, both(offered, lambda client: bool(people(client))), "name")


def _seats(client: TableClient) -> list[Entry[int]]:
    return [Entry(index, seat.text, words=[seat.name]) for index, seat in enumerate(client.mirror.table.seats)]


def _bots(client: TableClient) -> list[Entry[int]]:
    return [one for one in _seats(client) if client.mirror.table.seats[one.value].player is None]


def level_entries(client: TableClient) -> list[Entry[str]]:
    return [Entry(each.level, each.name, words=[each.level]) for each in client.session.welcome.levels]


async def _add_bot(client: TableClient, text: str) -> None:
    if text:
        client.bot_level = await client.choose("add-bot", level_entries(client), text)
    await client.session.request(cmd.AddBot(client.bot_level))


async def _add_bot_of_level(client: TableClient, text: str) -> None:
    default = client.bot_level or client.session.welcome.default_level
    await _add_bot(client, await client.choose("bot-level", level_entries(client), text, default=default))


async def _remove_bot(client: TableClient, text: str) -> None:
    seat = await client.choose("remove-bot", _bots(client), text) if text else None
    await client.session.request(cmd.RemoveBot(seat))


def _own_seat(client: TableClient) -> int | None:
    return namesake(client.mirror, client.session.welcome.name)


async def _ask_seat(client: TableClient, text: str) -> None:
    """Typed with no name, it leaves the choice to the host."""
    seat = None
    if text or client.console.keyboard:
        own = _own_seat(client)
        default = next((bot.value for bot in _bots(client)), None) if own is None else own
        seat = await client.choose("ask-seat", _seats(client), text, default=default)
    await client.session.request(cmd.AskSeat(seat))


async def _vote(client: TableClient, text: str) -> None:
    """With no name, on whoever the table is waiting for."""
    mirror = client.mirror
    people = [
        Entry(index, seat.name)
        for index, seat in enumerate(mirror.table.seats)
        if seat.player and index != mirror.you.seat
    ]
    awaited = [one for one in people if one.value not in mirror.turn.ready]
    if client.my_turn and not text:
        raise RefusalError(mirror.turn.text)
    if text:
        seat: int | None = await client.choose("vote", people, text)
    elif mirror.table.paused or mirror.turn.phase != "between":
        seat = None if mirror.table.paused else mirror.turn.seat
    else:
        seat = awaited[0].value if len(awaited) == 1 else await client.choose("vote", awaited)
    await client.session.request(cmd.VoteStandIn(seat))


async def invite(client: TableClient, _: str = "") -> None:
    if not client.server:
        raise client.refusal("error-table-solo")
    code, address = client.mirror.table.code, client.session.welcome.share_url or client.server
    client.console.tell("term-invitation", code=code, link=f"{address.rstrip('/')}/t/{code}")


async def _personal_code(client: TableClient, _: str) -> None:
    client.console.screen.say((await client.session.fetch(GetPersonalCode(), PersonalCode)).text)


async def _adjourn(client: TableClient, _: str) -> None:
    await client.confirm(client.voice("term-sure-adjourn"))
    await client.session.request(cmd.Adjourn())


async def _resign(client: TableClient, _: str) -> None:
    await client.confirm(f"{client.mirror.table.leaving} {client.voice('term-sure-resign')}".lstrip())
    await client.session.request(cmd.Leave())


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("rematch", sending(cmd.Rematch()), ("n",), both(allowed("rematch"), real)),
    Action("add-bot", _add_bot, ("b",), allowed("add-bot"), "level"),
    Action("bot-level", _add_bot_of_level, (), both(allowed("add-bot"), lambda c: bool(c.console.keyboard)), "level"),
    Action("remove-bot", _remove_bot, ("shift+b",), allowed("remove-bot"), "name"),
    Action("back", sending(cmd.Back()), ("f3",), allowed("back")),
    # Before the game, F3 asks for a namesake's seat rather than taking a second one.
    Action("ask-seat", _ask_seat, ("f3",), both(allowed("ask-seat"), lambda c: _own_seat(c) is not None), "name"),
    Action("sit", sending(cmd.Sit()), ("f3",), allowed("sit")),
    Action("watch", sending(cmd.Watch()), ("f3",), allowed_online("watch")),
    Action("ask-seat", _ask_seat, ("f3",), both(allowed("ask-seat"), lambda c: _own_seat(c) is None), "name"),
    Action("vote", _vote, ("x",), allowed("vote-stand-in"), "name"),
    _on_person("accept", _asking, lambda who: cmd.AnswerSeat(who, accept=True), allowed("answer-seat"), "y"),
    _on_person("refuse", _asking, lambda who: cmd.AnswerSeat(who, accept=False), allowed("answer-seat")),
    _on_person("mute", _muted(False), cmd.Mute, online),
    _on_person("unmute", _muted(True), lambda who: cmd.Mute(who, on=False), online),
    _on_person("silence", _silenced(False), lambda who: cmd.Mute(who, everyone=True), _master),
    _on_person("unsilence", _silenced(True), lambda who: cmd.Mute(who, on=False, everyone=True), _master),
    _on_person("hand-over", _seated, cmd.HandOver, allowed("hand-over")),
    _on_person("remove", _others, cmd.RemovePlayer, allowed("remove-player")),
    _on_person("ban", _heard, lambda who: cmd.RemovePlayer(who, ban=True), allowed("remove-player")),
    Action("adjourn", _adjourn, (), allowed_online("adjourn")),
    Action("resign", _resign, (), both(allowed("leave"), real)),
    Action("personal-code", _personal_code, (), online),
)
