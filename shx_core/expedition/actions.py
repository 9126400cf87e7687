"""What a player can do, and which of it is legal. An action's id is the same in every release."""

from dataclasses import dataclass
from functools import lru_cache
from typing import assert_never

from shx_core.errors import RuleError
from shx_core.expedition import reckoning
from shx_core.expedition.interpreter import does_nothing
from shx_core.expedition.maps import GATE
from shx_core.expedition.state import Phase, Standing
from shx_core.model.pack import Option, Resolution
from shx_core.rules.trackers import Trackers


@dataclass(frozen=True, slots=True)
class Move:
    site: str

    def __str__(self) -> str:
        return f"move:{self.site}"


@dataclass(frozen=True, slots=True)
class Bid:
    """Push, bid and roll."""

    push: int
    bid: int

    def __str__(self) -> str:
        return f"roll:{self.push}:{self.bid}"


@dataclass(frozen=True, slots=True)
class Choose:
    """One of a card's options, or a gift."""

    option: str

    def __str__(self) -> str:
        return f"choose:{self.option}"


@dataclass(frozen=True, slots=True)
class Use:
    item: str

    def __str__(self) -> str:
        return f"use:{self.item}"


@dataclass(frozen=True, slots=True)
class Guard:
    on: bool

    def __str__(self) -> str:
        return "guard:on" if self.on else "guard:off"


@dataclass(frozen=True, slots=True)
class Decline:
    def __str__(self) -> str:
        return "decline"


@dataclass(frozen=True, slots=True)
class Flee:
    def __str__(self) -> str:
        return "flee"


@dataclass(frozen=True, slots=True)
class Leave:
    def __str__(self) -> str:
        return "leave"


Act = Move | Bid | Choose | Use | Guard | Decline | Flee | Leave
"""`str` of one is its id."""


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
            return answers(standing) + _uses(standing)
        case Phase.WALK:
            return _walks(standing) + _uses(standing)
        case _:
            assert_never(phase)


def answers(standing: Standing) -> list[Act]:
    """The legal actions that answer the present card."""
    assert standing.scene
    card = standing.scene.card
    if not card.challenge:
        return [Choose(o.id) for o in card.options if not o.needs or o.needs in standing.kit.items]
    bonus = reckoning.present_terms(standing).bonus
    others: list[Act] = [Decline()] if card.challenge.optional else [Flee()] if card.foe else []
    return [*_useful_bids(standing.pack.resolution, standing.trackers, bonus), *others]


def options(standing: Standing) -> tuple[Option, ...]:
    """The gifts on offer, or the present card's options, open or not."""
    return standing.scene.card.options if standing.scene else standing.gifts


def chosen(standing: Standing, choice: Choose) -> Option:
    return next(option for option in options(standing) if option.id == choice.option)


@lru_cache(maxsize=4096)
def _useful_bids(resolution: Resolution, trackers: Trackers, bonus: int) -> list[Bid]:
    """Every legal push and bid, except those where a smaller bid would add as much."""
    return [
        Bid(push, bid)
        for push, bid in trackers.bids()
        if not bid or resolution.total_bonus(bonus, bid) > resolution.total_bonus(bonus, bid - 1)
    ]


def _walks(standing: Standing) -> list[Act]:
    ways = [standing.site] if standing.looping else standing.here.paths
    actions: list[Act] = [Move(site) for site in ways]
    if standing.site == GATE:
        actions.append(Leave())
    elif standing.pack.guard:
        actions.append(Guard(not standing.guarded))
    return actions


def _uses(standing: Standing) -> list[Act]:
    items = (standing.pack.items[id] for id in dict.fromkeys(standing.kit.items))
    return [Use(item.id) for item in items if not does_nothing(item.use, standing)]
