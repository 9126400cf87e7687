"""What moves on the map. Where it will be after the player's next step is always known."""

from itertools import count
from typing import assert_never

from shx_core.expedition.maps import GATE, HEART, LANES, lane_of
from shx_core.expedition.paths import Paths, steps_from
from shx_core.expedition.state import Hunter, Place, Standing
from shx_core.model.story import Gait
from shx_core.model.tree import Value


def reach(standing: Standing, hours: int = 0) -> int:
    """How many steps it will have made, so many hours from now."""
    mover = standing.pack.mover
    hour = standing.values.get(Value.HOUR, 0) + standing.values.get(Value.MOVER, 0)
    return mover.reach(hour + hours) if mover else 0


def covers(standing: Standing, place: Place, hours: int | None = None) -> bool:
    """Now, or for a player who steps there in so many hours. It never covers the gate."""
    mover, site = standing.pack.mover, place.site
    if not mover or site.id == GATE:
        return False
    match mover.moves:
        case Gait.SPREADS:
            return place.leads[HEART] + mover.lag.get(site.terrain, 0) < reach(standing, hours or 0)
        case Gait.SWEEPS:
            return lane_of(site.x) in beams(standing, hours or 0)
        case Gait.FOLLOWS:
            hunter = standing.hunter
            if not hunter or (place.barred and site.id != hunter.site):
                return False
            upon = hunter.upon and site.id in standing.here.paths
            return site.id == hunter.site or (
                hours is not None and (upon or site.id in hunter.route)
            )
        case _:
            assert_never(mover.moves)


def after_step(standing: Standing, hunter: Hunter, to: str) -> Hunter:
    """One that follows, once the player has come to a site. It stops where they meet."""
    is_open = to != GATE and not standing.chart[to].barred
    steps = max(hunter.steps, reach(standing))
    if to == hunter.site or (is_open and (hunter.upon or to in hunter.route)):
        return Hunter(to, steps, gap=0)
    return Hunter((hunter.site, *hunter.route)[-1], steps, gap=hunter.gap)


def next_steps(standing: Standing, paths: Paths, hours: int) -> Hunter | None:
    """One that follows, with its way toward the player in the hours that their next step takes."""
    if not standing.pack.is_moved(Gait.FOLLOWS):
        return None
    hunter, goal = standing.hunter or Hunter(HEART), standing.site
    shut = {GATE, *(id for id, place in standing.chart.items() if place.barred)} - {hunter.site}
    far = steps_from({id: [s for s in near if s not in shut] for id, near in paths.items()}, goal)
    if hunter.site not in far:
        return Hunter(hunter.site, hunter.steps)
    way, due = [hunter.site], reach(standing, hours) - hunter.steps
    while len(way) <= due and far[way[-1]] > (goal in shut):
        way.append(min((site for site in paths[way[-1]] if site in far), key=far.__getitem__))
    upon = len(way) <= due and way[-1] == goal
    return Hunter(hunter.site, hunter.steps, tuple(way[1:]), upon, far[hunter.site])


def hours_to_wait(standing: Standing) -> int:
    """Before one that follows takes another step."""
    assert standing.hunter
    return next(hours for hours in count(1) if reach(standing, hours) > standing.hunter.steps)


def beams(standing: Standing, hours: int = 0) -> list[int]:
    """The lanes of one that sweeps. Each goes from side to side, and they set out evenly apart."""
    pack, steps = standing.pack, reach(standing, hours)
    if not pack.mover or not pack.is_moved(Gait.SWEEPS) or not steps:
        return []
    side, many = LANES[pack.map], pack.mover.beams
    phases = ((steps - 1 + beam * 4 * side // many) % (4 * side) for beam in range(many))
    return [side - abs(phase - 2 * side) for phase in phases]
