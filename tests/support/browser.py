"""Players at a real Chromium. Any console error fails the test, and a request to another host is one."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import axe_playwright_python
from playwright.sync_api import expect, sync_playwright

from scripts.browser import system_browser

PATIENCE = 45
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
QUICK_LIST = "no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0"
"""Rounds of one or two tricks."""
PLAIN_HOST = "barbu.test"
"""Leads to loopback, yet is no secure context: like an address on a home network."""
MY_TURN = """turn.phase === 'finished' || (turn.phase === 'between'
  ? table.options.gap !== 0 && !turn.ready?.includes(you.seat) : turn.seat === you.seat)"""
"""With no gap, a table is between rounds for an instant, and asks nothing."""

_FLAGS = ["--disable-background-networking", "--disable-gpu", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
_AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_SESSION = "(await import('/_/static/core/session.js'))"
_TRANSCRIPT = "async n => (await import('/_/static/core/announcer.js')).transcript.slice(n).map(line => line.text)"
# Drawing is most of what a move costs, so what only sets a test up is kept from the page.
_HOLD_NEWS = f"""async () => {{
  const {{ session }} = {_SESSION};
  window.held = [];
  session.updated.emit = (update) => held.push([update, session.view]);
  session.left.emit = () => {{}};
  window.tell = (update, view) => {{
    session.view = view;
    Object.getPrototypeOf(session.updated).emit.call(session.updated, update);
  }};
  window.tellAsOne = () => {{
    const updates = held.splice(0).map(([update]) => update);
    const merged = (all, next) => ({{
      ...next,
      whole: all.whole || next.whole,
      lines: [...all.lines, ...next.lines],
      view: {{ ...all.view, ...next.view }},
    }});
    if (updates.length) tell(updates.reduce(merged), session.view);
  }};
  window.stopHolding = () => {{
    delete session.updated.emit;
    delete session.left.emit;
  }};
}}"""
_LISTEN = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (target.matches?.("[aria-live=polite]") && (!dialog || dialog.contains(target)))
      for (const node of addedNodes) spoken.push(node.textContent.trim());
  }
}).observe(document, { childList: true, subtree: true });
"""

expect.set_options(timeout=1000 * PATIENCE)


def device(size):
    """The options of a ``Tab`` whose window is "360x740", say. Under 1000 px wide it is a phone."""
    width, height = map(int, size.split("x"))
    return {**(PHONE if width < 1000 else DESKTOP), "viewport": {"width": width, "height": height}}


def launch_options(*flags):
    return {"executable_path": system_browser(), "args": [*_FLAGS, *flags]}


def quick_launch_options():
    options = launch_options()
    # The same engine without the browser's own windows, which cost two seconds for each person.
    if shell := shutil.which("chromium-headless-shell"):
        options["executable_path"] = shell
    return options


@contextmanager
def chromium():
    with sync_playwright() as playwright, playwright.chromium.launch(**quick_launch_options()) as browser:
        yield browser


class Tab:
    """One person's browser, with storage of its own. ``page`` is Playwright's."""

    def __init__(self, browser, url, *, prefs=None, **options):
        self.url, self.problems, self.tolerated = url, [], []
        stored = [{"name": f"barbu.{name}", "value": json.dumps(value)} for name, value in (prefs or {}).items()]
        state = {"origins": [{"origin": url, "localStorage": stored}]} if stored else None
        # Animation is most of the cost of drawing without a GPU.
        standard = {"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP}
        # The service worker fetches every file, which only the tests of the score sheet need.
        standard["service_workers"] = "block"
        self.context = browser.new_context(**standard | options, storage_state=state)
        self.context.set_default_timeout(1000 * PATIENCE)
        self.context.add_init_script(_LISTEN)
        self.context.on(
            "console", lambda note: note.type == "error" and self.problems.append(f"{note.text} {note.location['url']}")
        )
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack or str(error.error)))
        self.page = self.context.new_page()
        self.lines = []
        """What the server has told this page to say, as it came over the socket."""
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_lines))

    def _note_lines(self, frame):
        self.lines += json.loads(frame).get("lines", ())

    def close(self):
        self.context.close()
        problems = [text for text in self.problems if not any(part in text for part in self.tolerated)]
        assert not problems, problems

    def go(self, path="/"):
        self.page.goto(self.url + path)
        self.page.locator("main h1").wait_for(state="attached")
        return self

    def role(self, role, name, **options):
        return self.page.get_by_role(role, name=name, **{"exact": True, **options})

    def button(self, name):
        return self.role("button", name)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def wait(self, condition, describe=lambda: ""):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited in vain. {describe()} {self.problems}"
            self.page.wait_for_timeout(25)
        return result

    @property
    def view(self):
        """The page's copy of the protocol's view, or None away from a table."""
        return self.page.evaluate(f"async () => JSON.parse(JSON.stringify({_SESSION}.session.view))")

    def until(self, condition):
        """Waits for a view of which a JavaScript expression holds, and gives it: ``until("turn.seat === 0")``."""
        script = f"""async () => {{
          const {{ session }} = {_SESSION};
          const test = ({{ table, you, menu, round, hand, turn, tally, sheet }}) => {condition};
          const holds = () => session.view && test(session.view);
          for (const end = Date.now() + {1000 * PATIENCE}; !holds() && Date.now() < end; )
            await new Promise((resolve) => setTimeout(resolve, 10));
          return [Boolean(holds()), JSON.stringify(session.view)];
        }}"""
        held, view = self.page.evaluate(script)
        assert held, f"Never {condition}: {view} {self.problems}"
        return json.loads(view)

    def request(self, type, **fields):
        """Sends a message of the protocol on the page's own connection: a short cut for setting a test up.

        It waits out the rate limit, which an unlucky run of deals can reach.
        """
        script = f"""async (message) => {{
          for (const end = Date.now() + {1000 * PATIENCE}; ; ) {{
            try {{
              return await {_SESSION}.connection.request(message);
            }} catch (error) {{
              if (error.code !== "too-fast" || Date.now() > end) throw error;
              await new Promise((resolve) => setTimeout(resolve, 500));
            }}
          }}
        }}"""
        return self.page.evaluate(script, {"type": type, **fields})

    def open_table(self, *, bots=3, start=True, list=None, house=None, **options):
        """Gives the table's code. Unless ``gap`` is given, the table waits between rounds."""
        self.request("open", bots=bots, start=start, list=list, house=house, options={"gap": None, **options})
        return self.until("true")["table"]["code"]

    def deal_with_chooser(self, seat, **table):
        """Opens tables until the draw makes this seat the first chooser. The player sits at 0."""
        told = len(self.lines)
        self.page.evaluate(_HOLD_NEWS)
        while True:
            self.open_table(**table)
            if self.until("true")["round"]["chooser"] == seat:
                break
            self.request("leave")
            self.page.evaluate("held.length = 0")
            del self.lines[told:]
        self.page.evaluate("for (const each of held) tell(...each); stopHolding()")
        return self.my_turn()

    def join(self, code, name):
        self.go(f"/t/{code}")
        self.page.locator("main input").fill(name)
        self.press("Enter")
        self.until("true")
        return self

    def my_turn(self):
        """Waits until there is a move to make, or the game is over."""
        return self.until(MY_TURN)

    def move(self, view=None):
        """Makes the first legal move, by keyboard, and waits for the table to take it."""
        turn = (view or self.my_turn())["turn"]
        if turn.get("legal"):
            self.page.evaluate(
                "card => document.querySelector(`.hand [data-card='${card}']`).parentNode.focus()", turn["legal"][0]
            )
        self.press("Enter")
        if not turn.get("legal") and turn.get("prompt", {"options": [{}]})["options"][0].get("then"):
            self.press("Enter")
        return self.moved(turn)

    def moved(self, turn):
        return self.until(
            f"turn.step !== {turn['step']} || turn.phase !== '{turn['phase']}' || turn.ready?.includes(you.seat)"
        )

    def play_until(self, phase, rounds=0):
        """Moves until it is this player's turn in ``phase``, with at least this many rounds finished."""
        while not ((view := self.my_turn())["turn"]["phase"] == phase and len(view["sheet"]) >= rounds):
            assert view["turn"]["phase"] != "finished", f"The game ended before {phase}"
            self.move(view)
        return view

    def hurry_until(self, condition):
        """Makes first legal moves from inside the page until an expression holds, and draws once for each round."""
        script = f"""async () => {{
          const {{ session, connection }} = {_SESSION};
          const done = ({{ table, you, round, hand, turn, tally, sheet }}) => {condition};
          const mine = ({{ table, you, turn }}) => {MY_TURN};
          while (!done(session.view)) {{
            const {{ phase, step, legal, prompt }} = session.view.turn;
            if (phase === "finished") throw new Error("The game ended first");
            if (!mine(session.view)) await new Promise((resolve) => setTimeout(resolve, 5));
            else if (legal) await connection.request({{ type: "play", step, card: legal[0] }});
            else if (phase === "between") {{
              tellAsOne();
              await connection.request({{ type: "ready", step }});
            }} else {{
              const [{{ action, then }}] = prompt.options;
              await connection.request({{ type: "act", step, action: action ?? then.options.at(-1).action }});
            }}
          }}
          tellAsOne();
          stopHolding();
        }}"""
        self.page.evaluate(_HOLD_NEWS)
        self.page.evaluate(script)
        return self.view

    @property
    def speech(self):
        """All that reached a live region which a screen reader would hear, since the page loaded."""
        return " ".join(self.page.evaluate("spoken"))

    def hears(self, text, times=1):
        self.wait(lambda: self.speech.count(text) >= times, lambda: f"{text!r} ×{times} is not in {self.speech!r}")

    @property
    def history(self):
        return self.page.locator(".history .log > p").all_text_contents()

    @property
    def hand(self):
        """The view's cards, in the order shown."""
        held = {card["card"]: card for card in self.view["hand"]}
        shown = self.page.locator(".hand .card").evaluate_all("cards => cards.map((card) => card.dataset.card)")
        return [held[card] for card in shown]

    @property
    def focused(self):
        """The name of what has the focus; None if nothing has."""
        return self.page.evaluate(
            """() => { const e = document.activeElement;
              return e === document.body ? null : e.ariaLabel ?? (e.labels?.[0] ?? e).textContent }"""
        )

    def asks(self, key):
        """Presses a key, and gives the answer that was spoken."""
        before = len(self.page.evaluate("spoken"))
        count = len(self.page.evaluate(_TRANSCRIPT, 0))
        self.press(key)
        answer = self.wait(lambda: self.page.evaluate(_TRANSCRIPT, count), lambda: f"{key} has no answer.")[0]
        self.wait(lambda: answer in " ".join(self.page.evaluate("spoken")[before:]), lambda: f"{answer} is not spoken.")
        return answer

    def tab_to(self, name):
        for _ in range(60):
            self.press("Tab")
            if self.focused == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def violations(self):
        """What axe finds against WCAG 2.2 AA on this screen, in either theme."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text("utf-8"))
        return self.page.evaluate(
            """async (values) => {
              const found = [], root = document.documentElement, before = root.dataset.theme;
              for (const theme of ["light", "dark"]) {
                root.dataset.theme = theme;
                for (const animation of document.getAnimations())
                  if (animation.effect.getTiming().iterations < Infinity) animation.finish();
                const runOnly = theme === "light" ? { type: "tag", values } : ["color-contrast", "link-in-text-block"];
                const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
                for (const { id, nodes } of violations)
                  for (const node of nodes) found.push(`${theme} ${id} ${node.target}: ${node.failureSummary}`);
              }
              root.dataset.theme = before;
              return found;
            }""",
            _WCAG,
        )

    def broken_words(self):
        """Words on buttons that are squeezed into three lines or more: no hyphenation does that."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("button, button *")]
                 .filter((element) => element.offsetWidth > 1)
                 .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
                 .flatMap((node) => [...node.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
                   const range = new Range();
                   range.setStart(node, index);
                   range.setEnd(node, index + word.length);
                   return new Set([...range.getClientRects()].map(({ top }) => top)).size > 2;
                 }).map(([word]) => word))"""
        )

    def scrolls_sideways(self):
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
                 .some((box) => box.scrollWidth > box.clientWidth)"""
        )
