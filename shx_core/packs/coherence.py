"""Faults that show only when a pack is seen whole: gaps, and cards that can never appear."""

from collections import Counter

from shx_core.errors import FieldPath
from shx_core.model.pack import RINGS, Pack
from shx_core.model.phrases import Phrase
from shx_core.packs.reading import Reading

MOST_LANDMARKS_IN_A_RING = 4
MOST_CHOICES = 40
"""Of each kind of thing that the player picks from."""


def check_coherence(pack: Pack, reading: Reading) -> None:
    picked = {
        "skill": pack.skills,
        "terrain": pack.terrains,
        "background": pack.backgrounds,
        "contract": pack.contracts,
    }
    for key, entries in picked.items():
        if not entries and key not in reading.source:
            reading.fault((key,), f"A pack needs at least one [[{key}]].")
        elif reading.source.get(key) == []:
            reading.fault((key,), "This list cannot be empty.")
    for key, entries in {**picked, "talent": pack.talents, "surge": pack.surges}.items():
        if len(entries) > MOST_CHOICES:
            reading.fault((key,), f"There are too many: the most is {MOST_CHOICES}.")
    if len(pack.rings) != len(RINGS):
        reading.fault(
            ("ring",), f"A pack has exactly {len(RINGS)} rings; this has {len(pack.rings)}."
        )
    else:
        _check_rings(pack, reading)
    _check_landmarks(pack, reading)
    _check_echoes(pack, reading)


def _check_rings(pack: Pack, reading: Reading) -> None:
    for ring in RINGS:
        discoveries = pack.deck(ring, discoveries=True)
        if not pack.deck(ring, discoveries=False):
            reading.gap("encounter", f"Ring {ring} has no encounter. Every ring needs one.")
        if ring == RINGS[-1] or any(pack.discovery_faces(ring, t) for t in pack.terrains):
            if not discoveries:
                reading.gap(
                    "discovery", f"Ring {ring} has no discovery, but its sites can hold one."
                )
        elif pack.terrains:
            for card in discoveries:
                message = f"This can never appear: no site in ring {ring} holds a discovery."
                reading.fault((*reading.entries["card", card.id], "ring"), message)


def _check_landmarks(pack: Pack, reading: Reading) -> None:
    if sum(landmark.heart for landmark in pack.landmarks.values()) > 1:
        reading.fault(("landmark",), "Only one landmark can be the heart.")
    for ring, count in Counter(landmark.ring for landmark in pack.landmarks.values()).items():
        if count > MOST_LANDMARKS_IN_A_RING:
            most = MOST_LANDMARKS_IN_A_RING
            reading.fault(("landmark",), f"Ring {ring} has {count} landmarks: the most is {most}.")


def _check_echoes(pack: Pack, reading: Reading) -> None:
    unreached = {id: reading.entries["card", id] for id, c in pack.cards.items() if not c.ring}
    named_in: dict[FieldPath, list[str]] = {path: [] for path in unreached.values()}
    reached: list[str] = []
    for path, phrase in reading.phrases:
        named_in.get(path[:2], reached).extend(_cards_named(phrase))
    for id in reached:
        if id in unreached:
            reached += named_in[unreached.pop(id)]
    for id, path in unreached.items():
        message = f"This can never appear: it has no ring, and no “echo {id}” leads to it."
        reading.fault((*path, "ring"), message)


def _cards_named(phrase: Phrase) -> list[str]:
    further = _cards_named(phrase.then) if phrase.then else []
    return [phrase.name, *further] if "CARD" in phrase.form else further
