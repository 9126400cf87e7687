"""A pack as the command line names it."""

import os
import sys
from pathlib import Path

from shx_core.analysis.trial import try_pack
from shx_core.errors import Fault, PackError
from shx_core.model.pack import Pack
from shx_core.packs.files import search_folder
from shx_core.packs.library import built_in_names, load_pack


def open_pack(source: str) -> Pack:
    """For play. What was left out of it is told, and is no reason to stop."""
    for fault in _unreadable(source):
        print(f"shx: {fault}", file=sys.stderr)
    pack = load_pack(source)
    for fault in pack.left_out:
        print(f"shx: {fault}", file=sys.stderr)
    return pack


def examine(source: str) -> tuple[Pack | None, list[Fault]]:
    """Every fault, and the pack if it loads in spite of them."""
    faults = _unreadable(source)
    try:
        pack = load_pack(source)
    except PackError as error:
        return None, [*faults, *error.faults]
    return pack, faults + try_pack(pack)


def sound_pack(source: str) -> Pack:
    pack, faults = examine(source)
    if faults or not pack:
        raise PackError(faults)
    return pack


def _unreadable(source: str) -> list[Fault]:
    """What cannot be read in its folder. If a built-in name hides that folder, it says so."""
    if source not in built_in_names():
        is_folder = os.path.isdir(source)  # noqa: PTH112 (pathlib raises on a very long name)
        return search_folder(Path(source)).skipped if is_folder else []
    if Path(source).exists():
        print(
            f"shx: this is the built-in {source}. For your own, write ./{source}", file=sys.stderr
        )
    return []
