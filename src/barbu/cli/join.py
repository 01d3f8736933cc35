"""``barbu join``."""

from dataclasses import replace
from pathlib import Path

import click

from barbu.cli import options, own_bot, seat
from barbu.links import Address
from barbu.narration.voice import Voice
from barbu.records.rule_files import linked_rules
from barbu.rules import PLAYER_COUNTS, InputError, Mode
from barbu.rules.lists import parse_list
from barbu.table.programs import is_own_bot
from barbu.terminal.io.record_files import check_free
from barbu.terminal.screens.online import Visit
from barbu.terminal.screens.setup import Plan


@click.command()
# The shell splits a pasted sentence into several arguments.
@click.argument("link", type=options.TEXT, nargs=-1, required=True)
@options.name
@click.option("--watch", is_flag=True)
@click.option("--personal-code", type=options.TEXT, metavar="CODE")
@click.option("--bot", type=options.BOT, metavar="BOT")
@options.bot_time
@click.option("--wait-for", type=click.IntRange(0, PLAYER_COUNTS[-1] - 1), metavar="N")
@seat.planned(waits_for_people=True)
@options.pace
@options.typed
@options.plain
@options.lang
@options.record
@options.data
def join(
    *,
    link: tuple[str, ...],
    name: str | None,
    watch: bool,
    personal_code: str | None,
    bot: str | None,
    bot_time: float,
    wait_for: int | None,
    plan: Plan | None,
    pace: float | None,
    typed: bool,
    plain: bool,
    lang: str,
    record: Path | None,
    data: Path,
) -> None:
    voice, address = Voice.of(lang), Address.parse(" ".join(link))
    if plan and is_own_bot(plan.level):
        raise options.refusal(voice("usage-bot-not-bots", name=plan.level))
    if wait_for is not None and not bot:
        raise options.refusal(voice("usage-needs-flag", first="--wait-for", second="--bot"))
    if address.code and (plan or wait_for is not None):
        raise options.refusal(voice("usage-table-is-set"))
    if bot and (watch or personal_code):
        raise options.refusal(voice("usage-conflict", first="--bot", second="--watch" if watch else "--personal-code"))
    if not address.code:
        check_free(record)
    if address.contract_list and not (plan and plan.custom):
        plan = replace(plan or Plan(players=1), mode=Mode.CUSTOM, custom=parse_list(address.contract_list))
    if (house := linked_rules(" ".join(link))) and not address.code:
        plan = replace(plan or Plan(players=1), rules=house)
    table = plan or Plan(players=1)
    if not bot:
        visit = Visit(address, data, seat.data_flags(data), table, pace, bool(plan), name, personal_code, watch, record)
        seat.run(visit.play, lang=lang, typed=typed, plain=plain, data=data)
        return
    from barbu.terminal.screens.bot.player import Hosting
    from barbu.terminal.screens.bot.visit import BotVisit

    _check_for_a_bot(address, table, wait_for or 0)
    with own_bot.started(bot, bot_time, voice) as started:
        hosting = Hosting(table, wait_for or 0)
        bot_visit = BotVisit(address, started, data, seat.data_flags(data), hosting, pace, name, record)
        # Typed, so that the terminal is left as it is: nothing is read.
        seat.run(bot_visit.play, lang=lang, typed=True, plain=plain, data=data)


def _check_for_a_bot(address: Address, table: Plan, guests: int) -> None:
    if address.match or address.club:
        raise InputError("people-only")
    if table.mode is Mode.CUSTOM and not table.custom:
        raise InputError("custom-needs-list")
    if guests >= (sizes := table.rules.settings.players)[-1]:
        raise InputError("players-for-rules", count=guests + 1, allowed=sizes)
