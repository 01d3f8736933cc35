"""The home screen: its address, the code field, the lists of tables and the contract browser."""

import re

import pytest
from playwright.sync_api import expect

from barbu.narration.voice import LANGUAGES, Voice
from barbu.server.http.pasted import requested_game
from tests.support.browser import PHONE, QUICK_LIST

BAD = "players=8 players=2.5 players=٤ contracts=abc contracts= mode=x bots=x"
BAD += " slam=x pace=nan pace=-1 list=x name= lang=xx"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_bad_parameter_is_named_and_left_out(lang):
    for parameter in BAD.split():
        read = requested_game(Voice.of(lang), f"fbclid=1&{parameter}")
        assert (read["asked"], [parameter in problem for problem in read["problems"]]) == ({}, [True])


def test_good_parameters_are_read_and_a_list_is_named_for_its_table():
    read = requested_game(Voice.of("en"), "players=6&slam=0&pace=0,5&mode=Custom&list=no-tricks:0:0:15:45,trump,barbu.")
    asked = {"players": 6, "slam": False, "pace": 0.5, "mode": "custom", "list": "no-tricks:0:0:15:45,trump,barbu"}
    assert (read["asked"], read["problems"]) == (asked, [])
    assert read["names"][0].endswith("(10 and 30)")


def test_a_bad_parameter_is_shown_and_said_and_play_now_still_works(visit):
    tab = visit("/?contracts=abc&players=3", locale="pt-BR")
    problem = "O trecho “contracts=abc” do link foi ignorado. Use um número inteiro de 3 a 8."
    expect(tab.page.locator(".home-notices")).to_have_text(problem)
    tab.hears(problem)
    tab.press("Enter")
    assert tab.until("round")["round"]["of"] == 24


def test_the_code_field_reads_a_link_in_a_sentence_and_says_why_it_cannot(visit, tab):
    code = tab.open_table(start=False)
    guest = visit(prefs={"named": True})
    guest.page.get_by_label("Table code").fill("ACF234 or HJK567?")
    refusal = guest.asks("Enter")
    assert "ACF234" in refusal
    assert "HJK567" in refusal
    guest.page.get_by_label("Table code").fill(f"Vem jogar ({tab.url}/T/{code.lower()}?fbclid=x#play)!")
    guest.press("Enter")
    assert guest.until("true")["table"]["code"] == code


def test_the_lobby_offers_to_join_only_where_there_is_a_seat(visit, tab):
    code = tab.open_table(bots=6, start=False, public=True)
    row = (guest := visit()).page.locator(f".lobby a[href='/t/{code}']")
    expect(row).to_contain_text("1 player and 6 bots · full, waiting to start")
    expect(row.locator(".go")).to_have_text("Watch")
    tab.request("remove-bot")
    guest.go()
    expect(row.locator(".go")).to_have_text("Join")


def test_my_tables_are_dated_include_finished_ones_and_can_be_removed(tab):
    finished = tab.open_table(bots=2, list=QUICK_LIST)
    tab.hurry_until("turn.phase === 'finished'")
    under_way = tab.open_table(bots=4)
    rows = tab.go().page.locator(".mine a")
    year = tab.page.evaluate("new Date().getFullYear()")
    expect(rows).to_contain_text(
        [re.compile("1 player and 4 bots · (your turn, )?round 1 of 40"), "1 player and 2 bots · finished"]
    )
    expect(rows.first).to_contain_text(f" {year}, ")
    tab.button(f"Remove table {under_way} from my tables").click()
    tab.button("Cancel").click()
    assert len(tab.request("get-lobby")["mine"]) == 1
    tab.button(f"Remove table {under_way} from my tables").click()
    tab.button("Leave for good").click()
    expect(rows).to_have_count(1)
    expect(rows).to_be_focused()
    tab.button(f"Remove table {finished} from my tables").click()
    tab.hears(f"Table {finished} is no longer among your tables.")
    assert tab.focused == "Play now"
    assert tab.request("get-my-games")["played"] == 1


def test_the_smallest_phone_shows_the_ways_to_learn_under_play_now(visit):
    tab = visit(locale="fr", **PHONE | {"viewport": {"width": 320, "height": 568}})
    assert tab.page.locator("main :is(a, button)").first.text_content() == tab.focused == "Jouer maintenant"
    for route in ("guide", "contracts"):
        expect(tab.page.locator(f"a[href='#{route}']")).to_be_in_viewport(ratio=1)


def test_the_contract_browser_names_a_contract_by_its_points_at_that_table(visit):
    tab = visit("/#contracts")
    tab.page.get_by_label("Family").select_option("chosen-tricks")
    tricks = tab.page.get_by_label("Tricks", exact=True)
    name = next(text for text in tricks.locator("option").all_text_contents() if "(15 and 45)" in text)
    tricks.select_option(label=name)
    tab.page.get_by_label("Players").select_option("6")
    for place in (tricks.locator("option:checked"), tab.page.locator(".contract-card strong")):
        expect(place).to_have_text(name.replace("15 and 45", "10 and 30"))
