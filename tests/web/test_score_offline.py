"""The score sheet with no network, on two devices, and by its link."""

import shutil
from types import SimpleNamespace

import pytest
from msgspec import structs
from playwright.sync_api import expect

from barbu.links import new_code
from barbu.scorepad.scoring import scoresheet_of
from tests.support.browser import PHONE, PLAIN_HOST, quick_launch_options
from tests.support.community import PASSWORD, section
from tests.support.orca import wait_until
from tests.support.scorepad import NO_NETWORK, begin, enter, opened, saved_on_server, totals
from tests.support.server import Server
from tests.support.sheets import NAMES, SHEET, as_data, barbu_to, barbus, by_bots, sheet_of

FAMILY = "Family Barbu"


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


def same_player(visit, tab, **options):
    tab.request("ping")
    other = visit(url=tab.url, prefs={"token": tab.page.evaluate("JSON.parse(localStorage['barbu.token'])")}, **options)
    other.tolerated += NO_NETWORK
    return other


def lose(tab, what):
    """From now on the page's saves, or else only the answers to them, are lost."""
    script = """async (what) => {
      const { connection } = await import("/_/static/core/session.js");
      const { Refusal } = await import("/_/static/core/connection.js");
      connection.request = async (message) => {
        if (what === "answers") await Object.getPrototypeOf(connection).request.call(connection, message);
        window.lost = message.type;
        throw new Refusal("offline", "");
      };
    }"""
    tab.page.evaluate(script, what)


def test_a_whole_family_game_is_kept_on_a_phone_with_no_network(visit, own_server):
    kept = structs.replace(by_bots("family", 4)[1], first=0)
    tab = visit(url=own_server.url, service_workers="allow", **PHONE)
    tab.tolerated += NO_NETWORK
    tab.page.locator("html[data-offline=ready]").wait_for()
    own_server.kill()
    tab.context.set_offline(True)

    tab.page.reload()
    tab.role("link", "Keep score", exact=False).tap()
    begin(tab, FAMILY, kept.names)
    second = kept.rounds[1]
    slip = structs.replace(
        second, taken={key: each[::-1] for key, each in second.taken.items()}, order=second.order[::-1]
    )
    assert slip != second
    taps = [enter(tab, kept, each) for each in (kept.rounds[0], slip, *kept.rounds[2:14])]
    enter(tab, kept, kept.rounds[14], save=False)
    tab.page.reload()
    tab.button("Save the round").tap()
    taps += [0, *(enter(tab, kept, each) for each in kept.rounds[15:])]
    assert max(count for count, each in zip(taps, kept.rounds, strict=True) if each.contract != "salad") <= 8
    assert totals(tab) != scoresheet_of(kept).totals

    tab.page.locator("[data-key=round-1]").tap()
    for seat in [*slip.order, *second.order]:
        tab.page.locator(".order button").nth(seat).dispatch_event("click")
    for key, counts in second.taken.items():
        for seat, count in enumerate(counts):
            control = tab.page.locator(f"[data-field='{key}'] input").nth(seat)
            control.fill(str(count)) if sum(counts) > 1 else count and control.check()
    tab.button("Save the round").tap()
    tab.hears("Corrected. Round 2")
    assert totals(tab) == scoresheet_of(kept).totals
    expect(tab.page.get_by_text("Saved on this device")).to_be_visible()
    expect(tab.page.locator(".connection")).to_be_hidden()

    own_server.start()
    tab.context.set_offline(False)
    saved_on_server(tab)
    other = same_player(visit, tab)
    other.role("link", "Keep score", exact=False).click()
    other.role("link", "28 of 28 rounds", exact=False).click()
    other.hears("The game is over.")
    assert totals(other) == scoresheet_of(kept).totals


def test_a_sheet_outlasts_a_closed_browser_and_is_sent_from_the_home_page(browser, own_server, tmp_path):
    def launched():
        return browser.browser_type.launch_persistent_context(
            tmp_path / "profile", locale="en", **quick_launch_options()
        )

    with launched() as profile:
        page = profile.pages[0]
        page.goto(f"{own_server.url}/#score")
        page.locator("html[data-offline=ready]").wait_for()
        own_server.kill()
        tab = SimpleNamespace(page=page)
        begin(tab, FAMILY, NAMES[:4])
        enter(tab, sheet_of("family"), barbu_to(2))
    with launched() as profile:
        page = profile.pages[0]
        page.goto(f"{own_server.url}/#score")
        page.get_by_role("link", name="1 of 28 rounds").click()
        expect(page.locator(".sheet tfoot td")).to_have_text(["0", "0", "80", "0"])
        page.goto(own_server.url)
        own_server.start()
        listing = "async () => (await (await import('/_/static/core/session.js')).send({ type: 'get-sheets' }))?.sheets"
        wait_until(lambda: page.evaluate(listing), lambda: "The sheet never reached the server.")


def test_over_plain_http_it_works_while_the_page_stays_open(visit, tmp_path):
    with Server(tmp_path / "data", "--public-url", f"http://{PLAIN_HOST}") as server:
        tab = visit(None, url=f"http://{PLAIN_HOST}:{server.port}")
        tab.tolerated += NO_NETWORK
        with tab.page.expect_response("**/_/plans*") as plans:
            tab.go("/#score")
        plans.value.finished()
        assert not tab.page.evaluate("isSecureContext")
        server.kill()
        begin(tab, FAMILY, NAMES[:4])
        enter(tab, sheet_of("family"), barbu_to(1))
        assert totals(tab) == (0, 80, 0, 0)
        server.start()
        saved_on_server(tab)


@pytest.mark.parametrize(
    ("answer", "result", "sheets"),
    [("Keep this device’s", (10, 0, 10, 0), 1), ("Keep both, as two sheets", (10, 10, 0, 0), 2)],
)
def test_two_devices_that_entered_the_same_round_are_asked_about(visit, answer, result, sheets):
    sheet = new_code(16)
    first = opened(visit(), barbus(0), sheet)
    second = opened(same_player(visit, first), barbus(0), sheet)
    lose(second, "saves")
    enter(second, barbus(), barbu_to(2))
    enter(first, barbus(), barbu_to(1))
    saved_on_server(first)
    second.page.reload()
    second.hears("Here: Round 2, Barbu: Ana 0, Bia 0, Caio 10, Dani 0. There: Round 2, Barbu: Ana 0, Bia 10")
    assert second.violations() == []
    second.button(answer).click()
    saved_on_server(second)
    assert totals(second) == result
    first.wait(lambda: totals(first) == result and len(first.request("get-sheets")["sheets"]) == sheets)
    if sheets == 1:
        first.hears("From another device: Corrected. Round 2")


def test_after_a_restore_a_device_keeps_its_rounds_until_the_keeper_has_chosen(visit, own_server, tmp_path):
    first = opened(visit(url=own_server.url), barbus(0))
    first.tolerated += NO_NETWORK
    own_server.stop()
    shutil.copytree(own_server.data, tmp_path / "backup")
    own_server.start()
    enter(first, barbus(), barbu_to(1))
    saved_on_server(first)
    address, second = first.page.url, same_player(visit, first)
    first.page.goto("about:blank")
    own_server.kill()
    own_server.data = tmp_path / "backup"
    own_server.start()
    opened(second.go(), barbus(0, 2))
    first.page.goto(address)
    first.hears("Here: Round 2, Barbu: Ana 0, Bia 10")
    second.request("save-sheet", sheet=SHEET, content=as_data(barbus(0, 2, 3)))
    first.page.reload()
    expect(first.button("Keep this device’s")).to_be_visible()
    expect(first.page.get_by_text("Saved on this device")).to_be_visible()
    assert totals(first) == (10, 10, 0, 0)


def test_rounds_that_a_deleting_device_never_saw_become_a_new_sheet(visit):
    tab = opened(visit(), barbus(0), sheet := new_code(16))
    other = same_player(visit, tab)
    lose(tab, "saves")
    enter(tab, barbus(), barbu_to(1))
    other.request("delete-sheet", sheet=sheet, version=other.request("get-sheet", sheet=sheet)["version"])
    tab.page.reload()
    tab.button("Save it as a new sheet").click()
    (listed,) = other.wait(lambda: other.request("get-sheets")["sheets"])
    assert (listed["sheet"] != sheet, listed["played"]) == (True, 2)


def test_a_round_that_arrives_under_a_half_filled_form_is_not_replaced_unasked(visit):
    sheet = new_code(16)
    first = opened(visit(), barbus(), sheet)
    second = opened(same_player(visit, first), barbus(), sheet)
    enter(second, barbus(), barbu_to(2), save=False)
    enter(first, barbus(), barbu_to(1))
    second.hears("From another device: Round 1")
    expect(second.role("radio", "Caio")).to_be_checked()
    second.button("Save the round").click()
    second.page.locator("dialog").get_by_role("button", name="Cancel").click()
    assert totals(second) == (0, 10, 0, 0)


def test_a_round_whose_answer_was_lost_stays_undone(visit):
    tab = opened(visit(), barbus(0), new_code(16))
    lose(tab, "answers")
    enter(tab, barbus(), barbu_to(1))
    tab.page.wait_for_function("() => window.lost === 'save-sheet'")
    tab.button("Undo").click()
    tab.page.reload()
    saved_on_server(tab)
    assert totals(tab) == (10, 0, 0, 0)
    assert tab.request("get-sheets")["sheets"][0]["played"] == 1


def test_a_follower_hears_each_round_and_a_member_accepts_their_column(visit):
    keeper, member, sheet = visit(), visit(), new_code(16)
    keeper.request("create-account", name=f"Ana {sheet}", password=PASSWORD)
    keeper.role("heading", "Clubs").wait_for()
    keeper.button("My account").wait_for()
    club = keeper.request("found-club", name="Quarta")
    member.request("rename", name="Bia")
    member.request("join-club", link=section(club, "settings")["link"]["path"][-16:])
    opened(keeper, barbus(0, 1), sheet).button("Link to follow").click()
    member.page.goto(keeper.role("textbox", "The sheet’s link").input_value() + ".")
    member.hears("Round 3 of 3")
    assert member.page.locator(".round-form, .sheet button").count() == 0

    keeper.press("Escape")
    enter(keeper, barbus(), barbu_to(0))
    member.hears("Round 3, Barbu: Ana 10, Bia 0, Caio 0, Dani 0.")
    keeper.button("Count for a club").click()
    keeper.button("Count for Quarta").click()
    keeper.role("combobox", "Ana").select_option(label=f"Ana {sheet}")
    keeper.page.locator("dialog form button").click()
    member.hears("asks you to accept your column")
    member.go("/").button(f"Ana {sheet} asks you to accept your column").click()
    member.button("Accept my column").click()
    member.hears("You have accepted your column.")
    grid = section(member.request("get-standings", club=club["address"]["club"]), "standings")["grid"]
    assert [row[4] for row in grid[1:]] == ["3.3", "0.0"]

    keeper.request("sign-out")
    keeper.wait(lambda: not keeper.page.evaluate("Object.keys(localStorage).some((key) => key.includes('.sheet.'))"))
