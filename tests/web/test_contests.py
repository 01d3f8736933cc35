"""Finding a game in the page. The walk through the screens plays the daily deal, a match and a rated game."""

from playwright.sync_api import expect


def test_those_who_wait_are_taken_to_their_table_and_one_who_plays_meanwhile_is_asked(visit):
    waiting, playing = tabs = [visit("/#page/queue/", prefs={"named": True}) for _ in range(2)]
    for tab in tabs:
        tab.button("Join the queue: King").click()
        tab.hears("You are waiting for King")
    playing.button("Play with bots meanwhile").click()
    meanwhile = playing.until("true")["table"]["code"]
    filling = visit("/#page/queue/", prefs={"named": True})
    filling.button("Join the queue: King").click()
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


def test_a_link_that_is_cut_short_is_a_page_not_found(visit):
    expect(visit("/?match=X3RY").page.locator("main")).to_contain_text("Page not found")


def test_going_back_closes_a_form(visit):
    tab = visit()
    tab.page.locator("a[href='#page/ratings/']").click()
    tab.button("Play a rated game with bots").click()
    expect(tab.page.locator("dialog")).to_be_visible()
    tab.page.go_back()
    expect(tab.page.locator("dialog")).to_have_count(0)


def test_a_rated_game_warns_of_leaving_and_ends_with_the_new_rating(visit):
    tab = visit()
    tab.request("create-account", name="Ana", password="trunfo janela 47 abacaxi")
    tab.request("open", bots=3, level="casual", start=True, options={"rated": True, "rules": "quick", "pace": 0})
    tab.button("Table").click()
    tab.button("Leave for good").click()
    expect(tab.page.locator("#consequence")).to_contain_text("so you would be last")
    tab.press("Escape", "Escape")
    tab.hurry_until("turn.phase === 'finished'")
    expect(tab.page.locator(".panel.result")).to_contain_text("Your rating is now")
