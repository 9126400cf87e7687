"""Compares the way home's forecast with what happens to a careful player who takes it."""

import sys
from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import shx_core as shx
from shx_core.advice.bots import BOTS, homeward
from shx_core.advice.way_home import way_home
from shx_core.analysis.simulation import numbered_game, play, play_out
from shx_core.cli.workers import on_every_core
from shx_core.expedition.chance import Chance
from shx_core.packs.library import built_in_names
from shx_core.session.record import Session

SEED = "homecoming"
WALKS = 1000
TENTHS = range(2, 10)
TOLERANCE = 0.05

_WAYS_IN = "planner", "max-bid", "no-bid", *["turn-at-6"] * 3
"""The last is the most often in trouble, which fills the low tenths."""
_ONE_SAFE_MOMENT_IN = 20
"""Most moments are in the top tenth, which would otherwise fill from a game's first steps."""
_MOST_FROM_A_GAME = 4
"""In each tenth. Walks from one game share their cards, so many would tell little more."""
_EARLY = 7
"""The turns that are passed over once only low tenths are wanted."""
_TRIES = 2
"""Of each walk, with dice of its own."""
_BATCH = 50
_BATCHES_A_REPORT = 8


class Walk(NamedTuple):
    forecast: float
    home: float


def main(*names: str) -> None:
    for name in names or built_in_names():
        print(f"\n{name}\n{'Tenth':<10}{'Walks':>6}{'Forecast':>10}{'Got home':>10}")
        for tenth, walks in _sample(name).items():
            said, happened = (fmean(column) for column in zip(*walks, strict=True))
            verdict = "met" if abs(said - happened) <= TOLERANCE else "MISSED"
            band = f"{tenth * 10}–{tenth * 10 + 10}%"
            print(f"{band:<10}{len(walks):>6}{said:>10.1%}{happened:>10.1%}  {verdict}", flush=True)


def _sample(name: str) -> dict[int, list[Walk]]:
    """Games are played until every tenth is full."""
    tenths: dict[int, list[Walk]] = {tenth: [] for tenth in TENTHS}

    def wanted() -> frozenset[int]:
        return frozenset(tenth for tenth in TENTHS if len(tenths[tenth]) < WALKS)

    batches = ((name, some, index) for index, some in enumerate(iter(wanted, frozenset())))
    for done, walks in enumerate(on_every_core(_batch, batches), 1):
        for walk in walks:
            tenths[_tenth(walk.forecast)].append(walk)
        if done % _BATCHES_A_REPORT == 0:
            so_far = (f"{len(walks)}: {_gap(walks):+.1%}" for walks in tenths.values() if walks)
            print("Walks and gaps so far:", *so_far, sep="  ", file=sys.stderr, flush=True)
    return tenths


def _gap(walks: list[Walk]) -> float:
    return fmean(walk.forecast - walk.home for walk in walks)


def _batch(batch: tuple[str, frozenset[int], int]) -> list[Walk]:
    """One background at a time, so that its tables stay at hand."""
    name, wanted, index = batch
    pack = shx.load_pack(name)
    kinds = len(pack.backgrounds)
    start = index // kinds * kinds * _BATCH + index % kinds
    games = range(start, start + kinds * _BATCH, kinds)
    return [walk for number in games for walk in _walks(pack, number, wanted)]


def _walks(pack: shx.Pack, number: int, wanted: frozenset[int]) -> Iterator[Walk]:
    """A bot's game is stopped before each action. Nothing that comes later decides which count."""
    session, whim = numbered_game(pack, pack.default_difficulty, SEED, number)
    bot = whim.pick(_WAYS_IN + ("heedless",) * 3 * bool(pack.mover), "bot")
    taken = Counter[int]()
    for index, (view, _) in enumerate(play(session, BOTS[bot], whim)):
        if view.here.home > 1 and (view.turn > _EARLY or max(wanted) >= TENTHS[-2]):
            forecast = way_home(view).chance
            tenth = _tenth(forecast)
            passed_over = tenth == TENTHS[-1] and whim.below(_ONE_SAFE_MOMENT_IN, "safe", index)
            if tenth in wanted and taken[tenth] < _MOST_FROM_A_GAME and not passed_over:
                taken[tenth] += 1
                yield Walk(forecast, fmean(_gets_home(session, index, n) for n in range(_TRIES)))


def _gets_home(game: Session, actions: int, number: int) -> bool:
    session = game.branch(actions)
    session.chance = Chance(f"{game.setup.seed}/{actions}/{number}")
    play_out(session, homeward, session.chance)
    return bool(session.state.result) and not session.state.is_lost


def _tenth(chance: float) -> int:
    return min(9, int(chance * 10))
