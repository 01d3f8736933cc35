"""The master's set-up."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

SALAD_STEPS = [
    ("ArrowRight", "Next variant", "Salad (spades, queens, king of hearts): on"),
    ("Shift+ArrowRight", "Next rank", "Salad (spades, jacks, king of hearts): on"),
    ("PageDown", "Next card", "Salad (spades, jacks, queen of hearts): on"),
    ("PageUp", "Previous card", "Salad (spades, jacks, king of hearts): on"),
    ("Shift+ArrowLeft", "Previous rank", "Salad (spades, queens, king of hearts): on"),
    ("ArrowLeft", "Previous variant", "Salad: on"),
    ("i", "Reverse the order", "Salad in reversed order: on"),
    ("n", "Penalty or bonus", "Bonus salad in reversed order: on"),
    ("Space", "On or off", "Bonus salad in reversed order: off"),
]


def test_the_custom_menu_by_keys(tab):
    tab.open_table(start=False, mode="custom")
    assert tab.focused == "Minimum: on"
    tab.press(*["ArrowDown"] * 4)
    for key, _, row in [*SALAD_STEPS, ("Enter", None, "Bonus salad in reversed order: on")]:
        tab.press(key)
        expect(tab.role("option", row)).to_be_focused()
    assert "Page Up and Page Down" in tab.asks("d")
    before = tab.view["menu"]["list"]
    tab.press("r")
    tab.hears("New random set")
    tab.press("u")
    tab.until(f"menu.list === '{before}'")

    tab.press("Home", "n")
    tab.until("menu.list.startsWith('maximum')")
    tab.press("End")
    assert "twice" in tab.asks("Enter")
    tab.press("Home", "Space")
    tab.until("!table.problem")
    tab.press("End", "Enter")
    assert tab.until("round")["round"]["of"] == 28


def test_the_custom_menu_by_touch_is_seen_by_all_as_it_changes(visit):
    tab, guest = visit(**PHONE), visit(None)
    guest.join(tab.open_table(bots=1, start=False), "Bruno")
    tab.role("radio", "Custom").tap()
    tab.role("option", "Salad: on").tap()
    for _, label, row in SALAD_STEPS:
        tab.button(label).tap()
        expect(tab.role("option", row)).to_have_attribute("aria-selected", "true")
        expect(guest.role("option", row)).to_be_visible()
    tab.role("option", "Minimum: on").locator(".tick").tap()
    expect(guest.role("option", "Minimum: off")).to_be_visible()
    tab.page.get_by_label("New row").select_option(label="No queens")
    tab.button("Add").tap()
    guest.until("menu.rows.length === 15")
    expect(guest.button("On or off")).to_have_count(0)


def test_a_list_is_kept_and_shared_as_a_link(visit):
    tab, notation = visit(), "barbu:AS,trump/reversed,no-tricks:15:0:0:45"
    tab.open_table(start=False, list=notation)
    tab.button("Keep or share").click()
    link = tab.page.get_by_label("Link to this list").input_value()
    tab.page.get_by_label("Name for this list").fill("Friday")
    tab.press("Enter", "Escape")

    tab.go("/").open_table(start=False, mode="custom")
    tab.button("Keep or share").click()
    tab.page.get_by_label("A list’s link or notation").fill("minimum,nonsense,trump")
    assert "nonsense" in tab.asks("Enter")
    tab.button("Load: Friday").click()
    tab.until(f"menu.list === '{notation}'")

    friend = visit(link.removeprefix(tab.url))
    expect(friend.page.locator(".shared-list")).to_contain_text("Barbu (ace of spades)")
    friend.button("Play now").click()
    assert friend.until("round")["round"]["of"] == 12


def test_the_master_sets_each_option(tab):
    tab.open_table(bots=2, start=False)
    for label, mode in {"Random": "random", "Classic": "classic", "Individual random": "individual"}.items():
        tab.role("radio", label).check()
        tab.until(f"table.options.mode === '{mode}'")
    choices = {
        "Number of contracts": "5 contracts, 15 rounds",
        "Bots’ time per move": "2 s",
        "Turn clock": "300 s",
        "Level": "casual",
    }
    for label, choice in choices.items():
        tab.page.get_by_label(label).select_option(label=choice)
    tab.role("checkbox", "Slam").check()
    tab.button("Add a bot").click()
    table = tab.until("table.seats.length === 4")["table"]
    assert table["options"].items() >= {"contracts": 5, "pace": 2, "clock": 300, "slam": True}.items()
    assert table["seats"][3]["level"] == "casual"
    expect(tab.page.locator(".summary")).to_contain_text("20 rounds")
    tab.button("Start").click()
    expect(tab.page.locator(".lists dd")).to_have_count(4)


def test_a_controls_own_keys_neither_start_the_game_nor_edit_the_list(tab):
    tab.open_table(start=False, mode="custom")
    listed = tab.view["menu"]["list"]
    tab.role("checkbox", "Slam").focus()
    tab.press("Enter", "ArrowRight", "Space")
    tab.until("table.options.slam")
    tab.role("radio", "Custom").focus()
    tab.press("Enter", "Space", "ArrowLeft")
    tab.until("table.options.mode === 'individual'")
    tab.press("ArrowRight")
    view = tab.until("table.options.mode === 'custom'")
    assert (view["turn"]["phase"], view["menu"]["list"]) == ("setup", listed)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 740), (1440, 900)])
def test_the_bar_of_buttons_never_hides_the_first_rows(visit, width, height):
    tab = visit(viewport={"width": width, "height": height})
    tab.open_table(start=False, mode="custom")
    expect(tab.role("option", "Minimum: on")).to_be_in_viewport(ratio=1)
    covered = tab.page.evaluate(
        """() => [...Array(100).keys()].filter((step) => {
          scrollTo(0, 20 * step);
          const box = (selector) => document.querySelector(selector).getBoundingClientRect();
          return box(".row-tools").top < box(".menu-list > :nth-child(2)").bottom;
        })"""
    )
    assert covered == []


def test_a_desktop_shows_the_whole_menu_as_it_opens(visit):
    tab = visit(viewport={"width": 1440, "height": 900})
    tab.open_table(start=False)
    tab.role("radio", "Custom").check()
    for part in (tab.role("radio", "Custom"), tab.page.locator(".menu-list"), tab.page.locator(".row-tools")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    "pasted",
    ["Try this (http://example.org/?list=minimum%2Cbarbu%3AAS%2Ctrump&fbclid=1#play).", "Minimum; barbu:AS; Trump"],
)
def test_a_list_is_loaded_from_a_link_in_a_sentence_or_from_names(tab, pasted):
    tab.open_table(start=False, mode="custom")
    tab.button("Keep or share").click()
    tab.page.get_by_label("A list’s link or notation").fill(pasted)
    tab.press("Enter")
    tab.until("menu.list === 'minimum,barbu:AS,trump'")
