"""Played games as a keeper would count them, and sheets to try things on."""

from functools import cache
from random import Random

import msgspec

from barbu import bots
from barbu.protocol.sheets import CountedRound, KeptSheet
from barbu.rules import PRESETS, ContractKind, Game, Ruleset
from barbu.scorepad.scoring import places_needed, sheet_rules
from barbu.scorepad.units import TRICKS, units_of
from tests.support.rulesets import random_rules

NAMES = ("Ana", "Bia", "Caio", "Dani", "Inês", "Fábio", "Gil")
SHEET = "ACF234ACF234ACF2"
TABLES = [(name, players) for name in PRESETS for players in Ruleset.example(name).settings.players]
ONE_CARD = 'schedule = "fixed"\n[[contracts]]\nid = "barbu"\ncards = { KH = 10 }\ntimes = 3'
"""House rules of three rounds, each of which is one answer."""
_EASY_SLAM = 'slam = true\ndoubling = "all"\n[[contracts]]\nid = "two"\ncards = { KH = 10, AH = 7 }'


def counted(game):
    """What was seen of the round that has just ended. It looks at no score."""
    contract, seats = game.results[-1].contract, range(game.players)
    seen = {"doubles": tuple(sorted(map(tuple, game.doubling.doubles)))} if game.doubling else {}
    if contract.kind is ContractKind.AUCTION:
        seen = {"nulos": game.auction.is_nulos, "shared": game.round is None}
        seen |= {"buyer": sale.buyer, "bid": sale.bid.count} if (sale := game.auction.sale) else {}
    if game.domino:
        seen["order"] = game.domino.order[: places_needed(game.domino.terms.places)]
    if game.round:
        tricks = game.round.tricks

        def count(unit, seat):
            if unit.key == TRICKS:
                return sum(trick.winner == seat for trick in tricks)
            if unit.trick:
                return int(tricks[int(unit.key.split()[1]) - 1].winner == seat)
            return sum(card in unit.cards for trick in tricks if trick.winner == seat for _, card in trick.plays)

        units = units_of(game.rules, contract, game.players)
        seen["taken"] = {unit.key: tuple(count(unit, seat) for seat in seats) for unit in units}
    return CountedRound(str(contract), **seen)


def played(rules, players, rng, move):
    """The finished game, and its sheet."""
    game, rounds = Game.of(rules, players=players, first_chooser=rng.randrange(players)), []
    while not game.is_over:
        game = game.deal(rng=rng)
        while game.turn is not None:
            game = game.apply(move(game))
        rounds.append(counted(game))
    return game, KeptSheet(sheet_rules(rules), NAMES[:players], game.sheet.first_chooser, tuple(rounds))


@cache
def by_bots(preset, players):
    rng, bot = Random(players), bots.create("beginner", seed=players)
    rules = Ruleset.preset(preset, rng=rng)
    rules = rules.with_slam(rules.is_from_library and players % 2 == 1)
    return played(rules, players, rng, lambda game: bot.act(game.view(game.turn)))


@cache
def at_random(seed):
    """By generated rules. Passing is favoured, or few rounds would go undoubled and few auctions unsold."""
    rng = Random(seed)
    rules = random_rules(rng) if seed > 3 else Ruleset.parse(_EASY_SLAM)

    def move(game):
        passes = [action for action in game.legal_actions if str(action) == "pass"]
        return rng.choice(passes if passes and rng.random() < 0.7 else game.legal_actions)

    return played(rules, rng.choice(rules.settings.players), rng, move)


def sheet_of(rules, *rounds, players=4):
    """``rules`` is a preset's name or a rule file's text."""
    rules = Ruleset.parse(rules) if "=" in rules else Ruleset.example(rules)
    return KeptSheet(sheet_rules(rules), NAMES[:players], 0, rounds)


def barbu_to(seat, players=4):
    return CountedRound("barbu", {"KH": tuple(int(each == seat) for each in range(players))})


def barbus(*seats):
    """A sheet of ``ONE_CARD`` on which these seats took the card."""
    return sheet_of(ONE_CARD, *map(barbu_to, seats))


def as_data(value):
    return msgspec.json.decode(msgspec.json.encode(value))
