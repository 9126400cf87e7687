"""Typing in the workshop, in the largest pack and in one ten times its size."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

import shx_core as shx
from shx_core.cli.site import read_folder, starting_points
from tools.bench.play import LARGEST
from tools.bench.rows import Row
from tools.bench.sides import PROBES, Sides
from tools.chromium import launch
from tools.player import checked, visit

TIMES = 10

_TYPED = " It has been here longer than the path has."
_PACE_MS = 120
_FAULTS = 5


def measure(sides: Sides) -> Iterator[Row]:
    with launch(sides.playwright) as browser:
        for times, name in (1, "The forest"), (TIMES, "Ten times its size"):
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.add_init_script(PROBES)
            with TemporaryDirectory() as folder:
                _write(Path(folder), times)
                visit(page, f"{sides.ours.site}#packs")
                page.get_by_label("Choose a folder").set_input_files(folder)
                checked(page)
            page.locator(".outline .group").first.click()
            page.locator(".outline ul ul button").first.click()
            page.locator(".dials").wait_for()
            in_form = _keys(page, ".form textarea")
            faults = median(_fault(page) for _ in range(_FAULTS))
            page.locator(".tabs").get_by_text("TOML").click()
            in_toml = _keys(page, ".cm-line")
            yield Row(f"{name}: key to paint in a form", in_form, 50 * times, "ms")
            yield Row(f"{name}: key to paint in the TOML", in_toml, 50 * times, "ms")
            yield Row(f"{name}: key to fault", faults, 1000 * times, "ms")
            page.close()


def _write(folder: Path, times: int) -> None:
    """The files of the rings' cards are copied, with new ids, until there is so much text."""
    files = read_folder(starting_points()[LARGEST])
    wanted = times * sum(map(len, files.values()))
    cards = [card for card in shx.load_pack(LARGEST).cards.values() if card.ring]
    while (number := len(files)) and sum(map(len, files.values())) < wanted:
        copies = (
            f'[[encounter]]\nid = "{card.id[:30]}-{number}"\nring = {card.ring}\nname = "Copy"\n'
            f'text = {json.dumps(card.text * 3)}\neffects = ["stamina -1 else hours +1"]\n'
            for card in cards[number % 5 :: 5]
        )
        files[f"z-{number}.toml"] = "\n".join(copies).encode()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _keys(page: Page, box: str) -> float:
    page.locator(box).first.click()
    page.evaluate("probes.keys.length = 0")
    page.keyboard.type(_TYPED, delay=_PACE_MS)
    checked(page)
    times: list[float] = page.evaluate("probes.keys")
    return quantiles(times, n=20, method="inclusive")[-1]


def _fault(page: Page) -> float:
    page.get_by_role("combobox", name="effects 1").first.click()
    began = perf_counter()
    page.keyboard.type("q")
    page.evaluate("probes.shown('.form .fault')")
    taken = perf_counter() - began
    page.keyboard.press("Control+z")
    checked(page).get_by_text("No faults").wait_for()
    return taken * 1000
