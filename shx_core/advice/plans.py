"""What the rest of an expedition is worth: the best of a few plans for how deep to go."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from shx_core.advice.fates import surges
from shx_core.advice.grid import Table, cell
from shx_core.advice.prospects import Prospect
from shx_core.advice.survival import ALIVE, survival
from shx_core.packs.model import RINGS, Pack

STEPS_A_RING = 2
DEEPEST = STEPS_A_RING * len(RINGS)

_NEW_GROUND_HOMEWARD = 0.75
"""The share of the way out that is not expected to retrace the way in."""
_EXTRAS = 1.2
"""Samples, prizes and the choice of terrain, as a multiple of the discoveries' own points."""


class Walker(NamedTuple):
    """What the tables need to know of the player's kit."""

    pack: Pack
    bonus: int
    risk: int


class Course(NamedTuple):
    """From `depth` steps in, on to `turn_at`, sideways for `linger` steps, then out."""

    depth: int
    turn_at: int
    linger: int = 0

    def onward(self) -> "Course":
        if self.depth < self.turn_at:
            return Course(self.depth + 1, self.turn_at, self.linger)
        if self.linger:
            return Course(self.depth, self.depth, self.linger - 1)
        return Course(self.depth - 1, self.depth - 1)


class Plan(NamedTuple):
    gain: float
    chances: Table


def ring_at(depth: int) -> int:
    return min(RINGS[-1], -(-depth // STEPS_A_RING))


def chances(walker: Walker, course: Course, hour: int) -> Table:
    """Of getting home, for one who has met this turn's card and has its check still to make."""
    clock = walker.pack.clock
    return _chances(walker, course, min(hour, (clock.most - clock.start + 1) * clock.hours, 60))


def study(walker: Walker, course: Course, hour: int) -> Iterator[None]:
    """Work out `chances` from the gate backwards, pausing after each step."""
    if course.depth:
        yield from study(walker, course.onward(), hour + 1)
        chances(walker, course, hour)
        yield


@lru_cache(maxsize=8192)
def _chances(walker: Walker, course: Course, hour: int) -> Table:
    if not course.depth:
        return ALIVE
    pack, tables = walker.pack, survival(walker.pack, walker.bonus)
    risk = pack.clock.risk(hour, pack.rings[ring_at(course.depth)].risk, walker.risk)
    return tables.before_check(_after_check(walker, course, hour), risk)


def _after_check(walker: Walker, course: Course, hour: int) -> Table:
    onward = course.onward()
    if onward.depth <= 0:
        return ALIVE
    tables, later = survival(walker.pack, walker.bonus), chances(walker, onward, hour + 1)
    return tables.before_card(later, ring_at(onward.depth), _finding(walker.pack, course, onward))


@lru_cache(maxsize=2048)
def gain(pack: Pack, course: Course) -> float:
    """The points that a course can be expected to bring."""
    onward = course.onward()
    if onward.depth <= 0:
        return 0.0
    return points_at(pack, ring_at(onward.depth), _finding(pack, course, onward)) + gain(pack, onward)


def points_at(pack: Pack, ring: int, discovery: float) -> float:
    return pack.rings[ring].points * discovery * _EXTRAS


def worth(pack: Pack, prospect: Prospect, plans: Iterable[Plan]) -> float:
    points = prospect.points
    best = max((points + plan.gain) * chance(pack, prospect, plan.chances) for plan in plans)
    return best * prospect.share


def chance(pack: Pack, prospect: Prospect, table: Table) -> float:
    """Read a table at a prospect, following its slopes for the fractions."""
    dice = prospect.trackers
    assert dice
    energy, health, x = dice.stamina + prospect.food, dice.health + prospect.salves, dice.x
    gifts = _surges(pack)
    for _ in range(prospect.rises_owed):
        ways = ((energy + e, health + h) for e, h in gifts)
        energy, health = max(ways, key=lambda way: table[cell(*way, x)])
    here = total = table[cell(energy, health, x)]
    if prospect.energy:
        way = 1 if prospect.energy > 0 or energy == 1 else -1
        total += _tapered(prospect.energy) * way * (table[cell(energy + way, health, x)] - here)
    if prospect.health:
        way = 1 if prospect.health > 0 else -1
        total += _tapered(prospect.health) * way * (table[cell(energy, health + way, x)] - here)
    if prospect.rises:
        risen = max(table[cell(energy + e, health + h, x + 1)] for e, h in gifts)
        total += prospect.rises * (risen - here) * (1 if prospect.rises > 0 else 1 - here)
    return max(0.0, min(1.0, total))


def _tapered(amount: float) -> float:
    """A slope holds for about one face; each further face is worth less."""
    return amount if amount < 1 else float(amount**0.75)


@lru_cache(maxsize=8)
def _surges(pack: Pack) -> Sequence[tuple[int, int]]:
    return surges(pack)


def _finding(pack: Pack, course: Course, onward: Course) -> float:
    new = _NEW_GROUND_HOMEWARD if onward.depth < course.depth else 1
    return new * usual_discovery(pack, ring_at(onward.depth))


@lru_cache(maxsize=64)
def usual_discovery(pack: Pack, ring: int) -> float:
    return fmean(pack.discovery_faces(ring, terrain) for terrain in pack.terrains) / 6
