"""The packs that the page has handed over, and what it asks about them."""

from base64 import b64decode
from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

from shx_core.errors import SaveError
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import MOST_NAME, offered_contracts, talent_groups
from shx_core.model.cards import Named
from shx_core.model.pack import Background, MapStyle, Pack
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition
from shx_core.packs.reader import read_pack
from shx_core.page.data import (
    Card,
    Fault,
    Thing,
    Trackers,
    card_json,
    fault_json,
    tags_json,
    trackers_json,
)
from shx_core.rules import trackers
from shx_core.session.documents import read_json, write_json
from shx_core.session.seeds import MOST_SEED, fresh_seed, tidy_seed
from shx_core.text import Tag
from shx_core.view.words import ability_tag, phrase_tags, skill_tags, task_text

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
    blurb: str
    words: Words
    palette: Palettes
    sound: Sound
    map: MapStyle
    rings: list[str]
    glyphs: list[str]


class Examined(TypedDict):
    info: PackInfo
    source: str
    counts: Mapping[str, int]
    faults: list[Fault]


class Choice(Thing):
    id: str
    trackers: NotRequired[Trackers]


class TalentGroup(TypedDict):
    group: str
    choices: list[Choice]


class Outfitter(TypedDict):
    seed: str
    mostName: int
    mostSeed: int
    backgrounds: list[Choice]
    contracts: list[Choice]
    talents: list[TalentGroup]
    difficulties: list[Choice]
    difficulty: str


class PacksDesk:
    def add(self, source: str) -> PackInfo:
        """Take a pack as the JSON that `files` or the build made of it."""
        data = read_json(source)
        if not isinstance(data, dict):
            raise SaveError("A stored pack is damaged.")
        return keep(read_pack(data))

    def files(self, files: dict[str, str]) -> Examined:
        """Read and check a designer's files, given in base64."""
        from shx_core.analysis.trial import try_pack  # noqa: PLC0415
        from shx_core.packs.files import load_files  # noqa: PLC0415

        pack = load_files({name: b64decode(content) for name, content in files.items()})
        faults = list(map(fault_json, try_pack(pack)))
        return Examined(
            info=keep(pack), source=pack_source(pack), counts=pack.counts, faults=faults
        )

    def outfit(self, id: str, edition: str, seed: str, contract: str = "") -> Outfitter:
        """A `contract` that the player has ticked stays on offer, whatever the seed."""
        pack, seed = find(id, edition), tidy_seed(seed.strip() or fresh_seed())
        offered = [each.id for each in offered_contracts(pack, Chance(seed))]
        return Outfitter(
            seed=seed,
            mostName=MOST_NAME,
            mostSeed=MOST_SEED,
            backgrounds=[_background(pack, each) for each in pack.backgrounds.values()],
            contracts=[
                _contract(pack, each, kept=each not in offered)
                for each in dict.fromkeys([*offered, contract])
                if each
            ],
            talents=[
                TalentGroup(
                    group=group, choices=[_choice(t, phrase_tags(pack, t.perks)) for t in some]
                )
                for group, some in talent_groups(pack).items()
            ],
            difficulties=[
                _choice(level, phrase_tags(pack, [*level.effects, *level.perks]))
                for level in pack.difficulties.values()
            ],
            difficulty=pack.default_difficulty,
        )

    def collection(self, id: str, edition: str) -> list[Card]:
        """A discovery that is in no deck is listed with the deepest."""
        pack = find(id, edition)
        found = (card_json(card) for card in pack.cards.values() if card.discovery)
        return [{**card, "ring": card["ring"] or len(pack.rings)} for card in found]


def keep(pack: Pack) -> PackInfo:
    PACKS[pack.id, edition_of(pack)] = pack
    return pack_json(pack)


def find(id: str, edition: str) -> Pack:
    return find_edition(id, edition, PACKS.values())


def pack_json(pack: Pack) -> PackInfo:
    hearts = [landmark.glyph for landmark in pack.landmarks.values() if landmark.heart]
    return PackInfo(
        id=pack.id,
        edition=edition_of(pack),
        name=pack.name,
        blurb=pack.text,
        words=cast(Words, pack.words),
        palette=cast(Palettes, pack.palette),
        sound=cast(Sound, pack.sound._asdict()),
        map=pack.map,
        rings=[ring.name for ring in pack.rings.values()],
        glyphs=hearts + [terrain.glyph for terrain in pack.terrains.values()],
    )


def pack_source(pack: Pack) -> str:
    return write_json(pack.source)


def _choice(thing: Named, tags: list[Tag]) -> Choice:
    return Choice(id=thing.id, name=thing.name, text=thing.text, tags=tags_json(tags))


def _contract(pack: Pack, id: str, *, kept: bool) -> Choice:
    contract = pack.errands[id]
    tags = [
        Tag(task_text(pack, contract)),
        Tag(f"+{pack.counted(contract.points, 'point')}", "good"),
    ]
    return _choice(contract, tags + [Tag("kept from the seed before")] * kept)


def _background(pack: Pack, background: Background) -> Choice:
    tags = skill_tags(pack, background.skills)
    tags += [Tag(pack.items[item].name) for item in background.items]
    tags += phrase_tags(pack, background.perks)
    tags += [ability_tag(pack, pack.items[id]) for id in filter(None, [background.ability])]
    dice = trackers.Trackers(background.stamina, background.health)
    return {**_choice(background, tags), "trackers": trackers_json(dice)}


DESK = PacksDesk()
