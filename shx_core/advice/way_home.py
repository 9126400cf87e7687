"""The safest known route to the gate, and the chance of surviving it."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from shx_core.advice import plans
from shx_core.advice.grid import Table
from shx_core.advice.prospects import Foresight, Prospect
from shx_core.advice.survival import (
    ALIVE,
    Survival,
    before_price,
    discovery_chance,
    mean_bonus,
    survival,
)
from shx_core.expedition import reckoning
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import perks
from shx_core.expedition.state import Place, Standing
from shx_core.packs.model import RINGS, Ending
from shx_core.packs.phrases import Effects, Has

_WORDS = ((0.9, "safe"), (0.65, "uneasy"), (0.0, "dire"))
_RECURRING = Has.EVERY, Has.ON_TERRAIN, Has.ON_DISCOVERY, Has.ON_SUCCESS, Has.ON_FAILURE


class WayHome(NamedTuple):
    route: tuple[str, ...]
    """The sites still to be walked to, ending with the gate."""
    chance: float
    answer: str = ""
    """The safest answer to the present card, which the chance takes for granted."""

    @property
    def word(self) -> str:
        return next(word for least, word in _WORDS if self.chance >= least)


class _Turn(NamedTuple):
    ring: int
    finding: float
    risk: int
    on_arrival: Effects


def find_way_home(standing: Standing) -> Generator[None, None, WayHome]:
    """Pauses every few milliseconds, so that a page can answer clicks meanwhile."""
    if standing.result:
        return WayHome((), float(standing.result.ending is Ending.HOME))
    pack, route = standing.pack, safest_route(standing)
    tables = _own_tables(standing)
    sites = [standing.site] * standing.looping + list(route[:-1])
    turns = tuple(_turn(standing, site, step) for step, site in enumerate(sites, start=1))
    table: Table = ALIVE
    for index, turn in reversed(list(enumerate(turns))):
        for discoveries, share in (True, turn.finding), (False, 1 - turn.finding):
            if share:
                yield from tables.study(turn.ring, discoveries=discoveries)
        table = _surviving(tables, turns[index:])
        yield
    if standing.scene:
        table = tables.before_check(table, _risk(standing, standing.here, 0))

    def judge(prospect: Prospect) -> float:
        return plans.chance(pack, prospect, table)

    foresight = Foresight(standing, judge)
    recurring = (perk for _, perk in perks(pack, standing.kit, *_RECURRING))
    now = foresight.gaining(foresight.now, recurring, len(turns))._replace(
        rises_owed=bool(standing.gifts)
    )
    if standing.ward:  # The checks that it spares are left out of the table.
        now = now._replace(rises=now.rises - foresight.now.rises)
    if not standing.scene:
        return WayHome(route, foresight.worth(now))
    answer, chance = max(foresight.answers(now).items(), key=lambda pair: pair[1])
    return WayHome(route, chance, answer)


def way_home(standing: Standing) -> WayHome:
    """The same, with no pauses."""
    work = find_way_home(standing)
    try:
        while True:
            next(work)
    except StopIteration as finished:
        way: WayHome = finished.value
        return way


def study_ahead(standing: Standing) -> Iterator[None]:
    """Fill the tables for the rings still to come, so that no later answer has to wait for them."""
    tables = _own_tables(standing)
    for ring, discoveries in product(RINGS, (True, False)):
        yield from tables.study(ring, discoveries=discoveries)


def safest_route(standing: Standing) -> tuple[str, ...]:
    """Over the paths that the player has seen. Depth and hazards count for more than a step."""
    queue: list[tuple[float, str, tuple[str, ...]]] = [(0, standing.site, ())]
    done = set()
    while True:
        cost, site, route = heappop(queue)
        if site == GATE:
            return route
        if site not in done:
            done.add(site)
            for near in standing.chart[site].paths:
                place = standing.chart[near]
                danger = 1 + place.site.ring / 10 + _costly(standing, place) - place.shelter / 2
                heappush(queue, (cost + danger, near, (*route, near)))


def _own_tables(standing: Standing) -> Survival:
    return survival(standing.pack, round(mean_bonus(standing.pack, standing.kit) * 2) / 2)


def _turn(standing: Standing, site: str, step: int) -> _Turn:
    pack, place = standing.pack, standing.chart[site]
    effects = pack.hazard if _costly(standing, place) else ()
    if place.site.landmark and not place.visits:
        effects += pack.landmarks[place.site.landmark].effects
    finding = discovery_chance(pack, place)
    return _Turn(place.site.ring, finding, _risk(standing, place, step), effects)


@lru_cache(maxsize=32)
def _surviving(tables: Survival, turns: tuple[_Turn, ...]) -> Table:
    """One way home mostly ends as the last one did, so the ends are kept."""
    if not turns:
        return ALIVE
    ring, finding, risk, on_arrival = turns[0]
    table = tables.before_check(_surviving(tables, turns[1:]), risk)
    return before_price(tables.before_card(table, ring, finding), on_arrival)


def _costly(standing: Standing, place: Place) -> bool:
    return place.hazard and not perks(standing.pack, standing.kit, Has.SURE_FOOTED)


def _risk(standing: Standing, place: Place, step: int) -> int:
    if place.shelter or step + bool(standing.scene) <= standing.ward:
        return 1
    hour = standing.hour + max(0, step - standing.still)
    return reckoning.risk(standing.pack, standing.kit, place.site.ring, place.site.terrain, hour)
