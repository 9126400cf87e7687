"""The numbers that follow from a standing: Risk, points, bonuses and the contract."""

from functools import lru_cache
from typing import NamedTuple

from shx_core.expedition import fights
from shx_core.expedition.outfit import Kit, boosts
from shx_core.expedition.state import Place, Scene, Standing
from shx_core.model.pack import Challenge, Pack
from shx_core.model.phrases import Stat
from shx_core.model.tree import Value
from shx_core.rules.dice import Odds
from shx_core.rules.shx import ITEM_BONUS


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


@lru_cache(maxsize=1024)
def terms(pack: Pack, kit: Kit, scene: Scene, next_roll: int = 0) -> Terms:
    challenge = scene.card.challenge
    assert challenge
    skill, rating = fights.skill_and_rating(challenge, scene)
    tested = [ability for ability in (challenge.characteristic, skill) if ability]
    ratings = pack.backgrounds[kit.background].skills
    modifiers = [(pack.ability(ability).name, ratings.get(ability, 0)) for ability in tested]
    helpful = [pack.items[id].name for id in challenge.items if id in kit.items]
    modifiers += [(name, ITEM_BONUS) for name in helpful[:1]]
    for source, perk in boosts(pack, kit, Stat.BONUS):
        if not perk.name or perk.name in tested:
            modifiers.append((source, perk.amount))
    bonus = sum(amount for _, amount in modifiers) + next_roll
    return Terms(challenge, skill, rating, bonus, tuple(modifiers), next_roll)


def present_terms(standing: Standing) -> Terms:
    assert standing.scene
    return terms(standing.pack, standing.kit, standing.scene, standing.value(Value.NEXT_ROLL))


def odds(standing: Standing, bid: int) -> Odds:
    """Of the present challenge."""
    present = present_terms(standing)
    return standing.pack.resolution.odds(present.rating, present.bonus, bid)


def is_costly(standing: Standing, place: Place) -> bool:
    """Whether entering it costs this player the price of a hazard."""
    return place.hazard and not boosts(standing.pack, standing.kit, Stat.FOOTING)


def risk(pack: Pack, kit: Kit, ring: int, terrain: str, hour: int) -> int:
    """The Risk of an X check, before the guard. There is none at the gate."""
    if not ring:
        return 0
    return pack.clock.risk(hour, pack.rings[ring].risk, _on(terrain, pack, kit, Stat.RISK))


def guarded_risk(standing: Standing, unguarded: int) -> int:
    guard = standing.pack.guard
    return (
        max(min(1, unguarded), unguarded - guard.risk) if guard and standing.guarded else unguarded
    )


def next_hour(standing: Standing) -> int:
    """The hour after one more step."""
    return standing.hour + (not standing.value(Value.STILL) and not standing.looping)


def gifts_owed(standing: Standing) -> int:
    return standing.trackers.x - 1 - standing.values.get(Value.GIFTS, 0)


def discovery_points(pack: Pack, kit: Kit, ring: int, terrain: str) -> int:
    return max(0, pack.rings[ring].points + _on(terrain, pack, kit, Stat.POINTS))


def sample_points(pack: Pack, ring: int) -> int:
    return (pack.rings[ring].points + 1) // 2 if ring else 0


def contract_progress(standing: Standing) -> tuple[int, int]:
    """How much of the contract's goal is done, and how much it asks."""
    goal = standing.pack.contracts[standing.outfit.contract].goal
    asked = goal.amount or 1
    return min(goal.done(standing.values, standing.trackers), asked), asked


def is_fulfilled(standing: Standing) -> bool:
    done, asked = contract_progress(standing)
    return done == asked


def carried(standing: Standing) -> int:
    """What the expedition would score if it got home as it is."""
    fee = standing.pack.contracts[standing.outfit.contract].points
    return standing.points + fee * is_fulfilled(standing)


def _on(terrain: str, pack: Pack, kit: Kit, stat: Stat) -> int:
    return sum(perk.amount for _, perk in boosts(pack, kit, stat) if perk.name in ("", terrain))
