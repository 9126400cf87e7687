"""What a player sets out to find: a rumour, or a lost surveyor. Each is marked on the chart."""

from collections.abc import Iterable

from shx_core.expedition import charting
from shx_core.expedition.chance import Chance
from shx_core.expedition.maps import GATE, HEART
from shx_core.expedition.paths import steps_from
from shx_core.expedition.state import Standing, State
from shx_core.expedition.world import World
from shx_core.model.events import Event, Recovered, Walked
from shx_core.model.pack import Pack
from shx_core.model.past import Body
from shx_core.model.tree import Value


def body_name(pack: Pack, body: Body) -> str:
    return body.name or f"the {pack.backgrounds[body.background].name.lower()}"


def laid_out(body: Body, world: World, chance: Chance) -> Body:
    """On its own site, if it has one here."""
    if body.site in world.sites and body.site != GATE:
        return body._replace(ring=world.sites[body.site].ring)
    return body._replace(site=chance.pick(_plain_sites(world, body.ring), "body"))


def set_out(state: State, chance: Chance) -> None:
    """Deal what is rumoured, and make the first chart."""
    pack, body, world = state.pack, state.past.body, state.world
    marks: dict[str, dict[str, object]] = {}
    if (rumour := pack.rumours.get(state.contract)) and rumour.first.ring and not rumour.first.when:
        card, sites = rumour.first, _plain_sites(world, rumour.first.ring)
        site = chance.pick([site for site in sites if world.dealt[site] is card] or sites, "rumour")
        world = world._replace(dealt={**world.dealt, site: card})
        marks[site] = {"sought": "the rumour", "seen": card.id, "holds_discovery": card.discovery}
    if body:
        marks.setdefault(body.site, {})["sought"] = body_name(pack, body)
    steps = {site: steps_from(world.paths, site) for site in marks}
    state.world = world._replace(steps={**world.steps, **steps})
    charting.look_around(state, state.world)
    charting.chart_goals(state, state.world)
    for site, facts in marks.items():
        state.mark(site, **facts)


def reached(standing: Standing, events: Iterable[Event]) -> list[Event]:
    """Mark what these steps have reached, and tell of it. A notebook changes no roll or score."""
    news: list[Event] = []
    for site in (event.site.id for event in events if type(event) is Walked):
        if standing.chart[site].sought:
            standing.mark(site, sought="")
            if (body := standing.past.body) and body.site == site:
                standing.values[Value.NOTEBOOK] = 1
                news.append(Recovered(body))
    return news


def brought_out(end: Standing) -> Body | None:
    """The lost surveyor whose notebook has got home."""
    return end.past.body if end.result and not end.is_lost and end.value(Value.NOTEBOOK) else None


def _plain_sites(world: World, ring: int) -> list[str]:
    sites = [site for site in world.sites.values() if site.ring == ring and site.id != HEART]
    return [site.id for site in sites if not site.landmark] or [site.id for site in sites]
