"""What follows from a standing with no chance in it: Risk, points, bonuses and the contract.

Only `arrive` and `refresh_kit` change the standing that they are given.
"""

from functools import lru_cache
from typing import NamedTuple

from shx_core.expedition import fights, mover
from shx_core.expedition.carrying import boosts, conditions, listeners, satchel
from shx_core.expedition.maps import HEART
from shx_core.expedition.state import Place, Scene, Standing
from shx_core.model.cards import Challenge, Item
from shx_core.model.conditions import allows
from shx_core.model.events import Cue, Event
from shx_core.model.kit import Kit
from shx_core.model.pack import Pack
from shx_core.model.phrases import Stat, Trigger
from shx_core.model.resolution import Resolution
from shx_core.model.tree import Value
from shx_core.rules.dice import Odds
from shx_core.rules.shx import ITEM_BONUS

_STEPS_BACK = 2
"""From the furthest point, that make one homeward. A single one may be only a way round."""


class Terms(NamedTuple):
    """A challenge as it stands for this player, before any bid."""

    challenge: Challenge
    skill: str
    rating: int
    bonus: int
    modifiers: tuple[tuple[str, int], ...]
    """The parts of the bonus that have a source, each with its name."""
    next_roll: int
    """The rest of it."""
    third_die: bool
    resolution: Resolution

    def odds(self, bid: int) -> Odds:
        return self.resolution.odds(self.rating, self.bonus, bid, self.third_die)


@lru_cache(maxsize=1024)
def terms(
    pack: Pack,
    kit: Kit,
    scene: Scene,
    next_roll: int = 0,
    third_die: bool = False,
    best_skill: bool = False,
) -> Terms:
    challenge = scene.card.challenge
    assert challenge
    skill, rating = fights.skill_and_rating(challenge, scene)
    ratings = pack.backgrounds[kit.background].skills
    if best_skill:
        skill = max((skill, *pack.skills), key=lambda id: ratings.get(id, 0))
    tested = [ability for ability in (challenge.characteristic, skill) if ability]
    modifiers = [(pack.skill(ability).name, ratings.get(ability, 0)) for ability in tested]
    helpful = [pack.items[id].name for id in challenge.items if id in kit.items]
    modifiers += [(name, ITEM_BONUS) for name in helpful[:1]]
    for source, perk in boosts(pack, kit, Stat.BONUS):
        if not perk.name or perk.name in tested:
            modifiers.append((source, perk.amount))
    bonus = sum(amount for _, amount in modifiers) + next_roll
    return Terms(
        challenge, skill, rating, bonus, tuple(modifiers), next_roll, third_die, pack.resolution
    )


def present_terms(standing: Standing) -> Terms:
    assert standing.scene
    values = standing.values
    aids = bool(values.get(Value.THIRD_DIE)), bool(values.get(Value.BEST_SKILL))
    return terms(standing.pack, standing.kit, standing.scene, values.get(Value.NEXT_ROLL, 0), *aids)


def refresh_kit(standing: Standing, *, changed: bool = False) -> None:
    """Bring up to date whether the mover is here, and which of the perks' conditions hold.

    Most can change only if the kit or the site has `changed`.
    """
    pack, kit = standing.pack, standing.kit
    if pack.mover and mover.covers(standing, standing.here) != kit.covered:
        kit, changed = kit._replace(covered=not kit.covered), True
        standing.kit = kit
    tracked, restless = conditions(pack, kit)
    if changed or restless:
        holding = tuple([each.text for each in tracked if each.holds(standing)])
        if holding != kit.holding:
            standing.kit = kit._replace(holding=holding)


def set_off(standing: Standing, event: Event | Cue) -> list[tuple[str, Trigger]]:
    """The triggers that hear this, as things stand before the first of them."""
    heard = listeners(standing.pack, standing.kit).get(type(event), ())
    return [each for each in heard if each[1].hears(event) and allows(each[1].when, standing)]


def strides_to(standing: Standing, place: Place) -> bool:
    """Whether a step there would take no hour, and bring no card."""
    return bool(standing.values.get(Value.STRIDE) and place.visits and not standing.looping)


def arrive(standing: Standing, to: str) -> None:
    """Move a standing, the clock and the mover by one step."""
    values, left = standing.values, standing.site
    if strides_to(standing, standing.chart[to]):
        standing.add(Value.STRIDE, -1)
    else:
        values[Value.HOUR] = next_hour(standing)
        if to != left and values.get(Value.STILL):
            standing.add(Value.STILL, -1)
    standing.site, standing.at_hand = to, ""
    if standing.hunter:
        standing.hunter = mover.after_step(standing, standing.hunter, to)
    if standing.pack.format > 1:
        distance, furthest = standing.distance, values.get(Value.FURTHEST, 0)
        if distance > furthest:
            values[Value.FURTHEST], values[Value.HOMEWARD] = distance, 0
        elif distance <= furthest - _STEPS_BACK or left == HEART != to:
            values[Value.HOMEWARD] = 1
        values[Value.AT_A_FIND] = values[Value.FOLLOWED] = 0
        refresh_kit(standing, changed=True)


def is_costly(standing: Standing, place: Place) -> bool:
    """Whether entering it costs this player the price of a hazard."""
    return place.hazard and not boosts(standing.pack, standing.kit, Stat.FOOTING)


def risk(pack: Pack, kit: Kit, ring: int, terrain: str, hour: int) -> int:
    """The Risk of an X check, before the guard. There is none at the gate."""
    if not ring:
        return 0
    return pack.clock.risk(hour, pack.rings[ring].risk, _on(terrain, pack, kit, Stat.RISK))


def present_risk(standing: Standing) -> int:
    site = standing.where
    return risk(standing.pack, standing.kit, site.ring, site.terrain, standing.hour)


def guarded_risk(standing: Standing, unguarded: int) -> int:
    guard = standing.pack.guard
    return guard.lowered(unguarded) if guard and standing.guarded else unguarded


def next_hour(standing: Standing) -> int:
    """The hour after one more step."""
    return standing.hour + (not standing.value(Value.STILL) and not standing.looping)


def gifts_owed(standing: Standing) -> int:
    return standing.trackers.x - 1 - standing.values.get(Value.GIFTS, 0)


@lru_cache(maxsize=1024)
def discovery_points(pack: Pack, kit: Kit, ring: int, terrain: str) -> int:
    if not ring:
        return 0
    points = max(0, pack.rings[ring].points + _on(terrain, pack, kit, Stat.POINTS))
    return 2 * points if boosts(pack, kit, Stat.DOUBLE) else points


def sample_points(pack: Pack, ring: int) -> int:
    return (pack.rings[ring].points + 1) // 2 if ring else 0


def contract_progress(standing: Standing) -> tuple[int, int]:
    """How much of the contract's goal is done, and how much it asks."""
    goal = standing.pack.errands[standing.outfit.contract].goal
    return goal.done(standing), goal.asked


def is_fulfilled(standing: Standing) -> bool:
    return standing.pack.errands[standing.contract].goal.is_met(standing)


def carried(standing: Standing) -> int:
    """What the expedition would score if it got home as it is."""
    fee = standing.pack.errands[standing.outfit.contract].points
    goods = item_points(standing.pack, standing.kit.items)
    return standing.points + goods + fee * is_fulfilled(standing)


@lru_cache(maxsize=1024)
def item_points(pack: Pack, items: tuple[str, ...]) -> int:
    return sum(pack.items[id].points for id in items)


def best_specimen(standing: Standing) -> Item:
    return max(satchel(standing.pack, standing.kit.items), key=lambda item: item.points)


@lru_cache(maxsize=1024)
def _on(terrain: str, pack: Pack, kit: Kit, stat: Stat) -> int:
    return sum(perk.amount for _, perk in boosts(pack, kit, stat) if perk.name in ("", terrain))
