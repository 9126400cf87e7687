"""Faults that show only when a pack is seen whole: gaps, and cards that can never appear."""

from collections import Counter

from shx_core.errors import FieldPath
from shx_core.model.pack import RING_COUNTS, USUAL_RINGS, Pack
from shx_core.model.phrases import Effect
from shx_core.packs.inks import faint_inks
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
            reading.gap(key, f"A pack needs at least one [[{key}]].")
        elif reading.source.get(key) == []:
            reading.fault((key,), "This list cannot be empty.")
    for key, entries in {**picked, "talent": pack.talents, "surge": pack.surges}.items():
        if len(entries) > MOST_CHOICES:
            reading.fault((key,), f"There are too many: the most is {MOST_CHOICES}.")
    counts = RING_COUNTS if pack.format > 1 else [USUAL_RINGS]
    if len(pack.rings) not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"exactly {counts[0]}"
        reading.fault(("ring",), f"A pack has {allowed} rings; this has {len(pack.rings)}.")
    else:
        _check_rings(pack, reading)
    _check_landmarks(pack, reading)
    _check_contracts(pack, reading)
    _check_reach(pack, reading)
    if pack.format > 1:
        for theme, message in faint_inks(pack):
            reading.fault(("palette", theme, "ink"), message)


def _check_rings(pack: Pack, reading: Reading) -> None:
    for ring in pack.rings:
        discoveries = pack.deck(ring, discoveries=True)
        if not pack.deck(ring, discoveries=False):
            plain = "unconditional " * bool(pack.timely_deck(ring))
            message = f"Ring {ring} has no {plain}encounter. Every ring needs one."
            reading.gap("encounter", message, ring)
        if ring == len(pack.rings) or any(pack.discovery_faces(ring, t) for t in pack.terrains):
            if not discoveries:
                message = f"Ring {ring} has no discovery, but its sites can hold one."
                reading.gap("discovery", message, ring)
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


def _check_contracts(pack: Pack, reading: Reading) -> None:
    for contract in pack.contracts.values():
        if contract.goal and pack.rings and contract.goal.amount > contract.goal.most(pack):
            message = f"Nobody can meet this: the most is {contract.goal.most(pack)}."
            reading.fault((*reading.entries["contract", contract.id], "goal"), message)


def _check_reach(pack: Pack, reading: Reading) -> None:
    loose = (card for card in pack.cards.values() if not card.ring and not card.at)
    unreached = {card.id: reading.entries["card", card.id] for card in loose}
    named_in: dict[FieldPath, list[str]] = {path: [] for path in unreached.values()}
    reached = [thread.opens for thread in pack.threads.values()]
    for path, phrase in reading.phrases:
        if isinstance(phrase, Effect) and phrase.names_a_card:
            named_in.get(path[:2], reached).append(phrase.name)
    reached += filter(reading.is_unsure, unreached)
    for id in reached:
        if id in unreached:
            reached += named_in[unreached.pop(id)]
    for id, path in unreached.items():
        way = f"“then {id}”, “soon” or “echo”" if pack.format > 1 else f"“echo {id}”"
        message = f"This can never appear: it has no ring, and no {way} leads to it."
        reading.loose_end((*path, "ring"), message)
