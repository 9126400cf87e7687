"""Compares the way home's forecast with what happens to a careful player who takes it."""

from collections import defaultdict
from multiprocessing import Pool
from statistics import fmean

import shx_core as shx
from shx_core.advice.bots import BOTS, homeward
from shx_core.advice.way_home import way_home
from shx_core.analysis.simulation import numbered_game, play
from shx_core.packs.library import built_in_names
from shx_core.view.view import View

WALKS = 5000
LEAST_COUNTED = 300
TOLERANCE = 0.05

_WAYS_IN = "planner", "turn-at-6", "max-bid", "no-bid"


def walk(name: str, number: int) -> tuple[float, bool]:
    """A bot's game is stopped at a random moment. Returns the forecast, and if it got home."""
    pack = shx.load_pack(name)
    session, whim = numbered_game(pack, pack.default_difficulty, "calibration", number)
    for _ in play(session, BOTS[whim.pick(_WAYS_IN, "bot")], whim):
        pass
    away = [index for index, m in enumerate(session.moments[:-1]) if m.state.here.home > 1]
    session = session.branch(whim.pick(away or [0], "moment"))
    forecast = way_home(View(session.state)).chance
    for _ in play(session, homeward, whim):
        pass
    result = session.state.result
    return forecast, bool(result and result.ending is shx.Ending.HOME)


def main() -> None:
    for name in built_in_names():
        tenths = defaultdict(list)
        with Pool() as pool:
            for forecast, home in pool.starmap(walk, [(name, n) for n in range(WALKS)], 50):
                tenths[min(9, int(forecast * 10))].append((forecast, home))
        print(f"\n{name}\n{'Tenth':<10}{'Walks':>6}{'Forecast':>10}{'Got home':>10}")
        for tenth, walks in sorted(tenths.items()):
            said, happened = (fmean(column) for column in zip(*walks, strict=True))
            verdict = "met" if abs(said - happened) <= TOLERANCE else "MISSED"
            counted = verdict if len(walks) >= LEAST_COUNTED else ""
            band = f"{tenth * 10}–{tenth * 10 + 10}%"
            print(f"{band:<10}{len(walks):>6}{said:>10.1%}{happened:>10.1%}  {counted}", flush=True)
