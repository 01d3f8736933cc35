"""``barbu join``."""

from dataclasses import replace
from pathlib import Path

import click

from barbu.cli import options, seat
from barbu.links import Address
from barbu.narration.voice import Voice
from barbu.records.rule_files import linked_rules
from barbu.rules import Mode
from barbu.rules.lists import parse_list
from barbu.terminal.io.record_files import check_free
from barbu.terminal.screens.online import Visit
from barbu.terminal.screens.setup import Plan


@click.command()
# The shell splits a pasted sentence into several arguments.
@click.argument("link", type=options.TEXT, nargs=-1, required=True)
@options.name
@click.option("--watch", is_flag=True)
@click.option("--personal-code", type=options.TEXT, metavar="CODE")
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
    plan: Plan | None,
    pace: float | None,
    typed: bool,
    plain: bool,
    lang: str,
    record: Path | None,
    data: Path,
) -> None:
    address = Address.parse(" ".join(link))
    if address.code and plan:
        raise options.refusal(Voice.of(lang)("usage-table-is-set"))
    if not address.code:
        check_free(record)
    if address.contract_list and not (plan and plan.custom):
        plan = replace(plan or Plan(players=1), mode=Mode.CUSTOM, custom=parse_list(address.contract_list))
    if (house := linked_rules(" ".join(link))) and not address.code:
        plan = replace(plan or Plan(players=1), rules=house)
    table = plan or Plan(players=1)
    visit = Visit(address, data, seat.data_flags(data), table, pace, bool(plan), name, personal_code, watch, record)
    seat.run(visit.play, lang=lang, typed=typed, plain=plain, data=data)
