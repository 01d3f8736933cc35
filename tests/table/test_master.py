"""What the table master does, and nobody else can."""

import pytest

from barbu.protocol import commands as cmd
from barbu.protocol.commands import Edit
from barbu.protocol.options import OptionChanges, Options
from barbu.rules import Mode
from barbu.table import events as ev
from barbu.table.decide import DealNext, PassRole, StandIn
from barbu.table.history import outcomes_of
from barbu.table.listing import listing_of
from tests.support.bench import Bench

STAGES = ["setup", "choosing", "playing", "between", "finished"]
BEFORE_THE_GAME = [
    cmd.EditRow(0, Edit.TOGGLE),
    cmd.AddRow("misery"),
    cmd.LoadList("minimum,trump,barbu"),
    cmd.DrawList(),
    cmd.UndoDraw(),
    cmd.AddBot(),
    cmd.RemoveBot(),
    cmd.Start(),
]
MASTER_ONLY = [
    *BEFORE_THE_GAME,
    cmd.Configure(OptionChanges(pace=2)),
    cmd.RemovePlayer("ana"),
    cmd.RemovePlayer("ana", ban=True),
    cmd.HandOver("bia"),
    cmd.Pause(),
    cmd.Adjourn(),
    cmd.Rematch(),
    cmd.Mute("ana", everyone=True),
]


def configure(**changes):
    return cmd.Configure(OptionChanges(**changes))


@pytest.mark.parametrize("stage", STAGES)
def test_nobody_else_gives_the_masters_commands(stage):
    table = Bench("bia", bots=1).until(stage)
    table.arrive("caio", watch=True)
    assert {table.refusal(who, command) for who in ("bia", "caio") for command in MASTER_ONLY} == {"master-only"}
    answering = table.refusal("bia", cmd.AnswerSeat("caio", True))
    assert answering == ("game-over" if stage == "finished" else "master-only")


def test_commands_have_their_stages():
    table = Bench("bia", bots=1)
    assert table.refusal("ana", cmd.Pause()) == table.refusal("ana", cmd.Adjourn()) == "not-started"
    table.start()
    assert {table.refusal("ana", command) for command in BEFORE_THE_GAME} == {"already-started"}
    assert table.refusal("ana", cmd.Rematch()) == "after-game-only"
    assert table.until("finished").refusal("ana", cmd.Pause()) == "game-over"


def test_the_defaults():
    options = Options()
    assert (options.mode, options.contracts, options.slam, options.clock) == (Mode.CLASSIC, 8, False, 0)


def test_a_game_starts_with_the_options_that_were_set():
    table = Bench("bia", bots=3)
    table.do("ana", configure(mode=Mode.INDIVIDUAL, contracts=5, slam=True))
    game = table.start().game
    assert (game.sheet.length, game.slam, len(set(game.lists))) == (25, True, 5)


def test_the_first_chooser_is_drawn():
    tables = [Bench(bots=3, seed=seed).start() for seed in range(20)]
    assert {table.game.turn for table in tables} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"contracts": 2}, "list-size"),
        ({"contracts": 9}, "list-size"),
        ({"pace": -1}, "pace-range"),
        ({"pace": float("nan")}, "pace-range"),
        ({"clock": 9}, "clock-range"),
        ({"clock": -10}, "clock-range"),
        ({"gap": 301}, "gap-range"),
    ],
)
def test_an_option_out_of_range_is_refused(changes, code):
    assert Bench().refusal("ana", configure(**changes)) == code


def test_in_a_game_the_pace_may_change_but_not_the_rules():
    table = Bench(bots=2).start()
    table.do("ana", configure(pace=3, clock=20, slam=False))
    assert (table.room.options.pace, table.room.options.clock) == (3, 20)
    for changes in ({"slam": True}, {"contracts": 4}, {"mode": Mode.RANDOM}):
        assert table.refusal("ana", configure(**changes)) == "options-fixed"


def test_bots_are_added_by_level_and_removed():
    table = Bench()
    for level in ("expert", "beginner", None):
        table.do("ana", cmd.AddBot(level))
    table.do("ana", cmd.RemoveBot(2))
    assert [seat.level for seat in table.room.seats] == [None, "expert", "casual"]
    table.do("ana", cmd.RemoveBot())
    assert [seat.level for seat in table.room.seats] == [None, "expert"]
    assert table.refusal("ana", cmd.AddBot("grandmaster")) == "unknown-level"
    assert {table.refusal("ana", cmd.RemoveBot(seat)) for seat in (0, 2, -1)} == {"no-bot-there"}


def test_a_game_needs_three_to_seven_seats_and_a_person():
    assert Bench(bots=1).refusal("ana", cmd.Start()) == "too-few-seats"
    table = Bench(bots=6)
    assert len({seat.bot_name for seat in table.room.seats}) == 7
    assert table.refusal("ana", cmd.AddBot()) == "table-full"
    table.do("ana", cmd.Watch())
    assert table.refusal("ana", cmd.Start()) == "nobody-seated"


def test_the_role_is_handed_only_to_someone_with_a_seat():
    table = Bench("bia")
    table.arrive("caio", watch=True)
    assert table.refusal("ana", cmd.HandOver("caio")) == "master-needs-seat"
    table.do("ana", cmd.HandOver("bia"))
    assert table.refusal("ana", cmd.AddBot()) == "master-only"
    assert table.do("bia", cmd.AddBot())


@pytest.mark.parametrize("stage", STAGES)
def test_the_role_passes_to_the_next_person_present_when_the_master_drops(stage):
    table = Bench("bia", "caio").until(stage)
    assert table.host(PassRole("ana")) == []
    table.present = {"caio", "a spectator"}
    table.host(PassRole("ana"))
    assert table.room.master == "caio"
    table.present = {"a spectator"}
    assert table.host(PassRole("caio")) == []


@pytest.mark.parametrize("stage", STAGES)
def test_the_role_passes_on_when_the_master_leaves(stage):
    table = Bench("bia", "caio").until(stage)
    table.present.remove("bia")
    table.do("ana", cmd.Leave())
    assert table.room.master == "caio"


@pytest.mark.parametrize("command", [cmd.Pause(), cmd.Adjourn()], ids=type)
def test_nothing_moves_until_a_stopped_game_goes_on(command):
    table = Bench("bia", bots=1).until("playing", turn=1)
    table.do("ana", command)
    table.present.remove("bia")
    assert listing_of(table.state).status == "paused"
    assert table.refusal("bia", table.legal_move()) == "game-paused"
    assert table.host(table.auto_move(ev.Mover.CLOCK)) == table.host(StandIn("bia", "dropped")) == []
    table.do("ana", cmd.Pause(on=False))
    table.until("between").do("ana", command)
    assert table.host(DealNext(table.state.step)) == []


def test_a_rematch_returns_to_set_up_without_those_who_left():
    table = Bench("bia", "caio", bots=1).until("finished")
    assert [
        outcome.player for outcome in sorted(outcomes_of(table.played_games()[0], 1), key=lambda o: o.seat)
    ] == table.seated[:3]
    table.do("bia", cmd.Leave())
    assert table.seated == ["ana", "bia", "caio", "bot"], "the ranking keeps her name"
    table.do("ana", cmd.Rematch())
    assert (table.stage, table.seated) == ("setup", ["ana", "caio", "bot"])
    assert table.start().game.totals == (0, 0, 0)


def test_a_rematch_against_bots_starts_at_once():
    table = Bench(bots=2).until("finished")
    table.do("ana", cmd.Rematch())
    assert (table.stage, table.game.results) == ("choosing", ())


def test_each_mutes_for_themselves_and_the_master_for_all():
    table = Bench("bia", "caio")
    table.do("bia", cmd.Mute("caio"))
    assert [table.room.hears(who, "caio") for who in ("ana", "bia")] == [True, False]
    table.do("bia", cmd.Mute("caio", on=False))
    assert table.room.hears("bia", "caio")
    table.do("ana", cmd.Mute("caio", everyone=True))
    assert not table.room.hears("bia", "caio")
    assert table.refusal("caio", cmd.Mute("caio", on=False, everyone=True)) == "master-only"
    assert table.refusal("bia", cmd.Mute("nobody")) == "no-such-player"
