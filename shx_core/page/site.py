"""The few files that differ from one site to another, for `shx export` and for the workshop."""

import json
import re
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from html import escape
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from shx_core.model.pack import Pack
from shx_core.packs.library import is_shipped
from shx_core.packs.snapshots import write_snapshot
from shx_core.page import foretaste
from shx_core.page.packs_desk import pack_json, pack_source

PAGE, WORKER, ONE_FILE, PREVIEW = "index.html", "sw.js", "understory.html", "preview.jpg"

_KIT = "workshop.json"
_NAMED_BY_CONTENT = "app/", "packs/", "runtime/"
_OWN_PAGE = re.compile(r"(.*/(index\.html)?)?")
_TITLE = "Understory"
_BLURB = "A solo push-your-luck expedition. Every step in must be walked back out."


class Settings(NamedTuple):
    """`faults` is None, except on a site that is served while its packs are being edited."""

    share_url: str = ""
    save_key: str = ""
    faults: list[str] | None = None


class Kit(NamedTuple):
    """All that is needed to make another site, which each site carries.

    `templates` are by the name of the file that each makes, and `shell` lists the other files.
    `starters` are the texts of each example pack.
    """

    templates: Mapping[str, str]
    shell: Sequence[Mapping[str, object]]
    starters: Sequence[Mapping[str, str]]


def site_files(
    kit: Kit, packs: Mapping[Pack, bool], settings: Settings, dailies: Mapping[str, list[str]]
) -> dict[str, bytes]:
    """Each pack is given with whether it is on offer. The one-file page awaits its `{{assets}}`."""
    files = {_KIT: json.dumps(kit._asdict()).encode()}

    def entry(pack: Pack, offered: bool) -> dict[str, object]:
        def added(content: bytes, suffix: str) -> dict[str, object]:
            files[name := f"packs/{pack.id}.{digest(content)}.{suffix}"] = content
            return {"name": name, "size": len(content)}

        return {
            **pack_json(pack),
            "file": added(pack_source(pack).encode(), "json"),
            "snapshot": offered and is_shipped(pack) and added(write_snapshot(pack), "bin"),
            "offered": offered,
            "shipped": is_shipped(pack),
            "foretaste": offered and foretaste.of_pack(pack),
        }

    folder, [first, *others] = _folder_at(settings.share_url), packs
    site = {
        "packs": [entry(*each) for each in packs.items()],
        "dailies": dailies,
        "days": foretaste.of_dailies(packs, dailies),
        "release": digest(kit.templates[PAGE].encode()),
        "shareUrl": settings.share_url,
        "shareFolder": folder,
        "saveKey": settings.save_key,
        "faults": settings.faults,
    }
    slots = {
        "site": json.dumps(site, separators=(",", ":")).replace("<", "\\u003c"),
        "preview": escape(folder + PREVIEW),
        "title": escape(_TITLE if others else first.name),
        "blurb": escape(_BLURB if others else first.text),
    }

    def filled(name: str) -> bytes:
        return re.sub(
            r"\{\{(\w+)\}\}", lambda s: slots.get(s[1], s[0]), kit.templates[name]
        ).encode()

    files[PAGE] = filled(PAGE)
    kept = [*kit.shell, *(to_keep(*file) for file in files.items())]
    release = [each for each in kept if each["url"] != PREVIEW and settings.faults is None]
    worker = f"self.RELEASE={json.dumps(release)};\n{kit.templates[WORKER]}"
    return files | {WORKER: worker.encode(), ONE_FILE: filled(ONE_FILE)}


def to_keep(name: str, content: bytes) -> dict[str, object]:
    """What the service worker needs in order to fetch a file, and to know that it came whole."""
    revision = None if name.startswith(_NAMED_BY_CONTENT) else digest(content)
    return {"url": name, "revision": revision, "size": len(content)}


def digest(content: bytes) -> str:
    return blake2b(content, digest_size=5).hexdigest()


def _folder_at(share_url: str) -> str:
    """Where the site's files are, if the address shows it. Any other is a page that frames them."""
    is_own = share_url and _OWN_PAGE.fullmatch(urlsplit(share_url).path)
    return urljoin(share_url, ".") if is_own else ""
