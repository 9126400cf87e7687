"""What a kit comes to: its satchel, and its perks. Each answer is kept, as kits seldom change."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from shx_core.model.cards import Item, Kind, Option
from shx_core.model.conditions import Condition
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack, Talent
from shx_core.model.phrases import Boost, Perk, Stat, Trigger
from shx_core.model.story import Mark, Mover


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
