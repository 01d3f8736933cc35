"""The daily deal, and its change of date around the world."""

import re
import time
from datetime import datetime

import pytest

from barbu.store.clock import DAY
from tests.support.community import befriend, section, sign_up, titles
from tests.support.contests import play_match, scores

KIRITIMATI, LISBON, HONOLULU = 14 * 60, 0, -10 * 60


@pytest.fixture
def set_time(wall):
    def setting(text):
        wall.ahead = datetime.fromisoformat(f"{text}Z").timestamp() - time.time()

    return setting


async def living_at(house, name, offset):
    player = await sign_up(await house.player(name))
    player.utc_offset = offset
    return await player.connect()


async def todays(player):
    return section(await player.do("get-daily"), "daily")["buttons"][0]["request"]["match"]


async def test_each_players_day_changes_at_their_own_midnight_and_a_deal_in_progress_still_counts(house, set_time):
    set_time("2031-03-01T09:50")
    kiri, lia, hoku = [
        await living_at(house, *each) for each in [("Kiri", KIRITIMATI), ("Lia", LISBON), ("Hoku", HONOLULU)]
    ]
    assert [await todays(each) for each in (kiri, lia, hoku)] == ["2031-03-01", "2031-03-01", "2031-02-28"]
    assert await hoku.refusal("enter-match", match="2031-03-01") == "day-to-come"
    await play_match(kiri, "2031-03-01", "alike", until=lambda: kiri.view["sheet"])

    set_time("2031-03-01T10:10")
    assert [await todays(each) for each in (kiri, lia, hoku)] == ["2031-03-02", "2031-03-01", "2031-03-01"]
    await kiri.play()
    set_time("2031-03-02T09:50")
    await play_match(hoku, "2031-03-01", "alike")
    await play_match(lia, "2031-03-01", "alike")
    assert scores(kiri) == scores(hoku) == scores(lia)
    page = await lia.do("get-daily", day="2031-03-01")
    assert sorted(row[:2] for row in section(page, "leaders")["grid"][1:]) == [["Hoku", "1"], ["Kiri", "1"]]
    assert section(page, "daily")["text"][1:] == [
        "If it were ranked, this would be place 1 of 3.",
        "This attempt is unranked: only today’s deal counts.",
    ]
    assert section(await kiri.do("get-daily", day="2031-03-01"), "daily")["text"][1:] == [
        "Place 1 of 2.",
        "Streak: 1 day.",
    ]


async def test_afterwards_the_page_compares_and_its_line_gives_nothing_away(house, ana, bia, wall, set_time):
    set_time("2031-03-01T12:00")
    await befriend(ana, bia)
    await play_match(ana, "2031-03-01")
    wall.ahead += DAY
    await play_match(bia, "2031-03-02")
    assert [each["key"] for each in (await ana.do("get-daily"))["sections"]] == ["daily", "days"]
    await play_match(ana, "2031-03-02")
    page = await ana.do("get-daily")
    headings, *rows, total = section(page, "daily")["grid"]
    assert (headings, total[1]) == (["Round", "You", "Expert", "Average"], str(sum(scores(ana))))
    assert [float(row[3]) for row in rows] == [sum(pair) / 2 for pair in zip(scores(ana), scores(bia), strict=True)]
    assert section(await bia.do("get-daily"), "daily")["grid"][-1][2] == total[2]
    assert [(row["title"], row["detail"]) for row in section(page, "friends")["rows"]] == [
        ("Bia", f"total {sum(scores(bia))}")
    ]
    assert any(
        re.search(r"in trick \d+ you played the .+, and the expert the ", line)
        for line in section(page, "parted")["text"]
    )
    line = r"Barbu, March 2, 2031\. My rounds against the expert bot: \d better, \d level, \d worse\. Streak: 2 days\."
    assert re.fullmatch(line, section(page, "daily")["link"]["message"])
    assert titles(page, "days")[0] == "Saturday, March 1, 2031"

    wall.ahead += 2 * DAY
    assert "Streak" not in str(await ana.do("get-daily"))
    assert await ana.refusal("enter-match", match="2031-01-01") == "day-too-old"
    assert await ana.refusal("get-match", match="2031-03-02") == "no-such-match"
    for day in ("0001-01-01", "9999-12-31"):
        assert (await ana.ask("get-daily", day=day)).get("code") in (None, "day-to-come")
