"""The courses that are open from a site, and the points that the chart promises along each."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from math import inf

from shx_core.advice import plans
from shx_core.advice.plans import DEEPEST, EXTRAS, STEPS_A_RING, Course
from shx_core.advice.prospects import contract_credit
from shx_core.expedition import reckoning
from shx_core.expedition.maps import HEART
from shx_core.expedition.state import Place, Standing
from shx_core.model.pack import Pack
from shx_core.model.phrases import Worth
from shx_core.model.tree import Deed, Value

_LONGEST_DETOUR = 4
_LOOK_AHEAD = 4
_POINTS_PER_STAMINA = 2.0


class Routes:
    """For one standing. No course goes deeper than `limit` steps from the gate."""

    def __init__(self, standing: Standing, limit: int) -> None:
        self._standing, self._pack, self._limit = standing, standing.pack, limit
        self._contract = self._pack.contracts[standing.outfit.contract]
        goal = self._contract.goal
        reaching = goal.counter == Value.DEEPEST and standing.deepest < goal.amount
        self._ring_to_reach = goal.amount if reaching else inf
        self._points: dict[str, float] = {}
        self._courses: dict[tuple[str, int], list[tuple[Course, float]]] = {}
        self._trails: dict[str, float] = {}

    def courses(self, place: Place, steps: int = 0) -> list[tuple[Course, float]]:
        """Each course worth weighing and its points, from a site or `steps` deeper than it."""
        key = place.site.id, steps
        if key not in self._courses:
            best: dict[Course, float] = {}
            for course, points in self._find(place, max(1, min(place.home + steps, DEEPEST))):
                if points > best.get(course, -inf):
                    best[course] = points
            self._courses[key] = list(best.items())
        return self._courses[key]

    def points(self, place: Place) -> float:
        """For a discovery there, with its likely extras."""
        standing, site = self._standing, place.site
        if site.id not in self._points:
            points = reckoning.discovery_points(self._pack, standing.kit, site.ring, site.terrain)
            counts = Deed.FIND, Deed.FIND + site.terrain
            credit = contract_credit(standing, *counts) / 2
            self._points[site.id] = (
                points + self._pack.rings[site.ring].points * (EXTRAS - 1) + credit
            )
        return self._points[site.id]

    def _find(self, place: Place, depth: int) -> Iterator[tuple[Course, float]]:
        pack, home = self._pack, Course(depth, depth)
        usual = plans.gain(pack, Course(place.home, place.home))
        trail = self._trail(place) - usual
        yield home, plans.gain(pack, home) + trail

        near = [self._standing.chart[site] for site in place.paths]
        ahead = [self._promise(p) for p in near if p.home and p.inwardness > place.inwardness]
        promise = max(ahead if place.visits else [*ahead, 0], default=0)
        astray = place.home + place.leads.get(HEART, DEEPEST - place.home) - DEEPEST
        for turn_at in _turning_points(depth, self._limit):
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
        course, points, share = _with_detour(self._pack, depth, turn_at, detour)
        if self._ring_to_reach <= plans.ring_at(turn_at):
            prize += self._contract.points
        return course, (points + prize) * share

    def _promise(self, place: Place) -> float:
        """How many more points a site promises than is usual for its ring."""
        pack, ring = self._pack, place.site.ring
        usual = pack.rings[ring].points * EXTRAS * plans.usual_discovery(pack, ring)
        return place.discovery_faces(pack) / 6 * self.points(place) - usual

    def _trail(self, place: Place) -> float:
        """The points to be expected on the best of the shortest ways home from a site."""
        site, chart = place.site.id, self._standing.chart
        if site not in self._trails:
            ways = []
            if place.home > self._standing.here.home - _LOOK_AHEAD:
                for near in map(chart.__getitem__, place.paths):
                    if 0 < near.home < place.home:
                        finding = (
                            near.site.id != self._standing.site
                            and near.discovery_faces(self._pack) / 6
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
                worth = Worth.total(effect.worth(self._pack) for effect in landmark.effects)
                prizes[site] = (
                    worth.points
                    + contract_credit(self._standing, Deed.VISIT + landmark.id)
                    + (worth.stamina + 2 * worth.health) * _POINTS_PER_STAMINA
                )
        return prizes


@cache
def _turning_points(depth: int, limit: int) -> list[int]:
    depths = {depth + 1, *range(STEPS_A_RING, DEEPEST, STEPS_A_RING), DEEPEST - 1}
    return sorted(each for each in depths if depth < each <= min(limit, DEEPEST - 1))


@lru_cache(maxsize=4096)
def _with_detour(pack: Pack, depth: int, turn_at: int, detour: int) -> tuple[Course, float, float]:
    """A detour is as dangerous as going that much deeper. Past the heart, it pays less."""
    longer, points = turn_at + (detour + 1) // 2, plans.gain(pack, Course(depth, turn_at))
    return Course(depth, min(longer, DEEPEST)), points, 0.9 if longer > DEEPEST else 1
