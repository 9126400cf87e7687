"""Finds a pack by name, or an edition of one."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from shx_core.errors import MissingPack
from shx_core.model.pack import Pack
from shx_core.packs.edition import edition_of
from shx_core.text import tidy_text

EDITIONS = "editions"
DAILIES = "dailies.json"


def content_folder() -> Path:
    """Package data once installed; `content/` in a checkout. In a browser there is neither."""
    package = Path(__file__).parent.parent
    return package / "content" if (package / "content").is_dir() else package.parent / "content"


def built_in_names() -> list[str]:
    return sorted(file.parent.name for file in content_folder().glob("*/pack.toml"))


def load_pack(source: str | PathLike[str]) -> Pack:
    """Load a built-in pack by name, or the pack in a folder, a zip or a TOML file."""
    if isinstance(source, str) and source in built_in_names():
        return _built_in(source)
    if not str(source) or not _exists(Path(source)):
        raise MissingPack(str(source))
    return _load_path(Path(source))


def find_edition(name: str, edition: str, packs: Iterable[Pack] = ()) -> Pack:
    """Look among `packs`, then the built-in packs, then their frozen editions."""
    for pack in packs:
        if pack.id == name and edition_of(pack) == edition:
            return pack
    if name in built_in_names() and edition_of(_built_in(name)) == edition:
        return _built_in(name)
    if (name, edition) in frozen_editions():
        return _frozen(frozen_editions()[name, edition])
    raise MissingPack(name, edition)


def pack_of_edition(pack: Pack, edition: str) -> Pack:
    """This pack, or the released edition of it that is asked for."""
    return find_edition(pack.id, tidy_text("An edition", edition, 40).lower(), [pack])


def frozen_editions() -> dict[tuple[str, str], Path]:
    """The file of each released (pack, edition)."""
    files = sorted((content_folder() / EDITIONS).glob("*.*.json"))
    return {(file.stem.partition(".")[0], file.stem.partition(".")[2]): file for file in files}


def daily_schedule() -> dict[str, list[str]]:
    """From each date on, the editions that the daily is played in."""
    return dict(json.loads((content_folder() / DAILIES).read_bytes()))


def is_shipped(pack: Pack) -> bool:
    """Whether every copy of this release has this edition, so that a save need not carry it."""
    try:
        find_edition(pack.id, edition_of(pack))
    except MissingPack:
        return False
    return True


def pack_from(source: Mapping[str, Any]) -> Pack:
    """From its plain data."""
    from shx_core.packs.reader import read_pack  # noqa: PLC0415 (a page starts without the schema)

    return read_pack(source)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Too long to be a path.
        return False


@cache
def _built_in(name: str) -> Pack:
    return _load_path(content_folder() / name)


@cache
def _frozen(file: Path) -> Pack:
    return pack_from(json.loads(file.read_bytes()))


def _load_path(path: Path) -> Pack:
    from shx_core.packs.files import load_path  # noqa: PLC0415 (a browser starts without TOML)

    return load_path(path)
