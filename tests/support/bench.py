"""A table with no host: commands go through decide and apply, and the log is a list."""

from random import Random

import pytest

from barbu.bots import LEVELS
from barbu.protocol import commands as cmd
from barbu.protocol.options import Options
from barbu.records.played import seat_names
from barbu.rules import BarbuError, Choice
from barbu.table import events as ev
from barbu.table.apply import apply, load
from barbu.table.context import Context
from barbu.table.decide import Arrive, AutoMove, DealNext, decide, decide_for_host
from barbu.table.history import first_tenures, played_game
from barbu.table.policy import TablePolicy
from barbu.views.game import phase_name


class Bench:
    """Ana opens the table; people are known by their lower-case names."""

    def __init__(self, *others, bots=0, seed=None, practice=False, **options):
        policy = TablePolicy.practice(seed) if practice else TablePolicy.ordinary(seed)
        self.log = [ev.Opened("ana", Options(**{"contracts": 3, **options}), policy)]
        self.state = apply(None, self.log[0])
        self.present, self.waited, self.rng = {"ana"}, 0, Random(0)
        self.commit([ev.Sat(0, "ana")])
        for player in others:
            self.arrive(player)
        for _ in range(bots):
            self.do("ana", cmd.AddBot())

    @property
    def room(self):
        return self.state.room

    @property
    def game(self):
        return self.state.game

    @property
    def stage(self):
        return phase_name(self.game)

    def names(self, people, state=None):
        return seat_names(first_tenures((state or self.state).room), people)

    def played_games(self):
        starts = [index for index, event in enumerate(self.log) if isinstance(event, ev.GameStarted)]
        ends = [index for index, event in enumerate(self.log) if isinstance(event, ev.RematchOffered)]
        return [
            played_game("CODE", first_tenures(load(self.log[:start]).room), self.log[start:end])
            for start, end in zip(starts, [*ends, None], strict=False)
        ]

    @property
    def seated(self):
        return [seat.player or "bot" for seat in self.room.seats]

    @property
    def context(self):
        return Context(self.present, self.rng, self.waited, LEVELS, "casual")

    def commit(self, events):
        for event in events:
            before, self.state = self.state, apply(self.state, event)
            self.log.append(event)
            if isinstance(event, ev.Departed) and event.reason != "watching":
                self.present.discard(event.player)
            self.applied(before, event)
        return events

    def applied(self, before, event):
        """For a subclass to watch each event."""

    def do(self, player, command):
        return self.commit(decide(self.state, player, command, self.context))

    def host(self, command):
        return self.commit(decide_for_host(self.state, command, self.context))

    def arrive(self, player, watch=False):
        events = self.host(Arrive(player, watch))
        if events != [ev.RemovalTold(player)]:
            self.present.add(player)
        return events

    def refusal(self, player, command):
        with pytest.raises(BarbuError) as caught:
            self.do(player, command)
        return caught.value.code

    def start(self):
        self.do(self.room.master, cmd.Start())
        return self

    def legal_move(self):
        """The command for a random legal move of whoever is to act."""
        action = self.rng.choice(self.game.legal_actions)
        if isinstance(action, Choice):
            return cmd.Choose(self.state.step, str(action.contract), action.trump)
        return cmd.Play(self.state.step, str(action))

    def auto_move(self, by):
        return AutoMove(self.state.step, self.rng.choice(self.game.legal_actions), by)

    def advance(self):
        """One deal or move, by whoever is to make it."""
        if self.game.turn is None:
            return self.host(DealNext(self.state.step))
        seat = self.room.seats[self.game.turn]
        if seat.player and not seat.stand_in:
            return self.do(seat.player, self.legal_move())
        return self.host(self.auto_move(ev.Mover.STAND_IN if seat.player else ev.Mover.BOT))

    def until(self, stage, turn=None):
        """Plays on to this stage and, if one is given, this seat's turn."""
        if self.game is None and stage != "setup":
            self.start()
        while self.stage != stage or (turn is not None and self.game.turn != turn):
            assert self.advance()
        return self
