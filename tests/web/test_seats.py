"""Asking for a seat, a lent role, and talking to one person."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, QUICK_LIST
from tests.web.test_hearing import RECORD_NOTES
from tests.web.test_screens import faults_of

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def shows(tab, text):
    expect(tab.page.locator(".notices p", has_text=text)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("start", [False, True], ids=["set-up", "game"])
def test_a_newcomer_who_finds_their_namesake_seated_can_take_the_seat(visit, start):
    old, new = visit(**SMALL_PHONE), visit(None, **SMALL_PHONE)
    old.request("rename", name="Zé")
    new.join(old.open_table(bots=2, start=start), "ze")
    if not start:
        old.role("checkbox", "Slam").scroll_into_view_if_needed()
    new.hears("Zé is already seated. Is that you?")
    new.button("This is my seat: Zé").click()
    shows(new, "You have asked for the seat of Zé.")
    shows(old, "ze (2) asks for your seat.")
    old.button("Refuse: ze (2)").click()
    shows(new, "You were not given the seat.")
    new.button("Ask for a seat").click()
    new.button("This is my seat: Zé").click()
    old.button("Accept: ze (2)").click()
    assert len(new.until("you.seat === 0 && you.master")["table"]["seats"]) == 3
    expect(new.page.locator(".notices p")).to_have_count(0)


def test_the_screens_of_a_newcomer_pass_axe_and_fit(visit):
    def screens(old, new):
        code = old.go().open_table(bots=5)
        old.go("/?pace=x").page.locator(".mine a").wait_for()
        yield "my tables", old
        old.go(f"/t/{code}").until("true")
        new.join(code, old.view["table"]["seats"][0]["name"])
        yield "namesake", new
        new.page.locator("[data-key=not-me]").click()
        new.page.locator("[data-key=ask]").click()
        yield "seats", new

    assert faults_of(screens(*(visit(None, locale="fr", **PHONE) for _ in range(2)))) == []


def test_only_whoever_may_answer_a_request_is_offered_to(visit):
    ana, bruno, late = visit(), visit(None), visit(None)
    code = ana.open_table(bots=1, start=False)
    bruno.join(code, "Bruno")
    ana.request("start")
    late.join(code, "Carla").request("ask-seat", seat=2)
    expect(bruno.button("Accept: Carla")).to_be_visible()
    ana.until("table.spectators[0]?.asks_for === 2")
    expect(ana.button("Accept: Carla")).to_have_count(0)


def test_a_namesake_who_is_somebody_else_is_asked_once(visit, tab):
    tab.request("rename", name="Ana")
    other = visit(None).join(tab.open_table(bots=1, start=False), "Ana")
    other.button("No").click()
    tab.request("add-bot")
    other.until("table.seats.length === 4")
    for each in (tab, other):
        expect(each.page.locator(".notices p")).to_have_count(0)
    assert other.focused


def test_the_owner_of_a_lent_role_is_offered_it_back(visit):
    ana, bruno = visit(None), visit(None)

    def lend(page):
        """As after a vote, which takes two minutes."""
        server = page.connect_to_server()
        server.on_message(lambda frame: page.send(frame.replace('"commands":[', '"commands":["back",')))
        page.on_message(lambda frame: (sent.append(frame), server.send(frame)))

    sent = []
    ana.page.route_web_socket("**/ws", lend)
    bruno.join(ana.go().open_table(bots=1, start=False), "Bruno")
    ana.request("hand-over", player=bruno.view["you"]["player"])
    shows(ana, "Bruno is table master for now.")
    ana.button("Take the role back").click()
    ana.wait(lambda: any('"type":"back"' in frame for frame in sent))


def test_a_visitor_who_spoke_and_left_can_be_ignored_and_banned(visit, tab):
    code = tab.open_table()
    troll = visit(None).join(code, "Troll")
    troll.request("chat", text="boo")
    troll.go("/")
    tab.until("table.visitors.length")
    tab.button("Table").click()
    tab.button("Ignore: Troll").click()
    tab.until("you.muted.length")
    tab.button("Ban: Troll").click()
    tab.role("dialog", "Ban: Troll").get_by_role("button", name="Ban: Troll").click()
    tab.hears("has banned Troll")
    expect(troll.go(f"/t/{code}").page.locator(".door")).to_contain_text("has banned you")


def test_a_private_message_and_a_reaction_have_their_own_sounds_and_a_reaction_waits_for_the_round(visit):
    ana, bruno = visit(None), visit(None)
    ana.page.add_init_script(RECORD_NOTES)
    bruno.join(ana.go().open_table(bots=1, start=False, list=QUICK_LIST), "Bruno")
    ana.press("t")

    def sound_of(act, text):
        ana.page.evaluate("notes.length = 0")
        act()
        ana.wait(lambda: any(text in line for line in ana.history))
        return tuple(ana.page.evaluate("notes"))

    bruno.button("More options").click()
    bruno.button("Write privately: Player").click()
    bruno.role("dialog", "Messages with Player (guest)").get_by_role("textbox").fill("psst")
    private = sound_of(lambda: bruno.press("Enter"), "Bruno (guest) says to you alone: psst")
    public = sound_of(lambda: bruno.request("chat", text="hello"), "hello")
    reaction = sound_of(lambda: bruno.request("react", reaction="good-luck"), "Good luck")
    assert len({private, public, reaction, ()}) == 4
    ana.hears("Good luck")

    ana.request("start")
    ana.until("turn.seat === 0 || turn.seat === 2")
    assert sound_of(lambda: bruno.request("react", reaction="thanks"), "Thank") == reaction
    bruno.request("chat", text="after it")
    ana.hears("after it")
    assert "Thank" not in ana.speech


def test_the_set_up_of_a_rematch_shows_the_series(visit, tab):
    tab.open_table(bots=2, list=QUICK_LIST)
    guest = visit(None).join(tab.view["table"]["code"], "Bruno")
    guest.request("ask-seat")
    tab.request("answer-seat", player=guest.view["you"]["player"], accept=True)
    guest.page.evaluate(
        """async () => {
          const { session, move } = await import("/_/static/core/session.js");
          setInterval(() => {
            const { turn: { phase, legal, choices, ready }, you } = session.view;
            if (legal) move({ type: "play", card: legal[0] });
            if (choices) move({ type: "choose", contract: choices[0].contract });
            if (phase === "between" && !ready?.includes(you.seat)) move({ type: "ready" });
          }, 10);
        }"""
    )
    tab.hurry_until("turn.phase === 'finished'")
    tab.request("rematch")
    expect(tab.page.locator(".series")).to_contain_text("Games won at this table")
