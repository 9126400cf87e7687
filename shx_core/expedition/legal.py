"""Which actions are on offer."""

from functools import lru_cache
from typing import assert_never

from shx_core.errors import RuleError
from shx_core.expedition import reckoning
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
)
from shx_core.expedition.carrying import satchel
from shx_core.expedition.foresight import foresee, is_payable
from shx_core.expedition.interpreter import does_nothing, has_room
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Phase, Standing
from shx_core.model.cards import Item, Option
from shx_core.model.conditions import allows
from shx_core.model.pack import Pack
from shx_core.model.resolution import Resolution
from shx_core.model.tree import Deed, Value
from shx_core.rules.trackers import Trackers


def find_action(standing: Standing, id: object) -> Act:
    """The legal action with this id."""
    for action in legal_actions(standing):
        if str(action) == id:
            return action
    reason = "the expedition is over" if standing.result else "it is not on offer now"
    raise RuleError(f"Cannot do “{str(id)[:60]}”: {reason}.")


def legal_actions(standing: Standing) -> list[Act]:
    match phase := standing.phase:
        case Phase.OVER:
            return []
        case Phase.GIFT:
            return [Choose(gift.id) for gift in standing.gifts]
        case Phase.CHOICE | Phase.CHALLENGE:
            return answers(standing) + uses(standing)
        case Phase.WALK:
            return _walks(standing) + uses(standing) + _packing(standing)
        case _:
            assert_never(phase)


def answers(standing: Standing, *, escaping: bool = True) -> list[Act]:
    """The legal actions that answer the present card."""
    assert standing.scene
    card = standing.scene.card
    if not card.challenge:
        fitting = (option for option in card.options if suits(standing, option))
        return [Choose(option.id) for option in fitting if is_payable(standing, option.price)]
    bonus = reckoning.present_terms(standing).bonus
    actions: list[Act] = [*_useful_bids(standing.pack.resolution, standing.trackers, bonus)]
    if card.challenge.optional:
        return [*actions, Decline()]
    return actions + [Flee()] * bool(card.foe) + [Escape()] * (escaping and _may_escape(standing))


def suits(standing: Standing, option: Option) -> bool:
    """Whether an option is open to one who can pay its price."""
    if option.needs and option.needs not in standing.kit.items:
        return False
    return allows(option.when, standing) and not is_spent(standing, option)


def is_spent(standing: Standing, option: Option) -> bool:
    scene = standing.scene
    return bool(
        option.once and scene and standing.value(f"{Deed.CHOOSE}{scene.card.id}/{option.id}")
    )


def uses(standing: Standing) -> list[Act]:
    return [
        use
        for item, use in _usable(standing.pack, standing.kit.items)
        if allows(item.when, standing) and not does_nothing(item.use, standing)
    ]


@lru_cache(maxsize=256)
def _usable(pack: Pack, items: tuple[str, ...]) -> list[tuple[Item, Use]]:
    return [(pack.items[id], Use(id)) for id in dict.fromkeys(items) if pack.items[id].use]


def takes(standing: Standing) -> list[Take]:
    if not standing.at_hand:
        return []
    return [Take()] if has_room(standing, standing.at_hand) else [*map(Take, _held(standing))]


@lru_cache(maxsize=4096)
def _useful_bids(resolution: Resolution, trackers: Trackers, bonus: int) -> list[Bid]:
    """Every legal push and bid, except those where a smaller bid would add as much."""
    return [
        Bid(push, bid)
        for push, bid in trackers.bids()
        if not bid or resolution.total_bonus(bonus, bid) > resolution.total_bonus(bonus, bid - 1)
    ]


def _may_escape(standing: Standing) -> bool:
    """Once a game, with a specimen, from a roll that could end the game with nothing bid."""
    if standing.value(Value.ESCAPED) or not satchel(standing.pack, standing.kit.items):
        return False
    return any(case.weight and case.result.state.is_lost for case in foresee(standing, Bid(0, 0)))


def _walks(standing: Standing) -> list[Act]:
    ways = [standing.site] if standing.looping else standing.here.paths
    actions: list[Act] = [Move(site) for site in ways]
    if standing.site == GATE:
        actions.append(Leave())
    elif standing.pack.guard:
        actions.append(Guard(not standing.guarded))
    return actions


def _packing(standing: Standing) -> list[Act]:
    return [*map(Drop, _held(standing)), *takes(standing)]


def _held(standing: Standing) -> list[str]:
    return list(dict.fromkeys(item.id for item in satchel(standing.pack, standing.kit.items)))
