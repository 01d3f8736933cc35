"""The keys of a game, and their buttons."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import QUICK_LIST

PLAIN_LIST = "minimum,maximum,no-queens"
QUERIES = {
    "c": ("Cards played", lambda view: view["turn"]["on_table"]),
    "w": ("Who is winning", lambda view: view["turn"]["winning_text"]),
    "l": ("Last trick", lambda view: view["tally"]["last_trick_text"]),
    "t": ("Whose turn", lambda view: view["turn"]["text"]),
    "s": ("Scores", lambda view: view["tally"]["scores"]),
    "r": ("Rules in force", lambda view: view["round"]["rules"]),
    "f": ("Point cards", lambda view: view["tally"]["fallen_text"]),
    "o": ("Table options", lambda view: view["table"]["summary"]),
}


@pytest.fixture
def following(tab):
    """The player is last to a trick, and must follow suit."""
    while True:
        view = tab.deal_with_chooser(1, list=PLAIN_LIST)
        if len(view["turn"]["legal"]) < 13:
            tab.hears(tab.lines[-2]["text"])
            return view | {"hand": tab.hand}
        tab.request("leave")


def key_event(tab, **fields):
    """As other keyboard layouts send them, which Playwright cannot."""
    script = "f => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {bubbles: true, ...f}))"
    tab.page.evaluate(script, fields)


def test_each_question_is_answered_by_its_key_and_by_its_button(tab, following):
    focused = tab.focused
    for key, (label, answer) in QUERIES.items():
        assert tab.asks(key) == answer(following)
        tab.page.locator(".toolbar").get_by_role("button", name=label).click()
        assert tab.history[-2:] == [answer(following)] * 2
        assert tab.focused == focused
    assert [tab.asks(key) for key in ("1", "2", "3")] == [play["text"] for play in following["turn"]["trick"]]
    assert tab.asks("7") == "No card 7 in this trick."
    tab.press("Home")
    assert tab.asks("d") == following["hand"][0]["value"]
    assert tab.asks("p").startswith("Player (guest, table master); ")
    suits = tab.asks("m").removesuffix(".").split("; ")
    tab.press("a")
    tab.hears(f"Your hand. {'; '.join(sorted(suits))}.")


def test_every_key_has_a_button_in_the_help(tab, following):
    tab.press("Home", "F1")
    listed = set(tab.page.locator("dialog button kbd").all_text_contents())
    assert listed >= {*"CWLTSRKFOEDMPAUH1234567", "Shift+S", "Space", "Page Up", "Page Down", "Alt+M", "Alt+C", "Alt+H"}
    tab.button("Card 2 of the trick").click()
    assert tab.history[-1] == following["turn"]["trick"][1]["text"]
    assert tab.focused.startswith(following["hand"][0]["name"])


def test_arrows_walk_the_hand_and_jump_between_suits(tab, following):
    hand, legal = following["hand"], following["turn"]["legal"]
    names = [card["name"] + ("" if card["card"] in legal else ", cannot be played") for card in hand]
    firsts = [names[at] for at, card in enumerate(hand) if at == 0 or hand[at - 1]["card"][1] != card["card"][1]]
    walk = [("Home", names[0]), ("ArrowDown", names[1]), ("End", names[-1]), ("ArrowUp", names[-2]), ("Home", names[0])]
    walk += [("ArrowRight", firsts[1]), ("ArrowLeft", firsts[0]), ("ArrowLeft", firsts[-1]), ("End", names[-1])]
    walk += [("Space", card["name"]) for card in hand if card["card"] in legal]
    for key, name in walk:
        tab.press(key)
        assert tab.focused == name, key


def test_a_card_that_cannot_be_played_says_why_and_stays(tab, following):
    tab.page.get_by_role("option", name="cannot be played").first.focus()
    assert tab.asks("Enter") == following["turn"]["restriction"]
    assert tab.hand == following["hand"]


def test_neither_a_held_key_nor_a_double_click_plays_a_second_card(tab):
    view = tab.deal_with_chooser(0, list=PLAIN_LIST)
    tab.move(view)
    tab.my_turn()
    key_event(tab, key="Enter", code="Enter", repeat=True)
    tab.page.locator(".hand > *").last.dispatch_event("click", {"detail": 2})
    tab.request("ping")
    assert len(tab.view["hand"]) == 13
    tab.page.locator(".hand > *").last.click()
    tab.until("hand.length === 12")


def test_digits_and_chords_work_on_other_layouts(tab, following):
    first, second, _ = (play["text"] for play in following["turn"]["trick"])
    tab.press("Home")
    key_event(tab, key="&", code="Digit1")
    key_event(tab, key="2", code="Numpad2")
    assert tab.history[-2:] == [first, second]
    tab.press("Alt+c")
    key_event(tab, key="ç", code="KeyC", altKey=True)
    assert tab.focused == "Message"
    key_event(tab, key="µ", code="KeyM", altKey=True)
    assert tab.focused.startswith(following["hand"][0]["name"])


def test_single_keys_act_only_in_the_game_area_and_a_click_leads_back(tab, following):
    said = tab.history
    tab.press("Alt+c", "t", "1")
    expect(tab.page.get_by_label("Message")).to_have_value("t1")
    tab.press("Alt+h", "t")
    assert tab.focused == said[-1]
    assert tab.history == said
    tab.page.locator(".board").click()
    assert tab.asks("t") == "Your turn."


def test_the_history_is_read_back_and_forth_without_moving_the_focus(tab, following):
    said, focused = tab.history, tab.focused
    tab.press("PageUp", ",", "PageUp", "PageDown", ".", ".")
    tab.hears(" ".join([said[-1], said[-2], said[-3], said[-2], said[-1], "End.", said[-1]]))
    assert (tab.history, tab.focused) == (said, focused)


def test_a_contract_and_its_trump_are_chosen_with_the_hand_in_view(tab):
    view = tab.deal_with_chooser(0, list="minimum,no-hearts,trump")
    expect(tab.role("listbox", "Contracts").get_by_role("option")).to_have_count(3)
    expect(tab.role("listbox", "Your hand")).to_be_in_viewport(ratio=1)
    tab.press("End")
    assert tab.asks("d") == f"Trump. {view['turn']['choices'][2]['description']}"
    tab.press("Enter", "Escape")
    assert tab.focused == "Trump"
    tab.press("Enter", "End")
    assert tab.focused.startswith("spades, ")
    tab.press("Enter")
    assert tab.until("round.contract")["round"]["trump"] == "S"
    assert tab.focused == tab.hand[0]["name"]
    expect(tab.page.locator(".chips")).to_contain_text("Trump: spades")


def test_the_gap_between_rounds_is_held_and_the_sheet_opened(tab):
    tab.open_table(list=QUICK_LIST, gap=300)
    tab.play_until("between")
    tab.press("Shift+P")
    tab.until("turn.gap_held")
    tab.press("Shift+S")
    expect(tab.role("dialog", "Score sheet").locator("tbody tr")).to_have_count(1)
    tab.press("Escape")
    tab.button("Resume the countdown").click()
    tab.until("!turn.gap_held")
    tab.button("Next round").click()
    tab.until("round.number === 2")
    assert tab.focused


def test_bots_come_and_go_and_f3_switches_to_watching(tab):
    tab.open_table(bots=0, start=False)
    tab.press("b", "b", "b")
    tab.until("table.seats.length === 4")
    tab.press("Shift+B")
    tab.until("table.seats.length === 3")
    tab.press("F3")
    tab.until("you.seat === null")
    tab.press("F3")
    tab.until("you.seat !== null")
    assert tab.focused
