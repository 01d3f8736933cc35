"""Photographs every screen of the page, to be looked at: ``python -m scripts.screenshots FOLDER [SIZE...]``.

A size is written as ``360x740``. The screens are in French, whose words are the longest, and in both themes.
``table.png`` is the README's picture.
"""

import sys
import tempfile
from itertools import chain
from pathlib import Path

from tests.support.browser import Tab, chromium, device
from tests.support.screens import (
    among_people,
    around_the_table,
    in_company,
    in_other_games,
    keeping_score,
    through_a_game,
    with_the_coach,
)
from tests.support.server import Server

SIZES = ["320x568", "360x740", "1440x900"]
WORTH_A_PICTURE = """round.number >= 2 && turn.seat === 0 && turn.trick?.length === 3 && tally.tricks_played > 0
    && turn.legal.length > 1 && turn.legal.length < hand.length - 3 && hand.length > 9
    && hand.filter(({ points }) => points > 0).length > 1 && hand.some(({ card }) => card[0] === "K")"""


def photograph_the_table(tab: Tab, path: Path) -> None:
    tab.go().request("rename", name="Mariana")
    tab.open_table()
    while tab.hurry_until(f"({WORTH_A_PICTURE}) || round.number > 4")["round"]["number"] > 4:
        tab.go().open_table()
    tab.page.locator(".game:not(.busy)").wait_for()
    tab.page.evaluate("document.activeElement.blur()")
    tab.page.screenshot(path=path)


def main(folder: Path, sizes: list[str]) -> None:
    with tempfile.TemporaryDirectory() as data, Server(data, "--pace", 0) as server, chromium() as browser:
        for size in sizes:
            tab, guest = (Tab(browser, server.url, locale="fr", **device(size)) for _ in range(2))
            walks = {"any": around_the_table(tab, guest), "coach": with_the_coach(tab)}
            for seats in (3, 7):
                walks[str(seats)] = chain(
                    through_a_game(tab, seats),
                    in_company(tab, guest, seats),
                    in_other_games(tab, seats),
                    keeping_score(tab, seats),
                )
            walks["people"] = among_people(tab, guest, f" {size}")
            for group, walk in walks.items():
                for name, shown in walk:
                    for theme in ("light", "dark"):
                        shown.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
                        shown.page.screenshot(path=folder / f"{size}-{group}-{name}-{theme}.png")
        photograph_the_table(Tab(browser, server.url), folder / "table.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or SIZES)
