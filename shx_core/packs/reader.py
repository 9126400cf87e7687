"""Turns a pack's plain data into a `Pack`, or raises `PackError` with every fault in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from shx_core.errors import PackError
from shx_core.model.cards import Named
from shx_core.model.pack import RING_COUNTS, Difficulty, Locate, Pack, nowhere
from shx_core.model.resolution import System
from shx_core.model.story import Topic
from shx_core.packs.coherence import check_coherence
from shx_core.packs.logic import check_logic
from shx_core.packs.reading import Reading
from shx_core.packs.rumours import rumours_of
from shx_core.packs.schema.pack import FORMAT, PACK, RESOLUTION

Entry = TypeVar("Entry", bound=Named)


def read_pack(source: Mapping[str, Any], locate: Locate = nowhere) -> Pack:
    reading = Reading(source, locate)
    pack = read_despite_faults(reading)
    if reading.faults:
        raise PackError(dict.fromkeys(reading.faults))
    return pack


def read_despite_faults(reading: Reading) -> Pack:
    """They are left in `reading`. While there is one, the pack must not be played."""
    source = reading.source
    if type(version := source.get("format")) is int and version > FORMAT:
        reading.fault(("format",), "This pack was made for a newer release of Understory.")
        raise PackError(reading.faults)
    if type(version) is int and version > 1:
        reading.format, rings = version, source.get("ring")
        reading.rings = len(rings) if type(rings) is list and rings else RING_COUNTS[-1]
    # How a pack rolls decides which fields its challenges have.
    rolling = {key: source[key] for key in RESOLUTION.fields if key in source}
    reading.resolution = resolution = RESOLUTION.read(rolling, (), reading)
    if resolution.partial_on_tie and resolution.system is System.EYES:
        reading.fault(("partial_on_tie",), "Under the Eyes a tie goes to the Eye. Leave this out.")
    reading.rules.clear()
    read = PACK.read(source, (), reading)
    pack = _pack(read, reading)
    reading.note_what_is_unsure()
    check_coherence(pack, reading)
    if pack.format > 1:
        check_logic(pack, reading)
    if (fee := read["rumour_fee"]) and not reading.faults:
        return replace(pack, rumours=_by_id(rumours_of(pack, reading, fee)))
    return pack


def _pack(read: Mapping[str, Any], reading: Reading) -> Pack:
    levels = _by_id(read["difficulty"] or [Difficulty("normal", "Normal", "")])
    par = read["par"] or {"edition": "", "scores": {}}
    specimens = [card.specimen for card in read["discovery"] if card.specimen]
    landmarks = (
        replace(each, ring=each.ring or reading.rings * each.heart) for each in read["landmark"]
    )
    epilogues = read["epilogue"]
    if reading.format == 1:
        epilogues = tuple(line for topic in Topic for line in epilogues if line.topic == topic)
    return Pack(
        format=reading.format,
        id=read["id"],
        name=read["name"],
        text=read["blurb"],
        author=read["author"],
        opening=read["opening"],
        words=read["words"],
        palette=read["palette"],
        sound=read["sound"],
        resolution=reading.resolution,
        map=read["map"],
        clock=read["risk"],
        guard=read["guard"],
        hazard=read["hazard"],
        supplies=read["supplies"],
        rings=dict(enumerate(read["ring"], start=1)),
        skills=_by_id(read["skill"]),
        characteristics=_by_id(read["characteristic"]),
        terrains=_by_id(read["terrain"]),
        landmarks=_by_id(landmarks),
        backgrounds=_by_id(read["background"]),
        talents=_by_id(read["talent"]),
        items=_by_id([*read["item"], *read["ability"], *specimens]),
        contracts=_by_id(read["contract"]),
        mutations=_by_id(read["mutation"]),
        surges=_by_id(read["surge"]),
        difficulties={
            id: replace(level, par=par["scores"].get(id, level.par)) for id, level in levels.items()
        },
        default_difficulty=read["default_difficulty"] or list(levels)[(len(levels) - 1) // 2],
        par_edition=par["edition"],
        cards=_by_id([*read["discovery"], *read["encounter"], *read["foe"]]),
        marks=_by_id(read["mark"]),
        threads=_by_id(read["thread"]),
        thread_turns=read["thread_turns"],
        finales=_by_id(read["ending"]),
        families=_by_id(read["family"]),
        mover=read["mover"],
        letters=read["letter"],
        twists=_by_id(read["twist"]),
        lost=read["lost"],
        satchel=read["satchel"],
        timely=read["timely"],
        epilogues=epilogues,
        rules=reading.rules,
        source=reading.source,
        locate=reading.locate,
    )


def _by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    return {entry.id: entry for entry in entries}
