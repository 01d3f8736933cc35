"""One deal or game of a match, played from every seat."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from barbu.bots.arena.deals import Deal, deal_of
from barbu.bots.arena.match import Duplicate, Loss, Match
from barbu.bots.base import Bot
from barbu.bots.entrants import Entrant
from barbu.bots.levels import wait_for
from barbu.rules import Action, Card, Choice, Game, Hand, Round

Seats = Sequence[tuple[Entrant, Bot]]


class _Played(NamedTuple):
    scores: tuple[int, ...]
    rounds: list[tuple[tuple[Hand, ...], list[Action]]]


def _only_acts(bot: Bot) -> bool:
    return type(bot).choose_card is Bot.choose_card and type(bot).act is not Bot.act


def _play_round(deal: Deal, state: Round, seats: Seats) -> _Played:
    hands, moves = state.hands, list[Action]()
    if state.trump:
        moves.append(Choice(deal.as_game().rules.lists[0][0], state.trump))
    while not state.is_over:
        (entrant, bot), view = seats[state.turn], state.view(state.turn)
        ask = (
            partial(bot.act, deal.around(state).view(state.turn)) if _only_acts(bot) else partial(bot.choose_card, view)
        )
        moves.append(card := entrant.move(ask, view))
        state = state.play(cast(Card, card))
    return _Played(state.scores, [(hands, moves)])


def _play_game(deal: Deal, game: Game, seats: Seats) -> _Played:
    dealer, rounds = Random(deal.seed), list[tuple[tuple[Hand, ...], list[Action]]]()
    while not game.is_over:
        if game.turn is None:
            game = game.deal(rng=dealer)
            rounds.append((game.dealt, []))
        else:
            (entrant, bot), view = seats[game.turn], game.view(game.turn)
            rounds[-1][1].append(action := entrant.move(partial(bot.act, view), view))
            game = game.apply(action)
    return _Played(game.totals, rounds)


def _play(deal: Deal, entrants: Sequence[Entrant], seeds: Sequence[int]) -> _Played:
    seats = [(entrant, entrant.seat(seed)) for entrant, seed in zip(entrants, seeds, strict=True)]
    return _play_game(deal, deal.start, seats) if isinstance(deal.start, Game) else _play_round(deal, deal.start, seats)


def duplicate(match: Match, number: int) -> Duplicate:
    """Depends on the match's seed and this number alone, so a result does not depend on the number of cores."""
    rng = Random(f"{match.seed}/{number}")
    deal = deal_of(match, number, rng)
    seats, sign = range(deal.start.players), match.rules.settings.sign
    seeds = [rng.getrandbits(32) for _ in seats]
    # What a user's bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        bot, rival = sides = Entrant(match.bot), Entrant(match.rival)
        for side in sides:
            wait_for(side.name.lower())
        plays = [_play(deal, [bot if seat == own else rival for seat in seats], seeds) for own in seats]
        loss = _worst_seat(match, number, deal, plays, seeds) if match.finds_losses else None
    scores = [played.scores for played in plays]
    return Duplicate(
        deal.subject,
        len(seats),
        fmean(sign * (fmean(scores[own]) - scores[own][own]) for own in seats) / deal.unit,
        (bot.seconds, rival.seconds),
        (bot.decisions, rival.decisions),
        tuple(sign * (scores[own][seat] - scores[own][own]) for own in seats for seat in seats if seat != own),
        loss,
    )


def _worst_seat(match: Match, number: int, deal: Deal, plays: Sequence[_Played], seeds: Sequence[int]) -> Loss | None:
    instead = _play(deal, [Entrant(match.rival)] * len(seeds), seeds).scores
    lost = [match.rules.settings.sign * (played.scores[own] - instead[own]) for own, played in enumerate(plays)]
    seat = lost.index(points := max(lost))
    rounds = tuple((hands, tuple(moves)) for hands, moves in plays[seat].rounds)
    return Loss(number, match.rival, seat, points, deal.as_game(), rounds) if points > 0 else None
