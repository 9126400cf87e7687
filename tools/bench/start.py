"""Start-up, beside stock Pyodide doing nothing."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright

from tools.bench.play import LARGEST
from tools.bench.rows import Row
from tools.bench.sides import PROBES, Sides
from tools.chromium import executable
from tools.environment import ROOT
from tools.player import serving

STARTS = 15

_VISITS = "cold", "second visit", "warm"
_MOST = {"cold": 0.52, "warm": 0.4}
"""As a share of stock Pyodide's time."""

_STOCK = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.documentElement.dataset.state = "ready";
</script>"""


def measure(sides: Sides) -> Iterator[Row]:
    """The pages take turns, so that a slow spell falls on them all."""
    link, times = (
        f"{sides.ours.site}#pack={LARGEST}&seed=moss",
        defaultdict[tuple[str, str], list[float]](list),
    )
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(_STOCK)
        with serving(Path(folder)) as stock:
            for url in [stock, link] * STARTS:
                for kind, time in _visits(sides.playwright, url).items():
                    times[kind, url].append(time)
    for kind, most in _MOST.items():
        ours, theirs = (median(times[kind, url]) for url in (link, stock))
        yield Row(f"A link to the forest, {kind}", ours, most, "ms", theirs)


def _visits(playwright: Playwright, url: str) -> dict[str, float]:
    """Each in a new tab of one new profile."""
    launch, times = playwright.chromium.launch_persistent_context, {}
    with TemporaryDirectory() as profile, launch(profile, **executable(playwright)) as context:
        context.add_init_script(PROBES)
        for kind in _VISITS:
            page = context.new_page()
            page.wait_for_timeout(1500)
            page.goto(url)
            times[kind] = page.evaluate("probes.ready")
            page.wait_for_timeout(0 if kind == "warm" else 5000)  # The browser fills its caches.
            page.close()
    return times
