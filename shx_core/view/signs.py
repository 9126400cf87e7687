"""What can be told of a site before walking to it."""

from collections.abc import Iterator

from shx_core.expedition import mover, reckoning
from shx_core.expedition.arrivals import Arrival, arrival
from shx_core.expedition.dealing import brought_by_mover, placed_on
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Place, Standing
from shx_core.model.cards import Card
from shx_core.model.pack import Pack
from shx_core.model.tree import Value
from shx_core.rules.shx import x_odds
from shx_core.text import Tag, capital, counted, percent
from shx_core.view.words import place_name

_LANDMARKS_NAMED_WITHIN = 4
_NEAR = 3
_A_PAUSE = 2
"""The hours between two steps that are not worth a mention."""


def signs(standing: Standing, place: Place) -> list[Tag]:
    if place.site.id == GATE:
        return []
    there = arrival(standing, place.site.id)
    if there.strides:
        return [Tag("a known path, in no time", "good"), *_effect_signs(there)]
    if brought_by_mover(there.standing):
        scene = Tag("you are caught, and miss its card", "bad")
        return [*_mover_sign(there.standing), *_effect_signs(there), scene]
    return [
        *_sought_signs(standing, place),
        *_mover_sign(there.standing),
        *_card_signs(there.standing, place),
        *_effect_signs(there),
        *_toward(standing, place),
        *_rise_sign(there.standing),
    ]


def pursuit_signs(standing: Standing) -> list[Tag]:
    """How a mover that follows stands."""
    hunter, pack = standing.hunter, standing.pack
    if not hunter or not pack.mover or standing.result:
        return []
    name, wait = pack.mover.name, mover.hours_to_wait(standing)
    if hunter.upon:
        return [Tag(f"{name} will catch you at your next step", "grave")]
    if hunter.gap is None:
        return [Tag(f"{name} has no way to you", "good")]
    where = f"{counted(hunter.gap, 'step')} away" if hunter.gap else "here"
    if wait > _A_PAUSE:
        return [Tag(f"{name}: {where}, and still for {pack.counted(wait - 1, 'hour')}")]
    return [Tag(f"{name}: {where}", "bad" if hunter.gap <= _NEAR else "plain")]


def _sought_signs(standing: Standing, place: Place) -> Iterator[Tag]:
    for goal, far in place.leads.items():
        if (sought := standing.chart[goal].sought) and far < standing.here.leads[goal]:
            yield Tag(f"toward {sought}" if far else f"{capital(sought)} is here", "good")


def _mover_sign(there: Standing) -> list[Tag]:
    return [Tag(there.pack.mover.name, "grave")] if there.pack.mover and there.kit.covered else []


def _card_signs(there: Standing, place: Place) -> Iterator[Tag]:
    pack, site = there.pack, place.site
    points = reckoning.discovery_points(pack, there.kit, site.ring, site.terrain)
    find, faces = f"{pack.words['discovery']} (+{points})", place.discovery_faces(pack)
    if place.seen:
        yield from _seen_signs(pack, pack.cards[place.seen], points)
    elif place.echo or placed_on(there, place):
        yield Tag("something waits")
    else:
        chance = "certain" if faces == 6 else f"{faces} in 6"
        text = f"{find}: {chance}" if faces else "an encounter"
        yield Tag(text, "good" if faces > 3 else "plain")
        if not place.visits:
            yield Tag(f"tests {pack.skill(pack.terrains[site.terrain].skill).name}")


def _seen_signs(pack: Pack, card: Card, points: int) -> Iterator[Tag]:
    yield Tag(f"{card.name} (+{points})", "good") if card.discovery else Tag(card.name)
    if card.specimen:
        yield Tag(f"{pack.words['specimen']} (+{card.specimen.points})", "good")
    if card.challenge:
        skill = pack.skill(card.challenge.skill).name
        yield Tag(f"may test {skill}") if card.challenge.optional else Tag(f"tests {skill}", "bad")


def _effect_signs(there: Arrival) -> Iterator[Tag]:
    """What is due this turn comes on every way alike, so only harm to a tracker is worth the room.

    The mover has a sign of its own, and is not named again.
    """
    pack = there.standing.pack
    for source, effect, anywhere in there.due:
        (text, tone), worth = effect.words(pack), effect.worth(pack)
        if text and (not anywhere or worth.stamina < 0 or worth.health < 0 or worth.x):
            named = source and not (pack.mover and source == pack.mover.name)
            yield Tag(f"{source}: {text}" if named else text, tone)


def _toward(standing: Standing, place: Place) -> list[Tag]:
    for goal, far in sorted(place.leads.items(), key=lambda lead: lead[1]):
        landmark = standing.chart[goal]
        near = 0 < far < standing.here.leads[goal] <= _LANDMARKS_NAMED_WITHIN
        if near and landmark.site.landmark and not landmark.visits:
            return [Tag(f"toward {place_name(standing.pack, landmark.site)}")]
    return []


def _rise_sign(there: Standing) -> list[Tag]:
    rise = x_odds(reckoning.guarded_risk(there, reckoning.present_risk(there)))
    spared = there.here.shelter or there.value(Value.WARD)
    return [Tag(f"{percent(rise)}% {there.pack.words['x']}")] if rise and not spared else []
