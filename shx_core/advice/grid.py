"""A coarse picture of the player, small enough to work on every case at once.

A cell is (energy, Health, X), where energy is Stamina and the food that would restore it. A table
holds one value for each cell, and one more, last, for the dead.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple, TypeVar

from shx_core.model.phrases import Worth
from shx_core.rules.trackers import FACES, TOP

T = TypeVar("T")

MOST_ENERGY = 10
CELLS = tuple((e, h, x) for x, h, e in product(FACES, FACES, range(1, MOST_ENERGY + 1)))
DEAD = len(CELLS)
SPENT = (*(energy == 1 for energy, _, _ in CELLS), False)
"""Which cells have no Stamina to lose."""

Table = Sequence[float]


class Shift(NamedTuple):
    """How far a worth moves a player on the grid."""

    energy: int
    health: int
    x: int
    part_rise: float
    """The chance of one more rise. Below 0, it takes back a part of one."""


def shift_of(worth: Worth) -> Shift:
    x, part_rise = min(round(worth.x), TOP), max(-0.5, min(worth.rises, 1))
    return Shift(round(worth.stamina), round(worth.health), x, part_rise)


@lru_cache(maxsize=4096)
def cell(energy: int, health: int, x: int) -> int:
    if health < 1 or x > TOP:
        return DEAD
    row = (x - 1) * TOP + min(health, TOP) - 1
    return row * MOST_ENERGY + max(1, min(energy, MOST_ENERGY)) - 1


def shifted(table: Sequence[T], energy: int = 0, health: int = 0, x: int = 0) -> Sequence[T]:
    """For each cell, what the table holds for the cell that these changes lead to."""
    return _shifter(energy, health, x)(table)


@cache
def paying(bid: int) -> tuple[int, ...]:
    """The cell that each is left in by a bid, pushing if it must. If it cannot pay, the dead."""
    return (*(cell(e - bid, h - max(0, bid + 1 - e), x) for e, h, x in CELLS), DEAD)


@cache
def _shifter(energy: int, health: int, x: int) -> Callable[[Sequence[T]], Sequence[T]]:
    return itemgetter(*(cell(e + energy, h + health, old + x) for e, h, old in CELLS), DEAD)
