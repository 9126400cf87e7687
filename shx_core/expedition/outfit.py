"""Who sets out, and what they carry."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from shx_core.errors import RuleError
from shx_core.expedition.chance import Chance
from shx_core.model.cards import Item, Kind, Option
from shx_core.model.conditions import Condition
from shx_core.model.kit import Kit
from shx_core.model.pack import Contract, Pack, Talent
from shx_core.model.phrases import Boost, Perk, Stat, Trigger
from shx_core.model.story import Mark, Mover
from shx_core.text import pick_known, tidy_text

CONTRACTS_OFFERED = 3
MOST_NAME = 40


@dataclass(frozen=True)
class Outfit:
    """The choices made before the first step, by id. Whatever is left out takes its default."""

    name: str = ""
    background: str = ""
    contract: str = ""
    talents: tuple[str, ...] = ()


def offered_contracts(pack: Pack, chance: Chance) -> list[Contract]:
    private = {letter.contract for letter in pack.letters}
    public = [contract for contract in pack.contracts.values() if contract.id not in private]
    return chance.shuffled(public, "contracts")[:CONTRACTS_OFFERED]


def talent_groups(pack: Pack) -> dict[str, list[Talent]]:
    groups: dict[str, list[Talent]] = {}
    for talent in pack.talents.values():
        groups.setdefault(talent.group, []).append(talent)
    return groups


def complete(outfit: Outfit, pack: Pack, chance: Chance) -> Outfit:
    """Check an outfit, and fill in its defaults."""
    asked = [pick_known("talent", talent, pack.talents) for talent in outfit.talents]
    talents = []
    for group, offered in talent_groups(pack).items():
        picked = [talent.id for talent in offered if talent.id in asked]
        if len(picked) > 1:
            raise RuleError(f"Pick one talent from “{group}”, not {len(picked)}.")
        talents.append(picked[0] if picked else offered[0].id)
    contract = outfit.contract or offered_contracts(pack, chance)[0].id
    known = pack.rumours if str(contract) in pack.rumours else pack.contracts
    return Outfit(
        name=tidy_text("A name", outfit.name, MOST_NAME),
        background=pick_known("background", outfit.background, pack.backgrounds),
        contract=pick_known("contract", contract, known),
        talents=tuple(talents),
    )


def first_kit(pack: Pack, outfit: Outfit, difficulty: str, twist: str) -> Kit:
    background = pack.backgrounds[outfit.background]
    uses = (background.ability,) * pack.items[background.ability].uses if background.ability else ()
    items = background.items + pack.supplies + uses
    twists = tuple(dict.fromkeys(filter(None, (*pack.levels[difficulty].twists, twist))))
    return Kit(background.id, outfit.talents, difficulty, items, twists=twists)


@lru_cache(maxsize=512)
def satchel(pack: Pack, items: tuple[str, ...]) -> Sequence[Item]:
    return [pack.items[id] for id in items if pack.items[id].kind is Kind.SPECIMEN]


@lru_cache(maxsize=256)
def family_gifts(pack: Pack, mutations: tuple[str, ...]) -> Sequence[Option]:
    """What these mutations give together."""
    counts = Counter(pack.mutations[id].family for id in mutations)
    return [
        gift
        for family, count in counts.items()
        if family
        for needed, gift in pack.families[family].gifts.items()
        if needed <= count
    ]


@lru_cache(maxsize=1024)
def perks(pack: Pack, kit: Kit) -> Sequence[tuple[str, Perk]]:
    """Each with the name of its source, in the order that triggers are set off."""
    return [(name, perk) for name, some in _sources(pack, kit) for perk in some]


@lru_cache(maxsize=1024)
def boosts(pack: Pack, kit: Kit, stat: Stat) -> Sequence[tuple[str, Boost]]:
    """Those that hold now."""
    return [
        (name, perk)
        for name, perk in perks(pack, kit)
        if isinstance(perk, Boost)
        and perk.stat is stat
        and (not perk.when or perk.when.text in kit.holding)
    ]


@lru_cache(maxsize=1024)
def conditions(pack: Pack, kit: Kit) -> tuple[Sequence[Condition], bool]:
    """Those that a kit keeps track of, and whether any is restless.

    Any other is a trigger's, and is tested when it is heard.
    """
    found = {
        perk.when: None
        for _, perk in perks(pack, kit)
        if perk.when and (perk.when.is_steady or isinstance(perk, Boost))
    }
    return list(found), any(each.is_restless for each in found)


@lru_cache(maxsize=512)
def listeners(pack: Pack, kit: Kit) -> Mapping[type, Sequence[tuple[str, Trigger]]]:
    """The kit's triggers, by the kind of event that they listen for."""
    found: dict[type, list[tuple[str, Trigger]]] = {}
    for name, perk in perks(pack, kit):
        if isinstance(perk, Trigger):
            found.setdefault(perk.on, []).append((name, perk))
    return found


def _sources(pack: Pack, kit: Kit) -> Iterator[tuple[str, tuple[Perk, ...]]]:
    background = pack.backgrounds[kit.background]
    yield background.knack or background.name, background.perks
    sources: list[Talent | Option | Item | Mark | Mover] = [
        *(pack.talents[id] for id in kit.talents),
        pack.levels[kit.difficulty],
        *(pack.twists[id] for id in kit.twists),
        *(pack.items[id] for id in dict.fromkeys(kit.items)),
        *(pack.mutations[id] for id in kit.mutations),
        *family_gifts(pack, kit.mutations),
        *pack.marks.values(),
        *([pack.mover] if pack.mover and kit.covered else []),
    ]
    yield from [(source.name, source.perks) for source in sources if source.perks]
