"""What the rest of an expedition is worth: the best of a few plans for how deep to go."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import modf
from statistics import fmean
from typing import NamedTuple

from shx_core.advice.fates import Player, surges
from shx_core.advice.grid import Table, cell
from shx_core.advice.prospects import Prospect
from shx_core.advice.survival import ALIVE, Survival, mean_bonus, survival
from shx_core.expedition import reckoning
from shx_core.expedition.maps import STEPS_A_RING, steps_to_heart
from shx_core.expedition.outfit import talent_groups
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import Effects, Trigger
from shx_core.model.story import Gait
from shx_core.rules.shx import x_odds
from shx_core.rules.trackers import TOP

EXTRAS = 1.35
"""Samples and prizes, as a multiple of the discoveries' own points."""

_NEW_GROUND_HOMEWARD = 0.8
"""The share of the way out that is not expected to retrace the way in."""
_PICKED_UP = 0.5
"""The bonus gained on the way, from items found and terrain chosen, as Stamina bid."""
_TRADED_UP = 0.65
"""The share of a specimen's worth that it can be expected to add to a satchel."""
_SCENES_A_THREAD = 2.7
_MOST_STORIES = 0.8
"""The largest share of encounters that are taken to be scenes of threads."""
_SWEPT = 0.25
"""The share of turns that are spent under a mover that sweeps."""
_SPARED = 1 / 3
"""The share of checks that one who times their steps by it is spared. Measured by play."""
_LATEST_HOUR = 60


class Course(NamedTuple):
    """From `depth` steps in, on to `turn_at`, and then out."""

    depth: int
    turn_at: int

    @property
    def turns(self) -> int:
        return 2 * self.turn_at - self.depth - 1

    def onward(self) -> "Course":
        if self.depth < self.turn_at:
            return Course(self.depth + 1, self.turn_at)
        return Course(self.depth - 1, self.depth - 1)


class Plan(NamedTuple):
    gain: float
    chances: Table


def deepest(pack: Pack) -> int:
    return STEPS_A_RING * len(pack.rings)


def ring_at(depth: int) -> int:
    return -(-depth // STEPS_A_RING)


@lru_cache(maxsize=4096)
def is_covered(pack: Pack, depth: int, hour: int) -> bool:
    """Whether a mover that spreads has come to the usual site at this depth."""
    mover = pack.mover
    if not mover or not pack.is_moved(Gait.SPREADS):
        return False
    lag = round(fmean(mover.lag.get(terrain, 0) for terrain in pack.terrains))
    return steps_to_heart(pack.map, len(pack.rings)) - depth + lag < mover.reach(hour)


@lru_cache(maxsize=1024)
def spread_hour(pack: Pack, hour: int) -> int:
    """An hour, as far as it matters to where a mover has spread."""
    if not pack.is_moved(Gait.SPREADS):
        return 0
    everywhere = (each for each in range(hour) if is_covered(pack, 1, each))
    return next(everywhere, min(hour, _LATEST_HOUR))


@lru_cache(maxsize=8)
def usual_tables(pack: Pack) -> Survival:
    """For a player with the usual bonus. One set of tables serves every kit."""
    kits = _usual_kits(pack)
    usual = sum(mean_bonus(pack, kit) for kit in kits) / len(kits)
    bonus = round(usual * 2) / 2 + _PICKED_UP * pack.resolution.bid_worth
    # A game has about as many encounters as the heart is steps from the gate.
    stories = min(_MOST_STORIES, _SCENES_A_THREAD * len(pack.thread_turns) / deepest(pack))
    return survival(pack, Player(bonus, timely=pack.timely / 6 / 2, stories=stories))


@lru_cache(maxsize=8)
def _usual_kits(pack: Pack) -> list[Kit]:
    talents = tuple(group[0].id for group in talent_groups(pack).values())
    return [Kit(b.id, talents, pack.default_difficulty, b.items) for b in pack.backgrounds.values()]


def chances(pack: Pack, course: Course, hour: int) -> tuple[Table, Table]:
    """Of getting home, for one who has met this turn's card: before its check, and after."""
    known = _known(pack)
    if (course, hour) not in known:
        list(study(pack, course, hour))
    return known[course, hour]


def study(pack: Pack, course: Course, hour: int) -> Iterator[None]:
    """Work out `chances` from the gate backwards, pausing after each step that is new."""
    clock, onward, known = pack.clock, course.onward(), _known(pack)
    settled = min(_LATEST_HOUR, max(0, clock.most - clock.start) * clock.hours)
    settled = max(settled, spread_hour(pack, _LATEST_HOUR))
    if (course, hour) in known:
        return
    if hour > settled:
        yield from study(pack, course, settled)
        known[course, hour] = known[course, settled]
        return
    tables, later = usual_tables(pack), ALIVE
    if onward.depth:
        yield from study(pack, onward, hour + 1)
        later = known[onward, hour + 1][0]
        later = tables.before_card(later, ring_at(onward.depth), _finding(pack, course))
        if is_covered(pack, onward.depth, hour + 1):
            later = tables.before_effects(later, _movers_effects(pack))
    ring = ring_at(course.depth)
    risk = clock.risk(hour, pack.rings[ring].risk, 0)
    exposed = risk + _riskier(pack, ring, hour)
    table = tables.before_check(later, exposed if is_covered(pack, course.depth, hour) else risk)
    if pack.is_moved(Gait.SWEEPS):
        pairs = zip(table, tables.before_check(later, exposed), strict=True)
        checked = (hidden + _SWEPT * (seen - hidden) for hidden, seen in pairs)
        pairs = zip(checked, later, strict=True)
        table = array("d", [made + _SPARED * (spared - made) for made, spared in pairs])
    known[course, hour] = table, array("d", later)
    yield


def _riskier(pack: Pack, ring: int, hour: int) -> int:
    """What Risk gains on a site that the mover covers."""
    kit = _usual_kits(pack)[0]
    covered = reckoning.risk(pack, kit._replace(covered=True), ring, "", hour)
    return covered - reckoning.risk(pack, kit, ring, "", hour)


@lru_cache(maxsize=1024)
def swept_rises(pack: Pack, ring: int, hour: int) -> float:
    """The chance of a rise that the tables suppose of a turn, with a mover that sweeps."""
    risk = pack.clock.risk(hour, pack.rings[ring].risk, 0)
    hidden, seen = x_odds(risk), x_odds(risk + _riskier(pack, ring, hour))
    return (1 - _SPARED) * float(hidden + _SWEPT * (seen - hidden))


@lru_cache(maxsize=4)
def _known(pack: Pack) -> dict[tuple[Course, int], tuple[Table, Table]]:
    return {}


def _movers_effects(pack: Pack) -> Effects:
    perks = pack.mover.perks if pack.mover else ()
    each_turn = (p for p in perks if isinstance(p, Trigger) and p.often(pack) == 1 and not p.when)
    return tuple(effect for perk in each_turn for effect in perk.effects)


@lru_cache(maxsize=8192)
def gain(pack: Pack, course: Course, hour: int) -> float:
    """The points that a course can be expected to bring. `hour` is a `spread_hour`."""
    onward, later = course.onward(), spread_hour(pack, hour + 1)
    if onward.depth <= 0:
        return 0.0
    points = find_points(pack, ring_at(onward.depth), is_covered(pack, onward.depth, later))
    return points * _finding(pack, course) + gain(pack, onward, later)


@lru_cache(maxsize=256)
def find_points(pack: Pack, ring: int, covered: bool = False) -> float:
    """For the usual discovery, with its likely extras."""
    deck = pack.deck(ring, discoveries=True)
    richer = _richer(pack, ring) if covered else swept_points(pack, ring)
    specimen = fmean([card.specimen.points if card.specimen else 0 for card in deck] or [0])
    return pack.rings[ring].points * EXTRAS + richer + _TRADED_UP * specimen


def swept_points(pack: Pack, ring: int) -> float:
    """What a mover that sweeps adds to the usual discovery, for one who times their steps."""
    return _SWEPT * _richer(pack, ring) if pack.is_moved(Gait.SWEEPS) else 0


@lru_cache(maxsize=64)
def _richer(pack: Pack, ring: int) -> int:
    """What a discovery gains on a site that the mover covers."""
    kit = _usual_kits(pack)[0]
    covered = reckoning.discovery_points(pack, kit._replace(covered=True), ring, "")
    return covered - reckoning.discovery_points(pack, kit, ring, "")


def worth(pack: Pack, prospect: Prospect, plans: Sequence[Plan]) -> float:
    points, start = prospect.points, cell_of(prospect)
    worths = [(points + gain) * chances[start] for gain, chances in plans]
    best = plans[worths.index(max(worths))]
    return (points + best.gain) * chance(pack, prospect, best.chances) * prospect.share


def cell_of(prospect: Prospect) -> int:
    dice = prospect.trackers
    return cell(dice.stamina + prospect.food, dice.health + prospect.salves, dice.x)


def chance(pack: Pack, prospect: Prospect, table: Table) -> float:
    """Read a table at a prospect. Whole faces move the cell, and fractions follow its slopes."""
    dice = prospect.trackers
    more_energy, whole_energy = modf(_tapered(prospect.energy))
    more_health, whole_health = modf(_tapered(prospect.health))
    rises = min(TOP, max(0, int(prospect.rises)))
    energy = max(1, dice.stamina + prospect.food + int(whole_energy))
    health, x = dice.health + prospect.salves + int(whole_health), dice.x + rises
    if health < 1:
        return 0.0
    for _ in range(prospect.gifts_owed + rises):
        ways = [(energy + e, health + h) for e, h in surges(pack)]
        energy, health = max(ways, key=lambda way: table[cell(way[0], way[1], x)])
    here = total = table[cell(energy, health, x)]
    if more_energy:
        way = 1 if more_energy > 0 or energy == 1 else -1
        total += more_energy * way * (table[cell(energy + way, health, x)] - here)
    if more_health:
        way = 1 if more_health > 0 else -1
        total += more_health * way * (table[cell(energy, health + way, x)] - here)
    if more_rises := prospect.rises - rises:
        risen = max([table[cell(energy + e, health + h, x + 1)] for e, h in surges(pack)])
        total += more_rises * (risen - here) * (1 if more_rises > 0 else 1 - here**2)
    return max(0.0, min(1.0, total))


@lru_cache(maxsize=64)
def usual_discovery(pack: Pack, ring: int) -> float:
    """The chance of one on a new site, for a player who takes the better of two terrains."""
    faces = [pack.discovery_faces(ring, terrain) for terrain in pack.terrains]
    return sum(map(max, product(faces, faces))) / len(faces) ** 2 / 6


def _tapered(amount: float) -> float:
    """Each face gained after the first is worth less."""
    return amount if amount < 1 else float(amount**0.75)


def _finding(pack: Pack, course: Course) -> float:
    """The chance of a discovery on a course's next step."""
    onward = course.onward()
    new = _NEW_GROUND_HOMEWARD if onward.depth < course.depth else 1
    return new * usual_discovery(pack, ring_at(onward.depth))
