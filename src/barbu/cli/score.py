"""``barbu score``."""

from pathlib import Path

import click

from barbu.cli import options, seat
from barbu.links import Address, sheet_in
from barbu.narration.voice import Voice
from barbu.records.rule_files import linked_rules
from barbu.rules import CLASSIC_RULES, Ruleset
from barbu.scorepad.checks import checked_names
from barbu.terminal.screens.score.starting import Wanted, names_in
from barbu.terminal.screens.score.visit import ScoreVisit


@click.command()
# The shell splits a pasted sentence into several arguments.
@click.argument("link", type=options.TEXT, nargs=-1)
@options.rules
@click.option("--names", type=options.TEXT, metavar="NAMES")
@options.slam
@options.typed
@options.plain
@options.lang
@options.data
def score(
    *,
    link: tuple[str, ...],
    rules: Ruleset | None,
    names: str | None,
    slam: bool,
    typed: bool,
    plain: bool,
    lang: str,
    data: Path,
) -> None:
    pasted = " ".join(link)
    address, sheet, rules = Address.parse(pasted) if link else None, sheet_in(pasted), rules or linked_rules(pasted)
    players = () if names is None else checked_names(names_in(names))
    if names is not None:
        (rules or CLASSIC_RULES).check_size(len(players))
    wanted = Wanted(rules, players, slam) if rules or players or slam else None
    if sheet and wanted:
        raise options.refusal(Voice.of(lang)("usage-sheet-is-set"))
    visit = ScoreVisit(address, sheet, wanted, data, seat.data_flags(data))
    seat.run(visit.run, lang=lang, typed=typed, plain=plain, data=data)
