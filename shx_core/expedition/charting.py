"""Keeps the player's chart true to what they have seen of the world."""

from collections.abc import Container, Iterable

from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import perks
from shx_core.expedition.paths import steps_from
from shx_core.expedition.state import Place, State
from shx_core.packs.phrases import Has


def look_around(state: State) -> None:
    """Chart what can be seen from here."""
    sight = 1 + sum(perk.amount for _, perk in perks(state.pack, state.kit, Has.SIGHT))
    _chart(state, _within(state, sight))
    if perks(state.pack, state.kit, Has.SENSE):
        _scout(state, state.world.paths[state.site])


def reveal(state: State, steps: int) -> None:
    sites = _within(state, steps)
    _chart(state, sites)
    _scout(state, sites)


def chart_landmarks(state: State) -> None:
    _chart(state, [site.id for site in state.world.sites.values() if site.landmark])


def open_shortcut(state: State) -> bool:
    """Join this site to the nearest one that shortens the way home, if there is any."""
    world, here = state.world, state.here
    nearer = [s for s in world.sites.values() if world.steps[GATE][s.id] < here.home - 1]
    if not nearer:
        return False
    there = min(nearer, key=lambda s: (s.x - here.site.x) ** 2 + (s.y - here.site.y) ** 2).id
    paths = dict(world.paths)
    paths[state.site] += (there,)
    paths[there] += (state.site,)
    steps = {start: steps_from(paths, start) for start in world.steps}
    state.world = world._replace(paths=paths, steps=steps)
    _chart(state, [there])
    state.chart = {site: _surveyed(state, site, state.chart) for site in state.chart}
    return True


def _within(state: State, steps: int) -> list[str]:
    paths = state.world.paths
    if steps == 1:
        return [state.site, *paths[state.site]]
    return [site for site, far in steps_from(paths, state.site).items() if far <= steps]


def _chart(state: State, sites: Iterable[str]) -> None:
    new = [site for site in sites if site not in state.chart]
    if new:
        seen = {*state.chart, *new}
        beside = [near for site in new for near in state.world.paths[site] if near in state.chart]
        state.chart = {**state.chart, **{s: _surveyed(state, s, seen) for s in (*new, *beside)}}


def _surveyed(state: State, site: str, seen: Container[str]) -> Place:
    """A place with its distances and known paths brought up to date."""
    world = state.world
    home = world.steps[GATE][site]
    leads = {start: steps[site] for start, steps in world.steps.items() if start != GATE}
    paths = tuple(near for near in world.paths[site] if near in seen)
    if site in state.chart:
        return state.chart[site]._replace(home=home, leads=leads, paths=paths)
    return Place(world.sites[site], home, leads, paths)


def _scout(state: State, sites: Iterable[str]) -> None:
    for site in sites:
        if site != GATE and state.chart[site].holds_discovery is None:
            state.mark(site, holds_discovery=state.world.dealt[site].discovery)
