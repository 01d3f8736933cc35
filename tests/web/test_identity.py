"""A browser never loses its player."""

from playwright.sync_api import expect

from tests.support.server import Server


def test_a_start_on_the_wrong_data_folder_costs_no_game(visit, tmp_path):
    with Server(tmp_path / "right", "--pace", 0) as server:
        tab = visit(url=server.url)
        tab.tolerated += ["WebSocket", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]
        code = tab.open_table()
        server.data = tmp_path / "wrong"
        server.restart()
        tab.hears("This server does not know you")
        tab.go().request("ping")
        server.data = tmp_path / "right"
        server.restart()
        assert [table["code"] for table in tab.go().request("get-lobby")["mine"]] == [code]
        tab.page.goto("about:blank")


def test_a_cookie_brings_the_player_back_when_the_pages_storage_is_erased(visit):
    tab = visit()
    code = tab.open_table()
    (cookie,) = tab.wait(tab.context.cookies)
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
    tab.context.add_cookies([cookie | {"expires": cookie["expires"] - 300 * 86400}])
    tab.go().wait(lambda: tab.context.cookies()[0]["expires"] >= cookie["expires"])
    tab.page.evaluate("localStorage.clear()")
    assert [table["code"] for table in tab.go().request("get-lobby")["mine"]] == [code]


def test_a_personal_code_merges_the_two_players_and_the_form_shows_the_right_name(visit):
    desk, phone = visit(), visit()
    desk.request("rename", name="Ana")
    phone.request("rename", name="Guest")
    codes = {desk.open_table(), phone.open_table()}
    phone.go().button("Settings").click()
    field = phone.page.get_by_label("Code from your other device")
    field.fill("not the code")
    field.press("Enter")
    phone.hears("wrong, used or expired")
    field.fill(desk.request("get-personal-code")["code"])
    field.press("Enter")
    expect(phone.page.get_by_label("Your name")).to_have_value("Ana")
    assert {table["code"] for table in phone.go().request("get-lobby")["mine"]} == codes
