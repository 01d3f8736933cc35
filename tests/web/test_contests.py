"""Finding a game in the page. The walk through the screens plays the daily deal, a match and a rated game."""

from playwright.sync_api import expect


def test_those_who_wait_are_taken_to_their_table_and_one_who_plays_meanwhile_is_asked(visit):
    waiting, playing = tabs = [visit("/#page/queue/", prefs={"named": True}) for _ in range(2)]
    for tab in tabs:
        tab.button("Wait for it: King").click()
        tab.hears("You are waiting for King")
    playing.button("Play with bots meanwhile").click()
    meanwhile = playing.until("true")["table"]["code"]
    filling = visit("/#page/queue/", prefs={"named": True})
    filling.button("Wait for it: King").click()
    filling.button("Fill the seats with bots").click()
    filling.page.locator("dialog form > button").click()
    code = filling.until("true")["table"]["code"]
    assert waiting.until("true")["table"]["code"] == code != meanwhile
    expect(waiting.page.locator("#problem")).to_have_text("The game starts when everybody is here, or within a minute.")
    playing.hears("Your rated table is ready.")
    playing.press("F8")
    view = playing.until(f"table.code === '{code}' && turn.phase !== 'setup'")
    assert (view["table"]["options"]["rated"], [bool(seat["player"]) for seat in view["table"]["seats"]]) == (
        True,
        [True] * 3 + [False],
    )


def test_today_is_the_day_where_the_browser_is(visit):
    days = [
        visit("/#page/daily/", timezone_id=zone).request("get-daily")["title"]
        for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago")
    ]
    assert days[0] != days[1]
