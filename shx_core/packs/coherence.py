"""Faults that show only when a pack is seen whole: gaps, and cards that can never appear."""

from collections import Counter
from collections.abc import Iterator

from shx_core.errors import Fault
from shx_core.packs.fields import Fields
from shx_core.packs.model import RINGS, Card, Pack
from shx_core.packs.phrases import Do, Effect, every_effect

MOST_LANDMARKS_IN_A_RING = 4
MOST_CHOICES = 40
"""Of each kind of thing that the player picks from."""


def check_coherence(pack: Pack, top: Fields) -> None:
    picked = {
        "skill": pack.skills,
        "terrain": pack.terrains,
        "background": pack.backgrounds,
        "contract": pack.contracts,
    }
    for key, entries in picked.items():
        if not entries and key not in top.data:
            top.fault(key, f"A pack needs at least one [[{key}]].")
        elif top.data.get(key) == []:
            top.fault(key, "This list cannot be empty.")
    for key, entries in {**picked, "talent": pack.talents, "surge": pack.surges}.items():
        if len(entries) > MOST_CHOICES:
            top.fault(key, f"There are too many: the most is {MOST_CHOICES}.")
    if len(pack.rings) != len(RINGS):
        top.fault("ring", f"A pack has exactly {len(RINGS)} rings; this has {len(pack.rings)}.")
    else:
        _check_rings(pack, top)
    _check_landmarks(pack, top)
    _check_echoes(pack, top)


def _check_rings(pack: Pack, top: Fields) -> None:
    for ring in RINGS:
        discoveries = pack.deck(ring, discoveries=True)
        if not pack.deck(ring, discoveries=False):
            _gap(top, "encounter", f"Ring {ring} has no encounter. Every ring needs one.")
        if ring == RINGS[-1] or any(pack.discovery_faces(ring, t) for t in pack.terrains):
            if not discoveries:
                _gap(top, "discovery", f"Ring {ring} has no discovery, but its sites can hold one.")
        elif pack.terrains:
            for card in discoveries:
                message = f"This can never appear: no site in ring {ring} holds a discovery."
                top.reading.places["card", card.id].fault("ring", message)


def _gap(top: Fields, key: str, message: str) -> None:
    """What is missing is in no one file."""
    top.reading.faults.append(Fault("", key, message))


def _check_landmarks(pack: Pack, top: Fields) -> None:
    if sum(landmark.heart for landmark in pack.landmarks.values()) > 1:
        top.fault("landmark", "Only one landmark can be the heart.")
    for ring, count in Counter(landmark.ring for landmark in pack.landmarks.values()).items():
        if count > MOST_LANDMARKS_IN_A_RING:
            most = MOST_LANDMARKS_IN_A_RING
            top.fault("landmark", f"Ring {ring} has {count} landmarks: the most is {most}.")


def _check_echoes(pack: Pack, top: Fields) -> None:
    unreached = {id: card for id, card in pack.cards.items() if not card.ring}
    effects = [e for card in pack.cards.values() if card.ring for e in _effects_of(card)]
    effects += _effects_off_cards(pack)
    while effects:
        effect = effects.pop()
        if effect.verb is Do.ECHO and effect.name in unreached:
            effects += _effects_of(unreached.pop(effect.name))
    for id in unreached:
        message = f"This can never appear: it has no ring, and no “echo {id}” leads to it."
        top.reading.places["card", id].fault("ring", message)


def _effects_of(card: Card) -> Iterator[Effect]:
    yield from every_effect(card.effects)
    outcomes = card.challenge.outcomes.values() if card.challenge else ()
    endings = (card.foe.victory, card.foe.flight) if card.foe else ()
    for consequence in *outcomes, *endings:
        yield from every_effect(consequence.effects)
    for option in card.options:
        yield from every_effect(option.effects)


def _effects_off_cards(pack: Pack) -> Iterator[Effect]:
    boons = [*pack.mutations.values(), *pack.surges.values(), *pack.difficulties.values()]
    perks = [boon.perks for boon in boons]
    perks += [item.perks for item in pack.items.values()]
    perks += [talent.perks for talent in pack.talents.values()]
    perks += [background.perks for background in pack.backgrounds.values()]
    lists = [pack.hazard, pack.guard.price if pack.guard else ()]
    lists += [boon.effects for boon in boons]
    lists += [item.use for item in pack.items.values()]
    lists += [landmark.effects for landmark in pack.landmarks.values()]
    lists += [(perk.then,) for some in perks for perk in some if perk.then]
    return every_effect(effect for effects in lists for effect in effects)
