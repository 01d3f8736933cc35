"""Keeping score in the page, by touch."""

from barbu.narration.voice import Voice
from barbu.views.sheet_plan import sheet_plan
from tests.support.sheets import SHEET, as_data

NO_NETWORK = ["ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "WebSocket", "ERR_FAILED"]
"""What the console says meanwhile."""


def begin(tab, game, names):
    """From the screen that Keep score opens. ``game`` is its name in the menu."""
    for seat, name in enumerate(names):
        tab.page.locator(".names input").nth(seat).fill(name)
    tab.page.locator(".score-start select").first.select_option(label=game)
    tab.page.locator(".score-start .gold").click()
    tab.page.locator(".round-form").wait_for()
    return tab.page.url.rpartition("/")[2]


def opened(tab, kept, sheet=SHEET):
    """Puts a sheet on the server as this tab's player, and opens it."""
    tab.request("save-sheet", sheet=sheet, content=as_data(kept), base=None)
    tab.page.evaluate("hash => location.hash = hash", f"#score/{sheet}")
    tab.page.locator(".scorepad").wait_for()
    return tab


def enter(tab, kept, counted, *, lang="en", save=True):
    """Fills in the form as a thumb would, and gives the number of taps."""
    plan, form, taps = sheet_plan(Voice.of(lang), kept.rules, len(kept.names)), tab.page.locator(".round-form"), []
    contract = next(each for each in plan.contracts if each.id == counted.contract)

    def tap(control):
        taps.append(control)
        # Scrolling and hit-testing each of a game's 150 taps would take most of a minute.
        control.dispatch_event("click")

    def pick(field, index):
        tap(form.locator(f"[data-field='{field}'] :is(input[type=radio], button)").nth(index))

    if not plan.order:
        tap(form.get_by_role("option", name=contract.name, exact=True))
    if counted.nulos or counted.shared:
        pick("how", 1 + counted.shared)
    if counted.buyer is not None:
        tap(form.locator("[data-field=buyer]").get_by_role("radio", name=kept.names[counted.buyer]))
        pick("bid", counted.bid - 1)
    for seat in counted.order:
        pick("order", seat)
    for unit in contract.units if counted.taken else ():
        counts = counted.taken[unit.key]
        if unit.count == 1:
            pick(unit.key, counts.index(1))
        for seat, count in enumerate(counts[:-1] if unit.count > 1 else ()):
            if sum(counts[:seat]) < unit.count:
                pick(unit.key, count)
    if save:
        tap(form.locator(".saving .primary"))
    return len(taps)


def totals(tab):
    cells = tab.page.locator(".sheet tfoot td").all_text_contents()
    return tuple(int(cell.replace("−", "-")) for cell in cells)


def saved_on_server(tab):
    tab.page.get_by_text("Saved on the server").wait_for()
