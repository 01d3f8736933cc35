"""What the page gives the ear, in a browser with no screen reader. ``test_orca.py`` has a real one."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import QUICK_LIST

PLAIN_LIST = "minimum,maximum,no-queens"
RECORD_NOTES = """
window.notes = [];
for (const Source of [OscillatorNode, AudioBufferSourceNode]) {
  const start = Source.prototype.start;
  Source.prototype.start = function (...when) { notes.push(this.frequency?.value ?? 0); start.apply(this, when) };
}
"""


@pytest.fixture
def pair(visit):
    """Ana is to choose; Bruno sits after her."""
    ana, bruno = visit(), visit(None)
    ana.request("rename", name="Ana")
    bruno.join(ana.open_table(bots=1, start=False, list=PLAIN_LIST), "Bruno")
    ana.request("start")
    while (turn := ana.until("turn.seat === 0 || turn.seat === 2")["turn"])["seat"] == 2 or not turn.get("legal"):
        (bruno if turn["seat"] == 2 else ana).move()
        ana.moved(turn)
    return ana, bruno


def until_bruno(ana, bruno):
    while (turn := ana.until("turn.seat === 0 || turn.seat === 2")["turn"])["seat"] == 0:
        ana.move()
    return bruno.until(f"turn.step === {turn['step']}")


def test_moves_are_spoken_while_the_chat_has_the_focus_and_leave_it_there(pair):
    ana, bruno = pair
    bruno.press("Alt+c", "o", "i")
    until_bruno(ana, bruno)
    cards = [line["text"] for line in bruno.lines if line["kind"] == "card"]
    bruno.hears(cards[-1])
    assert any(text.startswith("Ana plays") for text in cards)
    assert [bruno.speech.count(text) for text in cards] == [1] * len(cards)
    assert bruno.focused == "Message"
    expect(bruno.page.get_by_label("Message")).to_have_value("oi")


def test_your_turn_is_announced_inside_an_open_dialog_and_in_the_title(pair):
    ana, bruno = pair
    assert (ana.page.title().startswith("Your turn"), bruno.page.title().startswith("Your turn")) == (True, False)
    bruno.press("F1")
    until_bruno(ana, bruno)
    expect(bruno.page.locator("dialog [aria-live]")).to_contain_text("Your turn")
    assert (ana.page.title().startswith("Your turn"), bruno.page.title().startswith("Your turn")) == (False, True)
    bruno.press("Escape")
    expect(bruno.page.locator("[aria-live] p")).to_have_count(0)


def test_a_card_picked_while_waiting_keeps_the_focus_even_if_it_cannot_be_played(visit):
    ana, bruno = visit(), visit()
    while True:
        bruno.request("join", code=ana.open_table(bots=1, start=False, list=PLAIN_LIST))
        ana.request("start")
        if ana.until("round")["round"]["chooser"] == 0:
            break
        for tab in (bruno, ana):
            tab.request("leave")
    view = ana.move()
    bruno.until("turn.phase === 'playing'")
    bruno.press("End")
    held = [card["card"][1] for card in bruno.hand]
    picked = bruno.focused
    lead = next(card for card in view["turn"]["legal"] if card[1] in held and card[1] != held[-1])
    ana.request("play", step=view["turn"]["step"], card=lead)
    bruno.my_turn()
    assert bruno.focused == f"{picked}, cannot be played"


def test_someone_reading_the_page_is_not_pulled_back_to_the_hand(pair):
    ana, bruno = pair
    bruno.page.evaluate("document.activeElement.blur()")
    until_bruno(ana, bruno)
    assert bruno.focused is None


def test_a_repeated_answer_always_differs_from_the_one_before(tab):
    tab.deal_with_chooser(1, list=PLAIN_LIST)
    tab.asks("t")
    for _ in range(5):
        tab.asks("t")
    last = tab.page.locator("[aria-live] p").all_text_contents()[-5:]
    assert {text.strip() for text in last} == {"Your turn."}
    assert all(one != other for one, other in pairwise(last))


def test_nothing_that_is_read_out_holds_a_suit_symbol(tab):
    tab.deal_with_chooser(1, list="salad,no-hearts,barbu")
    tab.move()
    tab.my_turn()
    page = tab.page.locator("body").aria_snapshot()
    assert re.search(r"option \"\w+ of (clubs|diamonds|hearts|spades)", page)
    assert not re.search("[♠-♧]", page + tab.speech)


def test_short_wording_fits_a_braille_line(tab):
    tab.button("Settings").click()
    tab.page.get_by_label("Wording").select_option("short")
    tab.wait(lambda: tab.page.evaluate("localStorage['barbu.wording']") == '"short"')
    tab.press("Escape")
    tab.open_table(list=QUICK_LIST)
    tab.play_until("between")
    moves = [line["text"] for line in tab.lines if line["kind"] in ("card", "trick", "turn")]
    assert len(moves) >= 6
    assert not any("plays" in text for text in moves)
    tab.move()
    tab.play_until("playing")
    names = tab.page.locator(".hand > *").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    assert max(map(len, moves + names)) <= 40


def test_the_browsers_own_voice_replaces_the_live_region(visit):
    tab = visit(None, prefs={"voice": True, "lang": "pt"})
    tab.page.add_init_script("window.voiced = []; speechSynthesis.speak = (it) => voiced.push([it.lang, it.text])")
    view = tab.go().deal_with_chooser(1, list=PLAIN_LIST)
    tab.press("End", "t")
    tab.wait(lambda: any(view["turn"]["text"] in text for _, text in tab.page.evaluate("voiced")))
    voiced = tab.page.evaluate("voiced")
    assert {lang for lang, _ in voiced} == {"pt-BR"}
    assert any(text.startswith(tab.hand[-1]["name"]) for _, text in voiced)
    assert tab.speech == ""


def test_each_event_has_a_sound_of_its_own_which_can_be_muted(visit):
    tab = visit(None)
    tab.page.add_init_script(RECORD_NOTES)
    tab.go().button("Settings").click()
    tab.page.get_by_text("Learn the sounds").click()
    tunes = {}
    for sample in tab.page.locator("details button").all():
        tunes[sample.text_content()] = tab.wait(lambda: sample.click() or tab.page.evaluate("notes.splice(0)"))  # noqa: B023
    assert len({tuple(tune) for tune in tunes.values()}) == len(tunes) == 11
    tab.press("Escape")

    tab.deal_with_chooser(1, list=PLAIN_LIST)
    assert tab.page.evaluate("notes.splice(0)")[-2:] == tunes["Your turn"]
    tab.button("Settings").click()
    tab.role("checkbox", "Mute the sounds").check()
    tab.press("Escape")
    tab.move()
    tab.my_turn()
    assert tab.page.evaluate("notes") == []
