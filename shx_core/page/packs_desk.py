"""The packs that the page has handed over, and what it asks about them."""

from base64 import b64decode

from shx_core.errors import SaveError
from shx_core.expedition.chance import Chance
from shx_core.expedition.outfit import MOST_NAME, offered_contracts, talent_groups
from shx_core.packs.edition import edition_of
from shx_core.packs.library import find_edition
from shx_core.packs.model import Named, Pack
from shx_core.packs.reader import read_pack
from shx_core.page.data import Json, card_json, tags_json, trackers_json
from shx_core.rules.trackers import Trackers
from shx_core.session.documents import read_json, write_json
from shx_core.session.seeds import MOST_SEED, fresh_seed, tidy_seed
from shx_core.view.words import Tag, effect_tags, goal_text, perk_tag, skill_tags


class PacksDesk:
    def __init__(self) -> None:
        self.packs: dict[tuple[str, str], Pack] = {}

    def add(self, source: str) -> Json:
        """Take a pack as the JSON that `files` or the build made of it."""
        data = read_json(source)
        if not isinstance(data, dict):
            raise SaveError("A stored pack is damaged.")
        return self.keep(read_pack(data))

    def files(self, files: dict[str, str]) -> Json:
        """Read and check a designer's files, given in base64."""
        from shx_core.analysis.trial import try_pack  # noqa: PLC0415
        from shx_core.packs.files import load_files  # noqa: PLC0415

        pack = load_files({name: b64decode(content) for name, content in files.items()})
        return {
            "info": self.keep(pack),
            "source": pack_source(pack),
            "counts": pack.counts,
            "faults": [fault._asdict() for fault in try_pack(pack)],
        }

    def keep(self, pack: Pack) -> Json:
        self.packs[pack.id, edition_of(pack)] = pack
        return pack_json(pack)

    def find(self, id: str, edition: str) -> Pack:
        return find_edition(id, edition, self.packs.values())

    def outfit(self, id: str, edition: str, seed: str, contract: str = "") -> Json:
        """A `contract` that the player has ticked stays on offer, whatever the seed."""
        pack, seed = self.find(id, edition), tidy_seed(seed.strip() or fresh_seed())
        offered = [each.id for each in offered_contracts(pack, Chance(seed))]
        contracts = [pack.contracts[each] for each in dict.fromkeys([*offered, contract]) if each]
        return {
            "seed": seed,
            "mostName": MOST_NAME,
            "mostSeed": MOST_SEED,
            "backgrounds": [_background_json(pack, id) for id in pack.backgrounds],
            "contracts": [
                _choice(c, [Tag(goal_text(pack, c.goal)), Tag(f"+{c.points} points", "good")])
                for c in contracts
            ],
            "talents": [
                {
                    "group": group,
                    "choices": [_choice(t, [perk_tag(pack, p) for p in t.perks]) for t in some],
                }
                for group, some in talent_groups(pack).items()
            ],
            "difficulties": [
                _choice(d, effect_tags(pack, d.effects) + [perk_tag(pack, p) for p in d.perks])
                for d in pack.difficulties.values()
            ],
            "difficulty": pack.default_difficulty,
        }

    def collection(self, id: str, edition: str) -> list[Json]:
        return [card_json(card) for card in self.find(id, edition).cards.values() if card.discovery]


def pack_json(pack: Pack) -> Json:
    """What the page needs in order to list a pack, and to dress itself in it."""
    return {
        "id": pack.id,
        "edition": edition_of(pack),
        "name": pack.name,
        "blurb": pack.text,
        "words": dict(pack.words),
        "palette": dict(pack.palette),
        "map": pack.map,
        "rings": [ring.name for ring in pack.rings.values()],
        "glyphs": [landmark.glyph for landmark in pack.landmarks.values() if landmark.heart]
        + [terrain.glyph for terrain in pack.terrains.values()],
    }


def pack_source(pack: Pack) -> str:
    return write_json(pack.source)


def _choice(thing: Named, tags: list[Tag]) -> Json:
    return {"id": thing.id, "name": thing.name, "text": thing.text, "tags": tags_json(tags)}


def _background_json(pack: Pack, id: str) -> Json:
    background = pack.backgrounds[id]
    tags = skill_tags(pack, background.skills)
    tags += [Tag(pack.items[item].name) for item in background.items]
    tags += [perk_tag(pack, perk) for perk in background.perks]
    dice = Trackers(background.stamina, background.health)
    return _choice(background, tags) | {"trackers": trackers_json(dice)}


DESK = PacksDesk()
