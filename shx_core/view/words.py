"""The parts of a pack and of a standing, put into the player's words."""

from collections.abc import Iterable, Mapping
from itertools import chain, groupby
from typing import Literal, assert_never

from shx_core.expedition.actions import (
    Act,
    Bid,
    Choose,
    Decline,
    Drop,
    Escape,
    Flee,
    Guard,
    Leave,
    Move,
    Take,
    Use,
    chosen,
)
from shx_core.expedition.reckoning import Terms, best_specimen
from shx_core.expedition.state import Place, Standing
from shx_core.model.cards import Item
from shx_core.model.events import Site
from shx_core.model.pack import Contract, Pack
from shx_core.model.phrases import Effect, Perk
from shx_core.model.story import Gait
from shx_core.rules.shx import ITEM_BONUS
from shx_core.rules.trackers import Tracker
from shx_core.text import Tag, capital, signed
from shx_core.verbs.effects.kit import signed_points
from shx_core.verbs.perks import BonusIn
from shx_core.verbs.triggers import OnStep

Heading = Literal["deeper", "homeward", "sideways", "either way"]


def tracker_name(pack: Pack, tracker: Tracker) -> str:
    return pack.words[tracker]


def surveyor_name(standing: Standing) -> str:
    return standing.outfit.name or standing.pack.backgrounds[standing.kit.background].name


def place_name(pack: Pack, site: Site) -> str:
    if site.landmark:
        return pack.landmarks[site.landmark].name
    return pack.terrains[site.terrain].name if site.terrain else capital(pack.words["gate"])


def heading(here: Place, there: Place) -> Heading:
    """Which way a step goes. From off to one side, it can near both the gate and the heart."""
    inward, homeward = there.inwardness > here.inwardness, there.home < here.home
    if inward:
        return "either way" if homeward else "deeper"
    return "homeward" if homeward else "sideways"


def action_label(standing: Standing, action: Act) -> str:
    """The words on its button."""
    pack = standing.pack
    match action:
        case Move() if standing.looping:
            return f"Live the {pack.words['hour']} again"
        case Move(site):
            return f"Walk to {place_name(pack, standing.chart[site].site)}"
        case Bid(push, bid):
            return "Roll" + f", push {push}" * bool(push) + f", bid {bid}" * bool(bid)
        case Choose():
            return chosen(standing, action).name
        case Use(item):
            return f"{pack.items[item].verb or 'Use'} {pack.items[item].name}"
        case Take(instead):
            name = pack.items[standing.at_hand].name
            return f"Swap {pack.items[instead].name} for {name}" if instead else f"Take {name}"
        case Drop(specimen):
            return f"Drop {pack.items[specimen].name}"
        case Escape():
            return f"Throw down {best_specimen(standing).name}"
        case Guard(on):
            assert pack.guard
            return f"{pack.guard.name} on" if on else f"{pack.guard.name} off"
        case Decline():
            return "Leave it"
        case Flee():
            return "Flee"
        case Leave():
            return f"Leave by the {pack.words['gate']}"
        case _:
            assert_never(action)


def way_words(way: Heading, home: int) -> str:
    return f"{way}, {home}\u00a0from\u00a0home" if home else "the way out"


def modifiers(terms: Terms) -> list[tuple[str, int]]:
    """Every part of a roll's bonus, by name."""
    name = "Prepared" if terms.next_roll > 0 else "Shaken"
    return [*terms.modifiers, *[(name, terms.next_roll)] * bool(terms.next_roll)]


def mover_tags(pack: Pack) -> list[Tag]:
    assert pack.mover
    if not pack.is_moved(Gait.FOLLOWS):
        return [Tag("on the same site"), *phrase_tags(pack, pack.mover.perks)]
    # One that follows is met a step at a time, so "each step" goes without saying.
    met = (p.effects if isinstance(p, OnStep) and not p.when else [p] for p in pack.mover.perks)
    return [Tag("when caught"), *phrase_tags(pack, chain.from_iterable(met))]


def guard_text(pack: Pack) -> str:
    assert pack.guard
    price = ", ".join(tag.text for tag in phrase_tags(pack, pack.guard.price)) or "nothing"
    return f"−{pack.guard.risk} Risk while it is on. For each rise that it stops: {price}."


def status_tags(standing: Standing) -> list[Tag]:
    """What is left of each effect that lasts."""
    lasting = (verb(standing.value(verb.status)) for verb in Effect.verbs() if verb.status)
    return [effect.words(standing.pack) for effect in lasting if effect.amount]


def task_text(pack: Pack, contract: Contract) -> str:
    return contract.task or contract.goal.task(pack)


def skill_tags(pack: Pack, skills: Mapping[str, int]) -> list[Tag]:
    """The best first."""
    ranked = sorted(skills.items(), key=lambda skill: -skill[1])
    return [BonusIn(amount, id).words(pack) for id, amount in ranked if amount]


def item_tags(pack: Pack, item: Item) -> list[Tag]:
    """What it is worth, what it gives while it is carried, and what using it does."""
    used = phrase_tags(pack, item.use)
    if used and (item.points or (item.perks and pack.format > 1)):
        does = ", ".join(tag.text for tag in used)
        used = [Tag(f"{(item.verb or 'use').lower()}: {does}")]
    worth = [Tag(signed_points(pack, item.points), "good")] * bool(item.points)
    helps = f"{signed(ITEM_BONUS)} on {item.good_for or 'rolls that call for it'}"
    tags = [*worth, *map(Tag, item.tags), *phrase_tags(pack, item.perks), *used]
    return tags + [Tag(helps)] * (bool(item.good_for) or not tags)


def ability_tag(pack: Pack, ability: Item) -> Tag:
    does = ", ".join(tag.text for tag in phrase_tags(pack, ability.use))
    return Tag(f"{ability.name} ×{ability.uses}: {does}", "good")


def phrase_tags(pack: Pack, phrases: Iterable[Effect | Perk]) -> list[Tag]:
    return in_runs(tag for phrase in phrases if (tag := phrase.tag(pack)).text)


def in_runs(tags: Iterable[Tag]) -> list[Tag]:
    """A run of the same tag is given once, with its count."""
    runs = ((tag, len(list(same))) for tag, same in groupby(tags))
    return [Tag(tag.text + f" ×{times}" * (times > 1), tag.tone) for tag, times in runs]
