"""Turns a pack's plain data into a `Pack`, or raises `PackError` with every fault in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from shx_core.errors import PackError
from shx_core.model.pack import Difficulty, Locate, Named, Pack, System
from shx_core.packs.coherence import check_coherence
from shx_core.packs.faults import nowhere
from shx_core.packs.reading import Reading
from shx_core.packs.schema.pack import FORMAT, PACK, RESOLUTION

Entry = TypeVar("Entry", bound=Named)


def read_pack(source: Mapping[str, Any], locate: Locate = nowhere) -> Pack:
    reading = Reading(source, locate)
    if type(version := source.get("format")) is int and version > FORMAT:
        reading.fault(("format",), "This pack was made for a newer release of Understory.")
        raise PackError(reading.faults)
    # How a pack rolls decides which fields its challenges have.
    rolling = {key: source[key] for key in RESOLUTION.fields if key in source}
    reading.resolution = resolution = RESOLUTION.read(rolling, (), reading)
    if resolution.partial_on_tie and resolution.system is System.EYES:
        reading.fault(("partial_on_tie",), "Under the Eyes a tie goes to the Eye. Leave this out.")
    pack = _pack(PACK.read(source, (), reading), reading)
    check_coherence(pack, reading)
    if reading.faults:
        raise PackError(dict.fromkeys(reading.faults))
    return pack


def _pack(read: Mapping[str, Any], reading: Reading) -> Pack:
    levels = _by_id(read["difficulty"] or [Difficulty("normal", "Normal", "")])
    par = read["par"] or {"edition": "", "scores": {}}
    return Pack(
        id=read["id"],
        name=read["name"],
        text=read["blurb"],
        opening=read["opening"],
        words=read["words"],
        palette=read["palette"],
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
        landmarks=_by_id(read["landmark"]),
        backgrounds=_by_id(read["background"]),
        talents=_by_id(read["talent"]),
        items=_by_id(read["item"]),
        contracts=_by_id(read["contract"]),
        mutations=_by_id(read["mutation"]),
        surges=_by_id(read["surge"]),
        difficulties={
            id: replace(level, par=par["scores"].get(id, level.par)) for id, level in levels.items()
        },
        default_difficulty=read["default_difficulty"] or list(levels)[(len(levels) - 1) // 2],
        par_edition=par["edition"],
        cards=_by_id([*read["discovery"], *read["encounter"], *read["foe"]]),
        epilogues=read["epilogue"],
        source=reading.source,
        locate=reading.locate,
    )


def _by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    return {entry.id: entry for entry in entries}
