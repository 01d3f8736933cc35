"""How the page is served."""

import re
from http.client import HTTPConnection

import pytest

from tests.support.browser import PLAIN_HOST, launch_options


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_policy_stops_inline_script_and_markup_from_strings(tab):
    tab.tolerated += ["Trusted", "Content Security Policy"]
    policy = tab.page.reload().headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http", "data:"))
    with pytest.raises(Exception, match="TrustedHTML"):
        tab.page.evaluate("document.body.innerHTML = '<b>text</b>'")


def test_a_request_to_another_host_is_stopped_and_would_fail_any_test(tab, server):
    tab.tolerated.append(PLAIN_HOST)
    tab.page.evaluate("url => void (new Image().src = url)", f"http://{PLAIN_HOST}:{server.port}/")
    tab.wait(lambda: any("Content Security Policy" in problem for problem in tab.problems))


def test_the_first_load_is_under_200_kilobytes(tab):
    tab.page.wait_for_load_state("networkidle")
    sizes = tab.page.evaluate("performance.getEntries().flatMap(entry => entry.transferSize ?? [])")
    assert 30_000 < sum(sizes) < 200_000


def test_chromium_finds_it_installable(browser, server, tmp_path):
    # Not the shared browser: nothing can be installed from a private window.
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options()) as profile:
        page = profile.pages[0]
        page.goto(server.url)
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_an_unchanged_file_is_not_sent_again(server):
    first, _ = get(server, "/_/static/main.js")
    again, body = get(server, "/_/static/main.js", **{"If-None-Match": first.headers["ETag"]})
    assert (again.status, body) == (304, b"")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/_/static/../pages.py", 404),
        ("/_/static/core/types.d.ts", 404),
        ("/_/contract?family=salad&variant=400&players=4", 400),
        ("/_/contract?family=salad&variant=1&players=9", 400),
        ("/_/contract?family=soup", 400),
        ("/_/qr?link=" + "a" * 301, 400),
        ("/_/labels?lang=xx", 200),
        ("/_/nothing", 404),
        ("/t/%00%ff", 404),
        ("/?contracts=%00%ff", 200),
    ],
)
def test_odd_requests_get_a_plain_answer(server, path, status):
    assert get(server, path)[0].status == status


@pytest.mark.parametrize(
    "path",
    [
        "/T/ACF234",
        "/t/acf234",
        "/t/ACF234.",
        "/t/ACF234)",
        "/t/ACF234/",
        "/t/ACF-234",
        "/t/ACF234%20come!",
        "/t/ACF234%E2%80%8E",
    ],
)
def test_any_spelling_of_a_tables_link_leads_to_the_table(server, path):
    response, _ = get(server, f"{path}?watch&fbclid=1")
    assert (response.status, response.headers["Location"]) == (302, "/t/ACF234?watch&fbclid=1")


def test_an_unknown_path_gives_a_page_in_the_visitors_language_with_a_way_home(server, visit):
    response, body = get(server, "/mesa", **{"Accept-Language": "de, en;q=0.5, pt-BR;q=0.8"})
    assert response.status == 404
    assert "Não há nada neste endereço" in body.decode()
    tab = visit(None, prefs={"lang": "fr"})
    tab.tolerated.append("404")
    assert tab.go("/t/").focused == "Page introuvable"
    tab.role("link", "Accueil").click()
    assert tab.focused == "Jouer maintenant"


def test_a_links_preview_is_worded_and_tells_nothing_of_the_table(server, tab):
    code = tab.open_table(start=False)
    real, unknown = (get(server, f"/t/{each}", **{"Accept-Language": "pt-BR"})[1] for each in (code, "ACF234"))
    assert real == unknown
    preview = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)">', real.decode()))
    assert preview["title"] == "Venha jogar Barbu"
    assert "convite" in preview["description"]
    assert preview["image"].startswith(server.url)
    assert get(server, preview["image"].removeprefix(server.url))[0].headers["Content-Type"] == "image/png"
