"""What can be told of a site before walking to it."""

from collections.abc import Iterator

from shx_core.expedition import reckoning
from shx_core.expedition.maps import GATE
from shx_core.expedition.outfit import set_off
from shx_core.expedition.state import Place, Standing
from shx_core.model.events import Entered, Turned
from shx_core.model.tree import Value
from shx_core.rules.shx import x_odds
from shx_core.text import Tag, percent
from shx_core.view.words import phrase_tags, place_name

_LANDMARKS_NAMED_WITHIN = 4


def signs(standing: Standing, place: Place) -> list[Tag]:
    if place.site.id == GATE:
        return []
    return [
        _card_sign(standing, place),
        *_effect_signs(standing, place),
        *_toward(standing, place),
        *_rise_sign(standing, place),
    ]


def _card_sign(standing: Standing, place: Place) -> Tag:
    pack, site = standing.pack, place.site
    points = reckoning.discovery_points(pack, standing.kit, site.ring, site.terrain)
    find, faces = f"{pack.words['discovery']} (+{points})", place.discovery_faces(pack)
    if faces == 6:
        return Tag(f"{find}: certain", "good")
    if faces:
        return Tag(f"{find}: {faces} in 6", "good" if faces > 3 else "plain")
    return Tag("something waits" if place.echo else "an encounter")


def _effect_signs(standing: Standing, place: Place) -> Iterator[Tag]:
    pack, site = standing.pack, place.site
    if not place.visits:
        yield Tag(f"tests {pack.ability(pack.terrains[site.terrain].skill).name}")
        if site.landmark:
            yield from phrase_tags(pack, pack.landmarks[site.landmark].effects)
    # What is due this turn comes on every way alike, so only a warning is worth the room.
    due = set_off(pack, standing.kit, Turned(standing.turn + 1))
    caused = [(name, each.effect) for name, each in due if each.words(pack).tone != "good"]
    if not standing.looping:
        if reckoning.is_costly(standing, place):
            caused[:0] = [(pack.words["hazard"], effect) for effect in pack.hazard]
        caused += [
            (name, t.effect) for name, t in set_off(pack, standing.kit, Entered(site.terrain))
        ]
    for source, effect in caused:
        text, tone = effect.words(pack)
        yield Tag(f"{source}: {text}", tone)


def _toward(standing: Standing, place: Place) -> list[Tag]:
    for goal, far in sorted(place.leads.items(), key=lambda lead: lead[1]):
        landmark = standing.chart[goal]
        if 0 < far < standing.here.leads[goal] <= _LANDMARKS_NAMED_WITHIN and not landmark.visits:
            return [Tag(f"toward {place_name(standing.pack, landmark.site)}")]
    return []


def _rise_sign(standing: Standing, place: Place) -> list[Tag]:
    pack, site, hour = standing.pack, place.site, reckoning.next_hour(standing)
    risk = reckoning.risk(pack, standing.kit, site.ring, site.terrain, hour)
    rise = x_odds(reckoning.guarded_risk(standing, risk))
    spared = place.shelter or standing.value(Value.WARD)
    return [Tag(f"{percent(rise)}% {pack.words['x']}")] if rise and not spared else []
