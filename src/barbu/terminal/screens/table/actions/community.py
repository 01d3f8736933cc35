"""The ways from a table to the people beyond it."""

from barbu.protocol import community as ask
from barbu.protocol.contests import GetDaily, GetRatings
from barbu.protocol.requests import ClientMessage
from barbu.terminal.screens.community import pages
from barbu.terminal.screens.table.actions import company
from barbu.terminal.screens.table.actions.action import Run, both, online, real
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action


def _has_community(client: TableClient) -> bool:
    return client.session.welcome.community


def _has_outcome(client: TableClient) -> bool:
    return client.finished and client.mirror.table.outcome is not None and client.mirror.you.seat is not None


async def _results(client: TableClient, _: str) -> None:
    if (outcome := client.mirror.table.outcome) is None:
        raise client.refusal("term-no-results")
    await _opening(client.request_of(outcome.request), needs_community=False)(client, "")


def _opening(request: ClientMessage, *, needs_community: bool = True) -> Run:
    async def run(client: TableClient, _: str) -> None:
        if needs_community and not _has_community(client):
            raise client.refusal("term-no-community")
        async with client.elsewhere():
            await pages.perform(client, request)

    return run


async def _invite(client: TableClient, name: str) -> None:
    await (_opening(ask.Invite(name=name)) if name else company.invite)(client, "")


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("invite", _invite, (), online, "name"),
    # The Playroom's Ctrl+I is Tab to a terminal.
    Action("invitees", _opening(ask.GetInvitees()), ("i",), both(_has_community, real)),
    Action("join", pages.accept_invitation, ("f8",), lambda client: client.session.invitation is not None),
    Action("online", _opening(ask.GetOnline()), ("ctrl+u",), _has_community),
    Action("friends", _opening(ask.GetFriends()), ("ctrl+f",), _has_community),
    Action("messages", _opening(ask.GetMessages()), (), _has_community),
    Action("community", _opening(ask.GetHome()), (), _has_community),
    Action("results", _results, ("enter",), _has_outcome),
    Action("daily", _opening(GetDaily(), needs_community=False), (), real),
    Action("ratings", _opening(GetRatings(), needs_community=False), (), real),
)
