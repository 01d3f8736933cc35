"""The deals and the games of a match, before anybody has moved."""

import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from barbu.bots.arena.match import Match
from barbu.rules import (
    CLASSIC,
    CLASSIC_RULES,
    Choice,
    Contract,
    Family,
    Game,
    Mode,
    Round,
    Ruleset,
    Schedule,
    Scoresheet,
    Suit,
    Terms,
)
from barbu.rules.cards import shuffled_hands
from barbu.rules.contracts import variants
from barbu.rules.lists import ContractList, lists_for

# Four is the usual table, so it comes up most.
_TABLE_SIZES = (3, 4, 5, 4, 6, 4, 7)
_REVERSED_SHARE = 0.25


class Deal(NamedTuple):
    subject: Family | Contract | None
    unit: float
    """The points that make an edge of 1."""
    start: Game | Round
    """A deal from the library is a bare round, whose contract nobody chose."""
    seed: int = 0
    """Of a game's cards."""
    chooser_list: ContractList = ()
    """Of a round."""

    def around(self, state: Round) -> Game:
        """A position of this round, as the first of a game whose only contract is that round's."""
        assert isinstance(self.start, Round)
        rules = Ruleset(((state.contract,),)).with_slam(state.terms.slam)
        game = Game.of(rules, players=state.players).deal(hands=self.start.hands)
        game = game if game.round else game.apply(Choice(state.contract, state.trump))
        return replace(game, turn=state.turn, phases=(*game.phases[:-1], state))

    def as_game(self) -> Game:
        """For a round, a game of its one contract, which is what a record can hold."""
        if isinstance(state := self.start, Game):
            return state
        rules = Ruleset((self.chooser_list,)).with_slam(state.terms.slam)
        contract = rules.spelled_out(state.contract, state.players)
        contract = replace(contract, id=re.sub(r"\W", "-", contract.id.lower()))
        settings = replace(rules.settings, players=(state.players,), schedule=Schedule.FIXED)
        return Game.of(Ruleset(((contract,),), settings, base=""), players=state.players)


def deal_of(match: Match, number: int, rng: Random) -> Deal:
    if match.whole_games:
        return Deal(None, 1.0, _whole_game(match, rng), rng.getrandbits(64))
    if match.rules.has_modes:
        return _from_library(match, number, rng)
    game = _one_round(match, number)
    contract = game.rules.lists[0][0]
    return Deal(contract, _par(game.sheet.terms(contract)) / 100, game, rng.getrandbits(64))


def _rules(match: Match, rng: Random) -> Ruleset:
    return match.rules.drawn(rng).with_slam(match.slam)


def _contract(match: Match, number: int, players: int, rng: Random) -> tuple[Contract, ContractList]:
    if match.mode:
        listed = lists_for(match.mode, players, match.contracts, rng, match.custom)[0]
        return listed[number % len(listed)], listed
    variant = rng.choice(variants(list(Family)[number % len(Family)]))
    return replace(variant, bonus=bool(number % 2), reversed=rng.random() < _REVERSED_SHARE), CLASSIC


def _from_library(match: Match, number: int, rng: Random) -> Deal:
    # The size changes after each turn through the families, so that each family meets every size.
    players = match.players or _TABLE_SIZES[number // len(Family) % len(_TABLE_SIZES)]
    contract, listed = _contract(match, number, players, rng)
    hands = shuffled_hands(CLASSIC_RULES.deck(players), players, rng)
    by_length = sorted(Suit, key=lambda suit: sum(card.suit is suit for card in hands[0]))
    trump = by_length[-1 if contract.bonus else 0] if contract.has_trump else None
    state = Round.start(contract, hands, trump=trump, slam=_rules(match, rng).settings.slam, chooser_list=listed)
    return Deal(Family(contract.style), _par(state.terms) / 100, state, chooser_list=listed)


def _one_round(match: Match, number: int) -> Game:
    """A game that ends after one of the rules' contracts, with its trump or rank still to name and no doubles owed."""
    # Contracts that are drawn are drawn once for the match, so that each has one line in the report.
    rules = _rules(match, Random(match.seed))
    listed, sizes = rules.lists[0], [size for size in _TABLE_SIZES if size in rules.settings.players]
    turns, first = divmod(number, len(listed))
    settings = replace(rules.settings, schedule=Schedule.FIXED, doubles_owed=0)
    rules = replace(rules, lists=(listed[first:] + listed[:first],), settings=settings)
    return Game.from_sheet(Scoresheet.blank(rules, match.players or sizes[turns % len(sizes)], length=1))


def _whole_game(match: Match, rng: Random) -> Game:
    rules, players = _rules(match, rng), match.players or match.rules.usual_table
    if rules.has_modes:
        rules = replace(rules, lists=lists_for(match.mode or Mode.CLASSIC, players, match.contracts, rng, match.custom))
    return Game.of(rules, players=players)


def _par(terms: Terms) -> float:
    return terms.at_stake / terms.players
