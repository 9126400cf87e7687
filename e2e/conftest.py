"""Every test fails on a console error, and on any request that leaves loopback."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.helpers import PATIENCE_MS
from tools.chromium import launch
from tools.environment import DIST
from tools.player import serving, visit

LAPTOP = {"width": 1366, "height": 768}
LOCAL = re.compile(r"https?://(127\.0\.0\.1|localhost)[:/]|(file|data|blob|about):")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    """The built site, under a sub-path."""
    with serving(DIST) as address:
        yield f"{address}site/"


@pytest.fixture
def faults():
    """A test that causes some on purpose clears them."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def guarded(faults):
    def guard(context):
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda sent: LOCAL.match(sent.url) or faults.append(sent.url))
        opened.append(context)
        return context

    opened = []
    yield guard
    for context in opened:
        context.close()


@pytest.fixture
def profile(browser, guarded):
    """Makes a browser profile with nothing stored. It has no service worker unless asked."""

    def make(**options):
        usual = {"viewport": LAPTOP, "service_workers": "block", "reduced_motion": "reduce"}
        return guarded(browser.new_context(**usual | options))

    return make


@pytest.fixture
def open_game(profile, site):
    """Opens the site at a fragment, in a profile of its own, and waits for Python."""
    return lambda fragment="", **options: visit(profile(**options).new_page(), site + fragment)
