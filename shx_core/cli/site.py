"""Turns the built shell (page, scripts, runtime) into a whole site, with packs and settings."""

import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from shx_core.errors import ShxError
from shx_core.model.pack import Pack
from shx_core.packs.library import (
    built_in_names,
    content_folder,
    daily_schedule,
    find_edition,
    frozen_editions,
    is_shipped,
    load_pack,
)
from shx_core.page.packs_desk import pack_json, pack_source

Files = Mapping[str, bytes]

_WORKER = "sw.js"
_PREVIEW = "preview.jpg"
_NOT_KEPT = _WORKER, _PREVIEW
_NAMED_BY_CONTENT = "app/", "packs/", "runtime/"
_OWN_PAGE = re.compile(r"(.*/(index\.html)?)?")
_SAVE_KEY = re.compile(r"[\w.-]{1,64}")


class Settings(NamedTuple):
    """`faults` is None, except on a site that is served while its packs are being edited."""

    share_url: str = ""
    save_key: str = ""
    faults: list[str] | None = None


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
    examples = sorted((Path(__file__).parent / "examples").iterdir())
    return {f.name: f for f in (*examples, *(content_folder() / name for name in built_in_names()))}


def starter_files() -> dict[str, bytes]:
    return read_folder(next(iter(starting_points().values())))


def assemble(shell: Files, own: Iterable[Pack], settings: Settings) -> dict[str, bytes]:
    """Your `own` packs come first, and take the place of a built-in one with the same id."""
    _check(settings)
    built_in = sorted(map(load_pack, built_in_names()), key=lambda pack: -len(pack.cards))
    frozen = [find_edition(*edition) for edition in frozen_editions()]
    own = list(own)
    check_ids(own)

    files, listed = dict(shell), dict[tuple[str, str], dict[str, object]]()
    for pack in *own, *built_in, *frozen:
        info, source = pack_json(pack), pack_source(pack).encode()
        if (pack.id, info["edition"]) not in listed:
            file = f"packs/{pack.id}.{digest(source)}.json"
            files[file] = source
            offered = pack not in frozen or pack in built_in
            offered &= all(id != pack.id for id, _ in listed)
            extra = {"file": file, "offered": offered, "shipped": is_shipped(pack)}
            listed[pack.id, info["edition"]] = info | extra
    files["starter.zip"] = _zipped(
        {f"starter/{n}": data for n, data in starter_files().items()}, dated=False
    )

    folder = _folder_at(settings.share_url)
    site = {
        "packs": list(listed.values()),
        "dailies": daily_schedule(),
        "shareUrl": settings.share_url,
        "shareFolder": folder,
        "saveKey": settings.save_key,
        "faults": settings.faults,
    }
    slots = {
        "{{site}}": json.dumps(site, separators=(",", ":")).replace("<", "\\u003c"),
        "{{preview}}": escape(folder + _PREVIEW),
    }
    page = re.sub(r"\{\{\w+\}\}", lambda slot: slots[slot[0]], shell["index.html"].decode())
    files["index.html"] = page.encode()
    kept = {} if settings.faults is not None else files
    manifest = [_to_keep(*file) for file in sorted(kept.items()) if file[0] not in _NOT_KEPT]
    files[_WORKER] = f"self.RELEASE={json.dumps(manifest)};\n".encode() + shell[_WORKER]
    return files


def check_ids(packs: Iterable[Pack]) -> None:
    for id, count in Counter(pack.id for pack in packs).items():
        if count > 1:
            raise ShxError(f"Two of these packs have the same id, “{id}”. Give each its own.")


def write(files: Files, target: Path) -> None:
    """To a zip, a new folder, or over an earlier export."""
    if target.suffix.lower() == ".zip":
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(_zipped(files, dated=True))
        return
    earlier = (target / _WORKER).is_file() and (target / "embed.js").is_file()
    if target.is_file() or (not earlier and any((target / name).exists() for name in files)):
        raise ShxError(f"{target} holds files that this would overwrite. Name a new folder.")
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def digest(content: bytes) -> str:
    return blake2b(content, digest_size=5).hexdigest()


def _to_keep(name: str, content: bytes) -> dict[str, object]:
    """What the service worker needs in order to fetch a file, and to know that it came whole."""
    revision = None if name.startswith(_NAMED_BY_CONTENT) else digest(content)
    return {"url": name, "revision": revision, "size": len(content)}


def _folder_at(share_url: str) -> str:
    """Where the site's files are, if the address shows it. Any other is a page that frames them."""
    return (
        urljoin(share_url, ".")
        if share_url and _OWN_PAGE.fullmatch(urlsplit(share_url).path)
        else ""
    )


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


def _zipped(files: Files, *, dated: bool) -> bytes:
    """Hosts tell a new file from an old one by its date. Without one, the bytes never vary."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(
                name if dated else zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED
            )
            archive.getinfo(name).external_attr = 0o644 << 16
    return data.getvalue()
