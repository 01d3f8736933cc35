"""Sitting, watching, leaving, standing in, votes and requests for a seat."""

import pytest
from msgspec.structs import replace

from barbu.protocol import commands as cmd
from barbu.protocol.options import OptionChanges
from barbu.rules import BarbuError
from barbu.table import events as ev
from barbu.table.decide import StandIn
from barbu.table.history import outcomes_of
from tests.support.bench import Bench


def standing_in(table):
    return [seat.player for seat in table.room.seats if seat.stand_in]


def test_arrivals_sit_while_there_is_room_and_no_game_and_otherwise_watch():
    table = Bench("bia", bots=4)
    table.arrive("caio", watch=True)
    for player in ("bia", "dora", "eva"):
        table.arrive(player)
    assert table.room.people == ["ana", "bia", "dora"]
    assert table.refusal("eva", cmd.Sit()) == "table-full"
    table.do("ana", cmd.RemoveBot())
    assert table.start().arrive("eva") == []
    assert table.refusal("eva", cmd.Sit()) == "already-started"
    assert table.state.view("eva").game.hand == ()


@pytest.mark.parametrize("player", ["ana", "bia"])
def test_who_chose_to_watch_still_watches_after_reconnecting(player):
    table = Bench("bia")
    table.do(player, cmd.Watch())
    assert table.arrive(player) == []
    table.do(player, cmd.Sit())
    assert table.seated[-1] == player
    assert table.refusal(player, cmd.Sit()) == "already-seated"


def test_a_seeded_table_admits_nobody_else_and_repeats():
    table = Bench(bots=2, seed=7)
    with pytest.raises(BarbuError, match="table-solo"):
        table.arrive("bia", watch=True)
    assert table.refusal("ana", cmd.Configure(OptionChanges(public=True))) == "table-solo"
    twin = Bench(bots=2, seed=7)
    twin.rng.random()
    assert table.start().game == twin.start().game != Bench(bots=2, seed=8).start().game


@pytest.mark.parametrize(("player", "command"), [("bia", cmd.Leave()), ("ana", cmd.RemovePlayer("bia"))])
def test_who_goes_for_good_frees_the_seat_or_in_a_game_becomes_a_bot(player, command):
    table = Bench("bia", "caio")
    table.do(player, command)
    assert table.seated == ["ana", "caio"]
    table = Bench("bia", "caio").until("playing", turn=1)
    game = table.game
    table.do(player, command)
    assert (table.seated, table.game) == (["ana", "bot", "caio"], game)
    assert table.arrive("bia") == []
    assert table.refusal("bia", table.legal_move()) == "not-seated"


@pytest.mark.parametrize("watch", [False, True])
def test_a_ban_outlasts_a_rematch(watch):
    table = Bench("caio", bots=1)
    table.arrive("bia", watch)
    table.start().do("ana", cmd.RemovePlayer("bia", ban=True))
    table.until("finished").do("ana", cmd.Rematch())
    with pytest.raises(BarbuError, match="banned-from-table"):
        table.arrive("bia", watch=True)


def test_only_somebody_else_who_is_there_can_be_removed():
    assert Bench().refusal("ana", cmd.RemovePlayer("ana")) == "not-yourself"
    assert Bench().refusal("ana", cmd.RemovePlayer("bia")) == "no-such-player"


@pytest.mark.parametrize("stage", ["setup", "playing", "finished"])
def test_the_table_closes_when_its_last_person_leaves_for_good(stage):
    table = Bench(bots=2).until(stage)
    table.do("ana", cmd.Leave())
    with pytest.raises(BarbuError, match="table-closed"):
        table.arrive("ana")


def test_the_table_stays_for_a_player_who_is_only_away():
    table = Bench("bia", bots=1).start()
    table.present.remove("bia")
    table.do("ana", cmd.Leave())
    assert (table.room.closed, table.room.master) == (False, "bia")


@pytest.mark.parametrize("way_back", ["arriving", "asking", "moving"])
def test_a_stand_in_keeps_the_seat_warm(way_back):
    table = Bench("bia", bots=1).until("playing", turn=1)
    assert table.host(StandIn("bia", "dropped")) == [], "she came back in time"
    table.present.remove("bia")
    table.host(StandIn("bia", "dropped"))
    assert (table.seated, standing_in(table)) == (["ana", "bia", "bot"], ["bia"])
    assert table.advance()[0].by == "stand-in"
    late = table.until("playing", turn=1).auto_move(ev.Mover.STAND_IN)
    if way_back == "arriving":
        table.arrive("bia")
    else:
        table.do("bia", cmd.Back() if way_back == "asking" else table.legal_move())
    assert standing_in(table) == []
    assert table.host(late) == []


def test_most_of_the_others_vote_a_stand_in_for_an_idle_player():
    table = Bench("bia", "caio", "dora").until("playing", turn=1)
    table.waited = 29
    assert table.refusal("ana", cmd.VoteStandIn(1)) == "not-idle-yet"
    table.waited = 30
    table.do("ana", cmd.VoteStandIn(1))
    table.do("ana", cmd.VoteStandIn(1))
    assert standing_in(table) == []
    table.do("caio", cmd.VoteStandIn(1))
    assert standing_in(table) == ["bia"]


def test_half_is_not_enough_and_the_absent_do_not_count():
    table = Bench("bia", "caio").until("playing", turn=1)
    table.waited = 30
    table.do("ana", cmd.VoteStandIn(1))
    assert standing_in(table) == []
    table.present.remove("caio")
    table.do("ana", cmd.VoteStandIn(1))
    assert standing_in(table) == ["bia"]


def test_a_move_wipes_out_the_votes():
    table = Bench("bia", "caio").until("playing", turn=1)
    table.waited = 30
    table.do("ana", cmd.VoteStandIn(1))
    table.advance()
    table.until("playing", turn=1).do("caio", cmd.VoteStandIn(1))
    assert standing_in(table) == []


def test_only_players_vote_and_only_on_who_is_awaited():
    table = Bench("bia", "caio", bots=1).until("playing", turn=1)
    table.waited = 30
    table.arrive("eva")
    assert table.refusal("eva", cmd.VoteStandIn(1)) == "not-seated"
    assert table.refusal("bia", cmd.VoteStandIn(1)) == "not-awaited"
    assert table.refusal("ana", cmd.VoteStandIn(2)) == table.refusal("ana", cmd.VoteStandIn(3)) == "not-awaited"
    assert table.refusal("ana", cmd.VoteStandIn(-3)) == "no-such-seat"


def test_an_idle_master_gets_a_stand_in_and_loses_the_role():
    table = Bench("bia", bots=1).until("playing", turn=0)
    table.waited = 30
    table.do("bia", cmd.VoteStandIn(0))
    assert (standing_in(table), table.room.master) == (["ana"], "bia")


@pytest.mark.parametrize("stage", ["setup", "playing", "finished"])
def test_outside_play_the_master_is_given_two_minutes(stage):
    table = Bench("bia", bots=1).until(stage)
    if stage == "playing":
        table.do("ana", cmd.Pause())
    table.waited = 119
    assert table.refusal("bia", cmd.VoteStandIn()) == "not-idle-yet"
    table.waited = 120
    table.do("bia", cmd.VoteStandIn())
    assert table.room.master == "bia"


def test_a_latecomer_takes_a_bots_seat_if_the_master_agrees():
    table = Bench(bots=2).until("playing")
    table.arrive("bia")
    assert table.refusal("bia", cmd.AskSeat(3)) == "no-such-seat"
    table.do("bia", cmd.AskSeat(2))
    table.do("ana", cmd.AnswerSeat("bia", accept=False))
    assert table.refusal("ana", cmd.AnswerSeat("bia", accept=True)) == "no-seat-request"
    table.do("bia", cmd.AskSeat(2))
    assert table.state.view("bia").game.hand == ()
    table.do("ana", cmd.AnswerSeat("bia", accept=True))
    assert table.seated == ["ana", "bot", "bia"]
    assert table.state.view("bia").game.hand == table.game.round.hands[2]


@pytest.mark.parametrize(("rounds_missed", "counts"), [(4, True), (5, False)])
def test_a_seat_taken_over_late_is_no_win_even_if_it_leads(rounds_missed, counts):
    table = Bench(bots=2).start()
    while len(table.game.results) < rounds_missed:
        table.advance()
    table.arrive("bia")
    table.do("bia", cmd.AskSeat(2))
    table.do("ana", cmd.AnswerSeat("bia", accept=True))
    (game,) = table.until("finished").played_games()
    outcomes = {outcome.player: outcome for outcome in outcomes_of(game, 1)}
    assert (outcomes["ana"].missed, outcomes["bia"].missed) == (0, rounds_missed)
    assert replace(outcomes["bia"], place=1).is_win is counts


def test_a_seat_goes_to_one_of_two_who_ask():
    table = Bench(bots=2).start()
    for player in ("bia", "caio"):
        table.arrive(player)
        table.do(player, cmd.AskSeat(1))
    table.do("ana", cmd.AnswerSeat("caio", accept=True))
    assert table.refusal("ana", cmd.AnswerSeat("bia", accept=True)) == "no-seat-request"


def test_who_has_seen_a_hand_gets_no_other_until_the_round_is_over():
    table = Bench(bots=1)
    table.arrive("bia")
    table.until("playing").do("bia", cmd.Leave())
    table.arrive("bia")
    assert table.refusal("bia", cmd.AskSeat(1)) == "seen-another-hand"
    assert table.do("bia", cmd.AskSeat()) == [ev.SeatAsked("bia", 2)]
    table.until("between").do("bia", cmd.AskSeat(1))
    table.until("choosing").do("ana", cmd.AnswerSeat("bia", accept=True))
    assert table.seated == ["ana", "bia", "bot"]


def test_namesakes_are_told_apart():
    names = Bench("bia", "caio", bots=1).names({"ana": "Vega", "bia": "vega", "caio": "Caio"})
    assert names == ("Vega", "vega (2)", "Caio", "Vega (3)")


def test_the_log_remembers_each_game_and_all_who_played_in_it():
    table = Bench("bia", "caio").until("between")
    table.do("bia", cmd.Leave())
    totals = table.until("finished").game.totals
    table.do("ana", cmd.Rematch())
    first, second = table.until("playing").played_games()
    assert (first.seats_by_player, second.seats_by_player) == ({"ana": 0, "bia": 1, "caio": 2}, {"ana": 0, "caio": 2})
    assert (len(first.rounds), first.sheet.totals) == (9, totals)
    assert second.rounds == (), "a hand that is still in play is in no record"
