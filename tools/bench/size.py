"""How much there is to fetch."""

import gzip
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, Route

from tools.bench.play import LARGEST
from tools.bench.rows import Row
from tools.bench.sides import Sides
from tools.chromium import launch
from tools.environment import DIST
from tools.player import begin

_SITE = DIST / "site"
_FOR_PYTHON = re.compile("/runtime/|/packs/|/routes-")


def measure(sides: Sides) -> Iterator[Row]:
    site = sides.ours.site
    link = f"#pack={LARGEST}&seed=moss"
    with launch(sides.playwright) as browser:
        title, opening = (_fetched(browser, site, each, playing=False) for each in ("", link))
        first_move = _fetched(browser, site, link, playing=True)
    yield Row("Title screen, with its fonts and plate", title / 1e3, 150, "kB")
    yield Row("A pack's opening, picture and backgrounds", opening / 1e3, 250, "kB")
    yield Row("Before the first move", first_move / 1e6, 5.9, "MB")
    yield Row(
        "All that is kept offline, with the workshop", _gzipped(_SITE.rglob("*")) / 1e6, 8, "MB"
    )
    yield Row(
        "One-file edition, as it is", (DIST / "understory.html").stat().st_size / 1e6, 11, "MB"
    )


def _fetched(browser: Browser, site: str, link: str, *, playing: bool) -> int:
    """Unless it is `playing`, what only Python's screens need never arrives."""
    page, names, held = browser.new_page(service_workers="block"), set[str](), list[Route]()
    if not playing:
        page.route(_FOR_PYTHON, lambda route: held.append(route))
    page.on("requestfinished", lambda request: names.add(request.url.removeprefix(site)))
    page.goto(site + link, wait_until="commit")
    if playing:
        begin(page)
    page.locator(".plate path").first.wait_for(state="attached")
    page.wait_for_timeout(1000)
    for route in held:
        route.abort()
    page.close()
    return _gzipped(_SITE / (name.partition("#")[0] or "index.html") for name in names)


def _gzipped(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())
