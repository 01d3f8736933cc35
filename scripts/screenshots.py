"""Photographs every screen of the page, to be looked at: ``python -m scripts.screenshots FOLDER``.

``table.png`` is the README's picture.
"""

import sys
import tempfile
from pathlib import Path

from tests.support.browser import DESKTOP, PHONE, Tab, chromium
from tests.support.screens import around_the_table, through_a_game, with_the_coach
from tests.support.server import Server

DEVICES = {"desktop": DESKTOP, "phone": PHONE}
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


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as data, Server(data, "--pace", 0) as server, chromium() as browser:
        photograph_the_table(Tab(browser, server.url), folder / "table.png")
        for device, options in DEVICES.items():
            tab, guest = (Tab(browser, server.url, **options) for _ in range(2))
            walks = {"any": around_the_table(tab, guest), "coach": with_the_coach(tab)}
            walks |= {seats: through_a_game(tab, seats) for seats in (3, 4, 7)}
            for seats, walk in walks.items():
                for name, shown in walk:
                    for theme in ("light", "dark"):
                        shown.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
                        shown.page.screenshot(path=folder / f"{device}-{seats}-{name}-{theme}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
