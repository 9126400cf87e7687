"""What is known to await a player on a site, before its card is drawn."""

from shx_core.expedition import reckoning
from shx_core.expedition.outfit import set_off
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Cue, Entered, Turned
from shx_core.model.phrases import Effects


def on_arrival(standing: Standing, place: Place, step: int) -> Effects:
    """For one who gets there with so many more steps."""
    pack, site = standing.pack, place.site
    moved = step > standing.looping
    effects = pack.hazard if moved and reckoning.is_costly(standing, place) else ()
    if site.landmark and not place.visits:
        effects += pack.landmarks[site.landmark].effects
    effects += triggered(standing, Turned(standing.turn + step))
    return effects + triggered(standing, Entered(site.terrain)) if moved else effects


def triggered(standing: Standing, cue: Cue) -> Effects:
    return tuple([trigger.effect for _, trigger in set_off(standing.pack, standing.kit, cue)])
