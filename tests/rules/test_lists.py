"""The four modes, and how a list is drawn."""

from collections import Counter
from random import Random

import pytest

from barbu import CLASSIC
from barbu.rules import InputError, Mode
from barbu.rules.lists import draw_list, lists_for, parse_list
from tests.support.deals import contracts, notation

EIGHT = "minimum no-hearts no-queens barbu salad bonus-salad trump maximum"


@pytest.fixture(scope="module")
def drawn():
    rng = Random(1)
    return [draw_list(7, rng) for _ in range(2000)]


@pytest.mark.parametrize("size", range(3, 9))
def test_classic_is_the_first_of_the_eight(size):
    assert notation(CLASSIC) == EIGHT
    lists = lists_for(Mode.CLASSIC, 5, size, Random(1))
    assert [notation(listed).split() for listed in lists] == [EIGHT.split()[:size]] * 5


def test_random_gives_everybody_the_one_list_drawn():
    first, second = (lists_for(Mode.RANDOM, 4, 5, Random(seed)) for seed in (1, 2))
    assert (len(first), len(set(first)), len(first[0])) == (4, 1, 5)
    assert first != second


def test_individual_lists_never_hold_the_same_set():
    class Repeating(Random):
        """Draws the same list several times over before each new one."""

        draws = 0

        def sample(self, population, k):
            self.draws += 1
            self.seed(self.draws // 3)
            return super().sample(population, k)

    lists = lists_for(Mode.INDIVIDUAL, 7, 3, Repeating(0))
    assert len({frozenset(listed) for listed in lists}) == 7


def test_custom_gives_everybody_the_masters_list_whatever_its_size():
    mine = tuple(contracts("misery barber:AS with-tens/reversed"))
    assert lists_for(Mode.CUSTOM, 3, 8, Random(1), mine) == (mine,) * 3


@pytest.mark.parametrize("mode", list(Mode))
@pytest.mark.parametrize("size", [2, 9])
def test_a_list_has_three_to_eight_contracts(mode, size):
    with pytest.raises(InputError, match="list-size"):
        lists_for(mode, 4, size, Random(1), (*CLASSIC, *contracts("misery"))[:size])


def test_a_draw_takes_different_pairs_of_family_and_sign_all_equally_often(drawn):
    pairs = [{(contract.family, contract.bonus) for contract in listed} for listed in drawn]
    assert set(map(len, pairs)) == {7}
    counts = Counter(pair for listed in pairs for pair in listed)
    assert len(counts) == 14
    # Each is in half of the 2,000 lists, give or take four standard deviations.
    assert all(910 < count < 1090 for count in counts.values())


def test_one_drawn_contract_in_four_is_reversed(drawn):
    assert 3300 < sum(contract.reversed for listed in drawn for contract in listed) < 3700


def test_every_variant_can_be_drawn(drawn):
    seen = {(c.family, c.suit, c.rank, c.card, c.tricks) for listed in drawn for c in listed if c.family != "salad"}
    assert len(seen) == 1 + 4 + 5 + 20 + 1 + 23


@pytest.mark.parametrize(("part", "variants"), [("suit", 4), ("rank", 5), ("card", 20)])
def test_a_salad_takes_each_part_from_the_first_such_contract_or_draws_it(drawn, part, variants):
    free = set()
    for listed in drawn:
        sources = [getattr(contract, part) for contract in listed if contract.family == part]
        for salad in (contract for contract in listed if contract.family == "salad"):
            if sources:
                assert getattr(salad, part) == sources[0]
            else:
                free.add(getattr(salad, part))
    assert len(free) == variants


def test_a_list_is_read_from_commas():
    assert notation(parse_list(" Minimum , BARBU:as,trump/reversed, ")) == "minimum barbu:AS trump/reversed"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "list-size"),
        ("minimum,trump", "list-size"),
        ("minimum," * 100_000, "list-size"),
        ("barbu,minimum,barbu:KH", "list-repeats"),
        ("minimum,trump,domino", "unknown-contract"),
    ],
    ids=["empty", "short", "huge", "repeat", "unknown"],
)
def test_a_bad_list_is_refused_with_its_reason(text, code):
    with pytest.raises(InputError, match=code):
        parse_list(text)
