"""The packs that the page has handed over, and what it asks about them."""

from base64 import b64decode
from typing import TypedDict, cast

from shx_core.errors import SaveError
from shx_core.model.pack import MapStyle, Pack
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition, pack_from
from shx_core.packs.snapshots import read_snapshot
from shx_core.page.data import Card, card_json
from shx_core.session.documents import read_json, write_json
from shx_core.session.record import Session
from shx_core.view.between import rumour_text

PACKS: dict[tuple[str, str], Pack] = {}
"""By id and edition."""


class Words(TypedDict):
    x: str
    discovery: str
    discoveries: str
    ring: str
    gate: str
    mutation: str
    hazard: str
    collection: str
    stamina: str
    health: str
    hour: str
    hours: str
    point: str
    points: str
    specimen: str
    specimens: str
    satchel: str


class Palette(TypedDict):
    paper: str
    ink: str
    accent: str


class Palettes(TypedDict, total=False):
    light: Palette
    dark: Palette


class Sound(TypedDict):
    air: str
    ground: str
    pitch: int


class PackInfo(TypedDict):
    """What the page needs in order to list a pack, and to dress itself in it."""

    id: str
    edition: str
    name: str
    author: str
    blurb: str
    opening: str
    words: Words
    palette: Palettes
    sound: Sound
    map: MapStyle
    rings: list[str]
    glyphs: list[str]


class Parcel(TypedDict):
    """A pack that has come from outside. `skipped` are the files that lay beside it."""

    info: PackInfo
    source: str
    skipped: list[str]


class Gap(TypedDict):
    """The rumour of a find, and the contract that hunts it."""

    text: str
    contract: str


class Catalogued(Card):
    rumour: Gap | None


class PacksDesk:
    def add(self, source: str) -> PackInfo:
        """Take a pack as the JSON that `files` or the build made of it."""
        data = read_json(source)
        if not isinstance(data, dict):
            raise SaveError("A stored pack is damaged.")
        return keep(pack_from(data))

    def thaw(self, snapshot: str) -> PackInfo:
        """Take one of the site's own packs, given in base64."""
        return keep(read_snapshot(b64decode(snapshot)))

    def collection(self, id: str, edition: str) -> list[Catalogued]:
        """A discovery that is in no deck is listed with the deepest."""
        pack = find(id, edition)
        rumours = {
            each.find: Gap(text=rumour_text(pack, each), contract=id)
            for id, each in pack.rumours.items()
        }
        return [
            {**card_json(card), "ring": card.ring or len(pack.rings), "rumour": rumours.get(card)}
            for card in pack.cards.values()
            if card.discovery
        ]


def keep(pack: Pack) -> PackInfo:
    PACKS[pack.id, edition_of(pack)] = pack
    return pack_json(pack)


def find(id: str, edition: str) -> Pack:
    return find_edition(id, edition, PACKS.values())


def load(text: str) -> Session:
    """A save or a link, of any pack that is at hand."""
    from shx_core.game import load_session  # noqa: PLC0415 (a new game starts without it)

    return load_session(text, list(PACKS.values()))


def pack_json(pack: Pack) -> PackInfo:
    hearts = [landmark.glyph for landmark in pack.landmarks.values() if landmark.heart]
    return PackInfo(
        id=pack.id,
        edition=edition_of(pack),
        name=pack.name,
        author=pack.author,
        blurb=pack.text,
        opening=pack.opening,
        words=cast(Words, pack.words),
        palette=cast(Palettes, pack.palette),
        sound=cast(Sound, pack.sound._asdict()),
        map=pack.map,
        rings=[ring.name for ring in pack.rings.values()],
        glyphs=hearts + [terrain.glyph for terrain in pack.terrains.values()],
    )


def parcel_json(pack: Pack) -> Parcel:
    skipped = [fault.file for fault in pack.left_out]
    return Parcel(info=pack_json(pack), source=pack_source(pack), skipped=skipped)


def pack_source(pack: Pack) -> str:
    return write_json(pack.source)


DESK = PacksDesk()
