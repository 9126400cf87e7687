"""Turns the built shell (page, scripts, runtime) into a whole site, with packs and settings."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import urlsplit

from shx_core.errors import ShxError
from shx_core.model.pack import Pack
from shx_core.packs.edition import edition_of
from shx_core.packs.library import (
    built_in_names,
    content_folder,
    daily_schedule,
    find_edition,
    frozen_editions,
    load_pack,
)
from shx_core.page.site import ONE_FILE, PAGE, WORKER, Kit, Settings, site_files, to_keep

Files = Mapping[str, bytes]

_SAVE_KEY = re.compile(r"[\w.-]{1,64}")


def built_shell() -> dict[str, bytes]:
    """Package data once installed; `build/shell` in a checkout."""
    package = Path(__file__).parent.parent
    for folder in package / "shell", package.parent / "build" / "shell":
        if (folder / "index.html").exists():
            return read_folder(folder)
    raise ShxError("The site has not been built. In this checkout, run: python build.py site")


def read_folder(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def starting_points() -> dict[str, Path]:
    """The folder of each pack that a new one can be copied from. The first is the starter."""
    return _examples() | {name: content_folder() / name for name in built_in_names()}


def starter_files() -> dict[str, bytes]:
    return read_folder(next(iter(starting_points().values())))


def assemble(shell: Files, own: Iterable[Pack], settings: Settings) -> dict[str, bytes]:
    """Your `own` packs come first, and take the place of a built-in one with the same id.

    The one-file page is among the files, without its assets.
    """
    _check(settings)
    built_in = sorted(map(load_pack, built_in_names()), key=lambda pack: -len(pack.cards))
    own, listed, editions = list(own), dict[Pack, bool](), set[tuple[str, str]]()
    check_ids(own)
    for pack in *own, *built_in, *(find_edition(*edition) for edition in frozen_editions()):
        if (pack.id, edition_of(pack)) not in editions:
            listed[pack] = pack in (*own, *built_in) and all(id != pack.id for id, _ in editions)
            editions.add((pack.id, edition_of(pack)))

    files = dict(shell)
    templates = {name: files.pop(name).decode() for name in (PAGE, WORKER, ONE_FILE)}
    kit = Kit(templates, [to_keep(*file) for file in sorted(files.items())], _starters())
    return files | site_files(kit, listed, settings, daily_schedule())


def _examples() -> dict[str, Path]:
    return {
        folder.name: folder for folder in sorted((Path(__file__).parent / "examples").iterdir())
    }


def _starters() -> list[dict[str, str]]:
    folders = map(read_folder, _examples().values())
    return [{name: content.decode() for name, content in files.items()} for files in folders]


def check_ids(packs: Iterable[Pack]) -> None:
    for id, count in Counter(pack.id for pack in packs).items():
        if count > 1:
            raise ShxError(f"Two of these packs have the same id, “{id}”. Give each its own.")


def write(files: Files, target: Path) -> None:
    """To a zip, a new folder, or over an earlier export."""
    files = {name: content for name, content in files.items() if name != ONE_FILE}
    if target.suffix.lower() == ".zip":
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(_zipped(files))
        return
    earlier = (target / WORKER).is_file() and (target / "embed.js").is_file()
    if target.is_file() or (not earlier and any((target / name).exists() for name in files)):
        raise ShxError(f"{target} holds files that this would overwrite. Name a new folder.")
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def _check(settings: Settings) -> None:
    try:
        url = urlsplit(settings.share_url)
        usable = url.scheme in ("http", "https") and url.hostname and "#" not in settings.share_url
    except ValueError:
        usable = False
    if settings.share_url and not usable:
        raise ShxError(
            "--share-url should be a whole address with no #, such as https://example.org/game/"
        )
    if settings.save_key and not _SAVE_KEY.fullmatch(settings.save_key):
        raise ShxError("--save-key should be at most 64 letters, digits, dots and hyphens.")


def _zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, zipfile.ZIP_DEFLATED)
            archive.getinfo(name).external_attr = 0o644 << 16
    return data.getvalue()
