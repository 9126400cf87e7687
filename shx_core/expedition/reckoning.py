"""The numbers that follow from a standing: Risk, points, bonuses and the contract."""

from typing import NamedTuple

from shx_core.expedition import fights
from shx_core.expedition.outfit import Kit, perks
from shx_core.expedition.state import Scene, Standing
from shx_core.packs.model import Challenge, Pack
from shx_core.packs.phrases import Aim, Do, Effect, Has
from shx_core.rules.shx import ITEM_BONUS
from shx_core.rules.trackers import Change, Tracker, Trackers

Modifiers = tuple[tuple[str, int], ...]

_TRACKERS = {
    Do.STAMINA: Tracker.STAMINA,
    Do.STAMINA_ELSE: Tracker.STAMINA,
    Do.HEALTH: Tracker.HEALTH,
    Do.X: Tracker.X,
}


class Terms(NamedTuple):
    """A challenge as it stands for this player, before any bid."""

    challenge: Challenge
    skill: str
    rating: int
    modifiers: Modifiers

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.modifiers)


def terms(pack: Pack, kit: Kit, scene: Scene, next_roll: int = 0) -> Terms:
    challenge = scene.card.challenge
    assert challenge
    skill, rating = fights.skill_and_rating(challenge, scene)
    tested = [ability for ability in (challenge.characteristic, skill) if ability]
    ratings = pack.backgrounds[kit.background].skills
    modifiers = [(pack.ability(ability).name, ratings.get(ability, 0)) for ability in tested]
    modifiers += [(pack.items[id].name, ITEM_BONUS) for id in challenge.items if id in kit.items][
        :1
    ]
    for source, perk in perks(pack, kit, Has.BONUS, Has.BONUS_IN):
        if not perk.name or perk.name in tested:
            modifiers.append((source, perk.amount))
    if next_roll:
        modifiers.append(("Prepared" if next_roll > 0 else "Shaken", next_roll))
    return Terms(challenge, skill, rating, tuple(modifiers))


def present_terms(standing: Standing) -> Terms:
    assert standing.scene
    return terms(standing.pack, standing.kit, standing.scene, standing.next_roll)


def payable(effect: Effect, trackers: Trackers) -> Effect:
    """The effect itself, or its other price for one who has no Stamina to lose."""
    while effect.then and trackers.most_bid == 0:
        effect = effect.then
    return effect


def tracker_change(effect: Effect, trackers: Trackers) -> Change | None:
    """What a payable effect does to the dice, if it is one that changes them."""
    tracker = _TRACKERS.get(effect.verb)
    return trackers.change(tracker, effect.amount) if tracker else None


def risk(pack: Pack, kit: Kit, ring: int, terrain: str, hour: int) -> int:
    """The Risk of an X check, before the guard. There is none at the gate."""
    if not ring:
        return 0
    return pack.clock.risk(
        hour, pack.rings[ring].risk, _on(terrain, pack, kit, Has.RISK, Has.RISK_IN)
    )


def guarded_risk(standing: Standing, unguarded: int) -> int:
    guard = standing.pack.guard
    return (
        max(min(1, unguarded), unguarded - guard.risk) if guard and standing.guarded else unguarded
    )


def next_hour(standing: Standing) -> int:
    """The hour after one more step."""
    return standing.hour + (not standing.still and not standing.looping)


def discovery_points(pack: Pack, kit: Kit, ring: int, terrain: str) -> int:
    return max(0, pack.rings[ring].points + _on(terrain, pack, kit, Has.POINTS, Has.POINTS_IN))


def sample_points(pack: Pack, ring: int) -> int:
    return (pack.rings[ring].points + 1) // 2 if ring else 0


def contract_progress(standing: Standing) -> tuple[int, int]:
    """How much of the contract's goal is done, and how much it asks."""
    goal = standing.pack.contracts[standing.outfit.contract].goal
    match goal.verb:
        case Aim.REACH:
            done = standing.deepest
        case Aim.X:
            done = standing.trackers.x
        case _:
            done = standing.tally.get(deed(goal.verb, goal.name), 0)
    asked = goal.amount or 1
    return min(done, asked), asked


def deed(aim: Aim, name: str = "") -> str:
    """The key under which the tally counts toward a goal."""
    return f"{aim}/{name}"


def is_fulfilled(standing: Standing) -> bool:
    done, asked = contract_progress(standing)
    return done == asked


def carried(standing: Standing) -> int:
    """What the expedition would score if it got home as it is."""
    fee = standing.pack.contracts[standing.outfit.contract].points
    return standing.points + fee * is_fulfilled(standing)


def _on(terrain: str, pack: Pack, kit: Kit, *verbs: Has) -> int:
    return sum(perk.amount for _, perk in perks(pack, kit, *verbs) if perk.name in ("", terrain))
