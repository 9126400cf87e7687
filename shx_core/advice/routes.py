"""The courses that are open from a site, and the points that the chart promises along each."""

from collections.abc import Hashable, Iterator
from functools import cache, cached_property, lru_cache
from math import inf

from shx_core.advice import plans
from shx_core.advice.appraisal import placed_worth
from shx_core.advice.plans import Course
from shx_core.advice.prospects import contract_credit
from shx_core.expedition import reckoning
from shx_core.expedition.actions import Act
from shx_core.expedition.carrying import boosts
from shx_core.expedition.maps import HEART, STEPS_A_RING
from shx_core.expedition.state import Place, Standing
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import Stat, Worth
from shx_core.model.tree import Deed, Value

_LONGEST_DETOUR = 4
_LOOK_AHEAD = 4
_POINTS_PER_STAMINA = 2.0
_POINTS_PER_RISE = 15


class Routes:
    """For one standing. No course goes deeper than `limit` steps from the gate."""

    def __init__(self, standing: Standing, limit: int, hour: int) -> None:
        self._standing, self._pack, self._limit = standing, standing.pack, limit
        self._hours, self._deepest = _hours_from(standing.pack, hour), plans.deepest(standing.pack)
        self._depth = standing.distance
        self._contract = self._pack.errands[standing.outfit.contract]
        goal = self._contract.goal
        reaching = goal.counter == Value.DEEPEST and standing.deepest < goal.amount
        self._ring_to_reach = goal.amount if reaching else inf
        self._points: dict[str, float] = {}
        self._courses: dict[tuple[str, int], list[tuple[Course, float]]] = {}
        self._trails: dict[str, float] = {}
        self.weighed: dict[Hashable, dict[Act, float]] = {}
        """The planner's worths of the walks from here, by all else that they depend on."""

    def courses(self, place: Place, steps: int = 0) -> list[tuple[Course, float]]:
        """Each course worth weighing and its points, from a site or `steps` deeper than it."""
        key = place.site.id, steps
        if key not in self._courses:
            best: dict[Course, float] = {}
            depth = max(1, min(place.home + steps, self._deepest))
            for course, points in self._find(place, depth, self._hour_at(place)):
                if points > best.get(course, -inf):
                    best[course] = points
            self._courses[key] = list(best.items())
        return self._courses[key]

    def points(self, place: Place, kit: Kit) -> float:
        """For a discovery there, with its likely extras."""
        pack, site = self._pack, place.site
        points = reckoning.discovery_points(pack, kit, site.ring, site.terrain)
        credit = contract_credit(self._standing, Deed.FIND, Deed.FIND + site.terrain) / 2
        return points + plans.find_points(pack, site.ring) - pack.rings[site.ring].points + credit

    def _hour_at(self, place: Place) -> int:
        """For one who goes straight there."""
        return self._hours[abs(place.home - self._depth)]

    def _is_covered(self, place: Place) -> bool:
        return plans.is_covered(self._pack, place.home, self._hour_at(place))

    def _points_later(self, place: Place) -> float:
        if place.site.id not in self._points:
            kit = self._standing.kit
            if self._pack.mover and self._is_covered(place) != kit.covered:
                kit = self._other_kit
            self._points[place.site.id] = self.points(place, kit)
        return self._points[place.site.id]

    def _usual_way_out(self, place: Place) -> float:
        depth = min(place.home, self._deepest + 1)
        return plans.gain(self._pack, Course(depth, depth), self._hour_at(place))

    def _find(self, place: Place, depth: int, hour: int) -> Iterator[tuple[Course, float]]:
        pack, home = self._pack, Course(depth, depth)
        yield home, plans.gain(pack, home, hour) + self._trail(place) - self._usual_way_out(place)
        if self._standing.value(Value.HOMEWARD):
            yield from self._detours(place, depth, hour, 0)
            return
        near = [self._standing.chart[site] for site in place.paths]
        ahead = [self._promise(p) for p in near if p.home and p.inwardness > place.inwardness]
        promise = max(ahead if place.visits else [*ahead, 0], default=0)
        astray = place.home + place.leads.get(HEART, self._deepest - place.home) - self._deepest
        for turn_at in _turning_points(depth, self._limit, self._deepest):
            yield self._course(Course(depth, turn_at), hour, astray, promise)
        yield from self._detours(place, depth, hour, promise)

    def _detours(
        self, place: Place, depth: int, hour: int, promise: float
    ) -> Iterator[tuple[Course, float]]:
        for site, prize in self._prizes.items():
            there, far = self._standing.chart[site].home, place.leads[site]
            if there > depth + 1 and self._standing.value(Value.HOMEWARD):
                continue
            turn_at = min(max(depth, there), self._deepest)
            detour = max(0, far + there - (2 * turn_at - depth))
            if far and detour <= _LONGEST_DETOUR and there <= self._limit:
                yield self._course(
                    Course(depth, turn_at), hour, detour, prize + (promise if there > depth else 0)
                )

    def _course(self, direct: Course, hour: int, detour: int, prize: float) -> tuple[Course, float]:
        course, points, share = _with_detour(self._pack, direct, hour, detour)
        if self._ring_to_reach <= plans.ring_at(direct.turn_at):
            prize += self._contract.points
        return course, (points + prize) * share

    def _promise(self, place: Place) -> float:
        """How many more points a site promises than is usual for its ring."""
        pack, ring = self._pack, place.site.ring
        points = plans.find_points(pack, ring, self._is_covered(place))
        usual = points * plans.usual_discovery(pack, ring)
        return place.discovery_faces(pack) / 6 * self._points_later(place) - usual

    def _trail(self, place: Place) -> float:
        """The points to be expected on the best of the shortest ways home from a site."""
        site, chart = place.site.id, self._standing.chart
        if site not in self._trails:
            ways = []
            if place.home > self._depth - _LOOK_AHEAD:
                for id in place.paths:
                    if 0 < (near := chart[id]).home < place.home:
                        finding = id != self._standing.site and near.discovery_faces(self._pack) / 6
                        found = finding and finding * self._points_later(near)
                        ways.append(self._trail(near) + found)
            if not ways or (not place.visits and len(ways) < 2):
                ways.append(self._usual_way_out(place) * 0.95)
            self._trails[site] = max(ways)
        return self._trails[site]

    @cached_property
    def _other_kit(self) -> Kit:
        return self._standing.kit._replace(covered=not self._standing.kit.covered)

    @cached_property
    def _prizes(self) -> dict[str, float]:
        """What each landmark that has not yet paid is worth, in points."""
        prizes = {}
        for site in self._standing.here.leads:
            place = self._standing.chart[site]
            if place.site.landmark and not place.visits:
                landmark = place.site.landmark
                credit = contract_credit(self._standing, Deed.VISIT + landmark)
                prizes[site] = _prize(self._pack, landmark) + credit
        return prizes


class _Outset:
    """A standing, which is equal to any other that has the same courses."""

    def __init__(self, standing: Standing) -> None:
        pack, kit, self.standing = standing.pack, standing.kit, standing
        self._facts = (
            pack,
            standing.site,
            standing.value(Value.HOMEWARD),
            standing.deepest,
            reckoning.contract_progress(standing),
            (kit.covered, kit.holding),
            [boosts(pack, kit, stat) for stat in (Stat.POINTS, Stat.DOUBLE)],
        )

    def __hash__(self) -> int:
        return hash((self.standing.pack, id(self.standing.chart)))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Outset)
            and self.standing.chart is other.standing.chart
            and self._facts == other._facts
        )


def routes_from(standing: Standing, limit: int, hour: int) -> Routes:
    """A turn has several actions, and most leave the courses as they were."""
    return _routes(_Outset(standing), limit, hour)


@lru_cache(maxsize=2)
def _routes(outset: _Outset, limit: int, hour: int) -> Routes:
    return Routes(outset.standing.copy(), limit, hour)


@lru_cache(maxsize=256)
def _hours_from(pack: Pack, hour: int) -> list[int]:
    return [plans.spread_hour(pack, hour + steps) for steps in range(2 * plans.deepest(pack))]


@lru_cache(maxsize=64)
def _prize(pack: Pack, landmark: str) -> float:
    worth = Worth.total(effect.worth(pack) for effect in pack.landmarks[landmark].effects)
    strength = (worth.stamina + 2 * worth.health) * _POINTS_PER_STAMINA
    rises = max(0, worth.x + worth.rises) * _POINTS_PER_RISE
    return worth.points + placed_worth(pack, landmark) + strength - rises


@cache
def _turning_points(depth: int, limit: int, deepest: int) -> list[int]:
    depths = {depth + 1, *range(STEPS_A_RING, deepest, STEPS_A_RING), deepest - 1}
    return sorted(each for each in depths if depth < each <= min(limit, deepest - 1))


@lru_cache(maxsize=16384)
def _with_detour(pack: Pack, direct: Course, hour: int, detour: int) -> tuple[Course, float, float]:
    """A detour is as dangerous as going that much deeper. Past the heart, it pays less."""
    longer, deepest = direct.turn_at + (detour + 1) // 2, plans.deepest(pack)
    course = Course(direct.depth, min(longer, deepest))
    return course, plans.gain(pack, direct, hour), 0.9 if longer > deepest else 1
