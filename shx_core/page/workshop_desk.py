"""The draft that is being edited. All but `check` and `unpack` are of the one last checked."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import TypedDict

from shx_core import errors
from shx_core.analysis.par import par_warning
from shx_core.analysis.trial import try_pack
from shx_core.errors import PackError
from shx_core.packs.doubts import doubts
from shx_core.packs.faults import fault_at
from shx_core.packs.files import load_files, manuscript_of
from shx_core.packs.manuscript import Manuscript
from shx_core.packs.names import KINDS, names_of
from shx_core.packs.reading import ID_FORM
from shx_core.page import packs_desk
from shx_core.page.data import Fault, fault_json
from shx_core.page.forms_json import Forms, forms_json
from shx_core.page.packs_desk import PackInfo, Parcel
from shx_core.page.site import Kit, Settings, site_files
from shx_core.session.documents import read_json, write_json
from shx_core.session.parcels import write_parcel
from shx_core.verbs.effects.story import MarkBy
from shx_core.workshop.drafts import Draft
from shx_core.workshop.leads import threads_of
from shx_core.workshop.renaming import renamed

_MOST_FAULTS = 200


class Papers(TypedDict):
    """By name. The pictures are in base64."""

    texts: dict[str, str]
    pictures: dict[str, str]


class Unpacked(Papers):
    skipped: list[str]


class Spot(TypedDict):
    file: str
    path: Sequence[str | int]


class Edit(Spot):
    json: str


class Lead(TypedDict):
    card: str
    to: str
    how: str
    by: str


class Understood(TypedDict):
    """`rules` differs whenever the forms do. `names` are by kind, and `threads` by card."""

    rules: str
    rehearsable: bool
    awaited: list[str]
    """The cards that are led to, and are not yet written."""
    names: Mapping[str, list[str]]
    leads: list[Lead]
    threads: Mapping[str, str]


class Checked(TypedDict):
    """Each fault's path is within its file. There is `info` only if the pack can be played."""

    faults: list[Fault]
    count: int
    doubts: list[Fault]
    understood: Understood | None
    info: PackInfo | None


class WorkshopDesk:
    draft: Draft

    def unpack(self, files: dict[str, str]) -> Unpacked:
        """An author's files, given in base64."""
        found = manuscript_of(_decoded(files))
        pictures = _encoded(found.pictures)
        return Unpacked(texts=dict(found.texts), pictures=pictures, skipped=list(found.others))

    def receive(self, files: dict[str, str]) -> Parcel:
        """The same, for one who only means to play them."""
        return packs_desk.parcel_json(load_files(_decoded(files)))

    def check(self, papers: Papers) -> Checked:
        manuscript = Manuscript(papers["texts"], _decoded(papers["pictures"]))
        try:
            self.draft = Draft(manuscript, getattr(self, "draft", None))
        except PackError as error:
            faults = list(map(fault_json, error.faults))
            return Checked(faults=faults, count=len(faults), doubts=[], understood=None, info=None)
        pack, found = self.draft.understood, list(dict.fromkeys(self.draft.reading.faults))
        stale = [] if found else [text for text in [par_warning(pack)] if text]
        warnings = [fault_at(pack.source, pack.locate, ("par",), text) for text in stale]
        return Checked(
            faults=self._placed(found),
            count=len(found),
            doubts=[] if found else self._placed([*doubts(pack), *warnings]),
            understood=self._understood(),
            info=None if found else packs_desk.pack_json(pack),
        )

    def trial(self) -> list[Fault]:
        """The dead ends that only play shows."""
        return self._placed(try_pack(self.draft.pack))

    def forms(self) -> Forms:
        return forms_json(self.draft.reading.resolution, self.draft.reading.format)

    def rename(self, spot: Spot, new: str) -> list[Edit]:
        """`spot` is where the id is written."""
        origins = self.draft.origins
        path = origins.joined(spot["file"], tuple(spot["path"]))
        return [
            Edit(file=file, path=within, json=write_json(value))
            for place, value in renamed(self.draft.reading.source, path, new).items()
            for file, within in [origins.within(place)]
        ]

    def parcel(self) -> Parcel:
        return packs_desk.parcel_json(self.draft.pack)

    def link(self) -> str | None:
        """None if the pack is too large for one."""
        return write_parcel(self.draft.pack)

    def website(self, kit: str) -> Mapping[str, str]:
        """The files that make the site's own into one with this pack as its game, in base64."""
        pack, parts = self.draft.pack, Kit(**read_json(kit))
        return _encoded(site_files(parts, {pack: True}, Settings(save_key=pack.id), dailies={}))

    def _placed(self, faults: Sequence[errors.Fault]) -> list[Fault]:
        within = self.draft.origins.within
        return [{**fault_json(f), "path": within(f.path)[1]} for f in faults[:_MOST_FAULTS]]

    def _understood(self) -> Understood:
        reading, leads = self.draft.reading, self.draft.leads
        names = {
            kind: list(names_of(kind, reading.source, reading.format).values()) for kind in KINDS
        }
        names["mark"] += (each.name for _, each in reading.phrases if isinstance(each, MarkBy))
        names["outcome"] = list(reading.resolution.outcomes)
        return Understood(
            rules=repr((reading.resolution, reading.format)),
            rehearsable=self.draft.is_rehearsable,
            awaited=[
                id for kind, id in reading.unknown if kind == "card" and ID_FORM.fullmatch(id)
            ],
            names={kind: sorted(set(ids)) for kind, ids in names.items()},
            leads=[Lead(card=card, to=to, how=how, by=by) for card, to, how, by in leads],
            threads=threads_of(self.draft.understood, leads),
        )


def _decoded(files: Mapping[str, str]) -> dict[str, bytes]:
    return {name: b64decode(content) for name, content in files.items()}


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: b64encode(content).decode() for name, content in files.items()}


DESK = WorkshopDesk()
