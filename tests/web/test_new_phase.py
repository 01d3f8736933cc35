"""The page plays a phase that it has never heard of, from the server's prompt alone."""

import pytest
from playwright.sync_api import expect

from tests.support import vows
from tests.support.browser import device


@pytest.mark.parametrize(("bots", "size"), [(2, "1440x900"), (6, "320x568")])
def test_it_is_asked_answered_and_spoken_and_outlasts_a_killed_server(visit, tmp_path, bots, size):
    with vows.VowingServer(tmp_path, "--pace", 0, "--bots", "beginner") as server:
        tab = visit(url=server.url, **device(size))
        tab.tolerated += ["WebSocket", "ERR_CONNECTION", "readyz"]
        tab.open_table(bots=bots)
        if tab.my_turn()["turn"]["phase"] == "choosing":
            tab.move()
        tab.until("turn.phase === 'vowing' && turn.prompt")
        tab.hears("Your turn to say yes or no.")

        server.restart()
        tab.page.reload()
        answers = tab.role("listbox", "Answers")
        expect(answers.get_by_role("option")).to_have_text(["Yes", "No"])
        expect(tab.role("heading", vows.QUESTION)).to_be_in_viewport()
        tab.wait(lambda: tab.focused == "Yes")
        tab.press("ArrowDown", "Enter")
        tab.hears("says no.")
        tab.until("turn.phase === 'playing' && turn.legal")
        expect(answers).to_be_hidden()
        tab.move()
        tab.page.close()
