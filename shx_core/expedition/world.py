"""What a seed hides: the terrain, landmarks and first-visit card of every site."""

from collections.abc import Mapping
from typing import NamedTuple

from shx_core.expedition.chance import Chance
from shx_core.expedition.maps import GATE, HEART, lay_out
from shx_core.expedition.paths import steps_from
from shx_core.model.cards import Card
from shx_core.model.events import Site
from shx_core.model.pack import Pack

_FITTING, _NEUTRAL, _UNFITTING = 6, 2, 1
"""How strongly a terrain draws a card of its own skill, of none, and of another."""


class World(NamedTuple):
    sites: Mapping[str, Site]
    paths: Mapping[str, tuple[str, ...]]
    steps: Mapping[str, Mapping[str, int]]
    """From the gate, and from each site that can be steered for, to every site."""
    dealt: Mapping[str, Card]
    undealt: Mapping[int, list[Card]]
    """Each ring's other encounters, in the order that revisits draw them."""
    whole: bool = True
    """False in a look ahead, which has only what the chart shows."""


def make_world(pack: Pack, chance: Chance) -> World:
    spots, paths = lay_out(pack.map, len(pack.rings), chance)
    landmarks: dict[str, str] = {}
    for landmark in pack.landmarks.values():
        free = [s for s in spots if spots[s].ring == landmark.ring and s not in (HEART, *landmarks)]
        site = HEART if landmark.heart else chance.pick(free, "landmark", landmark.id)
        landmarks[site] = landmark.id
    terrains = list(pack.terrains)
    sites = {
        id: Site(
            id,
            *spot,
            terrain="" if id == GATE else chance.pick(terrains, "terrain", id),
            landmark=landmarks.get(id, ""),
        )
        for id, spot in spots.items()
    }

    dealt: dict[str, Card] = {}
    undealt = {}
    for ring in pack.rings:
        decks = {kind: pack.deck(ring, discoveries=kind) for kind in (True, False)}
        left = {kind: list(deck) for kind, deck in decks.items()}
        for place in sites.values():
            if place.ring == ring:
                kind = chance.below(6, "holds", place.id) < discovery_faces(pack, place)
                left[kind] = left[kind] or list(decks[kind])
                dealt[place.id] = _deal(left[kind], pack, place, chance)
        undealt[ring] = chance.shuffled(left[False], "undealt", ring)
    steps = {start: steps_from(paths, start) for start in (GATE, *landmarks)}
    return World(sites, paths, steps, dealt, undealt)


def revisit_card(pack: Pack, world: World, ring: int, drawn: int, chance: Chance) -> Card:
    """The encounter that follows `drawn` earlier revisits in this ring."""
    undealt = world.undealt[ring]
    if drawn < len(undealt):
        return undealt[drawn]
    deck = pack.deck(ring, discoveries=False)
    lap, index = divmod(drawn - len(undealt), len(deck))
    return chance.shuffled(deck, "revisits", ring, lap)[index]


def discovery_faces(pack: Pack, site: Site) -> int:
    """How many faces of a d6 put a discovery on a new site."""
    if site.landmark and pack.placed(site.landmark):
        return 0
    return 6 if site.id == HEART else pack.discovery_faces(site.ring, site.terrain)


def fit(pack: Pack, card: Card, site: Site) -> int:
    """How many chances a card has of being dealt to this site."""
    if not card.challenge:
        return _NEUTRAL
    return _FITTING if card.challenge.skill == pack.terrains[site.terrain].skill else _UNFITTING


def _deal(cards: list[Card], pack: Pack, site: Site, chance: Chance) -> Card:
    """Take one of `cards` for this site."""
    hat = [card for card in cards for _ in range(fit(pack, card, site))]
    card = chance.pick(hat, "card", site.id)
    cards.remove(card)
    return card
