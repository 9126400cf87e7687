"""Size, start-up and latency, in Chromium, beside stock Pyodide doing nothing."""

import gzip
import json
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

import shx_core as shx
from shx_core.packs.library import built_in_names
from shx_core.packs.reader import read_pack
from tools.chromium import executable, launch
from tools.environment import DIST, ROOT
from tools.player import act, begin, paste, planned, serving, visit

STARTS = 15
GAMES_IN_A_ROW = 20
LONG_GAME_TURNS = 240

_LARGEST = max(built_in_names(), key=lambda name: len(shx.load_pack(name).cards))
_VISITS = {"cold": 0.6, "second visit": 0.5, "warm": 0.5}
"""The most that each may take, as a share of stock Pyodide's time."""

_STOCK = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.documentElement.dataset.state = "ready";
</script>"""

_PROBES = (ROOT / "tools" / "probes.js").read_text("utf-8")


class Row(NamedTuple):
    what: str
    figure: float
    most: float
    unit: str = ""

    def __str__(self) -> str:
        verdict = "met" if self.figure <= self.most else "MISSED"
        digits = 0 if self.unit in ("ms", "kB") else 2
        return f"{self.what:<58}{self.figure:>8.{digits}f} {self.unit:<3}{self.most:>7g}  {verdict}"


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        shutil.copytree(DIST / "site", root / "site")
        shutil.copytree(ROOT / "node_modules" / "pyodide", root / "stock")
        (root / "stock" / "index.html").write_text(_STOCK)
        with serving(root) as address, launch(playwright) as browser:
            print(f"Chromium {browser.version}\n{'':<58}{'Measured':>8}{'Most':>11}")
            site = f"{address}site/"
            for rows in (
                _sizes(browser, site),
                _starts(playwright, address),
                _latencies(browser, site),
                _long_game(browser, site),
                _memory(browser, site),
            ):
                for row in rows:
                    print(row, flush=True)


def _sizes(browser: Browser, site: str) -> Iterator[Row]:
    def gzipped(files: Sequence[Path]) -> int:
        return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())

    page, fetched = browser.new_page(service_workers="block"), set[str]()
    page.route("**/runtime/**", lambda route: route.abort())
    page.on("requestfinished", lambda request: fetched.add(request.url.removeprefix(site)))
    page.goto(site, wait_until="networkidle")
    page.close()
    first = [DIST / "site" / (name or "index.html") for name in fetched]
    yield Row("Title screen, with its fonts and plate, gzipped", gzipped(first) / 1e3, 150, "kB")
    yield Row("Whole site, gzipped", gzipped(list((DIST / "site").rglob("*"))) / 1e6, 7, "MB")
    yield Row("One-file edition", (DIST / "understory.html").stat().st_size / 1e6, 10, "MB")


def _starts(playwright: Playwright, address: str) -> Iterator[Row]:
    """Each visit is in a new tab. The pages take turns, so that a slow spell falls on them all."""
    stock_page = f"{address}stock/"
    our_pages = {
        "Ready to play": f"{address}site/",
        "With a pack open": f"{address}site/#pack={_LARGEST}&seed=moss",
    }
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(STARTS):
        for url in stock_page, *our_pages.values():
            with (
                TemporaryDirectory() as profile,
                playwright.chromium.launch_persistent_context(
                    profile, **executable(playwright)
                ) as context,
            ):
                context.add_init_script(_PROBES)
                for visit_kind in _VISITS:
                    page = context.new_page()
                    page.wait_for_timeout(1500)
                    page.goto(url)
                    times.setdefault((visit_kind, url), []).append(page.evaluate("probes.ready"))
                    page.wait_for_timeout(5000)  # The browser fills its caches.
                    page.close()
    for what, url in our_pages.items():
        for kind, most in _VISITS.items():
            ours, stock = median(times[kind, url]), median(times[kind, stock_page])
            yield Row(f"{what}, {kind}: {ours:.0f} ms of stock's {stock:.0f}", ours / stock, most)


def _probed(browser: Browser, site: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(_PROBES)
    visit(page, site).get_by_text("Ready to play offline").wait_for()
    return page


def _set_out(page: Page, pack: str, seed: str) -> list[str]:
    """Returns the actions that the planner would take."""
    actions = planned(shx.new_game(pack, seed=seed))
    page.evaluate("to => { location.hash = to }", f"pack={pack}&seed={seed}")
    begin(page)
    return actions


def _at_a_players_pace(page: Page, actions: Sequence[str]) -> None:
    for action in actions:
        page.wait_for_timeout(300)
        act(page, action)
    page.wait_for_timeout(300)


def _p95(page: Page, probe: str) -> float:
    times: list[float] = page.evaluate(f"probes.{probe}")
    return quantiles(times, n=20, method="inclusive")[-1]


def _latencies(browser: Browser, site: str) -> Iterator[Row]:
    page, reviews = _probed(browser, site), []
    for pack in built_in_names():
        _at_a_players_pace(page, _set_out(page, pack, "moss"))
        reviews.append(_time_review(page))
    yield Row(
        "Click to paint, 95th percentile, a game of each pack", _p95(page, "paints"), 50, "ms"
    )
    yield Row("Click to the way home, 95th percentile", _p95(page, "ways"), 150, "ms")
    yield Row("The review, slowest of the three", max(reviews), 3000, "ms")
    page.close()

    reviews.clear()
    for pack in built_in_names():
        game, page = shx.new_game(pack, seed="moss"), _probed(browser, site)
        planned(game)
        paste(page, game.link("watch"))
        reviews.append(_time_review(page))
        page.close()
    yield Row("The same, on a watched link in a new page", max(reviews), 3000, "ms")


def _time_review(page: Page) -> float:
    started = perf_counter()
    page.get_by_text("Review", exact=True).click()
    page.evaluate("probes.shown('.plot').then(() => {})")
    return (perf_counter() - started) * 1000


def _long_game(browser: Browser, site: str) -> Iterator[Row]:
    """Nobody lives ten times as long as usual, so the pack is made harmless first."""
    source = json.dumps(shx.load_pack(_LARGEST).source)
    harmless = re.sub(r"\b(health -|x \+)\d", "points +1", source)
    pack = read_pack(json.loads(harmless) | {"risk": {"start": 1, "most": 1}})
    game, whim = shx.new_game(pack, seed="moss"), Random(0)

    def wander(turns: int) -> Iterator[str]:
        while (view := game.view()).turn < turns:
            ways = [
                a.id for a in view.actions if a.kind in ("move", "choose") or a.id == "roll:0:0"
            ]
            game.act(action := whim.choice(ways))
            yield action

    list(wander(LONG_GAME_TURNS))
    save, actions = game.save(), list(wander(LONG_GAME_TURNS + 30))
    page = _probed(browser, site)
    paste(page, save)
    _at_a_players_pace(page, actions)
    yield Row(
        f"Click to paint, from turn {LONG_GAME_TURNS} of one game", _p95(page, "paints"), 50, "ms"
    )
    page.close()


def _memory(browser: Browser, site: str) -> Iterator[Row]:
    """The same three games, round and round. The first two laps only fill the caches."""
    page, packs = _probed(browser, site), built_in_names()
    session = page.context.new_cdp_session(page)

    def megabytes(games: int) -> float:
        for number in range(games):
            for action in _set_out(page, packs[number % len(packs)], "moss"):
                page.evaluate("action => probes.take(action)", action)
        page.evaluate("location.hash = ''")
        page.wait_for_timeout(2000)
        session.send("HeapProfiler.collectGarbage")
        used: float = session.send("Runtime.getHeapUsage")["usedSize"]
        return (used + int(page.evaluate("probes.pythonBytes()"))) / 1e6

    before = megabytes(2 * len(packs))
    after = megabytes(GAMES_IN_A_ROW)
    yield Row(
        f"Memory after {GAMES_IN_A_ROW} more games: {after:.1f} MB of {before:.1f}",
        after / before,
        1.02,
    )
    page.close()
