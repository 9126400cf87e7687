"""What the player is being asked, other than where to walk. Every legal action is handed over."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypedDict

from shx_core import text
from shx_core.expedition import actions, fights, reckoning
from shx_core.expedition.actions import Act
from shx_core.expedition.state import Phase, Scene, Standing
from shx_core.model import cards as cards_model
from shx_core.model import pack as model
from shx_core.model.resolution import Resolution, System
from shx_core.page.data import (
    Modifier,
    Odds,
    Tag,
    Thing,
    Trackers,
    modifiers_json,
    odds_json,
    tags_json,
    trackers_json,
)
from shx_core.rules.dice import Outcome
from shx_core.rules.eyes import MOST_BONUS
from shx_core.rules.trackers import after_bid
from shx_core.view.options import tagged_options
from shx_core.view.stakes import WINNING, roll_stakes, stakes, telling
from shx_core.view.words import action_label, modifiers, phrase_tags

_NOTHING = text.Tag("no effect")


class Button(TypedDict):
    action: str
    label: str
    tags: list[Tag]


class Option(Thing):
    action: str | None


class Bid(TypedDict):
    action: str
    push: int
    bid: int
    adds: int
    bonus: int
    odds: Odds
    trackers: Trackers


class Foe(TypedDict):
    wounds: int
    dealt: int
    round: int
    rounds: int
    habit: str
    victory: list[Tag]


class Challenge(TypedDict):
    """`stakes` are of the first bid. Those of another are asked for when it is chosen."""

    task: str
    skill: str
    rating: int | None
    limit: int | None
    thirdDie: bool
    modifiers: list[Modifier]
    wanted: list[str]
    bids: list[Bid]
    stakes: list[list[Tag]]
    foe: Foe | None


def exits_json(standing: Standing, legal: Iterable[Act]) -> list[Button]:
    """The ways out of a challenge, or of the expedition."""
    return [
        Button(
            action=str(act),
            label=action_label(standing, act),
            tags=tags_json(stakes(standing, act)),
        )
        for act in legal
        if isinstance(act, actions.Decline | actions.Flee | actions.Escape | actions.Leave)
    ]


def options_json(standing: Standing, legal: Sequence[Act]) -> list[Option]:
    return [_option_json(standing, *each, legal) for each in tagged_options(standing, legal)]


def challenge_json(standing: Standing, legal: Iterable[Act]) -> Challenge | None:
    if standing.phase is not Phase.CHALLENGE or not standing.scene:
        return None
    pack, terms = standing.pack, reckoning.present_terms(standing)
    challenge, eyes = terms.challenge, pack.resolution.system is System.EYES
    helpful = [] if set(challenge.items) & set(standing.kit.items) else challenge.items
    tested = filter(None, (challenge.characteristic, terms.skill))
    bids = [act for act in legal if isinstance(act, actions.Bid)]
    staked = roll_stakes(standing, bids[0])
    winning = any(WINNING in tags for tags in staked.values())
    return Challenge(
        task=challenge.task,
        skill=" + ".join(pack.skill(ability).name for ability in tested),
        rating=None if eyes else terms.rating,
        limit=MOST_BONUS if eyes else None,
        thirdDie=terms.third_die,
        modifiers=modifiers_json(modifiers(terms)),
        wanted=[pack.items[id].name for id in helpful],
        bids=[_bid_json(standing, bid) for bid in bids],
        stakes=stakes_json(pack, staked),
        foe=_foe_json(pack, standing.scene, prize_shown=winning),
    )


def stakes_json(pack: model.Pack, staked: Mapping[Outcome, list[text.Tag]]) -> list[list[Tag]]:
    """A list for each outcome, in the order of the odds."""
    told = telling(staked)
    return [tags_json(told[outcome] or [_NOTHING]) for outcome in pack.resolution.outcomes]


def _option_json(
    standing: Standing, option: cards_model.Option, tags: list[text.Tag], legal: Sequence[Act]
) -> Option:
    choice = actions.Choose(option.id)
    return Option(
        action=str(choice) if choice in legal else None,
        name=option.name,
        text=option.text if standing.gifts else "",
        tags=tags_json(tags or [_NOTHING]),
    )


def _bid_json(standing: Standing, bid: actions.Bid) -> Bid:
    resolution, terms = standing.pack.resolution, reckoning.present_terms(standing)
    return Bid(
        action=str(bid),
        push=bid.push,
        bid=bid.bid,
        adds=bid.bid * resolution.bid_worth,
        bonus=resolution.total_bonus(terms.bonus, bid.bid),
        odds=_odds_json(resolution, terms.rating, terms.bonus, bid.bid, terms.third_die),
        trackers=trackers_json(after_bid(standing.trackers, bid.push, bid.bid)),
    )


@lru_cache(maxsize=256)
def _odds_json(resolution: Resolution, rating: int, bonus: int, bid: int, third_die: bool) -> Odds:
    return odds_json(resolution.odds(rating, bonus, bid, third_die))


def _foe_json(pack: model.Pack, scene: Scene, *, prize_shown: bool) -> Foe | None:
    if not (foe := scene.card.foe):
        return None
    return Foe(
        wounds=foe.wounds,
        dealt=scene.wounds,
        round=scene.round + 1,
        rounds=fights.rounds(foe),
        habit=foe.habit,
        victory=[] if prize_shown else tags_json(phrase_tags(pack, foe.victory.effects)),
    )
