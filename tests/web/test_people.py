"""Names, chat, spectators, languages and devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAIN_HOST, QUICK_LIST
from tests.support.server import Server

MARKUP_NAME = "<b>Zé</b>&amp;{name}"
MARKUP = '<img src=x onerror="alert(1)"> <script>alert(2)</script> $& {count}'


def test_markup_in_names_and_chat_stays_text(visit):
    ana, other = visit(), visit(None)
    code = ana.open_table(bots=1, start=False, list=QUICK_LIST, public=True)
    other.join(code, MARKUP_NAME)
    other.page.get_by_label("Message").fill(MARKUP)
    other.press("Enter")
    ana.hears(f"{MARKUP_NAME} says: {MARKUP}")
    expect(ana.page.locator(".chat .log p")).to_have_text(f"{MARKUP_NAME} says: {MARKUP}")
    ana.request("start")
    ana.button("Table").click()
    expect(ana.button(f"Ban: {MARKUP_NAME}")).to_be_visible()
    for place in (".seat", ".standings .who", "dialog .rows li"):
        expect(ana.page.locator(place).filter(has_text=MARKUP_NAME)).to_have_count(1)
    lobby = visit()
    expect(lobby.page.locator(f".lobby a[href='/t/{code}']")).to_contain_text(MARKUP_NAME)
    for tab in (ana, other, lobby):
        assert tab.page.locator("body script, img[src=x], b:text-is('Zé')").count() == 0


def test_a_spectator_sees_no_hand_and_may_be_given_a_bots_seat(visit):
    ana, late = visit(), visit(None)
    late.join(ana.deal_with_chooser(1, list=QUICK_LIST)["table"]["code"], "Chloé")
    expect(late.page.locator(".trick .played")).to_have_count(3)
    assert late.page.locator(".hand .card").count() == 0
    assert late.asks("c") == ana.view["turn"]["on_table"]
    late.button("Ask for a seat").click()
    late.page.get_by_role("button", name="Ask for this seat").first.click()
    ana.button("Accept: Chloé").click()
    expect(late.role("listbox", "Your hand").get_by_role("option")).to_have_count(12)
    assert ana.focused
    assert late.focused


def test_ignoring_pausing_and_removing_from_the_table_menu(visit):
    ana, bruno = visit(), visit(None)
    bruno.join(ana.open_table(bots=1, start=False), "Bruno")
    ana.request("start")
    ana.press("u")
    ana.button("Ignore: Bruno").click()
    expect(ana.button("Stop ignoring: Bruno")).to_be_focused()
    bruno.request("chat", text="psst")
    ana.button("Pause").click()
    expect(bruno.page.locator(".notices")).to_contain_text("paused")
    ana.hears("The game is paused.")
    assert "psst" not in ana.speech
    ana.button("Remove: Bruno").click()
    ana.role("dialog", "Remove: Bruno").get_by_role("button", name="Remove: Bruno").click()
    bruno.hears("The table master has removed you.")
    assert bruno.focused == "Play now"
    expect(bruno.page.locator(".home-notices")).to_have_text("The table master has removed you.")
    expect(bruno.page.locator(".home-notices")).to_be_in_viewport(ratio=1)


def test_a_refused_message_is_given_back(tab):
    tab.open_table(start=False)
    tab.page.get_by_label("Message").fill("a" * 3000)
    tab.asks("Enter")
    expect(tab.page.get_by_label("Message")).to_have_value("a" * 3000)


@pytest.mark.parametrize(
    ("locale", "lang", "label"),
    [
        ("pt-BR", "pt-BR", "Jogar agora"),
        ("fr-CA", "fr", "Jouer maintenant"),
        ("es-MX", "es", "Jugar ahora"),
        ("de", "en", "Play now"),
    ],
)
def test_the_page_speaks_the_browsers_language(visit, locale, lang, label):
    tab = visit(locale=locale)
    assert (tab.focused, tab.page.locator("html").get_attribute("lang")) == (label, lang)


def test_the_language_changes_in_mid_trick_and_is_remembered(tab):
    before = tab.deal_with_chooser(1, list=QUICK_LIST)
    tab.button("Settings").click()
    tab.page.get_by_label("Language").focus()
    tab.page.get_by_label("Language").select_option("pt")
    expect(tab.page.get_by_label("Idioma")).to_be_focused()
    tab.press("Escape", "Alt+m")
    assert tab.asks("t") == "Sua vez."
    expect(tab.role("listbox", "Sua mão").get_by_role("option").first).to_have_accessible_name(re.compile(" de "))
    assert tab.view["turn"]["step"] == before["turn"]["step"]
    tab.page.reload()
    expect(tab.role("listbox", "Sua mão")).to_be_visible()


def test_a_personal_code_brings_the_seat_to_another_device(visit):
    desk, phone = visit(viewport={"width": 320, "height": 568}), visit()
    desk.request("rename", name="Ana")
    view = desk.deal_with_chooser(1)
    desk.button("Settings").click()
    desk.button("Get a personal code").click()
    expect(desk.page.locator("dialog .code")).to_be_in_viewport(ratio=1)
    phone.button("Settings").click()
    phone.page.get_by_label("Code from your other device").fill(desk.page.locator("dialog .code").text_content())
    phone.press("Enter")
    phone.hears("You are now Ana")
    phone.press("Escape")
    phone.page.get_by_role("link", name="Resume").click()
    assert phone.my_turn()["hand"] == view["hand"]


def test_all_works_over_plain_http_as_on_a_home_network(visit, tmp_path):
    with Server(tmp_path, "--pace", 0, "--bots", "beginner", "--trusted-proxies", "127.0.0.1") as server:
        url = f"http://{PLAIN_HOST}:{server.port}"
        ana, bruno = visit(url=url), visit(url=url)
        assert not ana.page.evaluate("isSecureContext")
        code = ana.open_table(bots=1, start=False, list=QUICK_LIST)
        ana.wait(lambda: ana.role("img", "The link as a QR code").evaluate("image => image.naturalWidth"))
        ana.button("Copy").click()
        ana.hears("Link copied.")
        bruno.page.get_by_label("Table code").fill(f"{url}/t/{code.lower()}")
        bruno.press("Enter")
        bruno.page.get_by_label("Your name").press("Enter")
        bruno.until("you.seat === 2")
        bruno.press("F3")
        ana.press("Alt+m", "b")
        ana.until("table.seats.length === 3 && table.spectators.length && table.seats.at(-1).level")
        ana.press("End", "Enter")
        ana.play_until("between")
        for tab in (ana, bruno):
            tab.page.goto("about:blank")


def test_the_contract_browser_describes_any_variant(visit):
    tab = visit("/#rules/playroom")
    for label, choice in {"Family": "Salad", "Kind": "Bonus", "Players": "7", "Suit": "spades", "Rank": "tens"}.items():
        tab.page.get_by_label(label, exact=True).select_option(label=choice)
    tab.role("checkbox", "Reversed order").check()
    card = tab.page.locator(".contract-card")
    expect(card).to_contain_text("bonus-salad:spades:tens:KH/reversed")
    expect(card).to_contain_text("175 points in all")
