"""Two devices' changes to one sheet."""

from itertools import product

import pytest
from msgspec import structs

from barbu.scorepad.merging import base_of, merged
from tests.support.sheets import barbus


def sheet(takers):
    return barbus(*map(int, takers))


def merge(base, mine, theirs, *, mine_wins=False):
    found = merged(base_of(1, sheet(base), sheet(mine)), sheet(mine), sheet(theirs), mine_wins=mine_wins)
    return "".join(str(each.taken["KH"].index(1)) for each in found.sheet.rounds), found.rounds_clashing


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "result", "clashing"),
    [
        ("0", "01", "0", "01", []),
        ("0", "01", "01", "01", []),
        ("0", "01", "012", "012", []),
        ("01", "21", "013", "213", []),
        ("01", "0", "21", "2", []),
        ("0", "01", "02", "02", [1]),
        ("01", "0", "012", "012", [1, 2]),
        ("01", "0", "02", "02", [1]),
    ],
)
def test_changes_to_different_rounds_add_up_and_others_clash(base, mine, theirs, result, clashing):
    assert merge(base, mine, theirs) == (result, clashing)


def test_no_change_is_ever_dropped_without_a_clash():
    sheets = ["".join(each) for length in range(4) for each in product("01", repeat=length)]
    for base, mine, theirs in product(sheets, repeat=3):
        result, clashing = merge(base, mine, theirs, mine_wins=True)
        for index in range(3):
            was, own, other, now = (each[index : index + 1] for each in (base, mine, theirs, result))
            assert now == (own if own != was or index in clashing else other)
            assert index in clashing or other in (was, now)


def test_names_are_merged_like_a_round():
    base, renamed = sheet(""), [structs.replace(sheet(""), names=(name, "B", "C", "D")) for name in "XY"]
    assert merged(base_of(1, base, sheet("0")), sheet("0"), renamed[0], mine_wins=True).sheet.names[0] == "X"
    assert merged(base_of(1, base, renamed[1]), renamed[1], renamed[0], mine_wins=False).names_clash
