"""A walk through every screen, for the checks that hold on all of them and for screenshots."""

from contextlib import contextmanager

from msgspec import structs

from barbu.links import new_code
from tests.support.browser import QUICK_LIST
from tests.support.community import PASSWORD, SHORT_GAME, section
from tests.support.rulesets import only
from tests.support.scorepad import opened
from tests.support.sheets import by_bots, sheet_of


@contextmanager
def _dialog(tab, opener):
    tab.page.locator(opener).first.click()
    tab.page.locator("dialog[open]").wait_for()
    # The rules come from the server, and the dialog grows when they do.
    tab.page.locator(".rulebook > p:only-child").wait_for(state="detached")
    yield
    tab.press("Escape")
    tab.page.locator("dialog").wait_for(state="detached")


def _calm(tab):
    tab.page.locator(".game:not(.busy)").wait_for()


def around_the_table(tab, guest):
    """The screens that do not depend on the number of seats. Yields each one's name, and the tab that shows it."""
    yield "home", tab.go("/")
    with _dialog(tab, "[data-key=settings]"):
        yield "settings", tab
    with _dialog(tab, ".hero .ghost"):
        yield "name", tab
    tab.go("/#rules/playroom").page.locator(".contract-card strong").wait_for()
    yield "rules", tab
    tab.go("/")
    tab.request("rename", name="Mariana")
    code = tab.open_table(bots=2, start=False, public=True)
    guest.go("/").page.locator(".lobby a").first.wait_for()
    yield "lobby", guest
    guest.go(f"/t/{code}").page.locator(".door input").wait_for()
    yield "door", guest
    guest.join(code, "Jean-Baptiste")
    yield "setup-guest", guest
    tab.request("configure", options={"mode": "custom"})
    tab.page.locator(".menu-list > *").nth(4).click()
    yield "custom", tab
    with _dialog(tab, ".custom .box-head button"):
        yield "lists", tab
    guest.request("watch")
    tab.request("start")
    guest.request("chat", text="Good luck, everyone!")
    guest.request("ask-seat")
    tab.my_turn()
    _calm(guest)
    yield "watching", guest
    _calm(tab)
    yield "asked", tab
    with _dialog(tab, "[data-key=table-menu]"):
        yield "people", tab
    with _dialog(tab, "[data-key=keys]"):
        yield "keys", tab
    guest.request("leave")
    tab.request("leave")


def through_a_game(tab, seats):
    tab.go("/")
    tab.request("rename", name="Mariana")
    tab.open_table(bots=seats - 1, start=False)
    yield "setup", tab
    tab.request("leave")
    tab.deal_with_chooser(0, bots=seats - 1)
    yield "choose", tab
    tab.press("End", "ArrowUp", "Enter")
    yield "trump", tab
    tab.press("Escape", "ArrowUp", "ArrowUp", "Enter")
    tab.until("turn.phase === 'playing'")
    yield "lead", tab
    # A fuller trick is the better picture, and the harder layout.
    tab.hurry_until(f"turn.seat === 0 && turn.trick?.length >= {seats // 2}")
    _calm(tab)
    yield "play", tab
    _play_until(tab, "between")
    yield "result", tab
    tab.request("leave")
    tab.open_table(bots=seats - 1, list=QUICK_LIST)
    _play_until(tab, "finished")
    yield "ranking", tab
    with _dialog(tab, ".result [data-key=score-sheet]"):
        yield "sheet", tab


def overlays(tab):
    """Opens each dialog and drawer of the game that this screen has a button for."""
    for opener in tab.page.locator(".tabs button:not([data-key=tab-hint]), .top button").all():
        if opener.is_visible():
            with _dialog(tab, f"[data-key={opener.get_attribute('data-key')}]"):
                yield opener.get_attribute("data-key"), tab


def in_company(tab, guest, seats):
    """A crowded game: a spectator who talks and asks for a seat, a long answer, and every overlay."""
    tab.go("/").request("rename", name="Mariana")
    view = tab.deal_with_chooser(1, bots=seats - 1, list="salad,no-hearts/reversed,bonus-salad", clock=120)
    guest.go("/").request("rename", name="Jean-Baptiste")
    guest.request("join", code=view["table"]["code"])
    tab.hurry_until(f"tally.tricks_played >= 2 && turn.seat === 0 && turn.trick?.length >= {seats // 2}")
    _calm(guest)
    yield "spectator", guest
    guest.request("ask-seat")
    guest.request("chat", text="@Mariana Bonne chance !")
    tab.request("react", reaction="well-played")
    tab.page.locator(".bubble svg").wait_for()
    yield "talk", tab
    tab.press("f")
    yield "fallen", tab
    tab.press("Escape")
    yield from overlays(tab)
    guest.request("leave")
    tab.request("leave")


def with_the_coach(tab):
    tab.go("/#guide").page.locator("main button").first.wait_for()
    yield "guide", tab
    tab.request("start-lesson", lesson=1)
    tab.my_turn()
    _calm(tab)
    yield "lesson", tab
    tab.go("/").open_table(list="no-hearts,barbu,trump", bots=2)
    tab.play_until("playing")
    tab.press("h")
    tab.page.locator(".coach-note").wait_for()
    _calm(tab)
    yield "hint", tab
    _play_until(tab, "finished")
    tab.press("v")
    tab.page.locator("main table").wait_for()
    yield "summary", tab
    tab.page.locator(".round-links a").first.click()
    tab.page.locator(".spread-seat").first.wait_for()
    tab.press("n")
    yield "review", tab
    tab.go("/#games").page.locator("main table").first.wait_for()
    yield "games", tab


def _play_until(tab, phase):
    tab.hurry_until(f"turn.phase === '{phase}'")
    _calm(tab)


def in_other_games(tab, seats):
    """The picker, house rules, and the phases that the default game lacks."""
    yield "choose", tab.go("/#choose")
    tab.go("/house#club").page.locator(".house-contract .total:not(:empty)").first.wait_for()
    tab.page.locator(".house-contract summary").nth(1).click()
    tab.page.locator(".house-contract[open] .items .number").first.fill("-3")
    tab.page.locator(".differences li").first.wait_for()
    yield "house-rules", tab
    tab.go("/#rules/king").page.locator(".rulebook section").first.wait_for()
    yield "other-rules", tab
    tab.go("/")
    keys = f'players = [{seats}]\ndoubles_owed = 0\nschedule = "fixed"\nname = "Quarta-feira"'
    house = only("club", "no-queens", "domino", keys=keys) + '[[contracts]]\nid = "domino"\nace_again = true\n'
    tab.open_table(bots=seats - 1, start=False, house=house)
    yield "house-setup", tab
    tab.request("leave")
    tab.deal_with_chooser(2, bots=seats - 1, house=house)
    yield "doubling", tab
    tab.request("act", step=tab.view["turn"]["step"], action="double 1 2")
    tab.hurry_until("turn.phase === 'playing' && turn.seat === 0")
    _calm(tab)
    yield "doubled-play", tab
    tab.hurry_until("turn.phase === 'between'")
    _calm(tab)
    yield "doubled-result", tab
    tab.hurry_until("turn.legal && turn.board?.held[0] <= tally.tricks_in_round * 0.7")
    yield "domino", tab
    tab.hurry_until("turn.phase === 'finished'")
    with _dialog(tab, ".result [data-key=score-sheet]"):
        yield "doubled-sheet", tab
    tab.page.evaluate("code => location.hash = `#round/${code}/1/-/2/3`", tab.view["table"]["code"])
    tab.page.locator(".spread .domino").wait_for()
    yield "domino-review", tab
    tab.go("/").deal_with_chooser(3, house=only("king", "festa"))
    yield "auction", tab
    tab.request("leave")


def among_people(tab, guest, suffix=""):
    """The community's pages, with long names. ``suffix`` keeps those apart on a server that is used again."""
    tab.go("/").page.locator(".section-guest").wait_for()
    with _dialog(tab, ".section-guest button:nth-child(2)"):
        yield "create-account", tab
        tab.page.locator("dialog [name=name]").fill(f"Maria da Conceição{suffix}")
        tab.press("Tab")
        tab.page.keyboard.type(f"{PASSWORD}\n")
        tab.page.locator("dialog .secret").wait_for()
        yield "recovery-code", tab
    tab.page.locator(".section-guest").wait_for(state="detached")
    own, other = (
        each.request("set-avatar", avatar=animal)["player"] for each, animal in ((tab, "owl"), (guest.go("/"), None))
    )
    guest.request("rename", name="Jean-Baptiste de la Fontaine")
    page = tab.request("found-club", name="Le cercle des joueurs du mercredi soir")
    club = page["address"]["club"]
    tab.request("set-club-game", club=club, house=SHORT_GAME)
    guest.go(section(page, "settings")["link"]["path"]).page.locator(".section-door").wait_for()
    yield "club-door", guest
    guest.request("join-club", link=section(page, "settings")["link"]["path"][-16:])
    guest.request("say-in-club", club=club, text="Ce soir à neuf heures ? " + "https://example.org/" * 4)
    for _ in range(3):
        tab.request("call-club", club=club)
        guest.request("join", code=tab.until("turn.phase === 'setup'")["table"]["code"])
        tab.request("add-bot")
        tab.request("start")
        while (turn := tab.view["turn"])["phase"] != "finished":
            if turn["seat"] in (0, 1):
                (tab, guest)[turn["seat"]].move()
    guest.request("call-club", club=club)
    tab.page.locator(".notices .primary").wait_for()
    yield "invited-at-table", tab
    tab.press("Control+u")
    tab.page.locator("dialog .rows li").first.wait_for()
    yield "online-at-table", tab
    guest.request("befriend", player=own)
    guest.request("write", player=own, text="Tu viens ? On t’attend depuis un quart d’heure.")
    tab.go("/").page.locator(".section-waiting").wait_for()
    yield "home-with-people", tab
    for name, fields in {
        "club": f"club={club}",
        "standings": f"club={club}",
        "members": f"club={club}",
        "friends": "",
        "person": f"player={other}",
        "messages": f"player={other}",
        "account": "",
    }.items():
        tab.page.evaluate("hash => location.hash = hash", f"#page/{name}/{fields}")
        tab.page.locator(f".page-{name} .page-section").first.wait_for()
        yield name, tab


def keeping_score(tab, seats):
    """The score sheet for real cards, with every kind of question."""
    names = ["Maria da Conceição", "Zé", "Jean-Baptiste", "Inês", "Wolfgang", "Bia", "Christophe"][:seats]
    tab.go("/#score").page.locator(".score-start").wait_for()
    yield "score-start", tab

    def sheet(kept, rounds):
        kept = structs.replace(kept, names=tuple(names[: len(kept.names)]), rounds=kept.rounds[:rounds])
        return opened(tab.go("/"), kept, new_code(16))

    sheet(by_bots("playroom", seats)[1], 5)
    yield "score-choosing", tab
    with _dialog(tab, "[data-key=pad-do-link]"):
        yield "score-link", tab
    sheet(sheet_of(f'base = "family"\nplayers = [{seats}]\ndoubling = "all"', players=seats), 0)
    tab.page.locator("[role=option]").nth(5).click()
    tab.page.locator(".saving .primary").click()
    yield "score-salad", tab
    tab.page.locator(".change").click()
    tab.page.locator("[role=option]").last.click()
    tab.page.locator(".order button").first.click()
    yield "score-domino", tab
    names = [*names, "Rui"]
    sheet(by_bots("king", 4)[1], 8).page.locator("[data-field=buyer] input").last.click()
    yield "score-auction", tab
    sheet(by_bots("club", 4)[1], 28)
    yield "score-finished", tab
    tab.go("/#score").page.locator(".lobby a").nth(3).wait_for()
    yield "score-list", tab


def for_something(tab, seats):
    """The daily deal, a duplicate match, ratings and finding a game."""
    page = tab.page

    def press(section):
        page.locator(f".section-{section} .buttons button").first.click()

    def finish():
        tab.until("true")
        tab.hurry_until("turn.phase === 'finished'")
        _calm(tab)
        return page.locator("[data-key=outcome]")

    tab.go("/").page.locator(".section-guest").wait_for()
    with _dialog(tab, ".section-guest button:nth-child(2)"):
        page.locator("dialog [name=name]").fill(f"Maria da Conceição {new_code(4)}")
        tab.press("Tab")
        page.keyboard.type(f"{PASSWORD}\n")
        page.locator("dialog .secret").wait_for()
    page.locator(".section-guest").wait_for(state="detached")
    yield "home-contests", tab
    page.locator("a[href='#page/daily/']").click()
    page.locator(".section-daily").wait_for()
    yield "daily-before", tab
    press("daily")
    outcome = finish()
    yield "daily-over", tab
    outcome.click()
    page.locator(".section-parted").wait_for()
    yield "daily-after", tab

    tab.go("/#page/matches/").page.locator(".section-about").wait_for()
    press("about")
    page.locator("dialog input").first.fill("Le tournoi des joueurs du mercredi soir")
    for index, value in ((1, "2"), (2, str(seats)), (3, '"beginner"')):
        page.locator("dialog select").nth(index).select_option(value)
    yield "match-form", tab
    page.locator("dialog form > button").click()
    link = page.locator(".section-match input").input_value()
    tab.go("/" + link[link.index("?") :]).page.locator(".section-match").wait_for()
    press("match")
    finish().click()
    page.locator(".section-standings").wait_for()
    yield "match-standings", tab
    press("card")
    page.locator(".round-links").wait_for()
    tab.press("Escape")
    page.locator(".section-deals .opener").last.click()
    page.locator(".section-deal").wait_for()

    tab.go("/#page/ratings/").page.locator(".section-about").wait_for()
    press("about")
    page.locator("dialog form > button").click()
    finish().click()
    page.locator(".section-history .chart").wait_for()
    yield "ratings", tab
    tab.go("/#page/queue/").page.locator(".section-games").wait_for()
    yield "queue", tab
    press("games")
    page.locator(".section-waiting").wait_for()
    yield "queue-waiting", tab
