"""Keeps the player's chart true to what they have seen of a world."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from shx_core.expedition.carrying import boosts
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.paths import steps_from
from shx_core.expedition.state import Chart, Place, Standing
from shx_core.expedition.world import World
from shx_core.model.phrases import Stat
from shx_core.model.tree import Way


def known_world(standing: Standing) -> World:
    """The world as far as the chart shows it, with no cards."""
    chart = standing.chart
    steps = {GATE: _Charted(chart, attrgetter("home")), HEART: _Charted(chart, _outwardness)}
    sites, paths = _Charted(chart, attrgetter("site")), _Charted(chart, attrgetter("paths"))
    return World(sites, paths, steps, dealt={}, undealt={}, whole=False)


class _Charted(Mapping[str, Any]):
    """One fact about each charted site, looked up only when it is asked for."""

    def __init__(self, chart: Chart, fact: Callable[[Place], Any]) -> None:
        self._chart, self._fact = chart, fact

    def __getitem__(self, site: str) -> Any:
        return self._fact(self._chart[site])

    def __iter__(self) -> Iterator[str]:
        return iter(self._chart)

    def __len__(self) -> int:
        return len(self._chart)


def _outwardness(place: Place) -> int:
    return -place.inwardness


def look_around(standing: Standing, world: World) -> None:
    """Chart what can be seen from here."""
    pack, kit = standing.pack, standing.kit
    sight = 1 + sum(perk.amount for _, perk in boosts(pack, kit, Stat.SIGHT))
    _chart(standing, world, _within(standing, world, sight))
    if boosts(pack, kit, Stat.SENSE):
        _scout(standing, world, world.paths[standing.site])


def reveal(standing: Standing, world: World, steps: int) -> None:
    sites = _within(standing, world, steps)
    _chart(standing, world, sites)
    _scout(standing, world, sites)


def peek(standing: Standing, world: World) -> None:
    for site in world.paths[standing.site]:
        place = standing.chart[site]
        if (
            site in world.dealt
            and not place.visits
            and not standing.pack.placed(place.site.landmark)
        ):
            card = world.dealt[site]
            standing.mark(site, holds_discovery=card.discovery, seen=card.id)


def chart_hunter(standing: Standing, world: World) -> None:
    if standing.hunter:
        _chart(standing, world, (standing.hunter.site, *standing.hunter.route))


def chart_goals(standing: Standing, world: World) -> None:
    """The landmarks, and whatever else can be steered for."""
    _chart(standing, world, [site for site in world.sites if site in world.steps])


def steps_to(world: World, goal: str) -> Mapping[str, int]:
    return world.steps.get(goal) or steps_from(world.paths, goal)


def may_hide_a_way(standing: Standing, world: World, way: Way) -> bool:
    """Whether a look ahead has been carried to the chart's edge, short of where that way ends."""
    short = standing.site != HEART if way is Way.IN else standing.here.home > 1
    return short and not world.whole and not standing.here.visits


def open_path(standing: Standing, world: World, nearer: int) -> World | None:
    """Join this site to the closest that is so many steps nearer the gate, if there is any."""
    here = standing.here
    sites = [s for s in world.sites.values() if world.steps[GATE][s.id] <= here.home - nearer]
    if not sites:
        return None
    there = min(sites, key=lambda s: (s.x - here.site.x) ** 2 + (s.y - here.site.y) ** 2).id
    paths = dict(world.paths)
    paths[standing.site] += (there,)
    paths[there] += (standing.site,)
    near, far = steps_from(paths, standing.site), steps_from(paths, there)

    def shortened(old: Mapping[str, int]) -> dict[str, int]:
        to_here, to_there = old[standing.site], old[there]
        return {
            site: min(steps, to_here + near[site], to_there + far[site]) if site in near else steps
            for site, steps in old.items()
        }

    joined = world._replace(paths=paths, steps={s: shortened(o) for s, o in world.steps.items()})
    _chart(standing, joined, [there])
    standing.chart = {s: _surveyed(standing, joined, s, standing.chart) for s in standing.chart}
    return joined


def _within(standing: Standing, world: World, steps: int) -> list[str]:
    if steps == 1:
        return [standing.site, *world.paths[standing.site]]
    return [site for site, far in steps_from(world.paths, standing.site).items() if far <= steps]


def _chart(standing: Standing, world: World, sites: Iterable[str]) -> None:
    chart = standing.chart
    if new := [site for site in sites if site not in chart]:
        seen = {*chart, *new}
        beside = [near for site in new for near in world.paths[site] if near in chart]
        surveyed = {site: _surveyed(standing, world, site, seen) for site in (*new, *beside)}
        standing.chart = {**chart, **surveyed}


def _surveyed(standing: Standing, world: World, site: str, seen: Container[str]) -> Place:
    """A place with its distances and known paths brought up to date."""
    home = world.steps[GATE][site]
    leads = {start: steps[site] for start, steps in world.steps.items() if start != GATE}
    paths = tuple(near for near in world.paths[site] if near in seen)
    if site in standing.chart:
        return standing.chart[site]._replace(home=home, leads=leads, paths=paths)
    return Place(world.sites[site], home, leads, paths)


def _scout(standing: Standing, world: World, sites: Iterable[str]) -> None:
    for site in sites:
        if site in world.dealt and standing.chart[site].holds_discovery is None:
            standing.mark(site, holds_discovery=world.dealt[site].discovery)
