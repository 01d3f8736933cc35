"""The custom menu and its keys."""

import pytest

from barbu.protocol import commands as cmd
from barbu.protocol.commands import Edit
from barbu.rules import Mode
from barbu.table.menu import Row, edited
from tests.support.bench import Bench
from tests.support.deals import notation

CLASSIC = "minimum no-hearts no-queens barbu salad bonus-salad trump maximum"


@pytest.fixture
def table():
    return Bench(bots=2, mode=Mode.CUSTOM)


def rows(table, on):
    return notation(row.contract for row in table.room.menu if row.on is on)


def after(contract, *edits):
    menu = (Row(contract, True),)
    for edit in edits:
        menu = edited(menu, 0, Edit(edit))
    return str(menu[0].contract)


def test_it_opens_with_the_classic_eight_and_six_rows_that_are_off(table):
    assert rows(table, on=True) == CLASSIC
    assert rows(table, on=False) == "with-spades with-kings barber:AS misery no-tricks:0:0:0:60 with-tricks:0:0:30:30"
    assert [row.on for row in table.room.menu] == [True] * 8 + [False] * 6


@pytest.mark.parametrize(
    ("before", "edit", "expected"),
    [
        ("no-hearts", "next", "no-spades"),
        ("with-spades/reversed", "next", "with-clubs/reversed"),
        ("no-queens", "previous", "no-kings"),
        ("salad", "previous", "salad:diamonds:queens:KH"),
        ("salad", "next-rank", "salad:hearts:jacks:KH"),
        ("bonus-salad", "next-card", "bonus-salad:hearts:queens:QH"),
        ("trump", "reverse", "trump/reversed"),
        ("barbu/reversed", "reverse", "barbu"),
        ("trump", "sign", "misery"),
        ("no-tricks:0:0:0:60/reversed", "sign", "with-tricks:0:0:0:60/reversed"),
    ],
)
def test_each_key_changes_its_one_thing(before, edit, expected):
    assert after(before, edit) == expected


@pytest.mark.parametrize(
    ("contract", "part", "variants"),
    [
        ("no-hearts", "", 4),
        ("with-kings", "", 5),
        ("barber:AS", "", 20),
        ("no-tricks:0:0:0:60", "", 23),
        ("salad", "", 4),
        ("salad", "-rank", 5),
        ("salad", "-card", 20),
    ],
)
def test_the_arrows_go_round_every_variant_both_ways(contract, part, variants):
    assert len({after(contract, *[f"next{part}"] * presses) for presses in range(variants)}) == variants
    assert after(contract, *[f"next{part}"] * variants) == after(contract, f"next{part}", f"previous{part}") == contract


def test_a_key_with_nothing_to_change_says_so(table):
    assert table.refusal("ana", cmd.EditRow(0, Edit.NEXT)) == "no-variants"
    assert table.refusal("ana", cmd.EditRow(1, Edit.NEXT_RANK)) == "salads-only"
    assert {table.refusal("ana", cmd.EditRow(row, Edit.TOGGLE)) for row in (-1, 14)} == {"no-such-row"}
    assert Bench().refusal("ana", cmd.DrawList()) == "custom-only"


def test_a_game_starts_only_with_three_to_eight_rows_on_and_no_two_alike(table):
    table.do("ana", cmd.EditRow(8, Edit.TOGGLE))
    assert table.refusal("ana", cmd.Start()) == "list-size"
    for row in range(7):
        table.do("ana", cmd.EditRow(row, Edit.TOGGLE))
    assert table.refusal("ana", cmd.Start()) == "list-size"
    table.do("ana", cmd.AddRow("maximum"))
    assert table.refusal("ana", cmd.Start()) == "list-repeats"
    table.do("ana", cmd.EditRow(14, Edit.REVERSE))
    assert list(map(notation, table.start().game.lists)) == ["maximum with-spades maximum/reversed"] * 3


def test_draws_can_be_undone_one_by_one(table):
    table.do("ana", cmd.EditRow(0, Edit.TOGGLE))
    menus = []
    for _ in range(2):
        menus.append(table.room.menu)
        table.do("ana", cmd.DrawList())
        assert (len(rows(table, on=True).split()), table.room.menu in menus) == (7, False)
    while menus:
        table.do("ana", cmd.UndoDraw())
        assert table.room.menu == menus.pop()
    assert table.refusal("ana", cmd.UndoDraw()) == "nothing-to-undo"


def test_loading_a_list_switches_to_custom_mode():
    table = Bench(bots=3)
    assert table.refusal("ana", cmd.LoadList("minimum,trump")) == "list-size"
    table.do("ana", cmd.LoadList("misery,no-clubs,no-spades,no-hearts"))
    assert table.room.options.mode is Mode.CUSTOM
    assert (notation(table.start().game.lists[3]), table.game.sheet.length) == (
        "misery no-clubs no-spades no-hearts",
        16,
    )


def test_the_menu_has_a_limit(table):
    for _ in range(40 - 14):
        table.do("ana", cmd.AddRow("misery"))
    assert table.refusal("ana", cmd.AddRow("misery")) == "menu-full"
