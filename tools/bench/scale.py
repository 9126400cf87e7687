"""Whether time grows in step with a pack: one with ten times the cards, marks and triggers."""

from collections.abc import Callable, Iterator
from time import process_time
from typing import Any

import shx_core as shx
from shx_core.analysis.simulation import simulate
from shx_core.packs.reader import read_pack
from tools.bench.play import LARGEST
from tools.bench.rows import Row
from tools.bench.sides import Sides

TIMES = 10

_MARKS = 10
_GAMES = 10


def measure(_: Sides) -> Iterator[Row]:
    usual, large = _timings(_grown(1)), _timings(_grown(TIMES))
    for what in usual:
        yield Row(what, large[what], TIMES * 1.2, "ms", usual[what])


def _grown(times: int) -> dict[str, Any]:
    """Each ring's cards are copied, and each mark has two triggers with conditions."""
    source: dict[str, Any] = dict(shx.load_pack(LARGEST).source)
    for kind in "discovery", "encounter":
        dealt = [card for card in source[kind] if "ring" in card]
        copies = (c | {"id": f"{c['id']}-{n}", "name": "…"} for n in range(1, times) for c in dealt)
        source[kind] = [*source[kind], *copies]
    source["mark"] = [
        {"id": f"m{n}", "name": f"M{n}"}
        | {"perks": [f"on step if m{n} < 3: mark m{n}", f"on failure if m{n}: mark m{n} -1"]}
        for n in range(_MARKS * times)
    ]
    return source


def _timings(source: dict[str, Any]) -> dict[str, float]:
    pack = read_pack(source)
    level = pack.default_difficulty
    return {
        "Reading and checking it": _ms(lambda: read_pack(source)),
        f"{_GAMES} random games": _ms(lambda: simulate(pack, "random", level, "", range(_GAMES))),
        "The planner's first game": _ms(lambda: simulate(pack, "planner", level, "", range(1))),
    }


def _ms(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return (process_time() - began) * 1000
