"""Moves, who made them, and the gap between rounds."""

from barbu.protocol import commands as cmd
from barbu.protocol.options import OptionChanges
from barbu.table import events as ev
from barbu.table.decide import DealNext
from barbu.table.seating import awaited
from tests.support.bench import Bench


def test_a_move_out_of_turn_or_sent_twice_is_refused():
    table = Bench("bia", bots=1)
    assert table.refusal("ana", cmd.Play(table.state.step, "AS")) == "not-started"
    move = table.until("playing", turn=0).legal_move()
    assert table.refusal("bia", move) == "not-your-turn"
    table.do("ana", move)
    assert table.refusal("ana", move) == "stale-move"


def test_a_late_move_is_refused_even_where_the_card_would_be_legal():
    table = Bench(bots=2).until("playing", turn=0)
    step = table.state.step
    table.advance()
    assert table.refusal("ana", cmd.Play(step, table.until("playing", turn=0).legal_move().card)) == "stale-move"


def test_a_move_against_the_rules_is_refused_with_their_reason():
    table = Bench(bots=2).until("choosing", turn=0)
    step = table.state.step
    assert table.refusal("ana", cmd.Choose(step, "trump", "H")) == "contract-not-listed"
    assert table.refusal("ana", cmd.Choose(step, "domino")) == "unknown-contract"
    assert table.refusal("ana", cmd.Choose(step, "minimum", "X")) == "unknown-suit"
    table.do("ana", cmd.Choose(step, " MINIMUM"))
    assert table.refusal("ana", cmd.Play(table.state.step, str(table.game.dealt[1][0]))) == "not-in-hand"


def test_the_log_says_who_really_moved():
    table = Bench(bots=2).until("playing", turn=0)
    assert [table.advance()[0].by, table.until("playing", turn=1).advance()[0].by] == ["person", "bot"]
    table.until("playing", turn=0).do("ana", cmd.Hint(table.state.step))
    assert [table.advance()[0].by, table.until("playing", turn=0).advance()[0].by] == ["hinted", "person"]
    assert table.until("playing", turn=0).host(table.auto_move(ev.Mover.CLOCK))[0].by == "clock"


def test_no_bot_moves_for_a_person_nor_the_clock_for_a_bot():
    table = Bench(bots=2).until("playing", turn=0)
    assert table.host(table.auto_move(ev.Mover.BOT)) == table.host(table.auto_move(ev.Mover.STAND_IN)) == []
    assert table.host(DealNext(table.state.step)) == []
    assert table.until("playing", turn=1).host(table.auto_move(ev.Mover.CLOCK)) == []


def test_hints_among_people_need_the_masters_leave():
    table = Bench("bia", bots=1).until("playing", turn=1)
    assert table.refusal("bia", cmd.Hint(table.state.step)) == "hints-off"
    table.do("ana", cmd.Configure(OptionChanges(hints=True)))
    assert table.refusal("ana", cmd.Hint(table.state.step)) == "not-your-turn"
    assert table.do("bia", cmd.Hint(table.state.step)) == [ev.HintGiven(1)]


def test_between_rounds_the_table_waits_for_each_person():
    table = Bench("bia", bots=1).until("between")
    early = cmd.Ready(table.state.step)
    table.do("bia", early)
    assert awaited(table.state) == ["ana"]
    table.do("ana", early)
    assert awaited(table.state) == []
    table.until("choosing").until("between")
    assert table.do("ana", early) == []
    assert awaited(table.state) == ["ana", "bia"]


def test_a_held_gap_deals_only_once_all_are_ready():
    table = Bench("bia", bots=1, gap=5).start()
    assert table.refusal("bia", cmd.HoldGap()) == "not-between-rounds"
    table.until("between").do("bia", cmd.HoldGap())
    assert table.advance() == []
    for player in ("ana", "bia"):
        table.do(player, cmd.Ready(table.state.step))
    assert table.advance()
    assert not table.room.gap_held
