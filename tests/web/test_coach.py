import json

import pytest
from playwright.sync_api import expect

from barbu.records import LARGEST_RECORD, read_record, write_record
from tests.support.browser import PHONE, QUICK_LIST
from tests.support.records import random_record
from tests.support.slams import slam_record

# With this seed, the first seat makes a gross mistake.
RECORD = random_record("no-queens,barbu,trump", rounds=2, seed=2)


def choose_file(tab, content):
    tab.page.locator("input[type=file]").set_input_files({"name": "game.json", "mimeType": "", "buffer": content})


def open_record(tab, record=RECORD):
    tab.go("/#games")
    choose_file(tab, write_record(record).encode("utf-16"))
    tab.page.locator(".round-links").wait_for()


def reviewing(tab):
    tab.page.locator(".spread-seat").first.wait_for()
    return tab.role("listbox", "Tricks").get_by_role("option")


def is_sound(tab):
    assert tab.violations() == []
    assert not tab.scrolls_sideways()


def test_a_hint_is_spoken_shown_and_points_at_its_card(tab):
    tab.open_table()
    turn = tab.play_until("playing")["turn"]
    tab.press("h")
    tab.hears("Hint: play the ")
    note = tab.page.locator(".coach-note")
    assert note.inner_text().startswith(f"Hint: play the {tab.focused.split(',')[0]}. ")
    assert note.inner_text() in tab.history
    assert tab.view["turn"]["step"] == turn["step"]
    is_sound(tab)
    tab.press("Enter")
    tab.moved(turn)
    expect(note).to_be_hidden()


def test_on_a_phone_a_hint_marks_its_card_without_arming_it(visit):
    tab = visit(**PHONE)
    tab.open_table()
    turn = tab.play_until("playing")["turn"]
    tab.button("Hint").tap()
    advised = tab.page.locator(".hand .advised")
    advised.wait_for()
    # A tap on another card ends the focus ring that the keys left.
    tab.page.locator(".hand > :not(.advised)").first.tap(position={"x": 10, "y": 10})
    expect(advised.locator(".card")).to_have_css("outline-style", "none")
    # As if an earlier hint had named another card, which a busy server's may.
    tab.page.locator(".hand > :not(.advised)").first.evaluate("card => card.classList.add('advised')")
    tab.button("Hint").tap()
    expect(advised).to_have_count(1)
    expect(advised.locator(".card")).to_have_css("outline-style", "solid")
    assert f"play the {advised.get_attribute('aria-label')}. " in tab.page.locator(".coach-note").inner_text()
    assert tab.page.locator(".hand :is(:focus-visible, [data-armed])").count() == 0
    tab.request("play", card=turn["legal"][0], step=turn["step"])
    expect(advised).to_have_count(0)


def test_the_guide_leads_from_the_first_screen_to_a_game(visit):
    tab = visit(**PHONE)
    tab.role("link", "Learn to play", exact=False).click()
    tab.button("Start lesson 1").wait_for()
    is_sound(tab)
    tab.button("Start lesson 1").click()
    for lesson in (1, 2, 3):
        tab.until(f"table.lesson === {lesson}")
        tab.hears(f"Lesson {lesson} of 3")
        tab.my_turn()
        expect(tab.page.locator(".coach-note")).to_contain_text(f"Lesson {lesson} of 3")
        if lesson == 3:
            expect(tab.page.locator(".hand .card").last).to_be_in_viewport(ratio=0.9)
            tab.press("h")
            tab.hears("Hint: choose Trump in spades.")
            tab.press("Enter", "Enter")
            tab.hears("Well chosen.")
        tab.play_until("finished")
        tab.button("Next lesson" if lesson < 3 else "Play a game").click()
    assert tab.until("!table.practice")["round"]["of"] == 8


def test_a_round_is_reviewed_and_played_again_by_keyboard_and_the_game_goes_on(tab):
    code = tab.open_table(list="no-tricks:0:60:0:0,with-tricks:0:60:0:0,no-tricks:30:30:0:0")
    sheet = tab.play_until("between")["sheet"]
    tab.press("v")
    expect(reviewing(tab)).to_have_count(3)
    assert tab.focused.startswith(f"Round 1, {sheet[0]['name']}, chosen by")
    expect(tab.page.locator(".spread .card")).to_have_count(52)
    tab.press("End", "m")
    assert tab.focused.startswith("Trick 2. ")
    tab.hears("Altair. ")
    expect(tab.page.locator(".spread .held .card")).to_have_count(44)
    is_sound(tab)
    tab.press("Enter")
    assert len(tab.until("table.practice")["hand"]) == 12
    tab.play_until("finished")
    tab.button("Back to the review").click()
    reviewing(tab)
    assert tab.focused.startswith("Trick 2. ")
    tab.press("Escape")
    assert tab.until(f"table.code === '{code}'")["sheet"] == sheet


def test_a_finished_game_is_summed_up_listed_and_downloaded(visit):
    tab = visit(locale="pt-BR")
    tab.open_table(list=QUICK_LIST, bots=2)
    totals = tab.play_until("finished")["tally"]["totals"]
    tab.button("Analisar").click()
    tab.hears("decisões avaliadas")
    assert tab.page.locator(".bar b").all_inner_texts() == tab.page.locator(".facts td:last-child").all_inner_texts()
    tab.go("/#games")
    tab.hears("Partidas terminadas: 1.")
    expect(tab.page.locator(".facts tbody tr")).to_have_count(3)
    is_sound(tab)
    files = {}
    for label in ("Arquivo da partida (JSON)", "Pontos (CSV)"):
        with tab.page.expect_download() as download:
            tab.button(label).click()
        files[download.value.suggested_filename.split(".")[-1]] = download.value.path().read_bytes()
    assert list(read_record(files["json"]).sheet.totals) == totals
    assert files["csv"].startswith("\ufeffRodada;".encode())
    assert files["csv"].endswith(f"Total;;;{';'.join(map(str, totals))}\r\n".encode())


def test_a_record_is_opened_and_its_costliest_play_leads_to_its_trick(visit):
    tab = visit(**PHONE)
    open_record(tab)
    worst = tab.page.locator(".mistakes a").first
    words = worst.locator("> :last-child").inner_text()
    is_sound(tab)
    worst.click()
    reviewing(tab)
    assert words.endswith(tab.page.locator(".remark.faulty p").inner_text()[-60:])
    is_sound(tab)
    tab.press("Home")
    tab.button("Next trick").tap()
    tab.hears("Trick 1. ")


def test_the_analysis_shows_progress_and_can_be_cancelled(tab):
    open_record(tab, random_record("minimum,salad,maximum,trump,misery,no-hearts,no-aces,no-tens", rounds=32))
    tab.page.get_by_text("Rounds analysed: ").first.wait_for()
    tab.button("Cancel").click()
    tab.hears("The analysis was cancelled.")
    assert tab.focused == "Continue"
    assert 0 < tab.page.locator("progress").evaluate("bar => bar.value") < 32


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (write_record(RECORD).encode()[:-120], "The record is not valid in round 2, play "),
        (json.dumps({"format": "barbu-record", "version": 3}).encode().ljust(LARGEST_RECORD), "has version 3"),
        (b" " * (LARGEST_RECORD + 1), "the limit is 1 MB"),
    ],
    ids=["cut off", "largest", "too large"],
)
def test_a_faulty_record_is_refused_with_the_cause(tab, content, said):
    tab.go("/#games")
    choose_file(tab, content)
    tab.hears(said)
    expect(tab.page.locator("main")).to_contain_text(said)


def test_somebody_elses_review_does_not_open(visit):
    owner = visit()
    code = owner.open_table(list=QUICK_LIST)
    owner.play_until("between")
    outsider = visit(f"/#round/{code}/1/-/1")
    outsider.button("Try again").wait_for()
    expect(outsider.page.locator(".card")).to_have_count(0)


def test_the_note_on_a_trick_goes_when_the_next_trick_begins(tab):
    tab.request("start-lesson", lesson=1, pace=0)
    turn = tab.my_turn()["turn"]
    tab.request("play", step=turn["step"], card="AS")
    turn = tab.until("hand.length === 3 && turn.seat === you.seat")["turn"]
    note = tab.page.locator(".coach-note")
    expect(note).to_contain_text("here, the ace of spades")
    tab.request("play", step=turn["step"], card="3D")
    tab.until("hand.length === 2 && turn.seat === you.seat")
    tab.hears("wins the trick: here", times=2)
    assert "wins the trick: here" not in note.inner_text()


def test_the_guide_moves_the_cursor_to_its_card_and_survives_a_change_of_language(tab):
    tab.request("start-lesson", lesson=2, pace=0)
    step, note = tab.my_turn()["turn"]["step"], tab.page.locator(".coach-note")
    expect(note).to_contain_text("Try the king of hearts.")
    assert tab.focused.startswith("king of hearts")
    tab.button("Settings").click()
    tab.page.locator("[data-key=lang]").select_option("fr")
    expect(note).to_contain_text("Leçon 2 sur 3")
    expect(note).to_contain_text("Essayez le roi de cœur.")
    assert tab.view["turn"]["step"] == step


def test_a_lesson_that_cost_points_offers_another_try_first(tab):
    tab.request("start-lesson", lesson=3, pace=0)
    tab.hurry_until("turn.phase === 'finished'")
    expect(tab.page.locator(".coach-note")).to_contain_text("Try this lesson again.")
    expect(tab.page.locator(".result .buttons > :first-child")).to_have_text("Try again")


def test_a_slam_is_shown_and_a_reload_keeps_the_record_and_the_way_back_to_it(tab):
    open_record(tab, slam_record())
    tab.page.reload()
    tab.page.locator(".round-links a", has_text="· Slam").click()
    reviewing(tab)
    tab.press("End")
    expect(tab.page.locator(".spread-seat:has(.slam) .taken")).to_have_text("−60")
    step = tab.focused
    tab.press("Enter")
    tab.until("table.practice")
    tab.page.reload()
    tab.until("table.practice")
    tab.hurry_until("turn.phase === 'finished'")
    tab.button("Back to the review").click()
    reviewing(tab)
    assert tab.focused == step


def test_my_games_and_a_review_of_seven_fit_the_smallest_phone_in_french(visit):
    tab = visit(locale="fr-FR", **PHONE | {"viewport": {"width": 320, "height": 568}})
    tab.open_table(list=QUICK_LIST, bots=2)
    tab.hurry_until("turn.phase === 'finished'")
    tab.go("/#games")
    expect(tab.page.locator(".games li")).to_contain_text("Contre Vega et Sirius.")
    is_sound(tab)
    open_record(tab, random_record(players=7, rounds=1))
    tab.page.locator(".round-links a").click()
    tab.page.locator(".spread-seat").first.wait_for()
    tab.page.locator(".spread").evaluate("cloth => cloth.scrollIntoView()")
    expect(tab.button("Pli suivant")).to_be_in_viewport(ratio=1)
    assert not tab.scrolls_sideways()
