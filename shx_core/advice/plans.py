"""What the rest of an expedition is worth: the best of a few plans for how deep to go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from shx_core.advice.fates import surges
from shx_core.advice.grid import Table, cell
from shx_core.advice.prospects import Prospect
from shx_core.advice.survival import ALIVE, Survival, mean_bonus, survival
from shx_core.expedition.outfit import Kit, talent_groups
from shx_core.packs.model import RINGS, Pack

STEPS_A_RING = 2
DEEPEST = STEPS_A_RING * len(RINGS)
EXTRAS = 1.35
"""Samples and prizes, as a multiple of the discoveries' own points."""

_NEW_GROUND_HOMEWARD = 0.8
"""The share of the way out that is not expected to retrace the way in."""
_PICKED_UP = 0.75
"""The bonus gained on the way, from items found and terrain chosen, as Stamina bid."""
_LATEST_HOUR = 60


class Course(NamedTuple):
    """From `depth` steps in, on to `turn_at`, and then out."""

    depth: int
    turn_at: int

    def onward(self) -> "Course":
        if self.depth < self.turn_at:
            return Course(self.depth + 1, self.turn_at)
        return Course(self.depth - 1, self.depth - 1)


class Plan(NamedTuple):
    gain: float
    chances: Table


def ring_at(depth: int) -> int:
    return min(RINGS[-1], -(-depth // STEPS_A_RING))


@lru_cache(maxsize=8)
def usual_tables(pack: Pack) -> Survival:
    """For a player with the usual bonus. One set of tables serves every kit."""
    talents = tuple(group[0].id for group in talent_groups(pack).values())
    kits = [Kit(b.id, talents, pack.default_difficulty, b.items) for b in pack.backgrounds.values()]
    usual = sum(mean_bonus(pack, kit) for kit in kits) / len(kits)
    return survival(pack, round(usual * 2) / 2 + _PICKED_UP * pack.resolution.bid_worth)


def chances(pack: Pack, course: Course, hour: int) -> Table:
    """Of getting home, for one who has met this turn's card and has its check still to make."""
    known = _known(pack)
    if (course, hour) not in known:
        list(study(pack, course, hour))
    return known[course, hour]


def study(pack: Pack, course: Course, hour: int) -> Iterator[None]:
    """Work out `chances` from the gate backwards, pausing after each step that is new."""
    clock, onward, known = pack.clock, course.onward(), _known(pack)
    settled = min(_LATEST_HOUR, max(0, clock.most - clock.start) * clock.hours)
    if (course, hour) in known:
        return
    if hour > settled:
        yield from study(pack, course, settled)
        known[course, hour] = known[course, settled]
        return
    tables, later = usual_tables(pack), ALIVE
    if onward.depth:
        yield from study(pack, onward, hour + 1)
        later = known[onward, hour + 1]
        later = tables.before_card(later, ring_at(onward.depth), _finding(pack, course))
    risk = clock.risk(hour, pack.rings[ring_at(course.depth)].risk, 0)
    known[course, hour] = tables.before_check(later, risk)
    yield


@lru_cache(maxsize=4)
def _known(pack: Pack) -> dict[tuple[Course, int], Table]:
    return {}


@lru_cache(maxsize=2048)
def gain(pack: Pack, course: Course) -> float:
    """The points that a course can be expected to bring."""
    onward = course.onward()
    if onward.depth <= 0:
        return 0.0
    points = pack.rings[ring_at(onward.depth)].points * EXTRAS
    return points * _finding(pack, course) + gain(pack, onward)


def worth(pack: Pack, prospect: Prospect, plans: Sequence[Plan]) -> float:
    points, start = prospect.points, cell(*_faces(prospect))
    best = max(plans, key=lambda plan: (points + plan.gain) * plan.chances[start])
    return (points + best.gain) * chance(pack, prospect, best.chances) * prospect.share


def chance(pack: Pack, prospect: Prospect, table: Table) -> float:
    """Read a table at a prospect, following its slopes for the fractions."""
    energy, health, x = _faces(prospect)
    for _ in range(prospect.rises_owed):
        ways = [(energy + e, health + h) for e, h in surges(pack)]
        energy, health = max(ways, key=lambda way: table[cell(way[0], way[1], x)])
    here = total = table[cell(energy, health, x)]
    if prospect.energy:
        way = 1 if prospect.energy > 0 or energy == 1 else -1
        total += _tapered(prospect.energy) * way * (table[cell(energy + way, health, x)] - here)
    if prospect.health:
        way = 1 if prospect.health > 0 else -1
        total += _tapered(prospect.health) * way * (table[cell(energy, health + way, x)] - here)
    if prospect.rises:
        risen = max(table[cell(energy + e, health + h, x + 1)] for e, h in surges(pack))
        total += prospect.rises * (risen - here) * (1 if prospect.rises > 0 else 1 - here**2)
    return max(0.0, min(1.0, total))


@lru_cache(maxsize=64)
def usual_discovery(pack: Pack, ring: int) -> float:
    """The chance of one on a new site, for a player who takes the better of two terrains."""
    faces = [pack.discovery_faces(ring, terrain) for terrain in pack.terrains]
    return sum(map(max, product(faces, faces))) / len(faces) ** 2 / 6


def _faces(prospect: Prospect) -> tuple[int, int, int]:
    dice = prospect.trackers
    assert dice
    return dice.stamina + prospect.food, dice.health + prospect.salves, dice.x


def _tapered(amount: float) -> float:
    """A slope holds for about one face; each further face is worth less."""
    return amount if amount < 1 else float(amount**0.75)


def _finding(pack: Pack, course: Course) -> float:
    """The chance of a discovery on a course's next step."""
    onward = course.onward()
    new = _NEW_GROUND_HOMEWARD if onward.depth < course.depth else 1
    return new * usual_discovery(pack, ring_at(onward.depth))
