"""Whatever four people and the host do, in whatever order, the table keeps its promises."""

from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from barbu.narration import answers, events, play_by_play
from barbu.narration.errors import explain
from barbu.narration.scene import Scene
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol import commands as cmd
from barbu.protocol.commands import Edit
from barbu.protocol.options import OptionChanges
from barbu.rules import BarbuError, Mode
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.decide import DealNext, PassRole, StandIn
from barbu.table.listing import listing_of
from barbu.table.seating import awaited
from barbu.table.snapshot import Snapshot
from barbu.table.state import in_round
from tests.support.bench import Bench
from tests.support.rulesets import only

PEOPLE = {"ana": "Ana", "bia": "{Bia}", "caio": "Vega", "dora": "Inês"}
VOICES = [Voice.of(lang, short=short) for lang in LANGUAGES for short in (False, True)]
SHORT_ROUNDS = "no-tricks:60:0:0:0,with-tricks:15:45:0:0/reversed,barber"
MOVES = (ev.Acted,)

people = st.sampled_from(list(PEOPLE))
flags = st.booleans()
seats = st.none() | st.integers(-1, 7)
numbers = st.sampled_from([-1, 0, 1, 3, 4, 20, 10**40])
changes = st.one_of(
    st.builds(OptionChanges, mode=st.sampled_from(Mode)),
    st.builds(OptionChanges, slam=flags, public=flags),
    st.builds(OptionChanges, hints=flags, gap=st.none()),
    *(st.builds(OptionChanges, **{name: numbers}) for name in ("contracts", "pace", "clock", "gap")),
)
ARGUMENTS = {
    "action": ["KH", "2C", "choose minimum", "choose trump H", "pass", "double 0", "choose domino 8", ""],
    "house": [only("club", "barbu", "domino"), only("family", "barbu", keys='doubling = "all"'), "deck = 40"],
    "row": range(-1, 16),
    "edit": list(Edit),
    "contract": ["minimum", "trump", "barber", "domino"],
    "trump": [None, None, "H", ""],
    "card": ["AS", "3C", "joker"],
    "list": [SHORT_ROUNDS, "trump,misery,salad", ""],
    "level": [None, "expert", "nobody"],
    "seat": [None, None, None, *range(-1, 8)],
    "player": list(PEOPLE),
    **dict.fromkeys(["on", "ban", "accept", "everyone"], (False, True)),
}


class Watched(Bench):
    """Checks each event as it is applied."""

    def __init__(self, *others, **options):
        self.hands_seen = {}
        self.narrating = True
        super().__init__(*others, **options)

    def applied(self, before, event):
        state = self.state
        if isinstance(event, ev.Departed) and event.reason in ("removed", "banned"):
            assert event.player != before.room.owner
        assert state.step > before.step if isinstance(event, (*MOVES, ev.Dealt)) else state.step >= before.step
        if isinstance(event, ev.Dealt):
            self.hands_seen = {}
        if in_round(state.game):
            for player in state.room.people:
                seat = state.room.seat_of(player)
                assert self.hands_seen.setdefault(player, seat) == seat
        if self.narrating or not isinstance(event, ev.Acted):
            self.check_narration(
                lambda scene: (
                    events.tell(scene, event, before.game and before.game.phase) + play_by_play.your_turn(scene)
                )
            )

    def check_narration(self, telling):
        names = self.names(PEOPLE)
        for player in PEOPLE:
            view = self.state.view(player)
            for voice in VOICES:
                for line in telling(Scene(view, voice, names, PEOPLE)):
                    assert line.text.isprintable()
                    assert line.text == line.text.strip() != ""


class AnySequence(RuleBasedStateMachine):
    @initialize(
        others=st.integers(0, 3),
        bots=st.integers(0, 3),
        stage=st.sampled_from(["setup", "setup", "choosing", "playing", "between", "finished"]),
    )
    def open(self, others, bots, stage):
        self.table = table = Watched(*list(PEOPLE)[1 : 1 + others], bots=max(bots, 2 - others))
        self.sent, self.ending = [], False
        table.do("ana", cmd.LoadList(SHORT_ROUNDS))
        table.narrating = False
        table.until(stage).narrating = True

    def attempt(self, player, command):
        last_person = isinstance(command, cmd.Leave) and self.table.room.people in ([], [player])
        # That closes the table, after which little can happen; so it is left for the end.
        if player in self.table.present and (self.ending or not last_person):
            try:
                return self.table.do(player, command)
            except BarbuError as error:
                for voice in VOICES:
                    explain(voice, error)
        return []

    @rule(seed=st.integers(0, 10**6), changes=changes)
    def commands(self, seed, changes):
        """Half of them from the master. A plain seed spreads them more evenly than Hypothesis would."""
        rng = Random(seed)
        for kind in rng.sample(get_args(cmd.Command), 8):
            choices = {**ARGUMENTS, "options": [changes], "step": [self.table.state.step]}
            arguments = {name: rng.choice(choices[name]) for name in kind.__struct_fields__ if name != "id"}
            self.attempt(rng.choice([self.table.room.master, rng.choice(list(PEOPLE))]), kind(**arguments))

    @rule(times=st.integers(1, 3))
    def get_on(self, times):
        for _ in range(times):
            room = self.table.room
            if (here := [player for player in room.active if player in self.table.present]) and not room.closed:
                nudge(self.table, room.master if room.master in here else here[0])

    @rule(player=people, watch=flags)
    def arrive(self, player, watch):
        try:
            self.table.arrive(player, watch)
        except BarbuError:
            assert self.table.room.closed or player in self.table.room.banned
        self.table.check_narration(answers.recap)

    @rule(player=people, grace_runs_out=flags)
    def drop(self, player, grace_runs_out):
        self.table.present.discard(player)
        if grace_runs_out:
            self.table.host(StandIn(player, "dropped"))
            self.table.host(PassRole(player))

    @rule(player=people, seat=seats, leave_first=flags)
    def take_a_bots_seat(self, player, seat, leave_first):
        if leave_first:
            self.attempt(player, cmd.Leave())
        with suppress(BarbuError):
            self.table.arrive(player, watch=True)
        bot_seats = self.table.room.bot_seats
        self.attempt(player, cmd.AskSeat(bot_seats[seat % len(bot_seats)] if seat and bot_seats else None))
        self.attempt(self.table.room.master, cmd.AnswerSeat(player, accept=True))

    @rule(voters=st.lists(people, max_size=3))
    def lose_patience(self, voters):
        self.table.waited = 600
        for idle in awaited(self.table.state)[:1]:
            for voter in voters:
                self.attempt(voter, cmd.VoteStandIn(self.table.room.seat_of(idle)))

    @precondition(lambda self: self.table.state.in_game and not self.table.room.closed)
    @rule(moves=st.integers(1, 12), by=st.sampled_from(ev.Mover))
    def play(self, moves, by):
        table = self.table
        for _ in range(moves):
            if not table.state.in_game:
                return
            if table.game.turn is None:
                table.host(DealNext(table.state.step))
                continue
            player, move, automatic = table.seated[table.game.turn], table.legal_move(), table.auto_move(by)
            if self.attempt(player, move) or table.host(automatic) or table.host(table.auto_move(ev.Mover.BOT)):
                self.sent.append((player, move, automatic))

    @invariant()
    def no_earlier_move_plays_again(self):
        for player, move, automatic in self.sent[-3:] + self.sent[:2]:
            assert self.table.host(automatic) == self.attempt(player, move) == []

    @invariant()
    def seats_and_role_make_sense(self):
        room, game = self.table.room, self.table.game
        assert len(room.people) == len(set(room.people))
        assert len(room.seats) <= 7 if game is None else len(room.seats) == game.players
        assert room.closed or room.banned.isdisjoint(room.members)
        assert all(seat < len(room.seats) and who not in room.people for who, seat in room.seat_requests)
        assert room.lender != room.master
        assert room.lender or not any(seat.lent for seat in room.seats)
        assert room.closed or set(listing_of(self.table.state).members) == {room.owner, room.master, *room.people}

    @invariant()
    def a_view_holds_only_ones_own_hand(self):
        if game := self.table.game:
            for player in PEOPLE:
                seat, hands = self.table.room.seat_of(player), game.round.hands if game.round else game.dealt
                assert self.table.state.view(player).game.hand == (() if seat is None else hands[seat])

    @invariant()
    def any_one_player_can_make_the_table_go_on(self):
        """With the others gone, and with the others there but idle."""
        for player in [] if self.table.room.closed else self.table.room.people:
            go_on(self.table, player, present={player})
        if not self.table.room.closed and len(self.table.room.people) == 2:
            go_on(self.table, self.table.room.people[-1], present=set(self.table.room.people))

    def teardown(self):
        if table := getattr(self, "table", None):
            self.ending = True
            self.attempt(table.room.master, cmd.Leave())
            log = [ev.decode_event(ev.encode_event(event)) for event in table.log]
            assert load(log) == table.state
            assert len(table.played_games()) == table.room.games
            if last_deal := max((n for n, event in enumerate(log) if isinstance(event, ev.Dealt)), default=0):
                stored = msgspec.json.encode(Snapshot.of(load(log[:last_deal])))
                assert load(log[last_deal:], msgspec.json.decode(stored, type=Snapshot).state()) == table.state


def go_on(original, player, present):
    """On a copy of the table, until the step rises."""
    table = Bench()
    table.state, table.present = original.state, present
    table.arrive(player)
    for _ in range(8):
        nudge(table, player)
        if table.state.step > original.state.step:
            return
    raise AssertionError(f"{player} is stuck in {table.stage}: {table.room}")


def nudge(table, player):
    """The next thing that a patient player, or one of the host's timers, would do to get on."""
    room, game, table.waited = table.room, table.game, 600
    if room.master not in table.present:
        table.host(PassRole(room.master))
    elif idle := [other for other in awaited(table.state) if other != player]:
        vote = cmd.VoteStandIn(room.seat_of(idle[0]))
        table.do(player, vote) if idle[0] in table.present else table.host(StandIn(idle[0], "dropped"))
    elif game is None:
        table.do(player, cmd.LoadList(SHORT_ROUNDS))
        table.do(player, cmd.AddBot() if len(room.seats) < 3 else cmd.Start())
    elif game.is_over or room.hold:
        table.do(player, cmd.Rematch() if game.is_over else cmd.Pause(on=False))
    elif game.turn is None and awaited(table.state):
        table.do(player, cmd.Ready(table.state.step))
    else:
        table.advance()


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(max_examples=60, stateful_step_count=40)


def test_every_kind_of_event_is_told_and_loaded():
    """Chance may miss the rare ones."""
    table = Watched("bia", "caio", bots=2, hints=True)
    table.arrive("dora", watch=True)
    for command in (
        cmd.LoadRules(only("family", "barbu")),
        cmd.LoadList(SHORT_ROUNDS),
        cmd.DrawList(),
        cmd.UndoDraw(),
        cmd.RemoveBot(),
        cmd.Mute("bia"),
    ):
        table.do("ana", command)
    table.until("playing", turn=0).do("ana", cmd.Hint(table.state.step))
    table.waited = 600
    for player in ("bia", "caio"):
        table.do(player, cmd.VoteStandIn())
    table.do("dora", cmd.AskSeat())
    table.do("bia", cmd.AnswerSeat("dora", False))
    for command in (cmd.Mute("dora", everyone=True), cmd.Adjourn(), cmd.Pause(False)):
        table.do("bia", command)
    table.commit([ev.Departed("dora", "removed", unaware=True)])
    table.arrive("dora")
    table.until("between")
    for command in (cmd.HoldGap(), cmd.HoldGap(False), cmd.Ready(table.state.step)):
        table.do("ana", command)
    table.narrating = False
    table.until("finished").do("ana", cmd.Rematch())
    for player in ("ana", "caio", "bia"):
        table.do(player, cmd.Leave())
    assert set(map(type, table.log)) == set(get_args(ev.Event))
    assert load(ev.decode_event(ev.encode_event(event)) for event in table.log) == table.state
