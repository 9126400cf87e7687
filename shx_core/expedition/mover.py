"""What moves on the map. Where it will be after the player's next step is always known."""

from typing import assert_never

from shx_core.expedition.maps import GATE, HEART, LANE_WIDTH, LANES
from shx_core.expedition.paths import Paths, steps_from
from shx_core.expedition.state import Hunter, Place, Standing
from shx_core.model.pack import Pack
from shx_core.model.story import Gait, Mover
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
            beams = _beams(standing.pack, mover, reach(standing, hours or 0))
            return any(2 * abs(site.x - x) <= LANE_WIDTH for x in beams)
        case Gait.FOLLOWS:
            hunter = standing.hunter
            if not hunter:
                return False
            upon = hunter.upon and site.id in standing.here.paths
            return site.id == hunter.site or (
                hours is not None and (upon or site.id in hunter.route)
            )
        case _:
            assert_never(mover.moves)


def after_step(standing: Standing, hunter: Hunter, to: str) -> Hunter:
    """One that follows, once the player has come to a site. It stops where they meet."""
    met = to != GATE and (hunter.upon or to == hunter.site or to in hunter.route)
    return Hunter(
        to if met else (hunter.site, *hunter.route)[-1], max(hunter.steps, reach(standing))
    )


def next_steps(standing: Standing, paths: Paths, hours: int) -> Hunter | None:
    """One that follows, with its way toward the player in the hours that their next step takes."""
    mover, due = standing.pack.mover, reach(standing, hours)
    if not mover or mover.moves is not Gait.FOLLOWS or not (standing.hunter or due):
        return None
    hunter, far = standing.hunter or Hunter(HEART), steps_from(paths, standing.site)
    way = [hunter.site]
    while len(way) <= due - hunter.steps and far[way[-1]] > (standing.site == GATE):
        way.append(min(paths[way[-1]], key=lambda site: (site == GATE, far[site])))
    return Hunter(hunter.site, hunter.steps, tuple(way[1:]), len(way) <= due - hunter.steps)


def _beams(pack: Pack, mover: Mover, steps: int) -> list[int]:
    """Each goes from side to side, a lane a step. They set out evenly apart in that round."""
    side = LANES[pack.map]
    lap = 4 * side
    phases = ((steps - 1 + beam * lap // mover.beams) % lap for beam in range(mover.beams))
    return [(side - abs(phase - 2 * side)) * LANE_WIDTH for phase in phases] if steps else []
