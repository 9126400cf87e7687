"""What the player carries, has become, and has been asked to do."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from shx_core import text
from shx_core.expedition import actions, reckoning, threads
from shx_core.expedition.carrying import family_gifts, satchel
from shx_core.expedition.state import Standing
from shx_core.model.cards import Kind
from shx_core.model.conditions import allows
from shx_core.model.story import Gait
from shx_core.model.tree import Deed
from shx_core.page.data import Tag, Thing, tags_json, thing_json
from shx_core.view.signs import pursuit_signs
from shx_core.view.words import (
    guard_text,
    item_tags,
    mover_tags,
    phrase_tags,
    skill_tags,
    task_text,
)


class Contract(TypedDict):
    name: str
    goal: str
    points: int
    done: int
    asked: int
    met: bool


class Item(Thing):
    count: int
    ability: bool
    action: str | None


class Specimen(Thing):
    """`use` and `drop` are there when they are legal, and `swap`, for the one at hand."""

    points: int
    verb: str
    use: str | None
    drop: str | None
    swap: str | None


class Offered(Thing):
    action: str | None
    """None if there is no room for it."""


class Satchel(TypedDict):
    places: int
    held: list[Specimen]
    offered: Offered | None


class Count(Thing):
    value: int
    segments: int | None


class Thread(TypedDict):
    name: str
    line: str
    ended: bool


class Mover(Thing):
    moves: Gait
    news: Tag | None
    art: Mapping[str, Sequence[str]]


class Guard(Thing):
    on: bool
    risk: int
    action: str | None


def contract_json(standing: Standing) -> Contract:
    contract = standing.pack.errands[standing.outfit.contract]
    done, asked = reckoning.contract_progress(standing)
    return Contract(
        name=contract.name,
        goal=task_text(standing.pack, contract),
        points=contract.points,
        done=done,
        asked=asked,
        met=reckoning.is_fulfilled(standing),
    )


def kit_json(standing: Standing, legal: Sequence[actions.Act]) -> list[Item]:
    """Abilities first."""
    pack, counts = standing.pack, Counter(standing.kit.items)
    return [
        Item(
            **thing_json(item, item_tags(pack, item)),
            count=counts[item.id],
            ability=kind is Kind.ABILITY,
            action=_if_legal(actions.Use(item.id), legal),
        )
        for kind in (Kind.ABILITY, Kind.GEAR)
        for item in map(pack.items.__getitem__, counts)
        if item.kind is kind
    ]


def satchel_json(standing: Standing, legal: Sequence[actions.Act]) -> Satchel | None:
    """None while it is empty, and there is nothing to put in it."""
    pack, offered = standing.pack, None
    held = [
        Specimen(
            **thing_json(item, item_tags(pack, item)),
            points=item.points,
            verb=item.verb or "Use",
            use=_if_legal(actions.Use(item.id), legal),
            drop=_if_legal(actions.Drop(item.id), legal),
            swap=_if_legal(actions.Take(item.id), legal),
        )
        for item in satchel(pack, standing.kit.items)
    ]
    if any(isinstance(act, actions.Take) for act in legal):
        item = pack.items[standing.at_hand]
        action = _if_legal(actions.Take(), legal)
        offered = Offered(**thing_json(item, item_tags(pack, item)), action=action)
    return Satchel(places=pack.satchel, held=held, offered=offered) if held or offered else None


def marks_json(standing: Standing) -> list[Count]:
    """One that is no clock is not shown until it counts something."""
    return [
        Count(
            **thing_json(mark, phrase_tags(standing.pack, mark.perks)),
            value=value,
            segments=mark.most if mark.clock else None,
        )
        for mark in standing.pack.marks.values()
        if (value := standing.value(Deed.MARK + mark.id)) or mark.clock
    ]


def threads_json(standing: Standing) -> list[Thread]:
    """A thread's lines tell what came of its first scene, so it waits for the answer."""
    asking = standing.scene and standing.scene.card.id
    return [
        Thread(
            name=thread.name,
            line=next(
                (t for when, t in reversed(thread.lines) if allows(when, standing)), thread.text
            ),
            ended=bool(threads.ending_of(standing, thread)),
        )
        for thread in threads.begun(standing)
        if thread.opens != asking
    ]


def mover_json(standing: Standing) -> Mover | None:
    if not (mover := standing.pack.mover):
        return None
    thing = thing_json(mover, mover_tags(standing.pack))
    news = next(iter(tags_json(pursuit_signs(standing))), None)
    return Mover(**thing, moves=mover.moves, news=news, art=mover.art)


def twists_json(standing: Standing) -> list[Thing]:
    twists = map(standing.pack.twists.__getitem__, standing.kit.twists)
    return [thing_json(t, phrase_tags(standing.pack, [*t.effects, *t.perks])) for t in twists]


def traits_json(standing: Standing) -> list[Thing]:
    pack, kit = standing.pack, standing.kit
    background = pack.backgrounds[kit.background]
    born = skill_tags(pack, background.skills) + phrase_tags(pack, background.perks)
    talents, mutations = (
        map(pack.talents.__getitem__, kit.talents),
        [*map(pack.mutations.__getitem__, kit.mutations), *family_gifts(pack, kit.mutations)],
    )
    return [
        thing_json(background, born),
        *(thing_json(talent, phrase_tags(pack, talent.perks)) for talent in talents),
        *(thing_json(mutation, phrase_tags(pack, mutation.perks)) for mutation in mutations),
    ]


def guard_json(standing: Standing, legal: Iterable[actions.Act]) -> Guard | None:
    if not (guard := standing.pack.guard):
        return None
    return Guard(
        name=guard.name,
        text=guard.text,
        tags=tags_json([text.Tag(guard_text(standing.pack))]),
        on=standing.guarded,
        risk=guard.risk,
        action=next((str(act) for act in legal if isinstance(act, actions.Guard)), None),
    )


def _if_legal(action: actions.Act, legal: Sequence[actions.Act]) -> str | None:
    return str(action) if action in legal else None
