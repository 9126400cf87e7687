"""Which actions are legal. An action is a short string, the same in every release."""

from functools import lru_cache

from shx_core.expedition import reckoning
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Phase, Standing
from shx_core.packs.model import Item, Option, Resolution
from shx_core.rules.trackers import Trackers


def legal_actions(standing: Standing) -> list[str]:
    match standing.phase:
        case Phase.OVER:
            return []
        case Phase.GIFT:
            return [f"choose:{gift.id}" for gift in standing.gifts]
        case Phase.CHOICE:
            actions = [f"choose:{option.id}" for option in open_options(standing)]
        case Phase.CHALLENGE:
            actions = _challenge_actions(standing)
        case Phase.WALK:
            actions = _walk_actions(standing)
    items = (standing.pack.items[id] for id in dict.fromkeys(standing.kit.items))
    return actions + [f"use:{item.id}" for item in items if _of_use(item, standing.trackers)]


def open_options(standing: Standing) -> list[Option]:
    options = standing.scene.card.options if standing.scene else ()
    return [option for option in options if not option.needs or option.needs in standing.kit.items]


@lru_cache(maxsize=4096)
def useful_bids(resolution: Resolution, trackers: Trackers, bonus: int) -> list[tuple[int, int]]:
    """Every legal (push, bid), except those where a smaller bid would add as much."""
    return [
        (push, bid)
        for push, bid in trackers.bids()
        if not bid or resolution.total_bonus(bonus, bid) > resolution.total_bonus(bonus, bid - 1)
    ]


def _challenge_actions(standing: Standing) -> list[str]:
    terms = reckoning.present_terms(standing)
    bids = useful_bids(standing.pack.resolution, standing.trackers, terms.bonus)
    actions = [f"roll:{push}:{bid}" for push, bid in bids]
    if terms.challenge.optional:
        actions.append("decline")
    if standing.scene and standing.scene.card.foe:
        actions.append("flee")
    return actions


def _walk_actions(standing: Standing) -> list[str]:
    ways = [standing.site] if standing.looping else standing.here.paths
    actions = [f"move:{site}" for site in ways]
    if standing.site == GATE:
        actions.append("leave")
    elif standing.pack.guard:
        actions.append("guard:off" if standing.guarded else "guard:on")
    return actions


def _of_use(item: Item, trackers: Trackers) -> bool:
    """False if the item cannot be used up, or if all it gives would be cut to nothing."""
    changes = (reckoning.tracker_change(effect, trackers) for effect in item.use)
    return any(change is None or change.made or change.fatal for change in changes)
