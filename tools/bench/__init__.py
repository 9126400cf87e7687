"""Measures size and speed, a part at a time, and writes the figures into the docs."""

import os
import platform
from collections.abc import Callable, Iterator
from time import perf_counter

from tools.bench import bots, play, scale, size, start, workshop
from tools.bench.rows import HEADINGS, Row
from tools.bench.sides import Sides, prepare_sides
from tools.docs import filled, table
from tools.environment import ROOT, SetupError

PARTS: dict[str, Callable[[Sides], Iterator[Row]]] = {
    "size": size.measure,
    "start": start.measure,
    "play": play.latencies,
    "long": play.long_game,
    "memory": play.memory,
    "workshop": workshop.measure,
    "bots": bots.measure,
    "scale": scale.measure,
}

_PAGE = ROOT / "docs" / "performance.md"


def main(*parts: str) -> None:
    if unknown := [part for part in parts if part not in PARTS]:
        raise SetupError(f"There is no part called {unknown[0]}. There is: {', '.join(PARTS)}.")
    began = perf_counter()
    with prepare_sides() as sides:
        machine = f"{sides.browser()}, Python {platform.python_version()}, {os.cpu_count()} cores"
        print(f"{machine}\n{_line(HEADINGS)}")
        for part in parts or PARTS:
            rows = []
            for row in PARTS[part](sides):
                rows.append(row.cells())
                print(_line(row.cells()), flush=True)
            figures = {"machine": f"Last run on {machine}.", part: table(HEADINGS, rows)}
            _PAGE.write_text(filled(_PAGE.read_text("utf-8"), figures), "utf-8", newline="\n")
            print(f"({part} is done, after {perf_counter() - began:.0f} s)", flush=True)


def _line(cells: tuple[str, ...]) -> str:
    return "{:<56}{:>18}{:>10}  {}".format(*cells)
