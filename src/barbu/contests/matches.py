"""What every entrant of a match plays, and where two attempts at a deal part.

Each deal's contract is drawn when the match is set. If entrants chose, one deal would be a bonus for some and a penalty
for others, and its scores could not be compared.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from barbu.protocol.options import HOUSE, Options
from barbu.records.played import PlayedRound
from barbu.records.rules_data import RulesData
from barbu.rules import Action, Game, Ruleset, Schedule, Scoresheet
from barbu.rules.cards import shuffled_hands
from barbu.rules.files.writing import keys_of
from barbu.table import events as ev
from barbu.table.policy import TablePolicy
from barbu.table.state import BOT_NAMES

SEAT = 0
"""Every entrant's."""
DAILY_DEALS, DAILY_RULES, DAILY_LEVEL, DAILY_RIVAL = 4, "quick", "strong", "expert"


class Setup(Struct, frozen=True):
    """All of a match but its cards."""

    preset: str
    """Or ``house``."""
    house: RulesData | None
    players: int
    level: str
    started: ev.GameStarted

    @property
    def chosen_rules(self) -> Ruleset:
        return self.house.ruleset() if self.house else Ruleset.example(self.preset)

    @property
    def blank(self) -> Scoresheet:
        return self.started.sheet(self.players)

    @property
    def names(self) -> tuple[str, ...]:
        """Of the bots, by seat."""
        return ("", *BOT_NAMES[: self.players - 1])


class Attempt(Struct, frozen=True):
    """How a bot played a match from the entrants' seat."""

    moves: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]


class Parting(NamedTuple):
    game: Game
    """Just before it."""
    own: Action
    other: Action


def drawn(rules: Ruleset, players: int, deals: int, level: str, rng: Random) -> tuple[Setup, list[ev.Dealt]]:
    """No contract comes twice before each has come once."""
    today = rules.drawn(rng)
    times = Counter(islice(cycle(rng.sample(today.in_order(), len(today.in_order()))), deals))
    contracts = [replace(today.spelled_out(each, players), times=count) for each, count in times.items()]
    settings = replace(rules.settings, players=(players,), schedule=Schedule.FIXED, doubles_owed=0)
    fixed = Ruleset.from_stored(keys_of(settings, contracts), rules.base)
    started = ev.GameStarted.of(Scoresheet.blank(fixed, players, rng.randrange(players)))
    house = None if rules.is_preset else RulesData.of(rules)
    cards = [ev.Dealt.of(shuffled_hands(fixed.deck(players), players, rng)) for _ in range(deals)]
    return Setup(HOUSE if house else rules.base, house, players, level, started), cards


def table_events(match: str, setup: Setup, first_deal: ev.Dealt, player: str, pacing: Options) -> list[ev.Event]:
    options = Options(pace=pacing.pace, gap=pacing.gap, rules=Options().rules if setup.house else setup.preset)
    return [
        ev.Opened(player, options, TablePolicy(solo=True, match=match)),
        *([ev.RulesLoaded(setup.house)] if setup.house else []),
        ev.Sat(SEAT, player),
        *(ev.BotSeated(seat, setup.level, name) for seat, name in enumerate(setup.names) if seat != SEAT),
        setup.started,
        first_deal,
    ]


def position_of(game: Game) -> str:
    """The same for all who have made the same moves in this deal, whatever they did in earlier ones."""
    moves: list[object] = [game.chosen.choice] if game.chosen else []
    for calls in (game.auction, game.doubling):
        moves += (call for _, call in (calls.calls if calls else ()))
    moves += (card for _, card in (game.round.plays if game.round else game.domino.turns if game.domino else ()))
    # Stored with each reply, so this must never change.
    return f"{game.round_number}:{hashlib.sha256('/'.join(map(str, moves)).encode()).hexdigest()[:24]}"


def parting(before: Scoresheet, own: PlayedRound, other: Sequence[str]) -> Parting | None:
    """The bots answer alike, so the first move that differs is the entrant's."""
    game = Game.from_sheet(before).with_deal(own.hands)
    for move, theirs in zip(own.moves, other, strict=False):
        if move.action != theirs:
            return Parting(game, game.parse(move.action), game.parse(theirs))
        game = game.with_action(move.seat, game.parse(move.action))
    return None
