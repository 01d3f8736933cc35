"""The system's Firefox and WebKit, behind one small interface. Names and roles are those that each browser computes.

Playwright drives only its own patched builds of these two, which are not what players run.
"""

import base64
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.postgres import free_port

ENTER, HOME, DOWN = "\ue007", "\ue011", "\ue015"
"""WebDriver's codes for these keys."""

_HOW = "scripts/test-browsers installs it"
# The console also holds the errors of Firefox's own windows, which are left out.
_FIREFOX_ERRORS = """
return Services.console.getMessageArray()
  .filter((note) => note.logLevel === Ci.nsIConsoleMessage.error)
  .map((note) => note.message)
  .filter((text) => text.includes("http://127.0.0.1") || text.includes("Content-Security-Policy"));
"""
# WebKit's driver cannot read the console, so errors are noted by the page, from the time it has loaded.
_NOTE_ERRORS = """
window.errors = [];
console.error = (...parts) => errors.push(parts.join(" "));
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (e) => errors.push(`${type}: ${e.message ?? e.reason ?? e.blockedURI ?? e.target.src}`), true);
"""


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def go(self, url):
        self.driver.navigate(url)

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def describe(self, element):
        return element.computed_role, element.computed_label

    def screenshot(self):
        return base64.b64decode(self.driver.screenshot(full=False))

    def errors(self):
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(_FIREFOX_ERRORS)


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def go(self, url):
        self.driver.get(url)
        self.run(_NOTE_ERRORS)

    def run(self, script):
        return self.driver.execute_script(script)

    def describe(self, element):
        return element.aria_role, element.accessible_name

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def errors(self):
        return self.run("return window.errors")


@contextmanager
def firefox(folder):
    marionette = pytest.importorskip("marionette_driver.marionette", reason=f"needs marionette-driver: {_HOW}")
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip(f"needs Firefox: {_HOW}")
    port = free_port()
    # With no name lookups, Firefox cannot call its maker's servers.
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port}); user_pref("network.dns.disabled", true);')
    flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote", "--profile", folder]
    with _running([program, *flags], env=os.environ | {"HOME": str(folder)}):
        driver = marionette.Marionette(port=port)
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
        driver.delete_session()


@contextmanager
def webkit(folder):
    webdriver = pytest.importorskip("selenium.webdriver", reason=f"needs Selenium: {_HOW}")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip(f"needs WebKitGTK, its driver and Xvfb: {_HOW}")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(_running(xvfb, stdout=subprocess.PIPE)).stdout.readline().decode().strip()
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"),
            env=os.environ | {"DISPLAY": f":{screen}", "HOME": str(folder)},
        )
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_size(1280, 900)
        yield WebKit(driver)


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
