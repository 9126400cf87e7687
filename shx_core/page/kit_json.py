"""What the player carries, has become, and has been asked to do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict

from shx_core import text
from shx_core.expedition import actions, reckoning
from shx_core.expedition.state import Standing
from shx_core.page.data import Thing, tags_json, thing_json
from shx_core.view.words import guard_text, item_tags, phrase_tags, skill_tags


class Contract(TypedDict):
    name: str
    goal: str
    points: int
    done: int
    asked: int


class Item(Thing):
    count: int
    action: str | None


class Guard(Thing):
    on: bool
    risk: int
    action: str | None


def contract_json(standing: Standing) -> Contract:
    contract = standing.pack.contracts[standing.outfit.contract]
    goal, (done, asked) = contract.goal.words(standing.pack), reckoning.contract_progress(standing)
    return Contract(name=contract.name, goal=goal, points=contract.points, done=done, asked=asked)


def kit_json(standing: Standing, legal: Sequence[actions.Act]) -> list[Item]:
    pack, kit = standing.pack, []
    for id, count in Counter(standing.kit.items).items():
        item, use = pack.items[id], actions.Use(id)
        action = str(use) if use in legal else None
        kit.append(Item(**thing_json(item, item_tags(pack, item)), count=count, action=action))
    return kit


def traits_json(standing: Standing) -> list[Thing]:
    pack, kit = standing.pack, standing.kit
    background = pack.backgrounds[kit.background]
    born = skill_tags(pack, background.skills) + phrase_tags(pack, background.perks)
    talents, mutations = (
        map(pack.talents.__getitem__, kit.talents),
        map(pack.mutations.__getitem__, kit.mutations),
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
