"""Carries out what a table's timers set off."""

import asyncio
from typing import assert_never

from barbu.bots.levels import rule_of_thumb
from barbu.bots.own_bot import OwnBot
from barbu.host.tables.audience import notice
from barbu.host.tables.live_table import LiveTable
from barbu.host.tables.replies import full_move, stored_move
from barbu.host.tables.schedule import BotMove, Job, ListAwaited, Recover, Relist, Sleep, TimeOut, WarnOfClock
from barbu.protocol.lines import Kind
from barbu.records.played import Mover
from barbu.rules import Action, Game, Phase
from barbu.store import lobby
from barbu.store.contests import matches
from barbu.table.decide import AutoMove, Begin, DealNext, PassRole, StandIn

TIMEOUTS_BEFORE_STAND_IN = 3


async def run_job(table: LiveTable, job: Job) -> None:
    game = table.state.game
    match job:
        case TimeOut() if table.runtime.is_rushed and job.player not in table.audience.present:
            table.set_timers()
        case BotMove() | TimeOut():
            if game and job.step == table.state.step:
                await (_bot_move(table, game, job) if isinstance(job, BotMove) else _time_out(table, game, job))
        case WarnOfClock():
            theirs = [client for client in table.audience.clients if client.player == job.player]
            table.publish(notice(Kind.WARNING, "clock-warning", seconds=job.seconds), to=theirs)
        case DealNext() if game and (match_id := table.state.room.policy.match):
            if job.step == table.state.step:
                dealt = await table.runtime.store.read(matches.deal, match_id, len(game.results) + 1)
                await table.act(DealNext(job.step, dealt))
        case DealNext() | Begin():
            await table.act(job)
        case PassRole() | StandIn():
            if not table.runtime.is_rushed:
                await table.act(job)
        case Relist():
            await table.runtime.store.write(lobby.set_attended, table.lease.code, job.attended)
            table.listed_as_attended = job.attended
            table.set_timers()
        case ListAwaited():
            await table.runtime.store.write(lobby.set_awaited, table.lease.code, job.players)
            table.listed_as_awaited = job.players
            table.set_timers()
        case Recover():
            await table.recover()
        case Sleep():
            await table.sleep()
        case _:
            assert_never(job)


async def _bot_move(table: LiveTable, game: Game, job: BotMove) -> None:
    assert game.turn is not None
    runtime, room = table.runtime, table.state.room
    level, rng = runtime.config.level_for(room.seats[game.turn].level), room.policy.seeded_rng(job.step, "bot")
    if room.policy.lesson and game.phase is Phase.AUCTION:
        # A lesson's bots pass and accept, so that the learner's bid is the one that stands.
        action = game.legal_actions[0]
    elif room.policy.match:
        action = await stored_move(runtime, room.policy.match, level, game)
    elif room.options.rated:
        action = await full_move(runtime, level, game)
    elif (own := runtime.config.own_bot) and level == own.name:
        action = await _own_bots_move(table, own, game, game.turn, (rng or runtime.rng).getrandbits(32))
    else:
        action = await runtime.bot_pool.move(level, game.view(game.turn), rng.getrandbits(32) if rng else None)
    await table.act(AutoMove(job.step, action, job.by))


async def _own_bots_move(table: LiveTable, bot: OwnBot, game: Game, seat: int, seed: int) -> Action:
    """The cause of a fault goes only to the operator, since it may quote the hand."""
    answer = await asyncio.wrap_future(bot.move(table.game_id, game.view(seat), seed))
    if answer.is_news:
        name = table.state.room.seats[seat].bot_name
        table.publish(notice(Kind.WARNING, "own-bot-replaced", name=name))
    return answer.action


async def _time_out(table: LiveTable, game: Game, job: TimeOut) -> None:
    timeouts = table.timeouts.get(job.player, 0) + 1
    if timeouts < TIMEOUTS_BEFORE_STAND_IN:
        await table.act(AutoMove(job.step, rule_of_thumb(game.view(game.turn)), Mover.CLOCK))
    else:
        await table.act(StandIn(job.player, "clock"))
    table.timeouts[job.player] = timeouts % TIMEOUTS_BEFORE_STAND_IN
