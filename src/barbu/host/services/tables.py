"""Opening, joining and leaving tables, and passing commands to the one that a connection is at."""

from typing import get_args

from barbu.host.client import ReplyTo
from barbu.host.community.inviting import tell_friends
from barbu.host.sessions import opening
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables import amendments
from barbu.host.tables.live_table import LiveTable
from barbu.links import table_code
from barbu.narration import answers
from barbu.narration.parsing import read_list
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.replies import Description, Done, Position
from barbu.store import lobby
from barbu.table.context import TableError
from barbu.table.decide import Withdraw
from barbu.views.position import position_of

router = Router[Session]()

_MOVES = (cmd.Play, cmd.Choose, cmd.Act, cmd.Ready)
_ANSWERED_APART = (*_MOVES, cmd.LoadList, cmd.LoadRules, cmd.Hint)


@router.on(*_MOVES, at_table=True, is_move=True)
@router.on(*(kind for kind in get_args(cmd.Command) if kind not in _ANSWERED_APART), at_table=True)
async def submit(session: Session, reply_to: ReplyTo, command: cmd.Command) -> None:
    await session.location.table(reply_to.client).submit(reply_to, command)


@router.on(cmd.LoadList, at_table=True)
async def load_list(session: Session, reply_to: ReplyTo, request: cmd.LoadList) -> None:
    listed = read_list(reply_to.client.voice, request.list)
    await submit(session, reply_to, cmd.LoadList(",".join(map(str, listed))))


@router.on(cmd.LoadRules, at_table=True)
async def load_rules(session: Session, reply_to: ReplyTo, request: cmd.LoadRules) -> None:
    await submit(session, reply_to, cmd.LoadRules(await opening.tidied(session, request.house)))


@router.on(req.Open)
async def open_table(session: Session, reply_to: ReplyTo, request: req.Open) -> None:
    table = await opening.open_table(session, reply_to, request)
    if not request.start:
        await tell_friends(session, reply_to.client, table)


@router.on(req.Join)
async def join(session: Session, reply_to: ReplyTo, request: req.Join) -> None:
    await session.location.join(reply_to, request)


@router.on(req.StepAway, at_table=True)
async def step_away(session: Session, reply_to: ReplyTo, _: req.StepAway) -> None:
    await session.location.table(reply_to.client).detach(reply_to.client, reply_to)


@router.on(req.LeaveTable)
async def leave_table(session: Session, reply_to: ReplyTo, request: req.LeaveTable) -> Done:
    host, player, code = session.host, reply_to.client.player, table_code(request.code)
    found = await host.find_table(code) if await host.store.read(lobby.is_member, code, player) else None
    if isinstance(found, LiveTable):
        await found.act(Withdraw(player))
    elif found and not found.address:
        raise TableError("table-busy")
    elif found:
        await host.store.write(amendments.withdraw, code, player)
    return Done()


@router.on(req.Recap, at_table=True)
async def recap(session: Session, reply_to: ReplyTo, _: req.Recap) -> None:
    table = session.location.table(reply_to.client)
    table.show(reply_to, table.recap)


@router.on(req.GetPosition, at_table=True)
async def get_position(session: Session, reply_to: ReplyTo, _: req.GetPosition) -> Position:
    view = session.location.table(reply_to.client).state.view(reply_to.client.player)
    if view.game is None:
        raise TableError("not-started")
    return position_of(view.game, view.step)


@router.on(req.Describe, at_table=True)
async def describe(session: Session, reply_to: ReplyTo, request: req.Describe) -> Description:
    scene = session.location.table(reply_to.client).scene(reply_to.client)
    return Description(answers.any_contract(scene, request.contract))
