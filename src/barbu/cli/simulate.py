"""``barbu simulate``."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

import click

from barbu import bots
from barbu.bots.levels import SEARCHING, is_accelerated
from barbu.bots.own_bot import OwnBot
from barbu.cli import options, own_bot, seat
from barbu.narration.voice import Voice
from barbu.records import PlayedGame, Recorder, write_record
from barbu.rules import Action, Game, GameView, InputError, Mode, Ruleset
from barbu.rules.lists import lists_for
from barbu.table.state import BOT_NAMES
from barbu.terminal.io.record_files import check_free, save_record
from barbu.terminal.screens.setup import Plan

Player = Callable[[GameView], Action]


@click.command()
@seat.planned()
@options.bot_time
@options.seed
@options.record
@options.lang
# Nothing waits or is kept here. These are taken so that one set of flags serves this command and ``play``.
@click.option("--pace", hidden=True, expose_value=False)
@click.option("--data", hidden=True, expose_value=False)
def simulate(*, plan: Plan | None, bot_time: float, seed: int | None, record: Path | None, lang: str) -> None:
    plan = plan or Plan()
    check_free(record)
    if plan.mode is Mode.CUSTOM and not plan.custom:
        raise InputError("custom-needs-list")
    if plan.level in SEARCHING and not is_accelerated():
        print(Voice.of(lang)("bots-unaccelerated"), file=sys.stderr)
    replaced: list[Action] = []
    with own_bot.if_named(plan.level, bot_time, Voice.of(lang)) as bot:
        seated = partial(_own_player, bot, replaced) if bot else lambda seed: bots.create(plan.level, seed=seed).act
        played = write_record(_play_out(plan, seated, SystemRandom() if seed is None else Random(seed)))
    if replaced:
        print(Voice.of(lang)("own-bot-replaced-moves", name=plan.level, count=len(replaced)), file=sys.stderr)
    if record and (saved := save_record(record, played)) != record:
        print(Voice.of(lang)("term-file-saved", path=str(saved)), file=sys.stderr)
    # As bytes: JSON is UTF-8, whatever the console's encoding.
    sys.stdout.buffer.write(played.encode())


def _own_player(bot: OwnBot, replaced: list[Action], seed: int) -> Player:
    def act(view: GameView) -> Action:
        if not (answer := bot.move("simulated", view, seed).result()).is_own:
            replaced.append(answer.action)
        return answer.action

    return act


def _play_out(plan: Plan, seated: Callable[[int], Player], rng: Random) -> PlayedGame:
    rules = plan.rules.drawn(rng)
    if rules.has_modes:
        rules = Ruleset(lists_for(plan.mode, plan.players, plan.contracts, rng, plan.custom))
    first_chooser = rng.randrange(plan.players)
    recorder = Recorder(Game.of(rules.with_slam(plan.slam), players=plan.players, first_chooser=first_chooser))
    seats = [seated(rng.getrandbits(32)) for _ in range(plan.players)]
    with click.progressbar(
        range(recorder.game.sheet.length), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as rounds:
        for _ in rounds:
            recorder.deal(rng=rng)
            while (turn := recorder.game.turn) is not None:
                recorder.apply(seats[turn](recorder.game.view(turn)))
    return recorder.played(BOT_NAMES[: plan.players])
