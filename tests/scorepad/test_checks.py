"""What cannot have happened is refused, with the cause."""

import pytest
from msgspec import structs

from barbu.narration.errors import explain
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol.sheets import CountedRound, SheetRules
from barbu.rules import InputError
from barbu.scorepad.checks import checked_sheet
from tests.support.sheets import barbu_to, barbus, sheet_of

FESTA = 'players = [4]\nschedule = "fixed"\n[[contracts]]\nid = "festa"\nkind = "auction"\ntrick = 25'
TRICKS = {"tricks": (4, 3, 3, 3)}
SALAD = {"tricks": (13, 0, 0, 0), "H": (13, 0, 0, 0), "Q": (4, 0, 0, 0), "KH": (1, 0, 0, 0)}
MISFIT = "That does not fit the sheet’s rules or players."


def refusal(kept, lang="en"):
    with pytest.raises(InputError) as caught:
        checked_sheet(kept)
    return explain(Voice.of(lang), caught.value)


@pytest.mark.parametrize(
    ("rules", "counted", "cause"),
    [
        (
            "family",
            CountedRound("no-hearts", {"H": (3, 3, 3, 3)}),
            "Hearts: the counts come to 12, not 13. 1 is missing.",
        ),
        (
            "family",
            CountedRound("no-queens", {"Q": (2, 1, 1, 1)}),
            "Queens: the counts come to 5, not 4. That is 1 too many.",
        ),
        (
            "family",
            CountedRound("barbu", {"KH": (1, 1, 0, 0)}),
            "Only one player can take the king of hearts, and only once.",
        ),
        ("family", CountedRound("barbu", {"KH": (0, 0, 0, 0)}), "Say who took the king of hearts."),
        (
            "quick",
            CountedRound("salad", SALAD | {"KH": (0, 1, 0, 0)}),
            "Tricks: Bia has 0, which is too few for having taken the king of hearts.",
        ),
        (
            "quick",
            CountedRound("salad", SALAD | {"tricks": (12, 1, 0, 0), "KH": (0, 1, 0, 0)}),
            "Hearts: Bia has 0, which is too few for having taken the king of hearts.",
        ),
        ("family", CountedRound("domino", order=(2, 0)), "Say who went out in place 3."),
        ("family", CountedRound("domino", order=(2, 2, 1)), MISFIT),
        ("family", CountedRound("domino", order=(2, 6, 1)), MISFIT),
        ("family", CountedRound("minimum", {"tricks": (13, 0, 0)}), MISFIT),
        ("family", CountedRound("minimum", {"H": (13, 0, 0, 0)}), MISFIT),
        ("family", CountedRound("minimum", TRICKS, nulos=True), MISFIT),
        ("family", CountedRound("minimum", shared=True), MISFIT),
        ("family", CountedRound("minimum", TRICKS, doubles=((1, 0),)), "You may not double that player in this round."),
        ("club", CountedRound("trump", TRICKS, doubles=((1, 2),)), "You may not double that player in this round."),
        ("club", CountedRound("minimum", TRICKS, doubles=((0, 1),)), "You may not double that player in this round."),
        ("club", CountedRound("minimum", TRICKS, doubles=((5, 0),)), MISFIT),
        ("club", CountedRound("minimum", TRICKS), MISFIT),
        (FESTA, CountedRound("festa", TRICKS, buyer=0, bid=2), MISFIT),
        (FESTA, CountedRound("festa", TRICKS, buyer=1, bid=4, nulos=True), "Say what the buyer bid."),
    ],
)
def test_a_round_that_cannot_be_is_refused_with_its_cause(rules, counted, cause):
    assert refusal(sheet_of(rules, counted)) == f"Round 1. {cause}"
    assert len({refusal(sheet_of(rules, counted), lang) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    "changes",
    [
        {"rounds": (barbu_to(0),) * 4},
        {"rounds": (CountedRound("minimum", TRICKS),)},
        {"first": 4},
        {"names": ("Ana", "Bia", "Caio", "\u200b")},
        {"rules": SheetRules("family")},
        {"rules": SheetRules("unknown")},
        {"rules": SheetRules("", 'base = "family"')},
        {"rules": SheetRules("", "contracts = 3")},
        {"rules": SheetRules("", '[[contracts]]\nid = "x"\ntrick = 10001')},
    ],
)
def test_a_sheet_that_cannot_be_is_refused(changes):
    assert refusal(structs.replace(barbus(), **changes))
