"""Serves a site on loopback and plays it through Playwright, for the tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

import shx_core as shx
from shx_core.advice.bots import BOTS
from shx_core.expedition.chance import Chance
from tools.chromium import launch
from tools.environment import DIST


class Host(SimpleHTTPRequestHandler):
    """A plain static host with no special headers."""

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(folder: Path, host: type[Host] = Host) -> Iterator[str]:
    """Yields its address."""
    with _Server(("127.0.0.1", 0), partial(host, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def browsing() -> Iterator[tuple[Browser, str]]:
    """Chromium, and the address of the built site."""
    with serving(DIST) as address, sync_playwright() as playwright, launch(playwright) as browser:
        yield browser, f"{address}site/"


def planned(game: shx.Game, bot: str = "planner") -> list[str]:
    """Let a bot finish this game, and return what it did."""
    actions = []
    while not game.view().result:
        actions.append(str(BOTS[bot](game.view(), Chance("player"))))
        game.act(actions[-1])
    return actions


def visit(page: Page, address: str) -> Page:
    page.goto(address)
    return ready(page)


def ready(page: Page) -> Page:
    page.locator('html[data-state="ready"] main[aria-busy="false"]').wait_for(timeout=120_000)
    return page


def begin(page: Page) -> None:
    page.click('[data-action="begin"]')
    page.locator('main[aria-busy="false"] .board').first.wait_for()


def act(page: Page, action: str) -> None:
    """Take an action as a player would: set the bid and the push, or open the satchel, first."""
    taken = int(page.get_attribute(".board", "data-actions") or 0)
    button = page.locator(f'[data-action="{action}"]')
    if action.startswith("roll:") and not button.count():
        page.check(f'[data-bid="{action.rpartition(":")[2]}"] input')
        while not button.count():
            page.get_by_label("Push: more").click()
    if button.count() and button.is_hidden():
        page.click('[aria-controls="satchel"]')
    button.click()
    if action == "leave" and page.locator("dialog[open]").count():
        page.get_by_role("button", name="Leave now").click()
    page.locator(f'main[aria-busy="false"] .board[data-actions="{taken + 1}"]').first.wait_for()


def paste(page: Page, text: str) -> None:
    """Give a link, a code or a save to the title screen's box."""
    page.evaluate("location.hash = ''")
    page.locator(".title").get_by_label("Paste a link or a code").fill(text)
    page.get_by_role("button", name="Open", exact=True).click()
    page.locator(
        'main[aria-busy="false"]:not(:has(.title)), [role="alert"], .notice'
    ).first.wait_for()
    ready(page)


def start_a_pack(page: Page, name: str, start: str = "The Sea Caves") -> Page:
    """In the workshop."""
    page.evaluate("location.hash = 'packs'")
    page.locator(".starts").get_by_role("button", name=start).click()
    page.get_by_label("What is yours called?").fill(name)
    page.get_by_label("Your name, as its author").fill("Ada")
    page.get_by_role("button", name="Start", exact=True).click()
    return checked(page)


def checked(page: Page) -> Page:
    """Wait until the workshop has shown the last edit, and read it."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
    page.locator('main[aria-busy="false"] [data-checked="true"]').wait_for(timeout=120_000)
    return page


def sketch(page: Page, note: str) -> None:
    """Play on to the next discovery, and draw it."""
    while not page.locator("button.specimen").count():
        act(page, page.locator("[data-action]").first.get_attribute("data-action") or "")
    page.click("button.specimen")
    pad = page.locator(".pad")
    pad.drag_to(pad, source_position={"x": 60, "y": 200}, target_position={"x": 180, "y": 80})
    page.get_by_label("A note").fill(note)
    page.keyboard.press("Escape")
