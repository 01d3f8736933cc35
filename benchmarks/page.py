"""The page's first load, and how soon a query key is answered in the first round and in the 56th.

    python -m benchmarks.page

An answer is timed from the key event until its words reach the live region, and until the next frame is drawn.
"""

import statistics
import sys
import tempfile

from tests.support.browser import Tab, chromium
from tests.support.server import Server

LARGEST_LOAD, SLOWEST_ANSWER = 200_000, 50
KEYS = ["c", "1", "d", "s", "r", "t", "w", "l", "k", "m"] * 10
TIME_ANSWERS = """() => {
  window.times = [];
  let pressed = null;
  addEventListener("keydown", (event) => { pressed = event.timeStamp }, true);
  new MutationObserver((changes) => {
    if (pressed === null || !changes.some((change) => change.addedNodes.length)) return;
    const [start, spoken] = [pressed, performance.now()];
    pressed = null;
    requestAnimationFrame(() => setTimeout(() => times.push([spoken - start, performance.now() - start])));
  }).observe(document.querySelector(".announcer"), { childList: true });
}"""


def answer_times(tab: Tab) -> list[list[float]]:
    tab.page.locator(".game:not(.busy)").wait_for()
    tab.page.wait_for_timeout(1500)
    for count, key in enumerate(KEYS, 1):
        tab.press(key)
        tab.wait(lambda count=count: tab.page.evaluate("times.length") == count)
    return tab.page.evaluate("times.splice(0)")


def spread(times: tuple[float, ...]) -> str:
    return f"after {statistics.median(times):.1f} ms (slowest {max(times):.1f})"


def main() -> int:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, "--pace", 0, "--bots", "beginner") as server,
        chromium() as browser,
    ):
        tab = Tab(browser, server.url).go()
        tab.page.wait_for_load_state("networkidle")
        sizes = tab.page.evaluate("performance.getEntries().flatMap(entry => entry.transferSize ?? [])")
        print(f"First load: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests, with headers")
        tab.page.evaluate(TIME_ANSWERS)
        tab.open_table(bots=6)
        slowest = 0.0
        for number in (1, 56):
            tab.hurry_until(f"round.number === {number} && turn.phase === 'playing' && turn.seat === you.seat")
            spoken, shown = zip(*answer_times(tab), strict=True)
            slowest = max(slowest, *spoken)
            print(f"Round {number}, {len(KEYS)} keys: in the live region {spread(spoken)}; drawn {spread(shown)}")
        tab.close()
    return int(sum(sizes) >= LARGEST_LOAD or slowest >= SLOWEST_ANSWER)


if __name__ == "__main__":
    sys.exit(main())
