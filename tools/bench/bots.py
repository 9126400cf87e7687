"""How long the planner takes over many games."""

from collections.abc import Iterator
from time import perf_counter

from shx_core.packs.library import built_in_names, load_pack
from tools.bench.rows import Row
from tools.bench.sides import RELEASE, Side, Sides

GAMES = 2000


def measure(sides: Sides) -> Iterator[Row]:
    for pack in built_in_names():
        ours = _seconds(sides.ours, pack)
        yield Row(f"{GAMES:,} games, {pack}", ours, 60, "s")
        most = 1.5 if load_pack(pack).format == 1 else 2
        if sides.release:
            yield Row(f"Beside {RELEASE}", ours, most, "s", _seconds(sides.release, pack))


def _seconds(side: Side, pack: str) -> float:
    began = perf_counter()
    side.python("-m", "shx_core", "simulate", "--pack", pack, "--games", str(GAMES))
    return perf_counter() - began
