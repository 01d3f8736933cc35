"""The master's role is only lent, and a seat can follow its player to another device."""

import pytest

from barbu.protocol import commands as cmd
from barbu.table import events as ev
from barbu.table.decide import PassRole, StandIn
from barbu.table.listing import listing_of
from barbu.table.seating import succeed
from tests.support.bench import Bench


def drop(table, player):
    table.present.discard(player)
    table.host(StandIn(player, "dropped"))
    table.host(PassRole(player))


def voted_out(table):
    table.until("playing", turn=0).waited = 31
    table.do("bia", cmd.VoteStandIn(0))


def out_of_time(table):
    table.until("playing", turn=0).host(StandIn("ana", "clock"))
    table.host(PassRole("ana"))


def asleep_in_set_up(table):
    drop(table, "ana")


def slow_in_set_up(table):
    table.waited = 121
    table.do("bia", cmd.VoteStandIn())


def late_for_an_adjourned_game(table):
    table.start().do("ana", cmd.Adjourn())
    drop(table, "ana")


@pytest.fixture(params=[voted_out, out_of_time, asleep_in_set_up, slow_in_set_up, late_for_an_adjourned_game])
def lent(request):
    table = Bench("bia", bots=1)
    request.param(table)
    assert (table.room.master, table.room.owner) == ("bia", "ana")
    return table


@pytest.mark.parametrize(
    "way_back",
    [lambda table: table.arrive("ana"), lambda t: t.do("ana", cmd.Back()), lambda t: t.do("ana", cmd.HandOver("ana"))],
)
def test_the_role_returns_with_its_owner(lent, way_back):
    way_back(lent)
    assert (lent.room.master, lent.room.lender, lent.room.active) == ("ana", None, ["ana", "bia"])
    assert lent.refusal("bia", cmd.RemovePlayer("ana")) == "master-only"


@pytest.mark.parametrize(
    "sanction", [cmd.RemovePlayer("ana"), cmd.RemovePlayer("ana", ban=True), cmd.Mute("ana", everyone=True)]
)
def test_a_borrower_cannot_touch_the_owner(lent, sanction):
    assert lent.refusal("bia", sanction) == "role-only-lent"


def test_a_borrower_passes_on_only_the_loan():
    table = Bench("bia", "caio", "dora").start()
    drop(table, "ana")
    table.do("bia", cmd.HandOver("caio"))
    table.do("caio", cmd.Leave())
    assert (table.room.master, table.room.owner) == ("dora", "ana")
    table.arrive("ana")
    assert table.room.master == "ana"


def test_the_owner_can_give_the_role_for_good_or_by_leaving():
    table = Bench("bia", "caio")
    table.do("ana", cmd.HandOver("bia"))
    table.arrive("ana")
    assert table.room.owner == table.room.master == "bia"
    drop(table, "bia")
    table.do("bia", cmd.Leave())
    assert table.room.owner == table.room.master == "caio"


def test_an_owner_who_only_watches_keeps_the_table():
    table = Bench("bia")
    table.do("ana", cmd.Watch())
    drop(table, "ana")
    assert listing_of(table.state).members == ("ana", "bia")
    table.do("bia", cmd.Leave())
    assert (table.room.closed, table.room.master) == (False, "ana")


@pytest.fixture
def table():
    table = Bench("bia", "caio").until("playing")
    table.arrive("new")
    return table


def test_the_master_gives_an_absent_players_seat_to_their_new_device(table):
    hand = table.state.view("bia").game.hand
    table.do("new", cmd.AskSeat(1))
    assert table.refusal("ana", cmd.AnswerSeat("new", True)) == "seat-in-use"
    table.present.discard("bia")
    assert table.refusal("caio", cmd.AnswerSeat("new", True)) == "master-only"
    table.do("ana", cmd.AnswerSeat("new", True))
    table.arrive("bia")
    assert (table.state.view("new").game.hand, table.state.view("bia").game.hand) == (hand, ())
    assert table.refusal("bia", cmd.AskSeat(2)) == "seen-another-hand"


def test_the_old_device_can_give_its_own_seat_and_the_role_goes_with_it(table):
    table.do("new", cmd.AskSeat(0))
    table.do("ana", cmd.AnswerSeat("new", True))
    table.arrive("ana")
    assert (table.seated[0], table.room.master, table.room.owner) == ("new", "new", "new")


def test_the_table_gives_the_owners_seat_but_not_while_she_reloads(table):
    table.do("new", cmd.AskSeat(0))
    table.present.discard("ana")
    assert table.refusal("caio", cmd.AnswerSeat("new", True)) == "master-only"
    table.host(StandIn("ana", "dropped"))
    table.do("caio", cmd.AnswerSeat("new", True))
    assert (table.seated[0], table.room.master) == ("new", "new")
    drop(table, "new")
    assert table.refusal("bia", cmd.RemovePlayer("new", ban=True)) == "role-only-lent"
    table.arrive("new")
    assert table.room.master == "new"


def test_an_accomplice_who_is_given_the_owners_seat_loses_it_when_she_returns(table):
    drop(table, "ana")
    table.do("new", cmd.AskSeat(0))
    table.do("bia", cmd.AnswerSeat("new", True))
    table.arrive("ana")
    assert (table.seated, table.room.master, table.room.lender) == (["ana", "bia", "caio"], "ana", None)


def test_a_borrower_cannot_give_away_the_seat_of_an_owner_who_is_here():
    table = Bench("bia", bots=1)
    voted_out(table)
    table.arrive("new")
    table.do("new", cmd.AskSeat(0))
    assert table.refusal("bia", cmd.AnswerSeat("new", True)) == "seat-in-use"


@pytest.mark.parametrize(
    ("former", "player", "seated", "master"),
    [("ana", "new", ["new", "bia", "caio"], "new"), ("ana", "caio", ["bot", "bia", "caio"], "caio"),
     ("bia", "ana", ["ana", "bot", "caio"], "ana"), ("new", "bia", ["ana", "bia", "caio"], "ana")],
)  # fmt: skip
def test_two_identities_become_one_with_one_seat(table, former, player, seated, master):
    table.commit(succeed(table.state, former, player, table.context))
    assert (table.seated, table.room.master, table.room.lender) == (seated, master, None)


def test_somebody_removed_in_their_absence_is_not_seated_on_reconnecting():
    table = Bench("bia")
    table.present.discard("bia")
    table.do("ana", cmd.RemovePlayer("bia"))
    assert table.arrive("bia") == [ev.RemovalTold("bia")]
    assert table.seated == ["ana"]
