"""Clicks, the way home, the review and memory, in whole games."""

import json
import re
from collections.abc import Iterator, Sequence
from random import Random
from statistics import quantiles
from time import perf_counter

from playwright.sync_api import Browser, Page

import shx_core as shx
from shx_core.packs.library import built_in_names
from shx_core.packs.reader import read_pack
from tools.bench.rows import Row
from tools.bench.sides import PROBES, RELEASE, Side, Sides
from tools.chromium import launch
from tools.environment import SetupError
from tools.player import act, begin, paste, planned, visit

GAMES_IN_A_ROW = 20
LONG_GAME_TURNS = 240
LARGEST = max(built_in_names(), key=lambda name: len(shx.load_pack(name).cards))

_PACE_MS = 150
_LATENCIES = {
    "Click to paint, 95th percentile": 50,
    "Click to the way home, 95th percentile": 150,
    "The review of a game just played, slowest pack": 3000,
    "The review of a watched link in a new page": 3000,
}
_OWN_GAME = """
import sys, shx_core as shx
from tools.player import planned
try:
    game = shx.load_game(sys.argv[1])
except shx.MissingPack as missing:
    planned(game := shx.new_game(missing.pack, seed="moss"))
print(game.save(), game.link("watch"), sep="\\n")
"""


def latencies(sides: Sides) -> Iterator[Row]:
    """Both sides play the same game of each pack, or their own if they have other editions."""
    games = [shx.new_game(pack, seed="moss") for pack in built_in_names()]
    for game in games:
        planned(game)
    with launch(sides.playwright) as browser:
        measured = [_latencies(browser, side, games) for side in sides.both()]
    for (what, most), ours, *released in zip(_LATENCIES.items(), *measured, strict=True):
        yield Row(what, ours, most, "ms")
        yield from (Row(f"Beside {RELEASE}", ours, 1.2, "ms", theirs) for theirs in released)


def long_game(sides: Sides) -> Iterator[Row]:
    """Nobody lives ten times as long as usual, so the pack is made harmless first."""
    source = json.dumps(shx.load_pack(LARGEST).source)
    harmless = re.sub(r"\b(health -|x \+)\d", "hours +1", source)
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
    with launch(sides.playwright) as browser:
        page = _probed(browser, sides.ours)
        paste(page, save)
        _at_a_players_pace(page, actions)
        yield Row(f"Click to paint, from turn {LONG_GAME_TURNS}", _p95(page, "paints"), 50, "ms")


def memory(sides: Sides) -> Iterator[Row]:
    """The same three games, round and round. The first two laps only fill the caches."""
    plays = [(pack, planned(shx.new_game(pack, seed="moss"))) for pack in built_in_names()]
    with launch(sides.playwright) as browser:
        page = _probed(browser, sides.ours)
        before = _megabytes(page, plays * 2)
        after = _megabytes(page, (plays * GAMES_IN_A_ROW)[:GAMES_IN_A_ROW])
    yield Row(f"Memory after {GAMES_IN_A_ROW} more games", after, 1.02, "MB", before)


def _latencies(browser: Browser, side: Side, games: Sequence[shx.Game]) -> list[float]:
    own = [side.python("-c", _OWN_GAME, game.save()).split("\n")[:2] for game in games]
    page, played, watched = _probed(browser, side), [], []
    for save in (json.loads(text) for text, _ in own):
        _set_out(page, save["pack"])
        _at_a_players_pace(page, save["actions"])
        played.append(_time_review(page))
    clicks = _p95(page, "paints"), _p95(page, "ways")
    page.close()
    for _, link in own:
        page = _probed(browser, side)
        paste(page, link)
        watched.append(_time_review(page))
        page.close()
    return [*clicks, max(played), max(watched)]


def _megabytes(page: Page, plays: Sequence[tuple[str, list[str]]]) -> float:
    for pack, actions in plays:
        _set_out(page, pack)
        page.evaluate("async all => { for (const each of all) await probes.take(each) }", actions)
    page.evaluate("location.hash = ''")
    page.wait_for_timeout(2000)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    used: float = session.send("Runtime.getHeapUsage")["usedSize"]
    return (used + int(page.evaluate("probes.pythonBytes()"))) / 1e6


def _probed(browser: Browser, side: Side) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(PROBES)
    visit(page, side.site).get_by_text("Ready to play offline").wait_for()
    return page


def _set_out(page: Page, pack: str) -> None:
    page.evaluate("to => { location.hash = to }", f"pack={pack}&seed=moss")
    begin(page)


def _at_a_players_pace(page: Page, actions: Sequence[str]) -> None:
    for action in actions:
        page.wait_for_timeout(_PACE_MS)
        act(page, action)
    page.wait_for_timeout(_PACE_MS)


def _p95(page: Page, probe: str) -> float:
    times: list[float] = page.evaluate(f"probes.{probe}")
    return quantiles(times, n=20, method="inclusive")[-1]


def _time_review(page: Page) -> float:
    started = perf_counter()
    page.get_by_text("Review", exact=True).click()
    if not page.evaluate("probes.shown('.plot, [role=alert]').then((it) => it.matches('.plot'))"):
        raise SetupError(f"The review failed: {page.get_by_role('alert').first.inner_text()}")
    return (perf_counter() - started) * 1000
