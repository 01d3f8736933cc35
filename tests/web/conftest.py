from contextlib import ExitStack

import pytest

from tests.support.browser import Tab, chromium
from tests.support.server import Server


# Playwright keeps an event loop running in this thread, and so must be gone before any asynchronous test.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--pace", 0, "--bots", "beginner") as server:
        yield server


@pytest.fixture
def visit(browser, request):
    """``visit(path, url=..., prefs=..., **PHONE)`` is a new person; ``path=None`` loads nothing yet."""
    with ExitStack() as stack:

        def visit(path="/", *, url=None, **options):
            tab = Tab(browser, url or request.getfixturevalue("server").url, **options)
            stack.callback(tab.close)
            return tab if path is None else tab.go(path)

        yield visit


@pytest.fixture
def tab(visit):
    return visit()
