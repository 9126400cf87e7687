"""How much there is to fetch."""

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.bench.rows import Row
from tools.bench.sides import Sides
from tools.chromium import launch
from tools.environment import DIST


def measure(sides: Sides) -> Iterator[Row]:
    site, fetched = sides.ours.site, set[str]()
    with launch(sides.playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.route("**/runtime/**", lambda route: route.abort())
        page.on("requestfinished", lambda request: fetched.add(request.url.removeprefix(site)))
        page.goto(site, wait_until="networkidle")
    first = [DIST / "site" / (name or "index.html") for name in fetched]
    yield Row("Title screen, with its fonts and plate, gzipped", _gzipped(first) / 1e3, 150, "kB")
    yield Row("Whole site, gzipped", _gzipped((DIST / "site").rglob("*")) / 1e6, 7, "MB")
    yield Row("One-file edition", (DIST / "understory.html").stat().st_size / 1e6, 10, "MB")


def _gzipped(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())
