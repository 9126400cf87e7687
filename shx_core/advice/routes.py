"""The courses that are open from a site, and the points that the chart promises along each."""

from collections.abc import Iterator
from functools import cached_property

from shx_core.advice import plans
from shx_core.advice.fates import restores
from shx_core.advice.plans import DEEPEST, EXTRAS, STEPS_A_RING, Course
from shx_core.advice.prospects import contract_credit
from shx_core.advice.survival import discovery_chance
from shx_core.expedition import reckoning
from shx_core.expedition.maps import HEART
from shx_core.expedition.state import Place, Standing
from shx_core.packs.phrases import Aim, Do

_LONGEST_DETOUR = 4
_LOOK_AHEAD = 4
_POINTS_PER_STAMINA = 2.0


class Routes:
    """For one standing. No course goes deeper than `limit` steps from the gate."""

    def __init__(self, standing: Standing, limit: int) -> None:
        self._standing, self._pack, self._limit = standing, standing.pack, limit
        self._contract = self._pack.contracts[standing.outfit.contract]
        self._courses: dict[tuple[str, int], list[tuple[Course, float]]] = {}
        self._trails: dict[str, float] = {}

    def courses(self, place: Place, steps: int = 0) -> list[tuple[Course, float]]:
        """Each course worth weighing and its points, from a site or `steps` deeper than it."""
        key = place.site.id, steps
        if key not in self._courses:
            best: dict[Course, float] = {}
            for course, points in self._find(place, max(1, min(place.home + steps, DEEPEST))):
                best[course] = max(best.get(course, points), points)
            self._courses[key] = list(best.items())
        return self._courses[key]

    def points(self, place: Place) -> float:
        """For a discovery there, with its likely extras."""
        standing, site = self._standing, place.site
        points = reckoning.discovery_points(self._pack, standing.kit, site.ring, site.terrain)
        credit = 0.0
        if self._contract.goal.verb in (Aim.FIND, Aim.FIND_IN):
            credit = contract_credit(standing, Aim.FIND)
            credit += contract_credit(standing, Aim.FIND_IN, site.terrain)
        return points + self._pack.rings[site.ring].points * (EXTRAS - 1) + credit / 2

    def _find(self, place: Place, depth: int) -> Iterator[tuple[Course, float]]:
        pack, home = self._pack, Course(depth, depth)
        usual = plans.gain(pack, Course(place.home, place.home))
        trail = self._trail(place) - usual
        yield home, plans.gain(pack, home) + trail

        near = [self._standing.chart[site] for site in place.paths]
        ahead = [self._promise(p) for p in near if p.home and p.inwardness > place.inwardness]
        promise = max(ahead if place.visits else [*ahead, 0], default=0)
        astray = place.home + place.leads.get(HEART, DEEPEST - place.home) - DEEPEST
        for turn_at in {depth + 1, *range(STEPS_A_RING, DEEPEST, STEPS_A_RING), DEEPEST - 1}:
            if depth < turn_at <= min(self._limit, DEEPEST - 1):
                yield self._course(depth, turn_at, astray, promise)
        for site, prize in self._prizes.items():
            there, far = self._standing.chart[site].home, place.leads[site]
            turn_at = min(max(depth, there), DEEPEST)
            detour = max(0, far + there - (2 * turn_at - depth))
            if far and detour <= _LONGEST_DETOUR and there <= self._limit:
                yield self._course(
                    depth, turn_at, detour, prize + (promise if there > depth else 0)
                )

    def _course(self, depth: int, turn_at: int, detour: int, prize: float) -> tuple[Course, float]:
        """A detour is as dangerous as going that much deeper, and pays less."""
        goal, deepest = self._contract.goal, self._standing.deepest
        if goal.verb is Aim.REACH and deepest < goal.amount <= plans.ring_at(turn_at):
            prize += self._contract.points
        points = plans.gain(self._pack, Course(depth, turn_at)) + prize
        longer = turn_at + (detour + 1) // 2
        return Course(depth, min(longer, DEEPEST)), points * (0.9 if longer > DEEPEST else 1)

    def _promise(self, place: Place) -> float:
        """How many more points a site promises than is usual for its ring."""
        pack, ring = self._pack, place.site.ring
        usual = pack.rings[ring].points * EXTRAS * plans.usual_discovery(pack, ring)
        return discovery_chance(pack, place) * self.points(place) - usual

    def _trail(self, place: Place) -> float:
        """The points to be expected on the best of the shortest ways home from a site."""
        site, chart = place.site.id, self._standing.chart
        if site not in self._trails:
            ways = []
            if place.home > self._standing.here.home - _LOOK_AHEAD:
                for near in map(chart.__getitem__, place.paths):
                    if 0 < near.home < place.home:
                        finding = near.site.id != self._standing.site and discovery_chance(
                            self._pack, near
                        )
                        ways.append(self._trail(near) + (finding and finding * self.points(near)))
            if not ways or (not place.visits and len(ways) < 2):
                ways.append(plans.gain(self._pack, Course(place.home, place.home)) * 0.95)
            self._trails[site] = max(ways)
        return self._trails[site]

    @cached_property
    def _prizes(self) -> dict[str, float]:
        """What each landmark that has not yet paid is worth, in points."""
        prizes = {}
        for site in self._standing.here.leads:
            place = self._standing.chart[site]
            if not place.visits:
                landmark = self._pack.landmarks[place.site.landmark]
                effects = landmark.effects
                effects += tuple(
                    use
                    for e in effects
                    if e.verb is Do.GAIN
                    for use in self._pack.items[e.name].use
                )
                stamina, health = restores(effects)
                prizes[site] = (
                    sum(effect.amount for effect in effects if effect.verb is Do.POINTS)
                    + contract_credit(self._standing, Aim.VISIT, landmark.id)
                    + (stamina + 2 * health) * _POINTS_PER_STAMINA
                )
        return prizes
